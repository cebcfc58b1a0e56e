//! Any search, kept so that a tile's state at any step can be looked up at once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::search_log::SearchLog;
use super::steps::{StepRecord, Steps};
use super::visits::{Visit, Visits};
use crate::event::{Parent, Side};
use crate::grid::{Cost, Direction, Maze, Move, TileId};
use crate::progress::Progress;
use crate::solve::{About, Heuristic, Memory, Motion, Solver};

/// The g of one tile in so many is kept. It is prime, so that no row length lines those tiles up in columns.
const KNOWN_COST_SPACING: TileId = 61;

/// How far a search has come with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Searched {
    Unseen,
    Frontier(Side),
    Expanded(Side),
}

impl Searched {
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Unseen => None,
            Self::Frontier(side) | Self::Expanded(side) => Some(side),
        }
    }
}

#[derive(Debug)]
pub struct SearchRecord {
    steps: Steps,
    /// For the start's side, and the goal's if it has one.
    sides: Vec<Visits>,
    /// The first step of each, and its bound.
    restarts: Vec<(u32, Cost)>,
    /// The step of each.
    reopenings: Vec<u32>,
    /// For each tile, the step that first scanned it, or 0. Empty if none did.
    scans: Vec<u32>,
    memory: Memory,
    motion: Motion,
    /// A g is summed along the parents when asked for. Some are kept, by tile and opening step, to cut later walks short.
    known_costs: Mutex<HashMap<(Side, TileId, u32), Cost>>,
}

impl PartialEq for SearchRecord {
    fn eq(&self, other: &Self) -> bool {
        (&self.steps, &self.sides) == (&other.steps, &other.sides)
    }
}

impl SearchRecord {
    pub fn of(solver: &Solver, maze: &Maze, progress: &Progress) -> Self {
        let log = RefCell::new(SearchLog::new(solver, maze));
        solver.solve(maze, progress, &log);
        let mut log = log.into_inner();
        let (steps, sides) = log.finish();
        let (SearchLog { scans, restarts, reopenings, .. }, &About { memory, motion, .. }) = (log, solver.about());
        Self { steps, sides, restarts, reopenings, scans, memory, motion, known_costs: Mutex::default() }
    }

    pub fn steps(&self) -> u32 {
        self.steps.last()
    }

    /// Counting from 1.
    pub fn step(&self, step: u32) -> Option<StepRecord> {
        (1..=self.steps()).contains(&step).then(|| self.steps.get(step))
    }

    pub fn frontier_size(&self, after: u32) -> u32 {
        self.steps.get(after).frontier()
    }

    /// The most tiles that it has had to hold, up to a step.
    pub fn memory(&self, after: u32) -> u32 {
        self.steps.memory(after, self.memory)
    }

    /// The step that first scanned a tile, up to a step.
    pub fn scanned_at(&self, tile: TileId, after: u32) -> Option<u32> {
        self.scans.get(tile).copied().filter(|step| (1..=after).contains(step))
    }

    /// For a solver that enters tiles again and again: the count of [`Self::expansions`], without going through them.
    pub fn times_entered(&self, tile: TileId, after: u32) -> u32 {
        self.sides[0].times_entered(tile, after)
    }

    /// The first step of each round, and its bound.
    pub fn restarts(&self) -> &[(u32, Cost)] {
        &self.restarts
    }

    /// Where a walker stood after a step.
    pub fn position(&self, maze: &Maze, after: u32) -> TileId {
        self.step(after).map_or(maze.start, StepRecord::tile)
    }

    /// The direction of a walker's move.
    pub fn heading(&self, maze: &Maze, step: u32) -> Option<Direction> {
        let [from, to] = [step.checked_sub(1)?, step].map(|step| maze.grid.pos(self.position(maze, step)));
        Some(Direction::between(from, to))
    }

    /// How often a walker had passed between two tiles, in either direction.
    pub fn passes(&self, maze: &Maze, [a, b]: [TileId; 2], after: u32) -> u32 {
        let moves = |from, to| self.expansions(to, after).filter(|&step| self.position(maze, step - 1) == from).count();
        (moves(a, b) + moves(b, a)) as u32
    }

    /// What the solver takes it to cost.
    pub fn cost_of_link(&self, maze: &Maze, side: Side, parent: TileId, child: TileId) -> Cost {
        match self.motion {
            Motion::Jumps => Heuristic::Octile.estimate(maze.grid.pos(parent), maze.grid.pos(child)),
            _ => side.cost_of_link(maze, parent, child),
        }
    }

    pub fn reopenings(&self, after: u32) -> u32 {
        self.reopenings.partition_point(|&step| step <= after) as u32
    }

    /// The first step and the bound of the latest restart.
    pub fn restart(&self, after: u32) -> Option<(u32, Cost)> {
        self.restarts[..self.restarts.partition_point(|&(step, _)| step <= after)].last().copied()
    }

    pub fn is_bidirectional(&self) -> bool {
        self.sides.len() > 1
    }

    /// A tile's visit that counts after a step, unless a restart has forgotten it.
    fn visit(&self, side: Side, tile: TileId, after: u32) -> Option<Visit> {
        let visit = self.sides.get(side as usize)?.at(tile, after)?;
        self.restart(after).is_none_or(|(since, _)| since <= visit.opened()).then_some(visit)
    }

    pub fn state(&self, tile: TileId, after: u32) -> Searched {
        // A failed DFS backs all the way out after its last step, and that shows with the last step.
        let after = if after >= self.steps() { self.steps() + 1 } else { after };
        let state = |side: Side| {
            let is_closed = self.visit(side, tile, after)?.closed() <= after;
            Some(if is_closed { Searched::Expanded(side) } else { Searched::Frontier(side) })
        };
        match (state(Side::Start), state(Side::Goal)) {
            (Some(Searched::Frontier(_)), Some(expanded @ Searched::Expanded(_))) => expanded,
            (first, second) => first.or(second).unwrap_or(Searched::Unseen),
        }
    }

    /// The steps that had expanded the tile, up to a step. Those of one side come in order.
    pub fn expansions(&self, tile: TileId, after: u32) -> impl Iterator<Item = u32> {
        let visits = self.sides.iter().flat_map(move |side| side.until(tile, after.min(self.steps())));
        visits.filter_map(Visit::expanded).filter(move |&step| step <= after)
    }

    /// The step that last put the tile in the frontier, up to a step.
    pub fn opened_at(&self, side: Side, tile: TileId, after: u32) -> Option<u32> {
        self.visit(side, tile, after).map(Visit::opened)
    }

    /// The tile from which the best way known after a step comes. A side's root has none.
    pub fn parent(&self, maze: &Maze, side: Side, tile: TileId, after: u32) -> Option<TileId> {
        self.parent_in(maze, tile, self.visit(side, tile, after)?)
    }

    fn parent_in(&self, maze: &Maze, tile: TileId, visit: Visit) -> Option<TileId> {
        match visit.parent() {
            Parent::None => None,
            Parent::Expanded => Some(self.steps.get(visit.opened()).tile()),
            Parent::Neighbour(direction) => Some(maze.origin(Move { to: tile, direction })),
        }
    }

    /// The tile's g after a step, if that side had reached it.
    pub fn cost(&self, maze: &Maze, side: Side, mut tile: TileId, after: u32) -> Option<Cost> {
        let mut known = self.known_costs.lock().unwrap_or_else(PoisonError::into_inner);
        let mut visit = self.visit(side, tile, after)?;
        let mut walked = Cost::ZERO;
        let mut passed = Vec::new();
        while let Some(parent) = self.parent_in(maze, tile, visit) {
            if tile.is_multiple_of(KNOWN_COST_SPACING) {
                if let Some(&rest) = known.get(&(side, tile, visit.opened())) {
                    walked = walked + rest;
                    break;
                }
                passed.push(((side, tile, visit.opened()), walked));
            }
            walked = walked + self.cost_of_link(maze, side, parent, tile);
            (tile, visit) = (parent, self.visit(side, parent, visit.opened())?);
        }
        known.extend(passed.into_iter().map(|(key, before)| (key, Cost(walked.0 - before.0))));
        Some(walked)
    }
}
