//! What a search remembers about each tile, in flat arrays where a textbook has a hash map.
//!
//! Zero means "not reached", so the system hands out untouched memory for free.

use std::hint::black_box;

use super::node::Node;
use crate::event::Opening;
use crate::grid::{Cost, Direction, Maze, TileId};

const PAGE_BYTES: usize = 4096;
const SMALL_TABLE_BYTES: usize = 4 << 20;

// The low bits of a word. The lowest three are the direction in which the tile was entered.
const REACHED: u64 = 1 << 3;
const WAITING: u64 = 1 << 4;
const FLAG_BITS: u32 = 5;

/// An integer that holds all that is known of a tile.
pub trait Word: Copy + Default + Into<u64> {
    /// From its flags and its g.
    fn new(flags: u64, g: Cost) -> Self;

    /// Whether it is only for 4-way moves, and no heuristic but Manhattan.
    const IS_WHOLE: bool = false;

    /// `near` is the g of a neighbour that is being expanded.
    fn g(self, near: Cost) -> Cost;
}

/// These hold only the last bits of a whole g. That is enough where f never falls, since the g of neighbours then differ
/// by no more than a few moves: on plain floor, by −1 to 3, which a byte has room for.
macro_rules! short_words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const IS_WHOLE: bool = true;

            fn new(flags: u64, g: Cost) -> Self {
                ((g.0 / Cost::STRAIGHT.0) << FLAG_BITS | flags) as Self
            }

            fn g(self, near: Cost) -> Cost {
                let difference = self.wrapping_sub(Self::new(0, near)).cast_signed() >> FLAG_BITS;
                Cost(near.0.wrapping_add_signed(i64::from(difference) * Cost::STRAIGHT.0.cast_signed()))
            }
        }
    )*};
}

short_words!(u8, u16);

/// Holds any g.
impl Word for u64 {
    fn new(flags: u64, g: Cost) -> Self {
        g.0 << FLAG_BITS | flags
    }

    fn g(self, _: Cost) -> Cost {
        Cost(self >> FLAG_BITS)
    }
}

fn zeroed<W: Copy + Default>(length: usize) -> Vec<W> {
    let mut words = vec![W::default(); length];
    // A fresh page that is first read and then written faults twice. A small table is quicker written at once.
    if size_of_val(&words[..]) <= SMALL_TABLE_BYTES {
        words.iter_mut().step_by(PAGE_BYTES / size_of::<W>()).for_each(|word| *word = black_box(W::default()));
    }
    words
}

/// Whether each tile was reached, and the direction in which it was entered, in half a byte.
pub struct Seen(Vec<u8>);

impl Seen {
    pub fn new(maze: &Maze) -> Self {
        Self(zeroed(maze.grid.slots().div_ceil(2)))
    }

    #[inline]
    fn bits(&self, tile: TileId) -> u8 {
        self.0[tile / 2] >> (tile % 2 * 4)
    }

    #[inline]
    pub fn contains(&self, tile: TileId) -> bool {
        self.bits(tile) & REACHED as u8 != 0
    }

    /// The tile must be new.
    #[inline]
    pub fn insert(&mut self, tile: TileId, entered: Direction) {
        self.0[tile / 2] |= (REACHED as u8 | entered.bits()) << (tile % 2 * 4);
    }

    pub fn entered(&self, tile: TileId) -> Direction {
        Direction::from_bits(self.bits(tile))
    }
}

/// The best known way into each tile.
pub struct Table<W>(Vec<W>);

impl<W: Word> Table<W> {
    pub fn new(maze: &Maze) -> Self {
        Self(zeroed(maze.grid.slots()))
    }

    fn bits(&self, tile: TileId) -> u64 {
        self.0[tile].into()
    }

    pub fn is_reached(&self, tile: TileId) -> bool {
        self.bits(tile) != 0
    }

    pub fn is_waiting(&self, tile: TileId) -> bool {
        self.bits(tile) & WAITING != 0
    }

    /// What putting a tile in the frontier amounts to, or `again` if it has been there and left.
    #[inline(always)]
    pub fn opening(&self, tile: TileId, again: Opening) -> Opening {
        match (self.is_reached(tile), self.is_waiting(tile)) {
            (false, _) => Opening::First,
            (true, true) => Opening::Updated,
            (true, false) => again,
        }
    }

    pub fn g(&self, tile: TileId, near: Cost) -> Cost {
        if self.is_reached(tile) { self.0[tile].g(near) } else { Cost::INFINITE }
    }

    pub fn open(&mut self, node: Node, g: Cost) {
        self.enter(node.tile(), node.entered, g);
    }

    pub fn enter(&mut self, tile: TileId, entered: Direction, g: Cost) {
        self.0[tile] = W::new(WAITING | REACHED | u64::from(entered.bits()), g);
    }

    /// Takes the tile out of the frontier, and says whether it was in it.
    pub fn close(&mut self, tile: TileId) -> bool {
        let bits = self.bits(tile);
        self.0[tile] = W::new(bits & !WAITING, Cost::ZERO);
        bits & WAITING != 0
    }

    pub fn entered(&self, tile: TileId) -> Direction {
        Direction::from_bits(self.bits(tile) as u8)
    }
}
