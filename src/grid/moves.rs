//! The ways to leave a tile.

use std::str::FromStr;

use super::TileId;
use crate::refusal::{Refusal, refuse};

/// Whether diagonal moves are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    Four = 4,
    Eight = 8,
}

impl FromStr for Moves {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text {
            "4" => Ok(Self::Four),
            "8" => Ok(Self::Eight),
            _ => refuse!("moves are 4 or 8, not {text}"),
        }
    }
}

/// One of eight directions, numbered clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Direction(u8);

impl Direction {
    pub const UP: Self = Self(0);
    const DELTAS: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

    /// Reads the lowest three bits, which is how tables store a direction.
    #[inline]
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & 7)
    }

    #[inline]
    pub fn bits(self) -> u8 {
        self.0
    }

    /// Columns to the right and rows down.
    pub fn delta(self) -> (i32, i32) {
        Self::DELTAS[usize::from(self.0)]
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self::from_bits(self.0 + 4)
    }
}

/// A move to a neighbouring tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub to: TileId,
    pub direction: Direction,
}
