//! One pane's result as plain numbers, under the names that CSV and JSON use.

use std::time::Duration;

use serde::Serialize;

use super::Race;
use crate::grid::{Cost, Size};
use crate::scenario::pane_letter;
use crate::solve::{Ending, Path, Topic};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
    pub seed: u64,
    pub pane: char,
    pub generator: &'static str,
    pub solver: String,
    pub width: u32,
    pub height: u32,
    pub found: bool,
    pub steps: u32,
    pub generated: u32,
    pub peak_frontier: u32,
    pub path_length: Option<u32>,
    pub cost: Option<f64>,
    pub optimal_cost: Option<f64>,
    pub generate_ms: Option<f64>,
    pub solve_ms: Option<f64>,
    /// For A* only.
    pub reopened: Option<u32>,
    /// Whether the solver gave up, so that there may be a path all the same.
    pub stopped: bool,
    /// Those that the solver followed and that are not the defaults, with spaces between.
    pub rules: String,
    /// The most tiles that the solver had to hold at one time.
    pub memory: u32,
}

impl Race {
    pub fn rows(&self) -> Vec<Row> {
        let milliseconds = |time: Duration| time.as_nanos() as f64 / 1e6;
        let row = |pane: usize| {
            let (run, built) = (&self.runs[pane], self.maze_of(pane));
            let (path, counts) = (run.outcome.path(), run.outcome.counts);
            let Size { width, height } = built.maze.grid.size();
            Row {
                seed: self.scenario.seed,
                pane: pane_letter(pane),
                generator: built.source.name(),
                solver: run.solver.name(),
                width,
                height,
                found: path.is_some(),
                steps: counts.steps,
                generated: counts.generated,
                peak_frontier: counts.peak_frontier,
                memory: counts.memory,
                path_length: path.map(Path::length),
                cost: path.map(|path| path.cost.rounded()),
                optimal_cost: built.optimum.map(Cost::rounded),
                generate_ms: built.generate_time.map(milliseconds),
                solve_ms: run.time.map(milliseconds),
                reopened: run.solver.about().heeds.contains(&Topic::Reopen).then_some(counts.reopened),
                rules: run.solver.rules.changed().map(|rule| rule.to_string()).collect::<Vec<_>>().join(" "),
                stopped: matches!(run.outcome.ending, Ending::Stopped { .. }),
            }
        };
        (0..self.runs.len()).map(row).collect()
    }
}
