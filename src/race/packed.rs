//! The two kinds of word that a search's record holds by the million.

use crate::grid::{Direction, TileId};

/// A tile in the order of a search, and the direction in which it was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry(u32);

impl Entry {
    #[inline]
    pub fn new(tile: TileId, entered: Direction) -> Self {
        Self((tile as u32) << 3 | u32::from(entered.bits()))
    }

    /// For a tile whose direction is kept elsewhere, or that has none.
    #[inline]
    pub fn plain(tile: TileId) -> Self {
        Self::new(tile, Direction::UP)
    }

    #[inline]
    pub fn tile(self) -> TileId {
        (self.0 >> 3) as TileId
    }

    #[inline]
    pub fn entered(self) -> Direction {
        Direction::from_bits(self.0 as u8)
    }
}

/// What is known of one tile. Tables hold the bare word, and zero is a tile that was never reached.
#[derive(Clone, Copy)]
pub struct Mark(pub u32);

impl Mark {
    // From the top: the step, two flags, and three bits of direction.
    const STEP_SHIFT: u32 = 5;
    const REOPENED: u32 = 16;
    const REACHED: u32 = 8;

    #[inline]
    pub fn reached(entered: Direction) -> Self {
        Self(Self::REACHED | u32::from(entered.bits()))
    }

    /// The mark must have no step yet.
    #[inline]
    pub fn with_step(self, step: u32) -> Self {
        Self(self.0 | step << Self::STEP_SHIFT)
    }

    pub fn with_reopening(self) -> Self {
        Self(self.0 | Self::REOPENED)
    }

    #[inline]
    pub fn is_reached(self) -> bool {
        self.0 & Self::REACHED != 0
    }

    #[inline]
    pub fn is_ever_reopened(self) -> bool {
        self.0 & Self::REOPENED != 0
    }

    /// The tile's first place in the order, counting from 1, or 0 if it has none.
    #[inline]
    pub fn step(self) -> u32 {
        self.0 >> Self::STEP_SHIFT
    }

    /// How it was first entered.
    #[inline]
    pub fn entered(self) -> Direction {
        Direction::from_bits(self.0 as u8)
    }
}
