//! What is written down while any solver runs.

use std::cell::RefCell;

use super::visits::VisitsWriter;
use crate::event::{Observer, Opening, Parent, SearchEvent, Side};
use crate::grid::{Cost, Maze, TileId};

/// What one step did, in eight bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepRecord {
    /// From the top: its tile, three flags, and how many tiles it opened.
    word: u32,
    /// The size of the frontier after it.
    pub frontier: u32,
}

impl StepRecord {
    const TILE_SHIFT: u32 = 7;
    const FROM_GOAL: u32 = 1 << 6;
    const BACKED_OUT: u32 = 1 << 5;
    const IS_POP: u32 = 1 << 4;

    pub fn tile(self) -> TileId {
        (self.word >> Self::TILE_SHIFT) as TileId
    }

    pub fn side(self) -> Side {
        if self.word & Self::FROM_GOAL == 0 { Side::Start } else { Side::Goal }
    }

    /// Whether it backed out of a dead end first.
    pub fn backed_out(self) -> bool {
        self.word & Self::BACKED_OUT != 0
    }

    /// Whether the step is just that, backing out of its tile.
    pub fn is_pop(self) -> bool {
        self.word & Self::IS_POP != 0
    }

    /// The tiles that it added to the frontier, beside its own.
    pub fn opened(self) -> u32 {
        self.word % Self::IS_POP
    }
}

/// The tables of a [`super::SearchRecord`], which says what they hold.
pub struct SearchLog {
    pub steps: Vec<StepRecord>,
    /// The step under way, which is not in the list yet.
    pub current: StepRecord,
    /// Tiles backed out of since that step.
    pub backed_out: u32,
    pub sides: Vec<VisitsWriter>,
    pub restarts: Vec<(u32, Cost)>,
    pub reopenings: Vec<u32>,
    tiles: usize,
}

impl SearchLog {
    pub fn new(maze: &Maze) -> Self {
        let tiles = maze.grid.slots();
        // Room that is never used costs nothing.
        let steps = Vec::with_capacity(tiles / 2);
        let (current, backed_out, sides, restarts, reopenings) = Default::default();
        Self { steps, current, backed_out, sides, restarts, reopenings, tiles }
    }

    fn step(&self) -> u32 {
        self.steps.len() as u32
    }

    #[inline(always)]
    fn begin_step(&mut self, side: Side, tile: TileId) {
        let flag = |is_set: bool, flag: u32| if is_set { flag } else { 0 };
        let flags = flag(side == Side::Goal, StepRecord::FROM_GOAL) | flag(self.backed_out > 0, StepRecord::BACKED_OUT);
        let frontier = self.current.frontier - std::mem::take(&mut self.backed_out);
        let next = StepRecord { word: (tile as u32) << StepRecord::TILE_SHIFT | flags, frontier };
        self.steps.push(std::mem::replace(&mut self.current, next));
    }

    #[inline(always)]
    fn open(&mut self, side: Side, tile: TileId, parent: Parent, how: Opening, is_expanded: bool) {
        let step = self.step();
        if parent == Parent::None {
            self.sides.resize_with(self.sides.len().max(side as usize + 1), || VisitsWriter::new(self.tiles));
        }
        self.sides[side as usize].open(tile, step, parent, how == Opening::First, is_expanded);
        self.current.frontier += u32::from(how != Opening::Updated);
        if how == Opening::Reopened {
            self.reopenings.push(step);
        }
    }
}

impl Observer<SearchEvent> for RefCell<SearchLog> {
    #[inline(always)]
    fn on(&self, event: SearchEvent) {
        let log = &mut *self.borrow_mut();
        let next_step = log.step() + 1;
        match event {
            SearchEvent::Open { side, tile, parent, how } => {
                log.open(side, tile, parent, how, false);
                log.current.word += 1;
            }
            SearchEvent::Expand { side, tile } => {
                log.begin_step(side, tile);
                log.sides[side as usize].close(tile, next_step, true);
                log.current.frontier -= 1;
            }
            SearchEvent::Enter { tile, parent, how } => {
                log.begin_step(Side::Start, tile);
                log.open(Side::Start, tile, parent, how, true);
            }
            SearchEvent::Pop { tile } => {
                log.begin_step(Side::Start, tile);
                log.sides[Side::Start as usize].close(tile, next_step, false);
                log.current =
                    StepRecord { word: log.current.word | StepRecord::IS_POP, frontier: log.current.frontier - 1 };
            }
            SearchEvent::Drop { tile } => {
                log.sides[Side::Start as usize].close(tile, next_step, false);
                log.backed_out += 1;
            }
            SearchEvent::Restart { bound } => log.restarts.push((next_step, bound)),
        }
    }
}
