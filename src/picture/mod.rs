//! A pane at one step, as colours and shapes. The window and every figure draw from here, so they cannot disagree.

mod building;
mod explain;
mod font;
mod ground;
mod legend;
mod marks;
mod motion;
mod overview;
mod palette;
mod placement;
mod print;
mod raster;
mod route;
mod rulers;
mod shape;
mod terrain;

use std::sync::Arc;

pub use explain::{Explanation, Item, Ran};
pub use font::FONTS;
pub use legend::LegendEntry;
pub use marks::{goal_mark, start_mark, trail};
use overview::Overview;
pub use palette::{Palette, Rgb};
pub use placement::Placement;
pub use raster::Raster;
use route::Route;
pub use shape::{Anchor, Pen, Point, Shape, Text};
pub use terrain::CostScale;

use crate::generate::Highlight;
use crate::grid::{Maze, Pos};
use crate::race::{BuildRecord, BuiltMaze, Forest, Race, Run, SearchRecord, Standing};
use crate::scenario::Time;
use crate::solve::{About, Path};
use crate::words::{cost_text, grouped};

/// What the colour of an open tile tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tint {
    #[default]
    State,
    /// When it was expanded.
    Heat,
    /// How its h compares with its true distance. Needs [`crate::race::RunOptions::distances`].
    Truth,
}

/// What is written on tiles that are large enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    #[default]
    None,
    Costs,
    Order,
}

/// The choices of how to draw a pane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub tint: Tint,
    pub labels: Labels,
    /// An arrow from each tile to its parent.
    pub arrows: bool,
    /// Applies to lattice mazes only.
    pub thin_walls: bool,
    /// The maze and its ends, and nothing of the search.
    pub bare: bool,
    /// Leaves the middle of each tile, and the ends, to a worksheet's letters.
    pub has_letters: bool,
}

/// A recorded race, with what it takes to draw any step of it at any zoom.
#[derive(Clone, Debug)]
pub struct Replay {
    pub race: Race,
    pub costs: CostScale,
    /// One for each built.
    overviews: Arc<[Overview]>,
    /// One for each pane.
    routes: Arc<[Route]>,
}

impl Replay {
    pub fn new(race: Race) -> Self {
        let overviews = race.mazes.iter().map(|built| Overview::new(&built.maze.grid)).collect();
        let routes =
            race.runs.iter().map(|run| Route::new(run.outcome.path().map_or(&[], |path| &path.tiles))).collect();
        Self { costs: CostScale::new(race.terrain()), race, overviews, routes }
    }

    /// Does now what the first zoomed-out picture would do, so that the window need not wait for it.
    pub fn warm_up(&self) {
        use rayon::prelude::*;
        self.overviews
            .par_iter()
            .zip(&self.race.mazes)
            .for_each(|(overview, built)| overview.warm_up(&built.maze.grid));
    }

    pub fn picture(&self, pane: usize, time: Time) -> Picture<'_> {
        let (run, built) = (&self.race.runs[pane], self.race.maze_of(pane));
        let phase = match (time, &built.record, &run.record) {
            (Time::Generate(step), Some(record), _) => Phase::Building(record, step.min(record.steps())),
            (Time::Solve(step), _, Some(record)) => Phase::Searching(record, step.min(record.steps())),
            _ => Phase::Waiting,
        };
        let (overview, route) = (&self.overviews[run.maze_index], &self.routes[pane]);
        Picture {
            race: &self.race,
            costs: &self.costs,
            about: run.solver.about(),
            run,
            built,
            maze: &built.maze,
            phase,
            overview,
            route,
        }
    }
}

/// What a pane is doing, and how many steps of it are done.
#[derive(Clone, Copy)]
pub enum Phase<'a> {
    Building(&'a BuildRecord, u32),
    Searching(&'a SearchRecord, u32),
    /// Its maze came from a file while others are generated, or it has no recorded search.
    Waiting,
}

/// One pane at one moment.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub race: &'a Race,
    pub costs: &'a CostScale,
    pub run: &'a Run,
    /// Of its solver.
    pub about: &'static About,
    pub built: &'a BuiltMaze,
    pub maze: &'a Maze,
    pub phase: Phase<'a>,
    overview: &'a Overview,
    route: &'a Route,
}

impl<'a> Picture<'a> {
    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Searching(record, step) if step == record.steps())
    }

    /// The steps of its search that are done.
    pub fn steps(&self) -> u32 {
        if let Phase::Searching(_, step) = self.phase { step } else { 0 }
    }

    /// The most tiles that its search has had to hold so far.
    pub fn memory(&self) -> u32 {
        if let Phase::Searching(record, step) = self.phase { record.memory(step) } else { 0 }
    }

    /// What its solver ignores of this maze, if that needs saying.
    pub fn caveat(&self) -> Option<&'static str> {
        (self.about.caveat)(self.maze)
    }

    /// The tile of a printed run's first wrong step, once that is taken.
    pub fn wrong_tile(&self) -> Option<Pos> {
        let (Phase::Searching(record, step), fault) = (self.phase, self.run.fault()?) else { return None };
        Some(self.maze.grid.pos(record.step(fault.step).filter(|_| fault.step <= step)?.tile()))
    }

    /// Once the pane has finished.
    pub fn path(&self) -> Option<&'a Path> {
        self.run.outcome.path().filter(|_| self.is_finished())
    }

    /// Once the pane has finished.
    pub fn standing(&self) -> Option<Standing> {
        Some(self.race.standing(self.run.pane)).filter(|&standing| self.is_finished() || standing == Standing::Refused)
    }

    /// The tile that the latest step worked on.
    pub fn latest(&self) -> Option<Pos> {
        let tile = match self.phase {
            Phase::Building(record, step) => record.action(step)?.1,
            Phase::Searching(record, step) => record.step(step)?.tile(),
            Phase::Waiting => return None,
        };
        Some(self.maze.grid.pos(tile))
    }

    /// The same, while there are more steps to come.
    pub fn current(&self) -> Option<Pos> {
        let is_built = matches!(self.phase, Phase::Building(record, step) if step == record.steps());
        self.latest().filter(|_| !is_built && !self.is_finished())
    }

    /// While a generator is at work that has a set for every cell.
    fn sets(&self) -> Option<&'a Forest> {
        let Phase::Building(record, _) = self.phase else { return None };
        record.forest.as_ref().filter(|_| record.highlight == Highlight::Sets)
    }

    pub fn can_have_thin_walls(&self) -> bool {
        self.overview.is_lattice
    }

    /// The names of all the counters that its search will come to show.
    pub fn counter_names(&self) -> Vec<&'static str> {
        let phase = self.run.record.as_ref().map_or(Phase::Waiting, |record| Phase::Searching(record, record.steps()));
        Self { phase, ..*self }.counters().into_iter().map(|(name, _)| name).collect()
    }

    /// The numbers under the maze, with their names.
    pub fn counters(&self) -> Vec<(&'static str, String)> {
        let frontier = match self.phase {
            Phase::Building(record, step) => {
                let mut counters = vec![("Generation step", grouped(step))];
                if let Some(forest) = self.sets() {
                    let (sets, cells) = (forest.count(step) as u64, record.grid.size().cells().tiles() as u64);
                    let kept = u64::from(step) - (cells - sets);
                    counters.extend(
                        [("Walls opened", cells - sets), ("Kept", kept), ("Sets", sets)]
                            .map(|(name, count)| (name, grouped(count))),
                    );
                }
                return counters;
            }
            Phase::Searching(record, step) => record.frontier_size(step),
            Phase::Waiting => 0,
        };
        let unknown = || if self.is_finished() { "–" } else { "…" }.to_owned();
        let length = self.path().map_or_else(unknown, |path| grouped(path.length()));
        let mut counters =
            vec![("Steps", grouped(self.steps())), ("Memory", grouped(self.memory())), ("Path length", length)];
        if self.maze.is_weighted() {
            counters.push(("Cost", self.path().map_or_else(unknown, |path| cost_text(path.cost))));
        }
        counters.push((self.about.frontier, grouped(frontier)));
        if let Phase::Searching(record, step) = self.phase {
            let reopened = record.reopenings(step);
            counters.extend((reopened > 0).then(|| ("Reopened", grouped(reopened))));
            counters.extend(record.restart(step.max(1)).map(|(_, bound)| (self.about.bound, cost_text(bound))));
        }
        counters
    }
}
