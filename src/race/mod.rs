//! Runs a scenario: builds its mazes and solves its panes, in parallel.

mod build_log;
mod build_record;
mod contents;
mod course;
mod packed;
mod row;
mod run;
mod search_log;
mod search_record;
mod spares;
mod stamps;

use std::sync::Arc;

use rand::seq::SliceRandom;
use rayon::prelude::*;

pub use build_record::{BuildRecord, Built};
pub use contents::{generator_contents, solver_contents};
pub use course::{Course, build_maze};
pub use row::Row;
pub use run::{Run, Standing};
pub use search_record::{SearchRecord, Searched};
pub use spares::Spares;

use crate::grid::{Cost, Maze};
use crate::progress::Progress;
use crate::refusal::Refusal;
use crate::scenario::{Scenario, Source, pane_letter};
use crate::solve::{Distances, Ending, Solver, Verdict, cheapest_path};

/// What to work out besides paths and counts. Each costs time or memory on a large maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wants {
    pub search_record: bool,
    pub build_record: bool,
    /// Run a recorded generator once more, to time it.
    pub generator_times: bool,
    /// Judge each A* pane's heuristic.
    pub verdicts: bool,
    /// Keep every tile's true distance to the goal.
    pub distances: bool,
    /// On small mazes, time several runs and take the median.
    pub steady_times: bool,
    /// Stay on the calling thread, because other races are using the rest.
    pub one_thread: bool,
}

impl Wants {
    /// All that playback needs.
    pub const PLAYBACK: Self = Self {
        search_record: true,
        build_record: true,
        generator_times: false,
        verdicts: true,
        distances: false,
        steady_times: true,
        one_thread: false,
    };

    /// The number of mazes or panes that must stay together on a thread.
    fn batch(self) -> usize {
        if self.one_thread { usize::MAX } else { 1 }
    }

    /// Does one part of a race, and counts it. A race that is one of many leaves the counting to its caller.
    fn part<T>(self, progress: &Progress, work: impl FnOnce() -> T) -> T {
        let result = work();
        if !self.one_thread {
            progress.finish_part();
        }
        result
    }
}

/// A scenario, run to its end.
#[derive(Clone, Debug)]
pub struct Race {
    pub scenario: Scenario,
    /// One for each of the scenario's sources.
    pub courses: Vec<Course>,
    /// One for each pane.
    pub runs: Vec<Run>,
}

impl Race {
    /// `None` if cancelled. The scenario must pass [`Scenario::check`].
    pub fn run(scenario: &Scenario, wants: Wants, progress: &Progress) -> Option<Self> {
        Self::run_with(scenario, wants, &Spares::default(), progress)
    }

    /// The same race, with whatever it can take from the spares.
    pub fn run_with(scenario: &Scenario, wants: Wants, spares: &Spares, progress: &Progress) -> Option<Self> {
        let sources = scenario.sources();
        if !wants.one_thread {
            // A maze is built and then judged, and a search is timed and perhaps recorded.
            let searches = (0..scenario.panes.len()).filter(|&pane| !spares.has_search(scenario, pane, wants)).count();
            progress.begin(2 * sources.len() + searches * (1 + usize::from(wants.search_record)));
        }
        let heats = in_random_order(sources.len(), wants, |course| {
            heat(scenario, sources[course], course, wants, spares, progress)
        });
        let (courses, runs): (Vec<Course>, Vec<Vec<Run>>) = heats?.into_iter().unzip();
        let mut runs: Vec<Run> = runs.into_iter().flatten().collect();
        runs.sort_by_key(|run| run.pane);
        Some(Self { scenario: scenario.clone(), courses, runs })
    }

    pub fn course_of(&self, pane: usize) -> &Course {
        &self.courses[self.runs[pane].course]
    }

    pub fn standing(&self, pane: usize) -> Standing {
        self.runs[pane].standing(self.course_of(pane))
    }

    /// The steps of the longest recorded generation.
    pub fn generation_steps(&self) -> u32 {
        self.courses.iter().filter_map(|course| course.record.as_ref()).map(|record| record.steps()).max().unwrap_or(0)
    }

    /// The steps of the longest search.
    pub fn search_steps(&self) -> u32 {
        self.runs.iter().map(|run| run.outcome.counts.steps).max().unwrap_or(0)
    }

    /// A notice for each end that the scenario puts in a wall.
    pub fn moved_ends(&self) -> Vec<String> {
        let ends = self
            .courses
            .iter()
            .flat_map(|course| ["start", "goal"].into_iter().zip(course.asked_ends).zip(course.maze.ends()));
        let moved = ends.filter(|((_, asked), actual)| asked != actual);
        moved
            .map(|((name, asked), actual)| format!("The {name} {asked} is not an open tile, so it moved to {actual}."))
            .collect()
    }

    /// Refuses a race in which some pane's formula was refused.
    pub fn check(&self) -> Result<(), Refusal> {
        self.runs.iter().try_for_each(|run| match &run.outcome.ending {
            Ending::Refused(refusal) => Err(refusal.clone().about(format_args!("pane {}", pane_letter(run.pane)))),
            _ => Ok(()),
        })
    }
}

/// Does `work` for each index in parallel, and gives the results in order.
///
/// Whatever goes first warms the caches for the rest, so a fixed order would make some panes' times look worse.
fn in_random_order<T: Send>(count: usize, wants: Wants, work: impl Fn(usize) -> Option<T> + Sync) -> Option<Vec<T>> {
    let mut order: Vec<usize> = (0..count).collect();
    order.shuffle(&mut rand::rng());
    let results = order.into_par_iter().with_min_len(wants.batch()).map(|index| Some((index, work(index)?)));
    let mut results: Vec<(usize, T)> = results.collect::<Option<_>>()?;
    results.sort_by_key(|&(index, _)| index);
    Some(results.into_iter().map(|(_, result)| result).collect())
}

/// Builds one maze, and runs the panes that show it.
fn heat(
    scenario: &Scenario,
    source: Source,
    index: usize,
    wants: Wants,
    spares: &Spares,
    progress: &Progress,
) -> Option<(Course, Vec<Run>)> {
    let spare = spares.course(scenario, source).and_then(|course| course.reused(wants));
    let is_new = spare.is_none();
    let mut course =
        wants.part(progress, || spare.or_else(|| Course::build(scenario, source, wants, spares, progress)))?;

    let solve = |pane: usize| match spares.run(scenario, pane, wants) {
        Some(spare) => Some(spare.reused(pane, index, wants)),
        None => Run::new(pane, index, scenario.solver(pane), &course.maze, wants, progress),
    };
    let panes: Vec<usize> = scenario.panes_of(source).collect();
    let mut runs = in_random_order(panes.len(), wants, |place| solve(panes[place]))?;

    if is_new {
        course.optimum = optimum(&course.maze, &runs, progress);
    }
    wants.part(progress, || judge(&mut course, &mut runs, wants, progress))?;
    Some((course, runs))
}

/// Takes a pane's word for it where theory allows, and searches once more where not.
fn optimum(maze: &Maze, runs: &[Run], progress: &Progress) -> Option<Cost> {
    let is_settled = |run: &&Run| match run.outcome.ending {
        Ending::Found(_) => run.solver.is_optimal_on(maze),
        Ending::NoPath => true,
        Ending::Stopped | Ending::Refused(_) => false,
    };
    match runs.iter().find(is_settled) {
        Some(run) => run.outcome.path().map(|path| path.cost),
        None => cheapest_path(maze, progress).map(|path| path.cost),
    }
}

/// Adds the true distances and the verdicts on heuristics, as far as they are wanted.
fn judge(course: &mut Course, runs: &mut [Run], wants: Wants, progress: &Progress) -> Option<()> {
    let (maze, mut distances) = (&course.maze, course.distances.take());
    let mut true_distances = || {
        distances = distances.take().or_else(|| Distances::to_goal(maze, progress).map(Arc::new));
        distances.clone()
    };
    for run in runs.iter_mut().filter(|run| wants.verdicts && run.verdict.is_none()) {
        run.verdict = match &run.solver {
            _ if matches!(run.outcome.ending, Ending::Refused(_)) => None,
            Solver::AStar(heuristic) if heuristic.is_always_consistent(maze.moves) => Some(Verdict::Consistent),
            Solver::AStar(heuristic) => Verdict::of(heuristic, maze, &*true_distances()?, progress),
            _ => None,
        };
    }
    course.distances = wants.distances.then(true_distances).flatten();
    progress.check()
}
