//! What is written down while any solver runs.

use std::cell::RefCell;

use super::visits::VisitsWriter;
use crate::event::{Observer, Opening, Parent, SearchEvent, Side};
use crate::grid::{Cost, Direction, Maze, TileId};

/// What one step did. From the top: the size of the frontier after it, how many tiles it reached for the first time,
/// its tile, three flags, and how many tiles it opened. As one word, an event changes it with one addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepRecord(u64);

impl StepRecord {
    const TILE_SHIFT: u32 = 7;
    const FROM_GOAL: u64 = 1 << 6;
    const BACKED_OUT: u64 = 1 << 5;
    const IS_POP: u64 = 1 << 4;
    const ONE_GENERATED: u64 = 1 << 32;
    const ONE_WAITING: u64 = 1 << 36;

    pub fn frontier(self) -> u32 {
        (self.0 / Self::ONE_WAITING) as u32
    }

    pub fn generated(self) -> u32 {
        (self.0 % Self::ONE_WAITING / Self::ONE_GENERATED) as u32
    }

    pub fn tile(self) -> TileId {
        (self.0 as u32 >> Self::TILE_SHIFT) as TileId
    }

    pub fn side(self) -> Side {
        if self.0 & Self::FROM_GOAL == 0 { Side::Start } else { Side::Goal }
    }

    /// Whether it backed out of a dead end first.
    pub fn backed_out(self) -> bool {
        self.0 & Self::BACKED_OUT != 0
    }

    /// Whether the step is just that, backing out of its tile.
    pub fn is_pop(self) -> bool {
        self.0 & Self::IS_POP != 0
    }

    /// The tiles that it added to the frontier, beside its own.
    pub fn opened(self) -> u32 {
        (self.0 % Self::IS_POP) as u32
    }
}

/// The tables of a [`super::SearchRecord`], which says what they hold.
pub struct SearchLog<'a> {
    maze: &'a Maze,
    pub steps: Vec<StepRecord>,
    /// The step under way, which is not in the list yet.
    current: StepRecord,
    /// Tiles backed out of since that step.
    backed_out: u32,
    pub scans: Vec<u32>,
    pub sides: Vec<VisitsWriter>,
    pub restarts: Vec<(u32, Cost)>,
    pub reopenings: Vec<u32>,
}

impl<'a> SearchLog<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        // Room that is never used costs nothing.
        let steps = Vec::with_capacity(maze.grid.slots() / 2);
        let (current, backed_out, scans, sides, restarts, reopenings) = Default::default();
        Self { maze, steps, current, backed_out, scans, sides, restarts, reopenings }
    }

    /// Puts the last step in the list.
    pub fn finish(mut self) -> Self {
        self.steps.push(StepRecord(self.current.0 - u64::from(self.backed_out) * StepRecord::ONE_WAITING));
        self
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
        let waiting = u64::from(self.current.frontier() - std::mem::take(&mut self.backed_out));
        let next = StepRecord(waiting * StepRecord::ONE_WAITING + ((tile as u64) << StepRecord::TILE_SHIFT | flags));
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
