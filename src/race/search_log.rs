//! What is written down while a solver runs. A step takes a few nanoseconds, so each kind of frontier
//! has an observer that notes only what cannot be worked out later.

use super::packed::{Entry, Mark};
use super::stamps::Stamps;
use crate::event::{Opening, SearchObserver};
use crate::grid::{Direction, Maze, Move, TileId};

/// A list with room for a perfect maze's open tiles. Room that is never used costs nothing.
fn list_for<T>(maze: &Maze, first: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut list = Vec::with_capacity(maze.grid.slots() / 2);
    list.extend(first);
    list
}

/// BFS expands tiles in the order it opens them, so that order tells everything.
pub struct QueueLog {
    pub order: Vec<Entry>,
}

impl QueueLog {
    pub fn new(maze: &Maze) -> Self {
        Self { order: list_for(maze, [Entry::plain(maze.start)]) }
    }
}

impl SearchObserver for QueueLog {
    #[inline(always)]
    fn opened(&mut self, way_in: Move, _: Opening) {
        self.order.push(Entry::new(way_in.to, way_in.direction));
    }
}

/// A tile's time on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stay {
    /// Of the stack, with this tile on top.
    pub height: u32,
    /// The first step that shows it gone, or `u32::MAX`.
    pub popped_at: u32,
}

/// DFS expands each tile as it opens it, and keeps it in the frontier until it backs out.
pub struct StackLog {
    pub order: Vec<Entry>,
    /// One for each step.
    pub stays: Vec<Stay>,
    /// The stays that have not ended.
    stack: Vec<u32>,
}

impl StackLog {
    pub fn new(maze: &Maze) -> Self {
        let stays = list_for(maze, [Stay { height: 1, popped_at: u32::MAX }]);
        Self { order: QueueLog::new(maze).order, stays, stack: vec![0] }
    }
}

impl SearchObserver for StackLog {
    #[inline(always)]
    fn opened(&mut self, way_in: Move, _: Opening) {
        self.stack.push(self.order.len() as u32);
        self.order.push(Entry::new(way_in.to, way_in.direction));
        self.stays.push(Stay { height: self.stack.len() as u32, popped_at: u32::MAX });
    }

    #[inline(always)]
    fn backed_out(&mut self, _: TileId) {
        if let Some(top) = self.stack.pop() {
            self.stays[top as usize].popped_at = self.order.len() as u32 + 1;
        }
    }
}

/// A change to a tile after it was first opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision {
    pub tile: u32,
    pub step: u32,
    /// The direction of a new way in, or `None` where a reopened tile was closed again.
    pub entered: Option<Direction>,
}

/// Serves any solver that takes tiles out of its frontier in an order of its own, and may open one again.
pub struct PriorityLog {
    pub order: Vec<Entry>,
    /// The size of the frontier before each step.
    pub sizes: Vec<u32>,
    pub size: u32,
    pub marks: Stamps,
    pub revisions: Vec<Revision>,
    /// In the order they happened.
    pub reopenings: Vec<Revision>,
}

impl PriorityLog {
    pub fn new(maze: &Maze) -> Self {
        let mut marks = Stamps::new(maze.grid.slots());
        marks.set(maze.start, Mark::reached(Direction::UP).0);
        let (order, sizes) = (list_for(maze, []), list_for(maze, []));
        Self { order, sizes, size: 1, marks, revisions: Vec::new(), reopenings: Vec::new() }
    }
}

impl SearchObserver for PriorityLog {
    #[inline(always)]
    fn took(&mut self, tile: TileId) {
        self.order.push(Entry::plain(tile));
        self.sizes.push(self.size);
        self.size -= 1;
    }

    #[inline(always)]
    fn opened(&mut self, way_in: Move, how: Opening) {
        self.size += u32::from(how != Opening::Cheaper);
        if how == Opening::First {
            self.marks.set(way_in.to, Mark::reached(way_in.direction).0);
        } else {
            let step = self.order.len() as u32;
            let revision = Revision { tile: way_in.to as u32, step, entered: Some(way_in.direction) };
            self.revisions.push(revision);
            self.reopenings.extend((how == Opening::Reopened).then_some(revision));
        }
    }
}
