//! A search, kept so that any tile's state at any step can be looked up at once.
//!
//! Each tile has the step at which it was first opened and first closed. The few later changes,
//! a better parent or a reopening, go in a log that is sorted by tile.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::event::{Opening, SearchObserver};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    tile: u32,
    frontier_after: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Revision {
    tile: u32,
    step: u32,
    /// The direction of a new way in, or `None` where a reopened tile was closed again.
    entered: Option<Direction>,
}

/// Two words for a tile, all zero until it is reached: a plain array is what the allocator zeroes for free.
///
/// The first is `(opening step + 1) << 3 | direction`, and the second `closing step << 1 | ever reopened`.
type Marks = [u32; 2];

#[derive(Debug)]
pub struct SearchRecord {
    /// Step 0 stands for the moment before the first.
    steps: Vec<Step>,
    marks: Vec<Marks>,
    revisions: Vec<Revision>,
    /// The step of each reopening.
    reopenings: Vec<u32>,
    frontier: u32,
    /// DFS expands a tile as it enters the stack. The others expand it as it leaves the frontier.
    expands_on_opening: bool,
    /// Costs are summed along the parents when asked for. Those found at some tiles, by
    /// tile and opening step, are kept to cut later walks short.
    known_costs: Mutex<HashMap<(TileId, u32), Cost>>,
}

impl PartialEq for SearchRecord {
    fn eq(&self, other: &Self) -> bool {
        (&self.steps, &self.marks, &self.revisions) == (&other.steps, &other.marks, &other.revisions)
    }
}

impl SearchRecord {
    pub fn of(solver: &Solver, maze: &Maze, progress: &Progress) -> Self {
        let mut record = Self {
            steps: vec![Step { tile: maze.start as u32, frontier_after: 0 }],
            marks: vec![[0; 2]; maze.grid.slots()],
            revisions: Vec::new(),
            reopenings: Vec::new(),
            frontier: 0,
            expands_on_opening: *solver == Solver::Dfs,
            known_costs: Mutex::default(),
        };
        record.opened(Move { to: maze.start, direction: Direction::UP }, Opening::First);
        solver.solve(maze, progress, &mut record);
        record.note_frontier();
        record.revisions.sort_unstable();
        record
    }

    pub fn steps(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    /// The tile that step `step` expanded, counting from 1.
    pub fn tile_of_step(&self, step: u32) -> Option<TileId> {
        self.steps.get(step as usize).filter(|_| step > 0).map(|step| step.tile as TileId)
    }

    pub fn frontier_size(&self, after: u32) -> u32 {
        self.steps[after.min(self.steps()) as usize].frontier_after
    }

    pub fn reopenings(&self, after: u32) -> u32 {
        self.reopenings.partition_point(|&step| step <= after) as u32
    }

    #[inline]
    pub fn state(&self, tile: TileId, after: u32) -> Searched {
        // A failed DFS backs all the way out after its last step, and that shows with the last step.
        let after = if after >= self.steps() { self.steps() + 1 } else { after };
        let [opened, closed] = self.marks[tile];
        // Zero wraps round to "never".
        let is_opened = (opened >> 3).wrapping_sub(1) <= after;
        let is_closed = (closed >> 1).wrapping_sub(1) < after;
        if closed & 1 == 1 && is_closed && self.is_reopened(tile, after) {
            return Searched::Frontier;
        }
        [Searched::Unseen, Searched::Frontier, Searched::Expanded][usize::from(is_opened) + usize::from(is_closed)]
    }

    #[cold]
    fn is_reopened(&self, tile: TileId, after: u32) -> bool {
        let first_closed = self.marks[tile][1] >> 1;
        self.revisions_of(tile, after).last().is_some_and(|last| last.step > first_closed && last.entered.is_some())
    }

    /// The step that first expanded the tile, if any ever did.
    #[inline]
    pub fn expanded_at(&self, tile: TileId) -> Option<u32> {
        let [opened, closed] = self.marks[tile];
        if self.expands_on_opening {
            (opened != 0).then(|| ((opened >> 3) - 1).max(1))
        } else {
            (closed != 0).then_some(closed >> 1)
        }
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
        let opened = self.marks[tile][0];
        let first = (opened >> 3).checked_sub(1).filter(|&step| step <= after)?;
        let revised = self.revisions_of(tile, after).iter().rev().find_map(|later| Some((later.step, later.entered?)));
        Some(revised.unwrap_or((first, Direction::from_bits(opened as u8))))
    }

    fn revisions_of(&self, tile: TileId, after: u32) -> &[Revision] {
        let rest = &self.revisions[self.revisions.partition_point(|revision| revision.tile < tile as u32)..];
        &rest[..rest.partition_point(|revision| revision.tile == tile as u32 && revision.step <= after)]
    }

    #[inline]
    fn note_frontier(&mut self) {
        if let Some(step) = self.steps.last_mut() {
            step.frontier_after = self.frontier;
        }
    }
}

impl SearchObserver for SearchRecord {
    #[inline]
    fn expanded(&mut self, tile: TileId) {
        self.steps.push(Step { tile: tile as u32, frontier_after: self.frontier });
    }

    #[inline]
    fn opened(&mut self, way_in: Move, how: Opening) {
        let (tile, step) = (way_in.to, self.steps());
        if how == Opening::First {
            self.marks[tile][0] = (step + 1) << 3 | u32::from(way_in.direction.bits());
        } else {
            if how == Opening::Reopened {
                self.marks[tile][1] |= 1;
                self.reopenings.push(step);
            }
            self.revisions.push(Revision { tile: tile as u32, step, entered: Some(way_in.direction) });
        }
        self.frontier += u32::from(how != Opening::Cheaper);
        self.note_frontier();
    }

    #[inline]
    fn closed(&mut self, tile: TileId) {
        let step = self.steps() + 1;
        if self.marks[tile][1] == 0 {
            self.marks[tile][1] = step << 1;
        } else {
            self.revisions.push(Revision { tile: tile as u32, step, entered: None });
        }
        self.frontier -= 1;
    }
}
