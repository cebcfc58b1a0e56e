//! Three ways to keep entries by priority. All serve the least f first and break ties by the rules,
//! so the choice between them never changes a count.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::marker::PhantomData;

use super::{min_heap::MinHeap, node::Place, tables::Word};
use crate::grid::{Cost, Maze};
use crate::solve::Ties;

#[derive(Clone, Copy)]
pub struct Entry {
    pub place: Place,
    pub g: Cost,
}

pub trait OpenList {
    /// What holds a tile in the searches that it serves.
    type Word: Word;
    const IS_FOR_DEFAULT_RULES: bool = false;

    fn new(maze: &Maze, ties: Ties) -> Self;
    fn push(&mut self, entry: Entry, f: Cost);
    fn pop(&mut self) -> Option<Entry>;
    fn peek(&mut self) -> Option<Entry>;
}

/// Among equal f, the least of these goes first and, among equal ones of these, the newest.
#[inline(always)]
pub fn tie_break(ties: Ties, Entry { place, g }: Entry, f: Cost, age: u32) -> u64 {
    let pos = place.node().pos();
    match ties {
        Ties::Newest => 0,
        Ties::Oldest => age.into(),

        Ties::LowH => f.0.wrapping_sub(g.0),
        Ties::Row => u64::from(pos.y) << u16::BITS | u64::from(pos.x),
        Ties::Column => u64::from(pos.x) << u16::BITS | u64::from(pos.y),
    }
}

/// How far a move can raise f under a consistent heuristic: it adds its cost to g, and at most its length to h.
fn greatest_rise(maze: &Maze) -> Cost {
    maze.dearest_move() + Cost::DIAGONAL
}

/// A ring of stacks, one for each whole f, with no comparing at all. It needs an f that never falls.
pub struct WholeBuckets<W> {
    /// Its length is a power of two.
    ring: Vec<Vec<Entry>>,
    serving: usize,
    word: PhantomData<W>,
}

impl<W> WholeBuckets<W> {
    /// A longer ring would be mostly empty, and slow to go round.
    const MAX_LENGTH: usize = 32;

    fn length(maze: &Maze) -> usize {
        ((greatest_rise(maze).0 / Cost::STRAIGHT.0) as usize + 1).next_power_of_two()
    }

    pub fn suit(maze: &Maze) -> bool {
        Self::length(maze) <= Self::MAX_LENGTH
    }
}

impl<W: Word> OpenList for WholeBuckets<W> {
    type Word = W;
    const IS_FOR_DEFAULT_RULES: bool = true;

    fn new(maze: &Maze, _: Ties) -> Self {
        Self { ring: vec![Vec::new(); Self::length(maze)], serving: 0, word: PhantomData }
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

    fn peek(&mut self) -> Option<Entry> {
        self.pop().inspect(|&entry| self.ring[self.serving].push(entry))
    }
}

/// f and the tie-break in one number, which compares without a branch.
#[inline(always)]
fn key(f: Cost, tie: u64) -> u128 {
    u128::from(f.0) << u64::BITS | u128::from(tie)
}

const SHORT_BUCKET: usize = 8;

type Keyed = (u128, Entry);

/// A ring of buckets, each for a narrow range of f and sorted only when its turn comes. It needs an f that never falls.
pub struct SortedBuckets<W> {
    ring: Box<[Vec<Keyed>; 1 << u8::BITS]>,
    /// The bucket being served, whose next entry is at the back.
    current: VecDeque<Keyed>,
    serving: u8,
    /// A bucket spans 2 to this power.
    shift: u32,
    ties: Ties,
    pushed: u32,
    word: PhantomData<W>,
}

impl<W: Word> OpenList for SortedBuckets<W> {
    type Word = W;

    fn new(maze: &Maze, ties: Ties) -> Self {
        // About one bucket to a straight move, or 21 where f is not whole. Finer ones would mostly be empty.
        let least_shift = Cost::STRAIGHT.0.ilog2() - if W::IS_WHOLE { 0 } else { 4 };
        // The ring must reach from anywhere in the bucket being served to the greatest f.
        let shift = greatest_rise(maze).0.div_ceil(u64::from(u8::MAX) - 1).next_power_of_two().ilog2().max(least_shift);
        let ring = Box::new([const { Vec::new() }; _]);
        Self { ring, current: VecDeque::new(), serving: 0, shift, ties, pushed: 0, word: PhantomData }
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry, f: Cost) {
        self.pushed += 1;
        let (place, key) = ((f.0 >> self.shift) as u8, key(f, tie_break(self.ties, entry, f, self.pushed)));
        if place != self.serving {
            self.ring[usize::from(place)].push((key, entry));
        } else if self.current.back().is_none_or(|next| key <= next.0) {
            self.current.push_back((key, entry));
        } else if key > self.current[0].0 {
            self.current.push_front((key, entry));
        } else {
            // Few entries share a bucket in a maze, and for those a count is quicker than a binary search.
            let is_later = |waiting: &Keyed| waiting.0 >= key;
            let place = match self.current.len() {
                ..=SHORT_BUCKET => self.current.iter().filter(|waiting| is_later(waiting)).count(),
                _ => self.current.partition_point(is_later),
            };
            self.current.insert(place, (key, entry));
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        self.peek().inspect(|_| _ = self.current.pop_back())
    }

    #[inline(always)]
    fn peek(&mut self) -> Option<Entry> {
        if self.current.is_empty() {
            let mut places = (1..=u8::MAX).map(|ahead| self.serving.wrapping_add(ahead));
            self.serving = places.find(|&place| !self.ring[usize::from(place)].is_empty())?;
            let bucket = &mut self.ring[usize::from(self.serving)];
            // The sort is stable, so the newest of equals stays last.
            bucket.sort_by_key(|waiting| Reverse(waiting.0));
            let emptied = std::mem::replace(&mut self.current, std::mem::take(bucket).into());
            *bucket = emptied.into();
        }
        self.current.back().map(|&(_, entry)| entry)
    }
}

/// Serves any priorities.
pub struct Heap {
    /// f and the tie-break in one number, then the age and a place in `slots` in another.
    keys: MinHeap<(u128, u64)>,
    slots: Vec<Entry>,
    free_slots: Vec<u32>,
    ties: Ties,
    pushed: u32,
}

impl OpenList for Heap {
    type Word = u64;

    fn new(_: &Maze, ties: Ties) -> Self {
        Self { keys: MinHeap::default(), slots: Vec::new(), free_slots: Vec::new(), ties, pushed: 0 }
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry, f: Cost) {
        self.pushed += 1;
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(entry);
            self.slots.len() as u32 - 1
        });
        self.slots[slot as usize] = entry;
        let newest = u64::from(u32::MAX - self.pushed);
        // Leaving nothing to the second number keeps the comparison to one branch.
        let tie = if self.ties == Ties::Newest { newest } else { tie_break(self.ties, entry, f, self.pushed) };
        self.keys.push((key(f, tie), newest << u32::BITS | u64::from(slot)));
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        let slot = self.keys.pop()?.1 as u32;
        self.free_slots.push(slot);
        Some(self.slots[slot as usize])
    }

    fn peek(&mut self) -> Option<Entry> {
        Some(self.slots[self.keys.peek()?.1 as u32 as usize])
    }
}
