//! What a person made of a scenario, as against what a seed, a menu or a lesson would bring back.

use super::{LESSONS, Scenario, Source};
use crate::solve::{Formula, PrintedRun};

impl Scenario {
    /// Whether it holds a maze, drawing, formula, text or placed end that no lesson does.
    pub fn has_handiwork(&self) -> bool {
        let mut ready_made = LESSONS.iter().filter_map(|lesson| lesson.scenario().ok());
        !Self::new(0).keeps_handiwork_of(self) && !ready_made.any(|lesson| lesson.keeps_handiwork_of(self))
    }

    pub fn keeps_handiwork_of(&self, old: &Self) -> bool {
        let ends = |scenario: &Self| scenario.ends.into_iter().chain(scenario.drawing.ends);
        self.texts().into_iter().zip(old.texts()).all(|(new, old)| old.is_empty() || new == old)
            && old.stops.iter().all(|stop| self.stops.contains(stop))
            && ends(self).zip(ends(old)).all(|(new, old)| old.is_none() || new == old)
            && old.formulas().all(|old| self.formulas().any(|new| new == old))
            && old.runs().all(|old| self.runs().any(|new| new == old))
            && (old.own_maze.is_none() || self.own_maze == old.own_maze)
            && self.drawing.covers(&old.drawing)
    }

    /// Whether it is a later state of `old`: the same mazes, with all that was made of them.
    pub fn supersedes(&self, old: &Self) -> bool {
        let mazes =
            |scenario: &Self| (scenario.uses_seed().then(|| scenario.recipe(Source::DEFAULT)), scenario.sources());
        mazes(self) == mazes(old) && self.keeps_handiwork_of(old)
    }

    /// A line to know it by, such as "Kruskal 41×25 · drawn on · h = 2*dx".
    pub fn description(&self) -> String {
        let source = self.panes[0].source;
        let parts = [
            Some(format!("{:.40}", self.title)).filter(|title| !title.is_empty()),
            Some(format!("{} {}", source.label(), self.size_of(source))),
            self.drawing.has_tiles().then(|| "drawn on".into()),
            self.formulas().next().map(|formula| format!("h = {:.24}", formula.text())),
            (self.drawing.ends != [None; 2] || self.ends != [None; 2]).then(|| "ends moved".into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn runs(&self) -> impl Iterator<Item = &PrintedRun> {
        self.panes.iter().filter_map(|pane| pane.solver.printed.as_deref())
    }

    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.panes.iter().filter_map(|pane| pane.solver.formula())
    }
}
