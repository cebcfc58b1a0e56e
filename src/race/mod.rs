//! Runs a scenario: builds its mazes and solves its panes, in parallel.

mod batched_writes;
mod build_log;
mod build_record;
mod built_maze;
mod cache;
mod forest;
mod pace;
mod row;
mod run;
mod search_log;
mod search_record;
mod steps;
mod stopwatch;
mod visits;
mod walks;

use std::sync::Arc;

use rand::seq::SliceRandom;
use rayon::prelude::*;

pub use build_record::{BuildRecord, Built};
pub use built_maze::{BuiltMaze, build_maze};
pub use cache::RaceCache;
pub use forest::{Forest, SHADES};
pub use pace::Pace;
pub use row::Row;
pub use run::{Run, Standing};
pub use search_record::{SearchRecord, Searched};
pub use steps::StepRecord;

use crate::error::Error;
use crate::grid::{Cost, Maze, Tile};
use crate::progress::Progress;
use crate::scenario::{Scenario, Source, pane_letter};
use crate::solve::{Distances, Ending, Verdict, cheapest_path};

/// What to work out besides paths and counts. Each costs time or memory on a large maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunOptions {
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

impl RunOptions {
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
    pub mazes: Vec<BuiltMaze>,
    /// One for each pane.
    pub runs: Vec<Run>,
}

impl Race {
    /// `None` if cancelled. The scenario must pass [`Scenario::check`].
    pub fn run(scenario: &Scenario, options: RunOptions, progress: &Progress) -> Option<Self> {
        Self::run_with(scenario, options, &RaceCache::default(), progress)
    }

    /// The same race, with whatever it can take from the cache.
    pub fn run_with(scenario: &Scenario, options: RunOptions, cache: &RaceCache, progress: &Progress) -> Option<Self> {
        let sources = scenario.sources();
        if !options.one_thread {
            // A maze is built and then judged, and a search is timed and perhaps recorded.
            let searches = (0..scenario.panes.len()).filter(|&pane| !cache.has_search(scenario, pane, options)).count();
            progress.begin(2 * sources.len() + searches * (1 + usize::from(options.search_record)));
        }
        let parts = in_random_order(sources.len(), options, |built| {
            run_maze(scenario, sources[built], built, options, cache, progress)
        });
        let (mazes, runs): (Vec<BuiltMaze>, Vec<Vec<Run>>) = parts?.into_iter().unzip();
        let mut runs: Vec<Run> = runs.into_iter().flatten().collect();
        runs.sort_by_key(|run| run.pane);
        Some(Self { scenario: scenario.clone(), mazes, runs })
    }

    pub fn maze_of(&self, pane: usize) -> &BuiltMaze {
        &self.mazes[self.runs[pane].maze_index]
    }

    pub fn standing(&self, pane: usize) -> Standing {
        self.runs[pane].standing(self.maze_of(pane))
    }

    /// The steps of the longest recorded generation.
    pub fn generation_steps(&self) -> u32 {
        self.mazes.iter().filter_map(|built| built.record.as_ref()).map(|record| record.steps()).max().unwrap_or(0)
    }

    /// The steps of the longest search.
    pub fn search_steps(&self) -> u32 {
        self.runs.iter().map(|run| run.outcome.counts.steps).max().unwrap_or(0)
    }

    /// Of these panes' generations, and of their searches.
    pub fn paces(&self, panes: &[usize]) -> [Pace; 2] {
        let generations = panes.iter().filter_map(|&pane| Some(self.maze_of(pane).record.as_ref()?.steps()));
        [Pace::of(generations), Pace::of(panes.iter().map(|&pane| self.runs[pane].outcome.counts.steps))]
    }

    /// A notice for each end that the scenario puts in a wall.
    pub fn moved_ends(&self) -> Vec<String> {
        let mut notices = Vec::new();
        for BuiltMaze { maze, asked_ends, .. } in &self.mazes {
            for (name, ends) in ["start", "goal"].into_iter().zip(asked_ends.iter().copied().zip(maze.ends())) {
                let [asked, actual] = [ends.0, ends.1].map(|end| maze.coordinates(end));
                notices.extend(
                    (asked != actual)
                        .then(|| format!("The {name} {asked} is not an open tile, so it moved to {actual}.")),
                );
            }
        }
        notices
    }

    /// Each kind of tile in its mazes that costs more than floor, the cheapest first.
    pub fn terrain(&self) -> Vec<Tile> {
        let all: std::collections::BTreeSet<Tile> =
            self.mazes.iter().flat_map(|built| built.maze.terrain()).copied().collect();
        all.into_iter().collect()
    }

    /// Refuses a race in which some pane's formula was refused.
    pub fn check(&self) -> Result<(), Error> {
        self.runs.iter().try_for_each(|run| match &run.outcome.ending {
            Ending::Refused(error) => Err(error.clone().about(format_args!("pane {}", pane_letter(run.pane)))),
            _ => Ok(()),
        })
    }
}

/// Does `work` for each index in parallel, and gives the results in order.
///
/// Whatever goes first warms the caches for the rest, so a fixed order would make some panes' times look worse.
fn in_random_order<T: Send>(
    count: usize,
    options: RunOptions,
    work: impl Fn(usize) -> Option<T> + Sync,
) -> Option<Vec<T>> {
    let mut order: Vec<usize> = (0..count).collect();
    order.shuffle(&mut rand::rng());
    let results = order.into_par_iter().with_min_len(options.batch()).map(|index| Some((index, work(index)?)));
    let mut results: Vec<(usize, T)> = results.collect::<Option<_>>()?;
    results.sort_by_key(|&(index, _)| index);
    Some(results.into_iter().map(|(_, result)| result).collect())
}

/// Builds one maze, and runs the panes that show it.
fn run_maze(
    scenario: &Scenario,
    source: Source,
    index: usize,
    options: RunOptions,
    cache: &RaceCache,
    progress: &Progress,
) -> Option<(BuiltMaze, Vec<Run>)> {
    let cached = cache.built(scenario, source).and_then(|built| built.reused(options));
    let is_new = cached.is_none();
    let mut built =
        options.part(progress, || cached.or_else(|| BuiltMaze::build(scenario, source, options, cache, progress)))?;

    let solve = |pane: usize| match cache.run(scenario, pane, options) {
        Some(cached) => Some(cached.reused(pane, index, options)),
        None => Run::new(pane, index, scenario.solver(pane), &built.maze, options, progress),
    };
    let panes: Vec<usize> = scenario.panes_of(source).collect();
    let mut runs = in_random_order(panes.len(), options, |place| solve(panes[place]))?;

    if is_new {
        built.optimum = optimum(&built.maze, &runs, progress);
    }
    options.part(progress, || judge(&mut built, &mut runs, options, progress))?;
    Some((built, runs))
}

/// Takes a pane's word for it where theory allows, and searches once more where not.
fn optimum(maze: &Maze, runs: &[Run], progress: &Progress) -> Option<Cost> {
    let is_settled = |run: &&Run| match run.outcome.ending {
        _ if run.marking.is_some() => false,
        Ending::Found(_) => run.solver.is_optimal_on(maze),
        Ending::NoPath => true,
        Ending::Stopped { .. } | Ending::Refused(_) => false,
    };
    match runs.iter().find(is_settled) {
        Some(run) => run.outcome.path().map(|path| path.cost),
        None => cheapest_path(maze, progress).map(|path| path.cost),
    }
}

/// Adds the true distances and the verdicts on heuristics, as far as they are wanted.
fn judge(built: &mut BuiltMaze, runs: &mut [Run], options: RunOptions, progress: &Progress) -> Option<()> {
    let (maze, mut distances) = (&built.maze, built.distances.take());
    let mut true_distances = || {
        distances = distances.take().or_else(|| Distances::to_goal(maze, progress).map(Arc::new));
        distances.clone()
    };
    for run in runs.iter_mut().filter(|run| options.verdicts && run.verdict.is_none()) {
        let is_judged = run.solver.takes_formula() && !matches!(run.outcome.ending, Ending::Refused(_));
        run.verdict = match run.solver.guide(maze.moves).filter(|_| is_judged) {
            Some(heuristic) if heuristic.is_always_consistent(maze.moves) => Some(Verdict::Consistent),
            Some(heuristic) => Verdict::of(&heuristic, maze, &*true_distances()?, progress),
            None => None,
        };
    }
    built.distances = options.distances.then(true_distances).flatten();
    progress.check()
}
