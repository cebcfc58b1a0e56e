//! A pane: where its maze comes from, and what solves it.

use std::fmt;

use crate::generate::Generator;
use crate::grid::Moves;
use crate::refusal::Refusal;
use crate::solve::{Heuristic, Solver};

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

    pub fn parse(name: &str) -> Result<Self, Refusal> {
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
    /// `None` is plain `astar`, whose heuristic follows the moves so that it always finds the optimum.
    pub solver: Option<Solver>,
}

impl Pane {
    pub fn defaults(source: Source) -> [Self; MAX_PANES] {
        [Some(Solver::Dfs), Some(Solver::Bfs), None, Some(Solver::AStar(Heuristic::Euclidean))]
            .map(|solver| Self { source, solver })
    }

    /// Reads `[GENERATOR:]SOLVER`.
    pub fn parse(text: &str, default_source: Source) -> Result<Self, Refusal> {
        let (source, solver) = match text.split_once(':').filter(|(before, _)| !before.contains('=')) {
            Some((source, solver)) => (Source::parse(source.trim())?, solver.trim()),
            None => (default_source, text.trim()),
        };
        Ok(Self { source, solver: if solver == "astar" { None } else { Some(solver.parse()?) } })
    }

    pub fn solver_with(&self, moves: Moves) -> Solver {
        self.solver.clone().unwrap_or_else(|| Solver::AStar(Heuristic::fitting(moves)))
    }
}

impl fmt::Display for Pane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.source.name(), self.solver.as_ref().map_or("astar".into(), Solver::name))
    }
}
