//! What each step of a search did, and the running counts.

use crate::event::Side;
use crate::grid::{Direction, TileId};
use crate::solve::Memory;

/// Running counts are kept for one step in so many.
const TOTALS_SPACING: usize = 256;

/// What one step did. From the top: the size of the frontier after it, how many tiles it reached for the first time,
/// its tile, three flags, and how many tiles it opened. As one word, an event changes it with one addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepRecord(pub(super) u64);

impl StepRecord {
    pub(super) const ONE_WAITING: u64 = 1 << 36;
    pub(super) const ONE_GENERATED: u64 = 1 << 32;
    const TILE_SHIFT: u32 = 7;
    pub(super) const FROM_GOAL: u64 = 1 << 6;
    pub(super) const BACKED_OUT: u64 = 1 << 5;
    pub(super) const IS_POP: u64 = 1 << 4;

    #[inline]
    pub(super) fn new(tile: TileId, frontier: u32, flags: u64) -> Self {
        Self(u64::from(frontier) * Self::ONE_WAITING + ((tile as u64) << Self::TILE_SHIFT) + flags)
    }

    pub fn frontier(self) -> u32 {
        (self.0 / Self::ONE_WAITING) as u32
    }

    fn generated(self) -> u32 {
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

/// A tile in the order of a queue. From the top: the tile, the direction it was entered in, and how many tiles it opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QueuedTile(pub(super) u32);

impl QueuedTile {
    const DIRECTION_SHIFT: u32 = 4;

    #[inline]
    pub fn new(tile: TileId, entered: Direction) -> Self {
        Self((tile as u32) << StepRecord::TILE_SHIFT | u32::from(entered.bits()) << Self::DIRECTION_SHIFT)
    }

    pub fn tile(self) -> TileId {
        (self.0 >> StepRecord::TILE_SHIFT) as TileId
    }

    pub fn entered(self) -> Direction {
        Direction::from_bits((self.0 >> Self::DIRECTION_SHIFT) as u8)
    }

    fn opened(self) -> u32 {
        self.0 % (1 << Self::DIRECTION_SHIFT)
    }
}

/// Step 0 is the setting up.
#[derive(Debug, PartialEq, Eq)]
pub enum Steps {
    /// With the tiles generated and the peak frontier before each stretch of steps.
    Any { steps: Vec<StepRecord>, totals: Vec<[u32; 2]> },
    /// With the tiles generated before each stretch.
    InQueueOrder { steps: Vec<QueuedTile>, generated: Vec<u32> },
}

impl Steps {
    pub fn any(steps: Vec<StepRecord>) -> Self {
        Self::Any { totals: running_totals(&steps, add_up), steps }
    }

    pub fn in_queue_order(steps: Vec<QueuedTile>) -> Self {
        Self::InQueueOrder { generated: running_totals(&steps, add_opened), steps }
    }

    pub fn last(&self) -> u32 {
        match self {
            Self::Any { steps, .. } => steps.len() as u32 - 1,
            Self::InQueueOrder { steps, .. } => steps.len() as u32 - 1,
        }
    }

    /// Past the end, the last.
    pub fn get(&self, step: u32) -> StepRecord {
        let step = step.min(self.last());
        match self {
            Self::Any { steps, .. } => steps[step as usize],
            Self::InQueueOrder { steps, .. } => {
                let (done, generated) = (steps[step as usize], self.memory(step, Memory::Reached));
                StepRecord::new(done.tile(), generated - step, done.opened().into())
            }
        }
    }

    /// The most tiles held up to a step.
    pub fn memory(&self, after: u32, memory: Memory) -> u32 {
        let after = after.min(self.last()) as usize;
        let (place, stretch) = (after / TOTALS_SPACING, after - after % TOTALS_SPACING..=after);
        match self {
            Self::Any { steps, totals } => {
                let [generated, peak_frontier] = add_up(totals[place], &steps[stretch]);
                memory.peak(generated, peak_frontier)
            }
            Self::InQueueOrder { steps, generated } => add_opened(generated[place], &steps[stretch]),
        }
    }
}

fn running_totals<S, T: Copy + Default>(steps: &[S], add: impl Fn(T, &[S]) -> T) -> Vec<T> {
    let before = |sum: &mut T, stretch| Some(std::mem::replace(sum, add(*sum, stretch)));
    steps.chunks(TOTALS_SPACING).scan(T::default(), before).collect()
}

fn add_up(totals: [u32; 2], steps: &[StepRecord]) -> [u32; 2] {
    steps.iter().fold(totals, |[generated, peak], step| [generated + step.generated(), peak.max(step.frontier())])
}

fn add_opened(before: u32, steps: &[QueuedTile]) -> u32 {
    before + steps.iter().map(|step| step.opened()).sum::<u32>()
}
