//! The ways to leave a tile.

use std::str::FromStr;

use super::{Pos, TileId};
use crate::error::{Error, bail};

/// Whether diagonal moves are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    Four = 4,
    Eight = 8,
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "4" => Ok(Self::Four),
            "8" => Ok(Self::Eight),
            _ => bail!("moves are 4 or 8, not {text}"),
        }
    }
}

/// One of eight directions, numbered clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Direction(u8);

impl Direction {
    pub const UP: Self = Self(0);
    pub const RIGHT: Self = Self(2);
    pub const DOWN: Self = Self(4);
    pub const LEFT: Self = Self(6);
    /// Clockwise from up.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    const DELTAS: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

    /// Reads the lowest three bits, which is how tables store a direction.
    #[inline]
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & 7)
    }

    /// The one that leads towards `to`.
    pub fn between(from: Pos, to: Pos) -> Self {
        let delta = (to.x.cmp(&from.x) as i32, to.y.cmp(&from.y) as i32);
        Self(Self::DELTAS.iter().position(|&known| known == delta).unwrap_or(0) as u8)
    }

    #[inline]
    pub fn bits(self) -> u8 {
        self.0
    }

    /// North is up.
    pub fn compass(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][usize::from(self.0)]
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
        self.turned(4)
    }

    /// Clockwise, by so many eighths of a circle.
    #[inline]
    pub fn turned(self, eighths: i8) -> Self {
        Self::from_bits(self.0.wrapping_add_signed(eighths))
    }

    /// Its bit in a byte of exits.
    #[inline]
    pub fn mask(self) -> u8 {
        1 << (self.0 & 7)
    }

    pub fn name(self) -> &'static str {
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"][usize::from(self.0)]
    }
}

/// A move to a neighbouring tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub to: TileId,
    pub direction: Direction,
}
