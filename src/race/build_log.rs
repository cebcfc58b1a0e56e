//! What is written down while a generator runs.

use super::stamps::Stamps;
use crate::event::{BuildObserver, Deed};
use crate::generate::{Generator, Lit};
use crate::grid::{Size, Tile, TileId};

/// A step's deed and tile, from the word that holds them.
#[inline]
pub fn unpack(word: u32) -> (Deed, TileId) {
    (Deed::ALL[word as usize % 8], word as TileId >> 3)
}

/// The tables of a [`super::BuildRecord`], which says what they hold.
pub struct BuildLog {
    cells: usize,
    pub deeds: Vec<u32>,
    pub settled: Stamps,
    pub merges: Vec<[u32; 2]>,
    pub merge_steps: Vec<u32>,
}

impl BuildLog {
    pub fn new(generator: Generator, size: Size) -> Self {
        Self {
            cells: size.cells().tiles(),
            deeds: Vec::with_capacity(size.tiles() / 2),
            // A trail's deeds tell everything.
            settled: Stamps::new(if generator.about().lit == Lit::Trail { 0 } else { size.slots() }),
            merges: Vec::new(),
            merge_steps: Vec::new(),
        }
    }

    #[inline]
    fn steps(&self) -> u32 {
        self.deeds.len() as u32
    }
}

impl BuildObserver for BuildLog {
    #[inline(always)]
    fn did(&mut self, deed: Deed, tile: TileId) {
        self.deeds.push((tile as u32) << 3 | deed as u32);
    }

    #[inline(always)]
    fn settled(&mut self, tile: TileId, as_tile: Tile) {
        self.settled.set(tile, (self.steps() + 1) << 1 | u32::from(as_tile == Tile::Wall));
    }

    #[inline]
    fn merged(&mut self, set: usize, into: usize) {
        if self.merges.is_empty() {
            self.merges = vec![[0; 2]; self.cells];
        }
        self.merges[set] = [into as u32, self.steps()];
        self.merge_steps.push(self.steps());
    }
}
