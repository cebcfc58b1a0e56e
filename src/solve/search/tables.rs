//! What a search remembers about each tile, in flat arrays where a textbook has a hash map.
//!
//! Zero means "not reached", so the system hands out untouched memory for free.

use super::node::Node;
use crate::grid::{Cost, Direction, Maze, Move, TileId};

// The low bits of a word. The lowest three are the direction in which the tile was entered.
const REACHED: u64 = 1 << 3;
const WAITING: u64 = 1 << 4;
const FLAG_BITS: u32 = 5;

/// An integer that holds all that is known of a tile.
pub trait Word: Copy + Default + Into<u64> {
    /// From its flags and its g.
    fn new(flags: u64, g: Cost) -> Self;

    /// `near` is the g of a neighbour that is being expanded.
    fn g(self, near: Cost) -> Cost;
}

/// Has no room for g.
impl Word for u8 {
    #[inline]
    fn new(flags: u64, _: Cost) -> Self {
        flags as Self
    }

    fn g(self, _: Cost) -> Cost {
        Cost::ZERO
    }
}

/// Holds only the last bits of a whole g, in a quarter of the memory. That is enough where f never falls, since
/// the g of neighbours then differ by no more than a few moves.
impl Word for u16 {
    #[inline]
    fn new(flags: u64, g: Cost) -> Self {
        ((g.0 / Cost::STRAIGHT.0) << FLAG_BITS | flags) as Self
    }

    #[inline]
    fn g(self, near: Cost) -> Cost {
        let difference = self.wrapping_sub(Self::new(0, near)).cast_signed() >> FLAG_BITS;
        Cost(near.0.wrapping_add_signed(i64::from(difference) * Cost::STRAIGHT.0.cast_signed()))
    }
}

/// Holds any g.
impl Word for u64 {
    #[inline]
    fn new(flags: u64, g: Cost) -> Self {
        g.0 << FLAG_BITS | flags
    }

    #[inline]
    fn g(self, _: Cost) -> Cost {
        Cost(self >> FLAG_BITS)
    }
}

/// The best known way into each tile.
pub struct Table<W>(Vec<W>);

impl<W: Word> Table<W> {
    pub fn new(maze: &Maze) -> Self {
        Self(vec![W::default(); maze.grid.slots()])
    }

    #[inline]
    fn bits(&self, tile: TileId) -> u64 {
        self.0[tile].into()
    }

    #[inline]
    pub fn is_reached(&self, tile: TileId) -> bool {
        self.bits(tile) != 0
    }

    #[inline]
    pub fn is_waiting(&self, tile: TileId) -> bool {
        self.bits(tile) & WAITING != 0
    }

    #[inline]
    pub fn g(&self, tile: TileId, near: Cost) -> Cost {
        if self.is_reached(tile) { self.0[tile].g(near) } else { Cost::INFINITE }
    }

    #[inline]
    pub fn open(&mut self, node: Node, g: Cost) {
        self.0[node.tile()] = W::new(WAITING | REACHED | u64::from(node.entered.bits()), g);
    }

    /// Takes the tile out of the frontier, and says whether it was in it.
    #[inline]
    pub fn close(&mut self, tile: TileId) -> bool {
        let bits = self.bits(tile);
        self.0[tile] = W::new(bits & !WAITING, Cost::ZERO);
        bits & WAITING != 0
    }

    /// The tiles from `root` to `tile`, found by following the parents back.
    pub fn way(&self, maze: &Maze, root: TileId, tile: TileId) -> Vec<TileId> {
        let parent = |to: TileId| maze.origin(Move { to, direction: Direction::from_bits(self.bits(to) as u8) });
        let mut way: Vec<_> = std::iter::successors(Some(tile), |&tile| (tile != root).then(|| parent(tile))).collect();
        way.reverse();
        way
    }
}
