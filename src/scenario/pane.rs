//! A pane: where its maze comes from, and what solves it.

use std::fmt;

use crate::generate::Generator;

use crate::error::Error;
use crate::solve::{Algorithm, Heuristic, Solver};

pub const MAX_PANES: usize = 4;

/// A to D.
pub fn pane_letter(pane: usize) -> char {
    char::from(b'A' + pane as u8)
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
}

impl Pane {
    pub fn defaults(source: Source) -> [Self; MAX_PANES] {
        let euclidean = Solver { heuristic: Some(Heuristic::Euclidean), ..Algorithm::AStar.into() };
        [Algorithm::Dfs.into(), Algorithm::Bfs.into(), Algorithm::AStar.into(), euclidean]
            .map(|solver| Self { source, solver })
    }

    /// Reads `[GENERATOR:]SOLVER`.
    pub fn parse(text: &str, default_source: Source) -> Result<Self, Error> {
        let (source, solver) = match text.split_once(':').filter(|(before, _)| !before.contains('=')) {
            Some((source, solver)) => (Source::parse(source.trim())?, solver.trim()),
            None => (default_source, text.trim()),
        };
        Ok(Self { source, solver: solver.parse()? })
    }
}

impl fmt::Display for Pane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.source.name(), self.solver.name())
    }
}
