//! What a search remembers about each tile, in flat arrays where a textbook has a hash map.
//!
//! Zero means "not reached", so the system hands out untouched memory for free.

use crate::event::Opening;
use crate::grid::{Cost, Direction, Maze, Move, TileId};

/// The direction in which each tile was first entered.
pub struct CameFrom(Vec<u8>);

impl CameFrom {
    const REACHED: u8 = 8;

    pub fn new(maze: &Maze) -> Self {
        let mut tiles = vec![0; maze.grid.slots()];
        tiles[maze.start] = Self::REACHED;
        Self(tiles)
    }

    #[inline]
    pub fn is_new(&self, tile: TileId) -> bool {
        self.0[tile] == 0
    }

    #[inline]
    pub fn set(&mut self, step: Move) {
        self.0[step.to] = Self::REACHED | step.direction.bits();
    }

    #[inline]
    pub fn direction(&self, tile: TileId) -> Direction {
        Direction::from_bits(self.0[tile])
    }
}

/// The cheapest known way into each tile. Its cost, state and direction share a word, and so a cache line.
pub struct BestWays(Vec<u64>);

impl BestWays {
    const REACHED: u64 = 8;
    const WAITING: u64 = 16;
    const COST_SHIFT: u32 = 5;

    pub fn new(maze: &Maze) -> Self {
        let mut ways = Self(vec![0; maze.grid.slots()]);
        ways.open(Move { to: maze.start, direction: Direction::UP }, Cost::ZERO);
        ways
    }

    #[inline]
    pub fn cost(&self, tile: TileId) -> Cost {
        Cost(self.0[tile] >> Self::COST_SHIFT)
    }

    #[inline]
    pub fn direction(&self, tile: TileId) -> Direction {
        Direction::from_bits(self.0[tile] as u8)
    }

    /// What reaching `tile` at cost `g` would amount to, if it beats the known way.
    #[inline]
    pub fn gain(&self, tile: TileId, g: Cost) -> Option<Opening> {
        if self.0[tile] == 0 {
            Some(Opening::First)
        } else if g >= self.cost(tile) {
            None
        } else if self.0[tile] & Self::WAITING != 0 {
            Some(Opening::Cheaper)
        } else {
            Some(Opening::Reopened)
        }
    }

    #[inline]
    pub fn open(&mut self, step: Move, g: Cost) {
        let direction = u64::from(step.direction.bits());
        self.0[step.to] = g.0 << Self::COST_SHIFT | Self::WAITING | Self::REACHED | direction;
    }

    /// Takes the tile out of the frontier, and says whether it was in it.
    #[inline]
    pub fn close(&mut self, tile: TileId) -> bool {
        let was_waiting = self.0[tile] & Self::WAITING != 0;
        self.0[tile] &= !Self::WAITING;
        was_waiting
    }
}
