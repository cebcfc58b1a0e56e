//! A solver as a pane has it: an algorithm, with the heuristic and the rules chosen for it.

use std::{str::FromStr, sync::Arc};

use super::search::{self, Held};
use super::{
    About, Algorithm, Argument, Ending, Finds, Formula, Heuristic, Outcome, Path, PrintedRun, Priority, Rules, Variant,
};
use crate::error::{Error, bail};
use crate::event::{Observer, SearchEvent, Side, Unwatched};
use crate::grid::{Cost, Maze, Moves, TileId};
use crate::progress::Progress;

#[derive(Clone, Debug, PartialEq)]
pub struct Solver {
    pub algorithm: Algorithm,
    /// With `None`, an algorithm that needs one takes the one that fits the moves, and so finds the optimum.
    pub heuristic: Option<Heuristic>,
    /// Those that it has no use for are the defaults, so that equal solvers search alike.
    pub rules: Rules,
    /// The most moves, for an algorithm that takes that argument.
    pub depth: u32,
    /// Someone's run of it, which is then played and judged in place of a search.
    pub printed: Option<Arc<PrintedRun>>,
}

/// The numbers that a solver attaches to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Values {
    /// The cost of the way by which it was reached.
    pub g: Cost,
    /// The estimate h and the priority f, for solvers that have a priority.
    pub h_and_f: Option<(Cost, Cost)>,
}

impl From<Algorithm> for Solver {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: None, rules: Rules::DEFAULT, depth: Self::USUAL_DEPTH, printed: None }
    }
}

impl Solver {
    /// What a menu begins with. It is enough to cross the default maze.
    const USUAL_DEPTH: u32 = 80;
    pub const MAX_DEPTH: u32 = 9_999_999;

    /// Those that menus offer.
    pub fn listed() -> impl Iterator<Item = Self> {
        Algorithm::ALL.iter().flat_map(|&algorithm| {
            let variants = algorithm.about().variants;
            let heuristics = variants.iter().map(|variant| Some(variant.heuristic.clone()));
            heuristics
                .chain(variants.is_empty().then_some(None))
                .map(move |heuristic| Self { heuristic, ..algorithm.into() })
        })
    }

    /// Every name that the command line takes, with a line about it.
    pub fn choices() -> Vec<(String, String)> {
        let plain = Algorithm::ALL.iter().map(|&algorithm| Self::from(algorithm));
        let named = Self::listed().chain(plain.clone().filter(|solver| !solver.about().variants.is_empty()));
        let with_formula = plain.filter(Self::takes_formula).map(|solver| {
            let About { name, label, .. } = solver.about();
            (format!("{name}=FORMULA"), format!("{label} with your own h, such as {name}=max(dx,dy)"))
        });
        let usage =
            |solver: &Self| if solver.takes_depth() { format!("{}=N", solver.about().name) } else { solver.name() };
        named.map(|solver| (usage(&solver), solver.summary().into())).chain(with_formula).collect()
    }

    pub fn about(&self) -> &'static About {
        let about = self.algorithm.about();
        (about.under)(&self.rules).unwrap_or(about)
    }

    pub fn under(self, rules: Rules) -> Self {
        let given = Self { rules, ..self };
        let heeded = given.about().heeds.iter().map(|&topic| rules.get(topic));
        Self { rules: heeded.fold(Rules::DEFAULT, Rules::with), ..given }
    }

    /// Searches the maze. The outcome means nothing if `progress` was cancelled.
    pub fn solve(&self, maze: &Maze, progress: &Progress, observer: &impl Observer<SearchEvent>) -> Outcome {
        self.run(maze, None, progress, observer).0
    }

    fn run(
        &self,
        maze: &Maze,
        stop_after: Option<u32>,
        progress: &Progress,
        observer: &impl Observer<SearchEvent>,
    ) -> (Outcome, Vec<Held>) {
        match &self.printed {
            Some(printed) => printed.replay(self, maze, stop_after, progress, observer),
            None => search::run(self, maze, stop_after, progress, observer),
        }
    }

    /// The frontier after so many steps, the next tile to be served first.
    pub fn frontier_after(&self, maze: &Maze, steps: u32, progress: &Progress) -> Vec<Held> {
        self.run(maze, Some(steps), progress, &Unwatched).1
    }

    /// The variant that it amounts to with these moves, if it has variants.
    pub fn with_moves(&self, moves: Moves) -> Self {
        let heuristic = if self.about().variants.is_empty() { self.heuristic.clone() } else { self.guide(moves) };
        Self { heuristic, ..self.clone() }
    }

    /// The heuristic that guides it, if one does.
    pub fn guide(&self, moves: Moves) -> Option<Heuristic> {
        let is_guided = matches!(self.about().priority, Priority::H | Priority::GPlusH);
        is_guided.then(|| self.heuristic.clone().unwrap_or(Heuristic::fitting(moves)))
    }

    pub fn takes_formula(&self) -> bool {
        self.about().argument == Argument::Formula
    }

    pub fn takes_depth(&self) -> bool {
        self.about().argument == Argument::Depth
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Some(Heuristic::Formula(formula)) = &self.heuristic { Some(formula) } else { None }
    }

    /// Its numbers for a tile that one side reached at cost `g`.
    pub fn values(&self, maze: &Maze, side: Side, tile: TileId, g: Cost) -> Values {
        let target = maze.ends()[1 - side as usize];
        let h = self.guide(maze.moves).map_or(Cost::ZERO, |heuristic| heuristic.estimate(maze.grid.pos(tile), target));
        let h_and_f = match self.about().priority {
            Priority::None => None,
            Priority::H => Some((h, h)),
            Priority::G | Priority::GPlusH => Some((h, g + h)),
        };
        Values { g, h_and_f }
    }

    /// Whether theory promises that its path on this maze is a cheapest one.
    pub fn is_optimal_on(&self, maze: &Maze) -> bool {
        match self.about().finds {
            _ if self.printed.is_some() => false,
            Finds::AnyPath => false,
            Finds::FewestMoves => !maze.is_weighted(),
            Finds::LeastDistance => !maze.has_terrain(),
            // The first way to the goal that is seen need not be the cheapest.
            Finds::Cheapest if self.rules.tests_goal_early => false,
            Finds::Cheapest => {
                self.guide(maze.moves).is_none_or(|heuristic| heuristic.is_always_consistent(maze.moves))
            }
        }
    }

    fn variant(&self) -> Option<&'static Variant> {
        self.about().variants.iter().find(|variant| self.heuristic.as_ref() == Some(&variant.heuristic))
    }

    /// As on the command line.
    pub fn name(&self) -> String {
        let name = self.variant().map_or(self.about().name, |variant| variant.name);
        match self.formula() {
            Some(formula) => format!("{name}={}", formula.text()),
            None if self.takes_depth() => format!("{name}={}", self.depth),
            None => name.into(),
        }
    }

    /// As in the window.
    pub fn label(&self) -> String {
        let label = self.variant().map_or(self.about().label, |variant| variant.label);
        match self.formula() {
            _ if let Some(run) = &self.printed => {
                format!("{:.40} as {}", run.name, Self { printed: None, ..self.clone() }.label())
            }
            Some(formula) => format!("{label} h = {}", formula.text()),
            None if self.takes_depth() => format!("{label} to {}", self.depth),
            None => label.into(),
        }
    }

    pub fn summary(&self) -> &'static str {
        self.variant().map_or(self.about().summary, |variant| variant.summary)
    }
}

impl FromStr for Solver {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, argument) = text.split_once('=').map_or((text, None), |(name, rest)| (name.trim(), Some(rest)));
        let mut known = Algorithm::ALL.iter().map(|&algorithm| Self::from(algorithm)).chain(Self::listed());
        match (known.find(|solver| solver.name().split('=').next() == Some(name)), argument) {
            (Some(solver), depth) if solver.takes_depth() => match depth.and_then(|depth| depth.trim().parse().ok()) {
                Some(depth @ ..=Self::MAX_DEPTH) => Ok(Self { depth, ..solver }),
                _ => bail!("{name} needs the most moves that it may make, from 0 to 9,999,999, as in {name}=20"),
            },
            (Some(solver), None) => Ok(solver),
            (Some(solver), Some(formula)) if solver.takes_formula() && solver.heuristic.is_none() => {
                Ok(Self { heuristic: Some(Heuristic::Formula(formula.parse()?)), ..solver })
            }
            _ => {
                let names: Vec<String> = Self::choices().into_iter().map(|(name, _)| name).collect();
                bail!("\"{text:.40}\" is not a solver; choose from {}", names.join(", "))
            }
        }
    }
}

/// A cheapest path, if there is any path.
pub fn cheapest_path(maze: &Maze, progress: &Progress) -> Option<Path> {
    match Solver::from(Algorithm::AStar).solve(maze, progress, &Unwatched).ending {
        Ending::Found(path) => Some(path),
        _ => None,
    }
}
