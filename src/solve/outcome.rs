//! What a search comes to, and the counting that all solvers share.

use crate::event::{Opening, SearchObserver};
use crate::grid::{Cost, Direction, Maze, Move, Pos, TileId};
use crate::progress::Progress;
use crate::refusal::Refusal;

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// Both ends included.
    pub tiles: Vec<Pos>,
    pub cost: Cost,
}

impl Path {
    /// Follows the direction in which each tile was entered, back from the goal.
    pub(super) fn traced_back(maze: &Maze, entered: impl Fn(TileId) -> Direction) -> Self {
        let mut tile = maze.goal;
        let mut path = Self { tiles: vec![maze.grid.pos(tile)], cost: Cost::ZERO };
        while tile != maze.start {
            let step = Move { to: tile, direction: entered(tile) };
            tile = maze.origin(step);
            path.cost = path.cost + maze.cost(step);
            path.tiles.push(maze.grid.pos(tile));
        }
        path.tiles.reverse();
        path
    }

    /// In moves.
    pub fn length(&self) -> u32 {
        self.tiles.len() as u32 - 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Found(Path),
    NoPath,
    /// A* reached [`reopening_limit`], so there may be a path all the same.
    Stopped,
    /// The formula has no usable value on some tile, so the search never began.
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Tiles expanded, start and goal included. A reopened tile counts again.
    pub steps: u32,
    /// Distinct tiles that ever entered the frontier.
    pub generated: u32,
    pub peak_frontier: u32,
    pub reopened: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub counts: Counts,
}

impl Outcome {
    pub fn path(&self) -> Option<&Path> {
        match &self.ending {
            Ending::Found(path) => Some(path),
            _ => None,
        }
    }
}

/// How many reopenings a search of this maze may make. A bad heuristic can need exponentially many.
pub fn reopening_limit(maze: &Maze) -> u32 {
    (100 * maze.grid.size().tiles()).min(5_000_000) as u32
}

/// Counts for a solver, stops it when it must, and passes every report on.
pub(super) struct Tally<'a, O> {
    counts: Counts,
    frontier: u32,
    reopening_limit: u32,
    progress: &'a Progress,
    inner: &'a mut O,
}

impl<'a, O: SearchObserver> Tally<'a, O> {
    pub fn new(maze: &Maze, progress: &'a Progress, inner: &'a mut O) -> Self {
        let counts = Counts { generated: 1, peak_frontier: 1, ..Counts::default() };
        Self { counts, frontier: 1, reopening_limit: reopening_limit(maze), progress, inner }
    }

    pub fn outcome(self, path: Option<Path>) -> Outcome {
        let failure = if self.frontier == 0 { Ending::NoPath } else { Ending::Stopped };
        Outcome { ending: path.map_or(failure, Ending::Found), counts: self.counts }
    }
}

impl<O: SearchObserver> SearchObserver for Tally<'_, O> {
    #[inline]
    fn proceed(&mut self) -> bool {
        self.counts.reopened < self.reopening_limit && !self.progress.is_cancelled() && self.inner.proceed()
    }

    #[inline(always)]
    fn took(&mut self, tile: TileId) {
        self.counts.steps += 1;
        self.frontier -= 1;
        self.inner.took(tile);
    }

    #[inline]
    fn visited(&mut self, tile: TileId) {
        self.counts.steps += 1;
        self.inner.visited(tile);
    }

    #[inline(always)]
    fn opened(&mut self, step: Move, how: Opening) {
        self.counts.generated += u32::from(how == Opening::First);
        self.counts.reopened += u32::from(how == Opening::Reopened);
        self.frontier += u32::from(how != Opening::Cheaper);
        self.counts.peak_frontier = self.counts.peak_frontier.max(self.frontier);
        self.inner.opened(step, how);
    }

    #[inline]
    fn backed_out(&mut self, tile: TileId) {
        self.frontier -= 1;
        self.inner.backed_out(tile);
    }

    fn left_waiting(&mut self, frontier: impl FnOnce() -> Vec<TileId>) {
        self.inner.left_waiting(frontier);
    }
}
