//! A search, kept so that any tile's state at any step can be looked up at once.
//!
//! Each tile has one word: its first parent, and the step that first expanded it. It was opened in the step
//! that expanded that parent. The few later changes, a better parent or a reopening, go in a log sorted by tile.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::packed::{Entry, Mark};
use super::search_log::{PriorityLog, QueueLog, Revision, StackLog, Stay};
use crate::grid::{Cost, Direction, Maze, Move, TileId};
use crate::progress::Progress;
use crate::solve::Solver;

/// How far a search has come with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Searched {
    Unseen,
    Frontier,
    Expanded,
}

/// What tells the size of the frontier at a step.
#[derive(Debug, PartialEq, Eq)]
enum Frontier {
    /// The queue is a stretch of the order, and never longer than this.
    Queue { peak: u32 },
    /// One for each step.
    Stack(Vec<Stay>),
    /// The size after each step, from step 0.
    Priority(Vec<u32>),
}

#[derive(Debug)]
pub struct SearchRecord {
    /// The tile of each step. For BFS, those left in the queue follow.
    order: Vec<Entry>,
    steps: u32,
    frontier: Frontier,
    /// A [`Mark`] for each tile.
    marks: Vec<u32>,
    start: TileId,
    /// What leads from a tile to its parent, by the direction in which it was entered.
    to_parent: [isize; 8],
    revisions: Vec<Revision>,
    /// In the order they happened.
    reopenings: Vec<Revision>,
    /// Costs are summed along the parents when asked for. Those found at some tiles, by
    /// tile and opening step, are kept to cut later walks short.
    known_costs: Mutex<HashMap<(TileId, u32), Cost>>,
}

impl PartialEq for SearchRecord {
    fn eq(&self, other: &Self) -> bool {
        (&self.order, &self.frontier, &self.marks, &self.revisions)
            == (&other.order, &other.frontier, &other.marks, &other.revisions)
    }
}

impl SearchRecord {
    pub fn of(solver: &Solver, maze: &Maze, progress: &Progress) -> Self {
        match solver {
            Solver::Bfs => {
                let mut log = QueueLog::new(maze);
                let counts = solver.solve(maze, progress, &mut log).counts;
                Self::in_opening_order(maze, log.order, counts.steps, Frontier::Queue { peak: counts.peak_frontier })
            }
            Solver::Dfs => {
                let mut log = StackLog::new(maze);
                let steps = solver.solve(maze, progress, &mut log).counts.steps;
                Self::in_opening_order(maze, log.order, steps, Frontier::Stack(log.stays))
            }
            _ => {
                let mut log = PriorityLog::new(maze);
                let steps = solver.solve(maze, progress, &mut log).counts.steps;
                Self::by_priority(maze, log, steps)
            }
        }
    }

    fn new(maze: &Maze, order: Vec<Entry>, steps: u32, frontier: Frontier, marks: Vec<u32>) -> Self {
        let to_parent = std::array::from_fn(|bits| maze.offset(Direction::from_bits(bits as u8).opposite()));
        let (revisions, reopenings, known_costs) = Default::default();
        Self { order, steps, frontier, marks, start: maze.start, to_parent, revisions, reopenings, known_costs }
    }

    /// Marking tiles in a tight loop lets the cache misses overlap. Amid a search, each would be waited for.
    fn in_opening_order(maze: &Maze, order: Vec<Entry>, steps: u32, frontier: Frontier) -> Self {
        let mut marks = vec![0; maze.grid.slots()];
        for (step, entry) in (1..).zip(&order) {
            marks[entry.tile()] = Mark::reached(entry.entered()).with_step(step).0;
        }
        Self::new(maze, order, steps, frontier, marks)
    }

    fn by_priority(maze: &Maze, log: PriorityLog, steps: u32) -> Self {
        let PriorityLog { order, mut sizes, size, marks, mut revisions, reopenings } = log;
        let mut marks = marks.finish();
        for (step, entry) in (1..).zip(&order) {
            let mark = Mark(marks[entry.tile()]);
            if mark.step() == 0 {
                marks[entry.tile()] = mark.with_step(step).0;
            } else {
                revisions.push(Revision { tile: entry.tile() as u32, step, entered: None });
            }
        }
        for tile in reopenings.iter().map(|reopening| reopening.tile as TileId) {
            marks[tile] = Mark(marks[tile]).with_reopening().0;
        }
        revisions.sort_unstable();
        sizes.push(size);
        Self { revisions, reopenings, ..Self::new(maze, order, steps, Frontier::Priority(sizes), marks) }
    }

    #[inline]
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The tile that step `step` expanded, counting from 1.
    pub fn tile_of_step(&self, step: u32) -> Option<TileId> {
        (1..=self.steps).contains(&step).then(|| self.order[step as usize - 1].tile())
    }

    pub fn frontier_size(&self, after: u32) -> u32 {
        let after = after.min(self.steps);
        match &self.frontier {
            Frontier::Queue { peak } => {
                // The tiles next in order, as far as they had been opened.
                let next = &self.order[after as usize..self.order.len().min((after + peak) as usize)];
                next.partition_point(|entry| self.opened_at(entry.tile()).is_some_and(|step| step <= after)) as u32
            }
            Frontier::Stack(_) if self.state(self.start, after) == Searched::Expanded => 0,
            Frontier::Stack(stays) => stays[after.saturating_sub(1) as usize].height,
            Frontier::Priority(sizes) => sizes[after as usize],
        }
    }

    pub fn reopenings(&self, after: u32) -> u32 {
        self.reopenings.partition_point(|reopening| reopening.step <= after) as u32
    }

    #[inline]
    pub fn state(&self, tile: TileId, after: u32) -> Searched {
        // A failed DFS backs all the way out after its last step, and that shows with the last step.
        let after = if after >= self.steps() { self.steps() + 1 } else { after };
        if self.closed_at(tile).is_some_and(|step| step <= after) {
            let is_waiting_again = Mark(self.marks[tile]).is_ever_reopened() && self.is_reopened(tile, after);
            if is_waiting_again { Searched::Frontier } else { Searched::Expanded }
        } else if self.opened_at(tile).is_some_and(|step| step <= after) {
            Searched::Frontier
        } else {
            Searched::Unseen
        }
    }

    /// The step that first took the tile out of the frontier.
    #[inline]
    fn closed_at(&self, tile: TileId) -> Option<u32> {
        let expanded = self.expanded_at(tile)?;
        match &self.frontier {
            Frontier::Stack(stays) => Some(stays[expanded as usize - 1].popped_at),
            _ => Some(expanded),
        }
    }

    /// The step that first put the tile in the frontier.
    #[inline]
    fn opened_at(&self, tile: TileId) -> Option<u32> {
        let mark = Mark(self.marks[tile]);
        if !mark.is_reached() {
            None
        } else if tile == self.start {
            Some(0)
        } else {
            let parent = tile.wrapping_add_signed(self.to_parent[usize::from(mark.entered().bits())]);
            // DFS expands a tile as it opens it.
            self.expanded_at(if matches!(self.frontier, Frontier::Stack(_)) { tile } else { parent })
        }
    }

    #[cold]
    fn is_reopened(&self, tile: TileId, after: u32) -> bool {
        let last = self.revisions_of(tile, after).last();
        last.is_some_and(|last| Some(last.step) > self.closed_at(tile) && last.entered.is_some())
    }

    /// The step that first expanded the tile, if any ever did.
    #[inline]
    pub fn expanded_at(&self, tile: TileId) -> Option<u32> {
        Some(Mark(self.marks[tile]).step()).filter(|step| (1..=self.steps()).contains(step))
    }

    /// The best move into the tile that was known after a step. The start has none.
    pub fn way_in(&self, tile: TileId, after: u32) -> Option<Move> {
        self.opening(tile, after).filter(|&(step, _)| step > 0).map(|(_, direction)| Move { to: tile, direction })
    }

    /// Whether this very step put the tile in the frontier, or found a cheaper way to it.
    pub fn was_opened_by(&self, tile: TileId, step: u32) -> bool {
        self.opening(tile, step).is_some_and(|(opened, _)| opened == step)
    }

    /// The tile's g after a step, if it had been reached.
    pub fn cost(&self, maze: &Maze, mut tile: TileId, after: u32) -> Option<Cost> {
        let mut known = self.known_costs.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut step, mut direction) = self.opening(tile, after)?;
        let mut walked = Cost::ZERO;
        let mut passed = Vec::new();
        while step > 0 {
            if tile.is_multiple_of(61) {
                if let Some(&rest) = known.get(&(tile, step)) {
                    walked = walked + rest;
                    break;
                }
                passed.push(((tile, step), walked));
            }
            let way_in = Move { to: tile, direction };
            (walked, tile) = (walked + maze.cost(way_in), maze.origin(way_in));
            (step, direction) = self.opening(tile, step)?;
        }
        known.extend(passed.into_iter().map(|(key, before)| (key, Cost(walked.0 - before.0))));
        Some(walked)
    }

    /// The step and direction of the tile's latest opening, up to a step.
    fn opening(&self, tile: TileId, after: u32) -> Option<(u32, Direction)> {
        let first = self.opened_at(tile).filter(|&step| step <= after)?;
        let revised = self.revisions_of(tile, after).iter().rev().find_map(|later| Some((later.step, later.entered?)));
        Some(revised.unwrap_or((first, Mark(self.marks[tile]).entered())))
    }

    fn revisions_of(&self, tile: TileId, after: u32) -> &[Revision] {
        let rest = &self.revisions[self.revisions.partition_point(|revision| revision.tile < tile as u32)..];
        &rest[..rest.partition_point(|revision| revision.tile == tile as u32 && revision.step <= after)]
    }
}
