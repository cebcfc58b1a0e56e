//! What an earlier race has worked out already, so that a change costs only what it changes.

use std::sync::Arc;

use super::{BuildRecord, BuiltMaze, Race, Run, RunOptions};
use crate::scenario::{Scenario, Source};

/// Parts of a race. They are shared with it, so they are quick to take and use no more memory.
#[derive(Clone, Debug, Default)]
pub struct RaceCache {
    builds: Vec<Arc<BuildRecord>>,
    mazes: Vec<CachedMaze>,
}

/// One maze, and the searches of it.
#[derive(Clone, Debug)]
struct CachedMaze {
    /// From [`Scenario::maze_only`].
    settings: Scenario,
    built: BuiltMaze,
    runs: Vec<Run>,
}

impl RaceCache {
    pub fn of(race: &Race) -> Self {
        let cached = |(index, built): (usize, &BuiltMaze)| CachedMaze {
            settings: race.scenario.maze_only(built.source),
            built: built.clone(),
            runs: race.runs.iter().filter(|run| run.maze_index == index).cloned().collect(),
        };
        Self {
            builds: race.mazes.iter().filter_map(|built| built.record.clone()).collect(),
            mazes: race.mazes.iter().enumerate().map(cached).collect(),
        }
    }

    /// Only those that a race of this scenario can use, so that the memory of the rest can be freed first.
    pub fn suiting(&self, scenario: &Scenario) -> Self {
        let cached = |source: Source| {
            let mut cached = self.cached(scenario, source)?.clone();
            cached.runs.retain(|run| scenario.panes_of(source).any(|pane| scenario.solver(pane) == run.solver));
            Some(cached)
        };
        let sources = scenario.sources();
        Self {
            builds: sources.iter().filter_map(|&source| self.build(scenario, source).cloned()).collect(),
            mazes: sources.into_iter().filter_map(cached).collect(),
        }
    }

    /// Whether a pane's maze is among them.
    pub fn has_maze(&self, scenario: &Scenario, pane: usize) -> bool {
        self.cached(scenario, scenario.panes[pane].source).is_some()
    }

    /// Whether a pane's search is among them, with its record if that is wanted.
    pub fn has_search(&self, scenario: &Scenario, pane: usize, options: RunOptions) -> bool {
        self.run(scenario, pane, options).is_some()
    }

    /// Whether this very search is among them.
    pub fn holds(&self, run: &Run) -> bool {
        self.mazes.iter().flat_map(|cached| &cached.runs).any(|kept| Arc::ptr_eq(&kept.outcome, &run.outcome))
    }

    pub(super) fn build(&self, scenario: &Scenario, source: Source) -> Option<&Arc<BuildRecord>> {
        self.builds
            .iter()
            .find(|build| (Source::Generator(build.generator), build.recipe) == (source, scenario.recipe(source)))
    }

    pub(super) fn built(&self, scenario: &Scenario, source: Source) -> Option<&BuiltMaze> {
        self.cached(scenario, source).map(|cached| &cached.built)
    }

    pub(super) fn run(&self, scenario: &Scenario, pane: usize, options: RunOptions) -> Option<&Run> {
        let (cached, solver) = (self.cached(scenario, scenario.panes[pane].source)?, scenario.solver(pane));
        cached.runs.iter().find(|run| run.solver == solver && (run.record.is_some() || !options.search_record))
    }

    fn cached(&self, scenario: &Scenario, source: Source) -> Option<&CachedMaze> {
        self.mazes.iter().find(|cached| cached.built.source == source && cached.settings == scenario.maze_only(source))
    }
}
