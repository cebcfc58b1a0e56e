//! Marks what someone else's program printed: is it a run that the solver could have made?

mod judge;
mod numbering;
mod reproduce;

use judge::{Judge, Method};
pub use numbering::{Numbering, Pair};

use super::search::Held;
use super::{Algorithm, Ending, Outcome, Solver};
use crate::error::{Error, bail};
use crate::event::{Observer, SearchEvent, Unwatched};
use crate::grid::{Axes, Maze};
use crate::progress::Progress;

/// Of the expanded tiles, and again of the path.
pub const MAX_PRINTED_TILES: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PrintedRun {
    /// Of its file.
    pub name: String,
    /// The expanded tiles, as they were written.
    pub steps: Vec<Pair>,
    /// Empty if none was printed.
    pub path: Vec<Pair>,
    /// `None` leaves them to be worked out.
    pub axes: Option<Axes>,
    /// Whether it must follow the solver's rules to the letter.
    pub is_strict: bool,
}

/// The first thing that cannot be. For stopping early and for the path, its step is the one after the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub step: u32,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub fault: Option<Fault>,
    /// For a wrong run, another solver of which it is a legal one.
    pub other_solver: Option<Solver>,
    /// For a legal run, the words for `--rules` that give exactly it, if any do.
    pub rules: Option<String>,
    pub numbering: Numbering,
}

impl Marking {
    /// In a sentence or two.
    pub fn reason(&self) -> String {
        match (&self.fault, &self.other_solver, &self.rules) {
            (Some(fault), Some(other), _) => format!("{} It is a legal run of {}.", fault.reason, other.label()),
            (Some(fault), None, _) => fault.reason.clone(),
            (None, _, Some(rules)) => format!("Legal. It is reproduced by the rules: {rules}."),
            (None, _, None) => "Legal, though no fixed order of neighbours and ties that was tried gives it.".into(),
        }
    }
}

struct Judgement {
    numbering: Numbering,
    method: Method,
    fault: Option<Fault>,
}

impl PrintedRun {
    /// Refuses a solver whose choices the judge does not know.
    pub fn check_solver(solver: &Solver, is_strict: bool) -> Result<(), Error> {
        if !is_strict && Method::all_of(solver).is_empty() {
            bail!(
                "runs of dfs, bfs, dijkstra, greedy and astar can be judged; {} only strictly, by the rules given",
                solver.name()
            );
        }
        Ok(())
    }

    /// Whether it begins as a search of this maze does, so that it is unlikely to be anything else.
    pub fn resembles_a_search_of(&self, maze: &Maze) -> bool {
        let begins_so = |numbering: Numbering| {
            let tiles: Option<Vec<_>> =
                self.steps.iter().take(6).map(|&pair| numbering.open_tile(pair, maze)).collect();
            let follows =
                |tiles: &[_], place: usize| maze.moves_from(tiles[place]).any(|way| tiles[..place].contains(&way.to));
            tiles.is_some_and(|tiles| {
                tiles.len() > 2 && tiles[0] == maze.start && (1..tiles.len()).all(|place| follows(&tiles, place))
            })
        };
        Numbering::all(self.axes, maze.axes).any(begins_so)
    }

    pub fn mark(&self, solver: &Solver, maze: &Maze, progress: &Progress) -> Marking {
        let Judgement { numbering, fault, .. } = self.judge(solver, maze, progress);
        let lenient = Self { is_strict: false, ..self.clone() };
        let mut others = Solver::listed().filter(|other| {
            let is_like = other.with_moves(maze.moves).name() == solver.with_moves(maze.moves).name();
            other.algorithm != Algorithm::Ucs && !is_like && !Method::all_of(other).is_empty()
        });
        let other_solver =
            fault.as_ref().and_then(|_| others.find(|other| lenient.judge(other, maze, progress).fault.is_none()));
        let rules = fault.is_none().then(|| reproduce::rules(self, numbering, solver, maze, progress)).flatten();
        Marking { fault, other_solver, rules, numbering }
    }

    /// By the reading and the method that are kindest to it.
    fn judge(&self, solver: &Solver, maze: &Maze, progress: &Progress) -> Judgement {
        let methods = Method::all_of(solver);
        let open_tiles =
            |numbering: Numbering| self.steps.iter().filter_map(|&pair| numbering.open_tile(pair, maze)).count();
        let mut best: Option<((usize, u32), Judgement)> = None;
        for numbering in Numbering::all(self.axes, maze.axes) {
            let fit = open_tiles(numbering);
            let tried: Vec<Method> = if self.is_strict {
                vec![methods.first().copied().unwrap_or(Method::Breadth)]
            } else {
                methods.clone()
            };
            for method in tried {
                let fault = match self.is_strict {
                    true => reproduce::strictly(self, numbering, solver, maze),
                    false => Judge::new(solver, maze, numbering, method, &Unwatched).verify(self, progress),
                };
                let Err(fault) = fault else { return Judgement { numbering, method, fault: None } };
                // A reading under which it begins at the start is the likeliest, and then one that misses the walls.
                let rank = (if fault.step > 1 { fit + MAX_PRINTED_TILES } else { fit }, fault.step);
                if best.as_ref().is_none_or(|(best, _)| rank > *best) {
                    best = Some((rank, Judgement { numbering, method, fault: Some(fault) }));
                }
            }
        }
        let unjudged = || Fault { step: 1, reason: format!("Runs of {} cannot be judged.", solver.label()) };
        let numbering = Numbering { axes: maze.axes, first: 0 };
        best.map_or_else(
            || Judgement { numbering, method: Method::Breadth, fault: Some(unjudged()) },
            |(_, judgement)| judgement,
        )
    }

    /// Reports it step by step as a solver would, wrong steps too, as far as it stays inside the maze.
    pub(super) fn replay(
        &self,
        solver: &Solver,
        maze: &Maze,
        stop_after: Option<u32>,
        progress: &Progress,
        observer: &impl Observer<SearchEvent>,
    ) -> (Outcome, Vec<Held>) {
        let Judgement { numbering, method, fault } = self.judge(solver, maze, progress);
        let mut judge = Judge::new(solver, maze, numbering, method, observer);
        let tiles = self.steps.iter().map_while(|&pair| numbering.tile(pair, maze));
        tiles
            .take(stop_after.unwrap_or(u32::MAX) as usize)
            .take_while(|_| !progress.is_cancelled())
            .for_each(|tile| judge.take(tile));
        let ending = match fault {
            Some(fault) => Ending::Stopped { badge: "wrong", sentence: fault.reason },
            None => judge.path(self).map_or(Ending::NoPath, Ending::Found),
        };
        (Outcome { ending, counts: judge.counts() }, judge.waiting())
    }
}
