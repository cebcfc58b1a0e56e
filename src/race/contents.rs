//! What an algorithm's stack, queue or heap held at a step, found by running the real algorithm up to it.

use super::BuildRecord;
use crate::event::{BuildObserver, Deed, SearchObserver};
use crate::generate::Generator;
use crate::grid::{Area, Maze, TileId};
use crate::progress::Progress;
use crate::solve::Solver;

/// Lets an algorithm take so many steps, and keeps what it was left holding.
struct StopAfter<T> {
    steps_left: u32,
    waiting: Vec<T>,
}

/// The frontier after a step, the next tile to be served first. `total` is the steps of the whole search.
pub fn solver_contents(solver: &Solver, maze: &Maze, after: u32, total: u32, progress: &Progress) -> Vec<Area> {
    // The last step includes DFS's backing out of a failed search.
    let mut stop = StopAfter { steps_left: if after >= total { u32::MAX } else { after }, waiting: Vec::new() };
    solver.solve(maze, progress, &mut stop);
    stop.waiting.into_iter().map(|tile| Area::tile(maze.grid.pos(tile))).collect()
}

/// The generator's stack or list after a step, the next entry to be served first.
pub fn generator_contents(record: &BuildRecord, after: u32, progress: &Progress) -> Vec<Area> {
    let mut stop = StopAfter { steps_left: after, waiting: Vec::<Area>::new() };
    record.generator.generate(record.recipe, progress, &mut stop);
    if record.generator == Generator::Prim {
        // Prim draws at random, but the record knows how the dice will fall.
        stop.waiting.sort_by_cached_key(|wall| record.settled_at(record.grid.id(wall.top_left())));
    }
    stop.waiting
}

impl SearchObserver for StopAfter<TileId> {
    fn proceed(&mut self) -> bool {
        self.steps_left > 0
    }

    fn took(&mut self, _: TileId) {
        self.steps_left -= 1;
    }

    fn visited(&mut self, _: TileId) {
        self.steps_left = self.steps_left.saturating_sub(1);
    }

    fn left_waiting(&mut self, frontier: impl FnOnce() -> Vec<TileId>) {
        self.waiting = frontier();
    }
}

impl BuildObserver for StopAfter<Area> {
    fn proceed(&mut self) -> bool {
        self.steps_left > 0
    }

    fn did(&mut self, _: Deed, _: TileId) {
        self.steps_left -= 1;
    }

    fn left_waiting(&mut self, held: impl FnOnce() -> Vec<Area>) {
        self.waiting = held();
    }
}
