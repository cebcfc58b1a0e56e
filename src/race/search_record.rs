//! A search, kept so that any tile's state at any step can be looked up at once.
//!
//! Each tile has one word: its first parent, and the step that first expanded it. It was opened in the step
//! that expanded that parent. The few later changes, a better parent or a reopening, go in a log sorted by tile.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::stamps::Stamps;
use crate::event::{Opening, SearchObserver};
use crate::grid::{Cost, Direction, Maze, Move, TileId};
use crate::progress::Progress;
use crate::solve::Solver;

// A tile's word is that step, two flags, and in the lowest three bits the direction in which it was entered.
const STEP_SHIFT: u32 = 5;
const REOPENED: u32 = 16;
const REACHED: u32 = 8;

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
    frontier_before: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Revision {
    tile: u32,
    step: u32,
    /// The direction of a new way in, or `None` where a reopened tile was closed again.
    entered: Option<Direction>,
}

#[derive(Debug)]
pub struct SearchRecord {
    order: Vec<Step>,
    last_frontier: u32,
    marks: Vec<u32>,
    /// For DFS alone, the step at which each tile left the stack. The others close a tile as they expand it.
    pops: Vec<u32>,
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
        (&self.order, &self.marks, &self.revisions) == (&other.order, &other.marks, &other.revisions)
    }
}

impl SearchRecord {
    pub fn of(solver: &Solver, maze: &Maze, progress: &Progress) -> Self {
        let (slots, has_stack) = (maze.grid.slots(), *solver == Solver::Dfs);
        let keeps_order = has_stack || *solver == Solver::Bfs;
        let mut recorder = Recorder {
            keeps_order,
            generated: 1,
            order: Vec::with_capacity(slots / 2),
            frontier: 1,
            backed_out: 0,
            marks: Stamps::new(slots),
            pops: Stamps::new(if has_stack { slots } else { 0 }),
            revisions: Vec::new(),
            reopenings: Vec::new(),
        };
        recorder.marks.set(maze.start, u32::from(keeps_order) << STEP_SHIFT | REACHED);
        solver.solve(maze, progress, &mut recorder);

        let mut record = Self {
            order: recorder.order,
            last_frontier: recorder.frontier - recorder.backed_out,
            marks: recorder.marks.finish(),
            pops: recorder.pops.finish(),
            start: maze.start,
            to_parent: std::array::from_fn(|bits| maze.offset(Direction::from_bits(bits as u8).opposite())),
            revisions: recorder.revisions,
            reopenings: recorder.reopenings,
            known_costs: Mutex::default(),
        };
        if !keeps_order {
            record.mark_expansions();
        }
        record.revisions.sort_unstable();
        record
    }

    /// Doing this afterwards keeps it out of the search's loop.
    fn mark_expansions(&mut self) {
        for (step, &Step { tile, .. }) in (1..).zip(&self.order) {
            let mark = &mut self.marks[tile as usize];
            if *mark >> STEP_SHIFT == 0 {
                *mark |= step << STEP_SHIFT;
            } else {
                self.revisions.push(Revision { tile, step, entered: None });
            }
        }
        self.reopenings.iter().for_each(|reopening| self.marks[reopening.tile as usize] |= REOPENED);
    }

    #[inline]
    pub fn steps(&self) -> u32 {
        self.order.len() as u32
    }

    /// The tile that step `step` expanded, counting from 1.
    pub fn tile_of_step(&self, step: u32) -> Option<TileId> {
        self.order.get((step as usize).checked_sub(1)?).map(|step| step.tile as TileId)
    }

    pub fn frontier_size(&self, after: u32) -> u32 {
        self.order.get(after as usize).map_or(self.last_frontier, |next| next.frontier_before)
    }

    pub fn reopenings(&self, after: u32) -> u32 {
        self.reopenings.partition_point(|reopening| reopening.step <= after) as u32
    }

    #[inline]
    pub fn state(&self, tile: TileId, after: u32) -> Searched {
        // A failed DFS backs all the way out after its last step, and that shows with the last step.
        let after = if after >= self.steps() { self.steps() + 1 } else { after };
        if self.closed_at(tile).is_some_and(|step| step <= after) {
            let is_waiting_again = self.marks[tile] & REOPENED != 0 && self.is_reopened(tile, after);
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
        self.pops.get(tile).map_or(self.expanded_at(tile), |&step| (step > 0).then_some(step))
    }

    /// The step that first put the tile in the frontier.
    #[inline]
    fn opened_at(&self, tile: TileId) -> Option<u32> {
        let mark = self.marks[tile];
        if mark & REACHED == 0 {
            None
        } else if tile == self.start {
            Some(0)
        } else {
            let parent = tile.wrapping_add_signed(self.to_parent[mark as usize % 8]);
            // DFS expands a tile as it opens it.
            self.expanded_at(if self.pops.is_empty() { parent } else { tile })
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
        Some(self.marks[tile] >> STEP_SHIFT).filter(|step| (1..=self.steps()).contains(step))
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
        Some(revised.unwrap_or((first, Direction::from_bits(self.marks[tile] as u8))))
    }

    fn revisions_of(&self, tile: TileId, after: u32) -> &[Revision] {
        let rest = &self.revisions[self.revisions.partition_point(|revision| revision.tile < tile as u32)..];
        &rest[..rest.partition_point(|revision| revision.tile == tile as u32 && revision.step <= after)]
    }
}

struct Recorder {
    /// DFS and BFS expand tiles in the order they open them, so a tile's step is known as soon as it is opened.
    keeps_order: bool,
    generated: u32,
    order: Vec<Step>,
    frontier: u32,
    /// Tiles popped since the latest step, which still count as in its frontier.
    backed_out: u32,
    marks: Stamps,
    pops: Stamps,
    revisions: Vec<Revision>,
    reopenings: Vec<Revision>,
}

impl Recorder {
    #[inline]
    fn begin_step(&mut self, tile: TileId, closed: u32) {
        self.order.push(Step { tile: tile as u32, frontier_before: self.frontier });
        self.frontier -= closed;
    }
}

impl SearchObserver for Recorder {
    #[inline(always)]
    fn took(&mut self, tile: TileId) {
        self.begin_step(tile, 1);
    }

    #[inline]
    fn visited(&mut self, tile: TileId) {
        let closed = std::mem::take(&mut self.backed_out);
        self.begin_step(tile, closed);
    }

    #[inline(always)]
    fn opened(&mut self, way_in: Move, how: Opening) {
        let step = self.order.len() as u32;
        self.frontier += u32::from(how != Opening::Cheaper);
        if how == Opening::First {
            self.generated += 1;
            let expanded = if self.keeps_order { self.generated << STEP_SHIFT } else { 0 };
            self.marks.set(way_in.to, expanded | REACHED | u32::from(way_in.direction.bits()));
        } else {
            let revision = Revision { tile: way_in.to as u32, step, entered: Some(way_in.direction) };
            self.revisions.push(revision);
            self.reopenings.extend((how == Opening::Reopened).then_some(revision));
        }
    }

    #[inline]
    fn backed_out(&mut self, tile: TileId) {
        self.backed_out += 1;
        self.pops.set(tile, self.order.len() as u32 + 1);
    }
}
