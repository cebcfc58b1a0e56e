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

/// An integer in which [`BestWays`] stores a tile.
pub trait Word: Copy + Into<u64> {
    /// The cost that one count stands for.
    const UNIT: Cost;

    fn from_bits(bits: u64) -> Self;
}

/// Holds any cost.
impl Word for u64 {
    const UNIT: Cost = Cost(1);

    fn from_bits(bits: u64) -> Self {
        bits
    }
}

/// Holds whole costs, in half the cache.
impl Word for u32 {
    const UNIT: Cost = Cost::STRAIGHT;

    fn from_bits(bits: u64) -> Self {
        bits as Self
    }
}

/// The cheapest known way into each tile. Its cost, state and direction share a word, and so a cache line.
pub struct BestWays<W>(Vec<W>);

impl<W: Word> BestWays<W> {
    const REACHED: u64 = 8;
    const WAITING: u64 = 16;
    const COST_SHIFT: u32 = 5;

    pub fn new(maze: &Maze) -> Self {
        let mut ways = Self(vec![W::from_bits(0); maze.grid.slots()]);
        ways.open(Move { to: maze.start, direction: Direction::UP }, Cost::ZERO);
        ways
    }

    #[inline]
    fn bits(&self, tile: TileId) -> u64 {
        self.0[tile].into()
    }

    #[inline]
    pub fn cost(&self, tile: TileId) -> Cost {
        Cost((self.bits(tile) >> Self::COST_SHIFT) * W::UNIT.0)
    }

    #[inline]
    pub fn direction(&self, tile: TileId) -> Direction {
        Direction::from_bits(self.bits(tile) as u8)
    }

    /// What reaching `tile` at cost `g` would amount to, if it beats the known way.
    #[inline]
    pub fn gain(&self, tile: TileId, g: Cost) -> Option<Opening> {
        if self.bits(tile) == 0 {
            Some(Opening::First)
        } else if g >= self.cost(tile) {
            None
        } else if self.bits(tile) & Self::WAITING != 0 {
            Some(Opening::Cheaper)
        } else {
            Some(Opening::Reopened)
        }
    }

    #[inline]
    pub fn open(&mut self, step: Move, g: Cost) {
        let flags = Self::WAITING | Self::REACHED | u64::from(step.direction.bits());
        self.0[step.to] = W::from_bits((g.0 / W::UNIT.0) << Self::COST_SHIFT | flags);
    }

    /// Takes the tile out of the frontier, and says whether it was in it.
    #[inline]
    pub fn close(&mut self, tile: TileId) -> bool {
        let bits = self.bits(tile);
        self.0[tile] = W::from_bits(bits & !Self::WAITING);
        bits & Self::WAITING != 0
    }
}
