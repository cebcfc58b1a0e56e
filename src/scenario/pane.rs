//! A pane: where its maze comes from, and what solves it.

use std::fmt;

use crate::generate::Generator;

use super::RuleWord;
use crate::error::{Error, bail};
use crate::solve::{Algorithm, Heuristic, Rule, Solver};

pub const MAX_PANES: usize = 4;

/// A to D.
pub fn pane_letter(pane: usize) -> char {
    char::from(b'A' + pane as u8)
}

pub fn parse_pane_letter(text: &str) -> Result<usize, Error> {
    let pane = (0..MAX_PANES).find(|&pane| text.eq_ignore_ascii_case(&pane_letter(pane).to_string()));
    pane.ok_or_else(|| Error::new(format!("panes are A to D, not \"{text:.20}\"")))
}

/// Panes with the same source share one maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Generator(Generator),
    /// The scenario's own maze, imported or drawn.
    File,
}

impl Source {
    pub const DEFAULT: Self = Self::Generator(Generator::Kruskal);

    pub fn parse(name: &str) -> Result<Self, Error> {
        if name == "file" { Ok(Self::File) } else { name.parse().map(Self::Generator) }
    }

    pub fn generator(self) -> Option<Generator> {
        if let Self::Generator(generator) = self { Some(generator) } else { None }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Generator(generator) => generator.about().name,
            Self::File => "file",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Generator(generator) => generator.about().label,
            Self::File => "Own maze",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pane {
    pub source: Source,
    pub solver: Solver,
    /// For this pane alone.
    pub rules: Vec<RuleWord>,
}

impl Pane {
    pub fn defaults(source: Source) -> [Self; MAX_PANES] {
        let euclidean = Solver { heuristic: Some(Heuristic::Euclidean), ..Algorithm::AStar.into() };
        [Algorithm::Dfs.into(), Algorithm::Bfs.into(), Algorithm::AStar.into(), euclidean].map(|solver| Self {
            source,
            solver,
            rules: Vec::new(),
        })
    }

    /// Reads `[GENERATOR:]SOLVER[@RULE]…`.
    pub fn parse(text: &str, default_source: Source) -> Result<Self, Error> {
        let (text, rules) = text.split_once('@').unwrap_or((text, ""));
        let rules = RuleWord::parse_all(&[rules])?;
        if rules.iter().any(|word| matches!(word, RuleWord::Rule(Rule::Axes(_)))) {
            bail!("axes is for all panes only: give it with --rules");
        }
        let (source, solver) = match text.split_once(':').filter(|(before, _)| !before.contains('=')) {
            Some((source, solver)) => (Source::parse(source.trim())?, solver.trim()),
            None => (default_source, text.trim()),
        };
        Ok(Self { source, solver: solver.parse()?, rules })
    }
}

impl fmt::Display for Pane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.source.name(), self.solver.name())?;
        self.rules.iter().try_for_each(|word| write!(f, "@{word}"))
    }
}
