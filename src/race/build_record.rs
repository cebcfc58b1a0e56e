//! A generation, kept so that any tile's state at any step can be looked up at once.

use super::stamps::Stamps;
use crate::event::{BuildObserver, Deed};
use crate::generate::{Blank, Generator, Recipe};
use crate::grid::{Grid, Pos, Size, Tile, TileId};
use crate::progress::Progress;

/// How far a generator has come with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Built {
    Wall,
    Floor,
    /// On the generator's stack or list.
    Held,
}

#[derive(Debug)]
pub struct BuildRecord {
    pub generator: Generator,
    blank: Blank,
    size: Size,
    /// For each step, `tile << 3 | deed`.
    deeds: Vec<u32>,
    /// For each tile, 1 + the step at which it was first held, or 0. Empty for a generator that holds none.
    held: Stamps,
    /// For each tile, `(1 + the step at which it settled) << 1 | is wall`, or 0.
    settled: Stamps,
    /// For each cell, the set that its set went into and the step at which it did, or zeros.
    merges: Vec<[u32; 2]>,
    merge_steps: Vec<u32>,
}

impl BuildRecord {
    /// Generates a maze, and gives it with its record.
    pub fn of(generator: Generator, recipe: Recipe, progress: &Progress) -> (Grid, Self) {
        let size = recipe.size;
        let mut record = Self {
            generator,
            blank: generator.about().blank,
            size,
            deeds: Vec::with_capacity(size.tiles() / 2),
            held: Stamps::new(0),
            settled: Stamps::new(size.slots()),
            merges: Vec::new(),
            merge_steps: Vec::new(),
        };
        let grid = generator.generate(recipe, progress, &mut record);
        record.held.flush();
        record.settled.flush();
        (grid, record)
    }

    pub fn steps(&self) -> u32 {
        self.deeds.len() as u32
    }

    /// What step `step` did, counting from 1.
    pub fn deed(&self, step: u32) -> Option<(Deed, TileId)> {
        let packed = *self.deeds.get((step as usize).checked_sub(1)?)? as usize;
        Some((Deed::ALL[packed % 8], packed >> 3))
    }

    #[inline]
    pub fn state(&self, tile: TileId, pos: Pos, after: u32) -> Built {
        // Zero wraps round to "never".
        let has_come = |mark: u32| mark.wrapping_sub(1) <= after.min(self.steps());
        if has_come(self.settled.words()[tile] >> 1) {
            if self.settled.words()[tile] & 1 == 1 { Built::Wall } else { Built::Floor }
        } else if self.held.words().get(tile).is_some_and(|&mark| has_come(mark)) {
            Built::Held
        } else if self.blank.tile_at(pos, self.size) == Tile::Wall {
            Built::Wall
        } else {
            Built::Floor
        }
    }

    /// Whether the generator builds walls on an open field, and does not carve.
    pub fn adds_walls(&self) -> bool {
        self.blank == Blank::Field
    }

    /// Whether a generator that adds walls has got as far as this tile after a step.
    #[inline]
    pub fn has_reached(&self, tile: TileId, pos: Pos, after: u32) -> bool {
        let rows_done = if matches!(self.deed(1), Some((Deed::Scatter, _))) { after } else { 0 };
        pos.y <= rows_done || self.state(tile, pos, after) == Built::Wall
    }

    /// The step at which the generator was done with the tile.
    pub fn settled_at(&self, tile: TileId) -> Option<u32> {
        (self.settled.words()[tile] >> 1).checked_sub(1)
    }

    /// How many sets of cells there were after a step, for a generator that keeps sets.
    pub fn set_count(&self, after: u32) -> Option<usize> {
        (!self.merges.is_empty()).then(|| self.merges.len() - self.merge_steps.partition_point(|&step| step <= after))
    }

    /// The set of the cell at `pos`, or just before it, after a step.
    #[inline]
    pub fn set_of(&self, pos: Pos, after: u32) -> Option<u32> {
        let mut set = pos.y.checked_sub(1)? / 2 * self.size.cells().width + pos.x.checked_sub(1)? / 2;
        while let [into, step] = *self.merges.get(set as usize)?
            && (1..=after).contains(&step)
        {
            set = into;
        }
        Some(set)
    }
}

impl BuildObserver for BuildRecord {
    #[inline(always)]
    fn did(&mut self, deed: Deed, tile: TileId) {
        self.deeds.push((tile as u32) << 3 | deed as u32);
    }

    #[inline(always)]
    fn held(&mut self, tile: TileId) {
        if self.held.words().is_empty() {
            self.held = Stamps::new(self.size.slots());
        }
        self.held.set(tile, self.steps() + 1);
    }

    #[inline(always)]
    fn settled(&mut self, tile: TileId, as_tile: Tile) {
        self.settled.set(tile, (self.steps() + 1) << 1 | u32::from(as_tile == Tile::Wall));
    }

    #[inline]
    fn merged(&mut self, set: usize, into: usize) {
        if self.merges.is_empty() {
            self.merges = vec![[0; 2]; self.size.cells().tiles()];
        }
        self.merges[set] = [into as u32, self.steps()];
        self.merge_steps.push(self.steps());
    }
}
