//! One pane's search: its outcome, its time and how it stands against the optimum.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::{BuiltMaze, RunOptions, SearchRecord, stopwatch};
use crate::event::Unwatched;
use crate::grid::Maze;
use crate::progress::Progress;
use crate::scenario::MAX_PANES;
use crate::solve::{Counts, Ending, Fault, Marking, Outcome, Solver, Verdict};

/// A search is timed again while it has had fewer runs than this and less time than that.
const TIMED_RUNS: usize = 15;
const TIMING_BUDGET: Duration = Duration::from_millis(2);

#[derive(Clone, Debug)]
pub struct Run {
    pub pane: usize,
    /// Which of the race's mazes it ran on.
    pub maze_index: usize,
    pub solver: Solver,
    pub outcome: Arc<Outcome>,
    /// The algorithm alone, without recording. `None` for a printed run, and where the clock is too coarse.
    pub time: Option<Duration>,
    pub record: Option<Arc<SearchRecord>>,
    pub verdict: Option<Verdict>,
    /// Of someone's printed run.
    pub marking: Option<Arc<Marking>>,
}

impl Run {
    pub(super) fn new(
        pane: usize,
        maze_index: usize,
        solver: Solver,
        maze: &Maze,
        options: RunOptions,
        progress: &Progress,
    ) -> Option<Self> {
        if let Some(Err(error)) = solver.formula().map(|formula| formula.check(maze, progress)) {
            let outcome = Arc::new(Outcome { ending: Ending::Refused(error), counts: Counts::default() });
            return Some(Self {
                pane,
                maze_index,
                solver,
                outcome,
                time: None,
                record: None,
                verdict: None,
                marking: None,
            });
        }
        let timed = || options.part(progress, || timed_search(&solver, maze, options.steady_times, progress));
        let record = || Arc::new(SearchRecord::of(&solver, maze, progress));
        let recorded = || options.search_record.then(|| options.part(progress, record));
        // Smaller pieces of work keep a few threads equally busy. Many threads would all want their memory at once.
        let ((outcome, time), record) = if options.search_record && rayon::current_num_threads() <= MAX_PANES {
            rayon::join(timed, recorded)
        } else {
            (timed(), recorded())
        };
        let time = stopwatch::if_measurable(time).filter(|_| solver.printed.is_none());
        let marking = solver.printed.as_ref().map(|printed| Arc::new(printed.mark(&solver, maze, progress)));
        progress.check()?;
        Some(Self { pane, maze_index, solver, outcome: Arc::new(outcome), time, record, verdict: None, marking })
    }

    /// A copy for another pane that holds just what is wanted.
    pub(super) fn reused(&self, pane: usize, maze_index: usize, options: RunOptions) -> Self {
        let record = self.record.clone().filter(|_| options.search_record);
        let verdict = self.verdict.filter(|_| options.verdicts);
        Self { pane, maze_index, record, verdict, ..self.clone() }
    }

    /// Where a printed run first goes wrong.
    pub fn fault(&self) -> Option<&Fault> {
        self.marking.as_ref()?.fault.as_ref()
    }

    pub(super) fn standing(&self, built: &BuiltMaze) -> Standing {
        let is_weighted = built.maze.is_weighted();
        match (&self.outcome.ending, built.optimum) {
            _ if let Some(fault) = self.fault() => {
                Standing::Wrong(Some(fault.step).filter(|&step| step <= self.outcome.counts.steps))
            }
            (Ending::Found(path), Some(optimum)) if path.cost > optimum => {
                let percent = path.cost.excess_over(optimum);
                if is_weighted { Standing::Costlier { percent } } else { Standing::Longer { percent } }
            }
            (Ending::Found(_), _) if is_weighted => Standing::Cheapest,
            (Ending::Found(_), _) => Standing::Shortest,
            (Ending::NoPath, _) => Standing::NoPath,
            (Ending::Stopped { badge, .. }, _) => Standing::Stopped(badge),
            (Ending::Refused(_), _) => Standing::Refused,
        }
    }
}

fn timed_search(solver: &Solver, maze: &Maze, is_steady: bool, progress: &Progress) -> (Outcome, Duration) {
    let mut times = Vec::new();
    loop {
        let (outcome, time) = stopwatch::timed(|| solver.solve(maze, progress, &Unwatched));
        times.push(time);
        if !is_steady || times.len() == TIMED_RUNS || times.iter().sum::<Duration>() > TIMING_BUDGET {
            times.sort();
            return (outcome, times[(times.len() - 1) / 2]);
        }
    }
}

/// How a pane's path compares with the cheapest one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Shortest,
    Longer {
        percent: f64,
    },
    /// Where moves differ in cost, the best path may well have more of them than a worse one.
    Cheapest,
    Costlier {
        percent: f64,
    },
    NoPath,
    Stopped(&'static str),
    /// A printed run, from this step or after its last.
    Wrong(Option<u32>),
    Refused,
}

impl Standing {
    pub fn is_optimal(self) -> bool {
        matches!(self, Self::Shortest | Self::Cheapest)
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut excess = |percent: f64, word: &str| match percent {
            ..0.05 => write!(f, "<0.1 % {word}"),
            ..0.95 => write!(f, "{percent:.1} % {word}"),
            _ => write!(f, "{percent:.0} % {word}"),
        };
        match *self {
            Self::Longer { percent } => excess(percent, "longer"),
            Self::Costlier { percent } => excess(percent, "costlier"),
            Self::Shortest => f.write_str("shortest"),
            Self::Cheapest => f.write_str("cheapest"),
            Self::NoPath => f.write_str("no path"),
            Self::Stopped(badge) => f.write_str(badge),
            Self::Wrong(Some(step)) => write!(f, "wrong at step {}", crate::words::grouped(step)),
            Self::Wrong(None) => f.write_str("wrong ending"),
            Self::Refused => f.write_str("refused"),
        }
    }
}
