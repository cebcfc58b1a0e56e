//! What an earlier race has worked out already, so that a change costs only what it changes.

use std::sync::Arc;

use super::{BuildRecord, Course, Race, Run, Wants};
use crate::scenario::{Scenario, Source};

/// Parts of a race. They are shared with it, so they are quick to take and use no more memory.
#[derive(Clone, Debug, Default)]
pub struct Spares {
    builds: Vec<Arc<BuildRecord>>,
    heats: Vec<Heat>,
}

/// One maze, and the searches of it.
#[derive(Clone, Debug)]
struct Heat {
    /// From [`Scenario::maze_only`].
    settings: Scenario,
    course: Course,
    runs: Vec<Run>,
}

impl Spares {
    pub fn of(race: &Race) -> Self {
        let heat = |(index, course): (usize, &Course)| Heat {
            settings: race.scenario.maze_only(course.source),
            course: course.clone(),
            runs: race.runs.iter().filter(|run| run.course == index).cloned().collect(),
        };
        Self {
            builds: race.courses.iter().filter_map(|course| course.record.clone()).collect(),
            heats: race.courses.iter().enumerate().map(heat).collect(),
        }
    }

    /// Only those that a race of this scenario can use, so that the memory of the rest can be freed first.
    pub fn suiting(&self, scenario: &Scenario) -> Self {
        let heat = |source: Source| {
            let mut heat = self.heat(scenario, source)?.clone();
            heat.runs.retain(|run| scenario.panes_of(source).any(|pane| scenario.solver(pane) == run.solver));
            Some(heat)
        };
        let sources = scenario.sources();
        Self {
            builds: sources.iter().filter_map(|&source| self.build(scenario, source).cloned()).collect(),
            heats: sources.into_iter().filter_map(heat).collect(),
        }
    }

    /// Whether a pane's maze is among them.
    pub fn has_maze(&self, scenario: &Scenario, pane: usize) -> bool {
        self.heat(scenario, scenario.panes[pane].source).is_some()
    }

    /// Whether a pane's search is among them, with its record if that is wanted.
    pub fn has_search(&self, scenario: &Scenario, pane: usize, wants: Wants) -> bool {
        self.run(scenario, pane, wants).is_some()
    }

    /// Whether this very search is among them.
    pub fn holds(&self, run: &Run) -> bool {
        self.heats.iter().flat_map(|heat| &heat.runs).any(|spare| Arc::ptr_eq(&spare.outcome, &run.outcome))
    }

    pub(super) fn build(&self, scenario: &Scenario, source: Source) -> Option<&Arc<BuildRecord>> {
        self.builds
            .iter()
            .find(|build| (Source::Generator(build.generator), build.recipe) == (source, scenario.recipe()))
    }

    pub(super) fn course(&self, scenario: &Scenario, source: Source) -> Option<&Course> {
        self.heat(scenario, source).map(|heat| &heat.course)
    }

    pub(super) fn run(&self, scenario: &Scenario, pane: usize, wants: Wants) -> Option<&Run> {
        let (heat, solver) = (self.heat(scenario, scenario.panes[pane].source)?, scenario.solver(pane));
        heat.runs.iter().find(|run| run.solver == solver && (run.record.is_some() || !wants.search_record))
    }

    fn heat(&self, scenario: &Scenario, source: Source) -> Option<&Heat> {
        self.heats.iter().find(|heat| heat.course.source == source && heat.settings == scenario.maze_only(source))
    }
}
