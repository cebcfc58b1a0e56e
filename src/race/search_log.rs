//! What is written down while any solver runs.

use std::cell::RefCell;

use super::steps::{QueuedTile, StepRecord, Steps};
use super::visits::{Visits, VisitsWriter};
use crate::event::{Observer, Opening, Parent, SearchEvent, Side};
use crate::grid::{Cost, Direction, Maze, TileId};
use crate::solve::Solver;

/// The tables of a [`super::SearchRecord`], which says what they hold.
pub struct SearchLog<'a> {
    maze: &'a Maze,
    /// If the order of opening tells everything, that order and the steps so far. Nothing else is then written down.
    queue: Option<(Vec<QueuedTile>, usize)>,
    steps: Vec<StepRecord>,
    /// The step under way, which is not in the list yet.
    current: StepRecord,
    /// Tiles backed out of since that step.
    backed_out: u32,
    pub scans: Vec<u32>,
    sides: Vec<VisitsWriter>,
    pub restarts: Vec<(u32, Cost)>,
    pub reopenings: Vec<u32>,
}

impl<'a> SearchLog<'a> {
    pub fn new(solver: &Solver, maze: &'a Maze) -> Self {
        // Room that is never used costs nothing.
        let room = maze.grid.slots() / 2;
        let keeps_order = solver.about().keeps_order && solver.rules.counts_goal && solver.printed.is_none();
        let queue = keeps_order.then(|| {
            let mut order = Vec::with_capacity(room);
            // Step 0 takes no tile, and opens the start.
            order.push(QueuedTile::default());
            (order, 0)
        });
        let steps = Vec::with_capacity(if keeps_order { 0 } else { room });
        let (current, backed_out, scans, sides, restarts, reopenings) = Default::default();
        Self { maze, queue, steps, current, backed_out, scans, sides, restarts, reopenings }
    }

    /// Takes the steps, and the visits of each side.
    pub fn finish(&mut self) -> (Steps, Vec<Visits>) {
        if let Some((mut order, steps)) = self.queue.take() {
            let visits = Visits::in_queue_order(self.maze, &order, steps);
            order.truncate(steps + 1);
            return (Steps::in_queue_order(order), vec![visits]);
        }
        self.steps.push(StepRecord(self.current.0 - u64::from(self.backed_out) * StepRecord::ONE_WAITING));
        (Steps::any(std::mem::take(&mut self.steps)), self.sides.drain(..).map(VisitsWriter::finish).collect())
    }

    fn scan(&mut self, mut tile: TileId, direction: Direction, length: u32) {
        if self.scans.is_empty() {
            self.scans = vec![0; self.maze.grid.slots()];
        }
        let step = self.step();
        for _ in 0..length {
            tile = self.maze.neighbour(tile, direction);
            self.scans[tile] = if self.scans[tile] == 0 { step } else { self.scans[tile] };
        }
    }

    fn step(&self) -> u32 {
        self.steps.len() as u32
    }

    #[inline(always)]
    fn begin_step(&mut self, side: Side, tile: TileId) {
        let flag = |is_set: bool, flag: u64| if is_set { flag } else { 0 };
        let flags = flag(side == Side::Goal, StepRecord::FROM_GOAL) | flag(self.backed_out > 0, StepRecord::BACKED_OUT);
        let next = StepRecord::new(tile, self.current.frontier() - std::mem::take(&mut self.backed_out), flags);
        self.steps.push(std::mem::replace(&mut self.current, next));
    }

    #[inline(always)]
    fn open(&mut self, side: Side, tile: TileId, parent: Parent, how: Opening, is_expanded: bool) {
        let step = self.step();
        if parent == Parent::None {
            self.sides
                .resize_with(self.sides.len().max(side as usize + 1), || VisitsWriter::new(self.maze.grid.slots()));
        }
        self.sides[side as usize].open(tile, step, parent, how == Opening::First, is_expanded);
        self.current.0 += u64::from(how != Opening::Updated) * StepRecord::ONE_WAITING
            + u64::from(how == Opening::First) * StepRecord::ONE_GENERATED;
        if how == Opening::Reopened {
            self.reopenings.push(step);
        }
    }
}

impl Observer<SearchEvent> for RefCell<SearchLog<'_>> {
    #[inline(always)]
    fn on(&self, event: SearchEvent) {
        let log = &mut *self.borrow_mut();
        if let Some((order, step)) = &mut log.queue {
            if let SearchEvent::Open { tile, parent, .. } = event {
                order[*step].0 += 1;
                order
                    .push(QueuedTile::new(tile, if let Parent::Neighbour(way) = parent { way } else { Direction::UP }));
            } else {
                *step += 1;
            }
            return;
        }
        let next_step = log.step() + 1;
        match event {
            SearchEvent::Open { side, tile, parent, how } => {
                log.open(side, tile, parent, how, false);
                log.current.0 += 1;
            }
            SearchEvent::Expand { side, tile } => {
                log.begin_step(side, tile);
                log.sides[side as usize].close(tile, next_step, true);
                log.current.0 -= StepRecord::ONE_WAITING;
            }
            SearchEvent::Enter { tile, parent, how } => {
                log.begin_step(Side::Start, tile);
                log.open(Side::Start, tile, parent, how, true);
            }
            SearchEvent::Pop { tile } => {
                log.begin_step(Side::Start, tile);
                log.sides[Side::Start as usize].close(tile, next_step, false);
                log.current.0 = (log.current.0 | StepRecord::IS_POP) - StepRecord::ONE_WAITING;
            }
            SearchEvent::Drop { tile } => {
                log.sides[Side::Start as usize].close(tile, next_step, false);
                log.backed_out += 1;
            }
            SearchEvent::Scan { from, direction, length } => log.scan(from, direction, length),
            SearchEvent::Restart { bound } => log.restarts.push((next_step, bound)),
        }
    }
}
