//! What is written down while a generator runs.

use std::cell::RefCell;

use super::batched_writes::BatchedWrites;
use crate::event::{BuildAction, BuildEvent, Observer};
use crate::generate::{Generator, Highlight};
use crate::grid::{Size, Tile, TileId};

const ACTION_BITS: u32 = 4;

/// A step's action and tile, from the word that holds them.
pub fn unpack(word: u32) -> (BuildAction, TileId) {
    (BuildAction::ALL[word as usize % (1 << ACTION_BITS)], word as TileId >> ACTION_BITS)
}

/// The tables of a [`super::BuildRecord`], which says what they hold.
pub struct BuildLog {
    cells: usize,
    /// A trail's actions tell everything, in a quarter of the memory.
    is_trail: bool,
    pub actions: Vec<u32>,
    pub settled: BatchedWrites,
    pub merges: Vec<[u32; 2]>,
    pub merge_steps: Vec<u32>,
}

impl BuildLog {
    pub fn new(generator: Generator, size: Size) -> Self {
        let is_trail = generator.about().highlight == Highlight::Trail;
        Self {
            cells: size.cells().tiles(),
            is_trail,
            actions: Vec::with_capacity(size.tiles() / 2),
            settled: BatchedWrites::new(if is_trail { 0 } else { size.slots() }),
            merges: Vec::new(),
            merge_steps: Vec::new(),
        }
    }
}

impl Observer<BuildEvent> for RefCell<BuildLog> {
    #[inline(always)]
    fn on(&self, event: BuildEvent) {
        let log = &mut *self.borrow_mut();
        let step = log.actions.len() as u32;
        match event {
            BuildEvent::Step(action, tile) => log.actions.push((tile as u32) << ACTION_BITS | action as u32),
            BuildEvent::Settle(..) if log.is_trail => {}
            BuildEvent::Settle(tile, as_tile) => {
                log.settled.set(tile, (step + 1) << 1 | u32::from(as_tile == Tile::WALL))
            }
            BuildEvent::Merge { set, into } => {
                if log.merges.is_empty() {
                    log.merges = vec![[0; 2]; log.cells];
                }
                log.merges[set] = [into as u32, step];
                log.merge_steps.push(step);
            }
        }
    }
}
