//! Three ways to keep entries by priority. All serve the least f first and, among equals, the newest entry,
//! so the choice between them never changes a count.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{node::Place, tables::Word};
use crate::grid::{Cost, Maze};

#[derive(Clone, Copy)]
pub struct Entry {
    pub place: Place,
    pub g: Cost,
}

pub trait OpenList {
    /// What holds a tile in the searches that it serves.
    type Word: Word;
    /// Whether it is only for 4-way moves, and no heuristic but Manhattan.
    const IS_WHOLE: bool = false;

    fn new(maze: &Maze) -> Self;
    fn push(&mut self, entry: Entry, f: Cost);
    fn pop(&mut self) -> Option<Entry>;
}

/// How far a move can raise f under a consistent heuristic: it adds its cost to g, and at most its length to h.
fn greatest_rise(maze: &Maze) -> Cost {
    maze.dearest_move() + Cost::DIAGONAL
}

/// A ring of stacks, one for each whole f, with no comparing at all. It needs an f that never falls.
pub struct WholeBuckets {
    /// Its length is a power of two.
    ring: Vec<Vec<Entry>>,
    serving: usize,
}

impl WholeBuckets {
    /// A longer ring would be mostly empty, and slow to go round.
    const MAX_LENGTH: usize = 32;

    fn length(maze: &Maze) -> usize {
        ((greatest_rise(maze).0 / Cost::STRAIGHT.0) as usize + 1).next_power_of_two()
    }

    pub fn suit(maze: &Maze) -> bool {
        Self::length(maze) <= Self::MAX_LENGTH
    }
}

impl OpenList for WholeBuckets {
    type Word = u16;
    const IS_WHOLE: bool = true;

    fn new(maze: &Maze) -> Self {
        Self { ring: vec![Vec::new(); Self::length(maze)], serving: 0 }
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry, f: Cost) {
        let last = self.ring.len() - 1;
        self.ring[(f.0 / Cost::STRAIGHT.0) as usize & last].push(entry);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        for _ in 0..self.ring.len() {
            if let Some(entry) = self.ring[self.serving].pop() {
                return Some(entry);
            }
            self.serving = (self.serving + 1) & (self.ring.len() - 1);
        }
        None
    }
}

/// A ring of buckets, each for a narrow range of f and sorted only when its turn comes. It needs an f that never falls.
pub struct SortedBuckets {
    /// In the bucket being served, the next entry is the last.
    ring: Box<[Vec<(Cost, Entry)>; 1 << u8::BITS]>,
    serving: u8,
    /// A bucket spans 2 to this power.
    shift: u32,
}

impl SortedBuckets {
    /// About 21 buckets to a straight move. Finer ones would mostly be empty.
    const LEAST_SHIFT: u32 = 17;
}

impl OpenList for SortedBuckets {
    type Word = u64;

    fn new(maze: &Maze) -> Self {
        // The ring must reach from anywhere in the bucket being served to the greatest f.
        let shift = greatest_rise(maze).0.div_ceil(u64::from(u8::MAX) - 1).next_power_of_two().ilog2();
        Self { ring: Box::new([const { Vec::new() }; _]), serving: 0, shift: shift.max(Self::LEAST_SHIFT) }
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry, f: Cost) {
        let place = (f.0 >> self.shift) as u8;
        let bucket = &mut self.ring[usize::from(place)];
        if place == self.serving && bucket.last().is_some_and(|next| next.0 < f) {
            bucket.insert(bucket.partition_point(|waiting| waiting.0 >= f), (f, entry));
        } else {
            bucket.push((f, entry));
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        for _ in 0..self.ring.len() {
            if let Some((_, entry)) = self.ring[usize::from(self.serving)].pop() {
                return Some(entry);
            }
            self.serving = self.serving.wrapping_add(1);
            // The sort is stable, so the newest of equals stays last.
            self.ring[usize::from(self.serving)].sort_by_key(|waiting| Reverse(waiting.0));
        }
        None
    }
}

/// Serves any priorities.
pub struct Heap {
    /// f, then age, then a place in `slots`, packed so that one comparison orders two entries.
    keys: BinaryHeap<Reverse<u128>>,
    slots: Vec<Entry>,
    free_slots: Vec<u32>,
    pushed: u32,
}

impl OpenList for Heap {
    type Word = u64;

    fn new(_: &Maze) -> Self {
        Self { keys: BinaryHeap::new(), slots: Vec::new(), free_slots: Vec::new(), pushed: 0 }
    }

    fn push(&mut self, entry: Entry, f: Cost) {
        self.pushed += 1;
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(entry);
            self.slots.len() as u32 - 1
        });
        self.slots[slot as usize] = entry;
        self.keys.push(Reverse(u128::from(f.0) << 64 | u128::from(u32::MAX - self.pushed) << 32 | u128::from(slot)));
    }

    fn pop(&mut self) -> Option<Entry> {
        let slot = self.keys.pop()?.0 as u32;
        self.free_slots.push(slot);
        Some(self.slots[slot as usize])
    }
}
