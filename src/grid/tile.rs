//! One square of a maze.

use std::str::FromStr;

use crate::error::Error;

/// A wall, or an open tile with the cost of entering it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(u8);

impl Tile {
    pub const WALL: Self = Self(0);
    pub const FLOOR: Self = Self(1);
    pub const MUD: Self = Self(5);

    /// An open tile. A cost of 0 counts as 1.
    pub fn costing(cost: u8) -> Self {
        Self(cost.max(1))
    }

    /// What entering it multiplies a move's cost by, or 0 for a wall.
    #[inline]
    pub fn cost(self) -> u32 {
        self.0.into()
    }
}

/// From its cost.
impl FromStr for Tile {
    type Err = Error;

    fn from_str(cost: &str) -> Result<Self, Error> {
        let tile = cost.trim().parse().ok().filter(|&cost| cost > 0).map(Self);
        tile.ok_or_else(|| Error::new(format!("a cost is a whole number from 1 to 255, not \"{cost:.20}\"")))
    }
}
