//! Priority queues. All serve the least f first and, among equals, the newest entry,
//! so the choice between them never changes a count.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::tables::Word;
use crate::grid::{Cost, TileId};

pub trait Frontier {
    /// What holds the costs of the searches that it serves.
    type Word: Word;

    fn push(&mut self, tile: TileId, f: Cost);
    fn pop(&mut self) -> Option<TileId>;
}

/// Serves any priorities.
#[derive(Default)]
pub struct Heap {
    /// f, then age, then the tile, packed so that one comparison orders two entries.
    entries: BinaryHeap<Reverse<u128>>,
    pushed: u32,
}

impl Frontier for Heap {
    type Word = u64;

    #[inline]
    fn push(&mut self, tile: TileId, f: Cost) {
        self.pushed += 1;
        let age = u32::MAX - self.pushed;
        self.entries.push(Reverse(u128::from(f.0) << 64 | u128::from(age) << 32 | tile as u128));
    }

    #[inline]
    fn pop(&mut self) -> Option<TileId> {
        self.entries.pop().map(|Reverse(entry)| entry as u32 as TileId)
    }
}

/// A ring of stacks, one for each value of f, with no comparing at all.
///
/// It needs whole priorities from 0 to 7 above the last one served. With 4-way moves, Dijkstra
/// and A* Manhattan have them: a move adds at most 5 to g, and changes h by 1.
#[derive(Default)]
pub struct Buckets {
    ring: [Vec<u32>; 8],
    serving: usize,
}

impl Frontier for Buckets {
    type Word = u32;

    #[inline]
    fn push(&mut self, tile: TileId, f: Cost) {
        self.ring[(f.0 / Cost::STRAIGHT.0) as usize % 8].push(tile as u32);
    }

    #[inline]
    fn pop(&mut self) -> Option<TileId> {
        for _ in 0..8 {
            if let Some(tile) = self.ring[self.serving % 8].pop() {
                return Some(tile as TileId);
            }
            self.serving += 1;
        }
        None
    }
}

/// A ring of buckets, each for a narrow range of f and sorted only when its turn comes.
///
/// It needs priorities from 0 to 12 above the last one served, which a consistent heuristic
/// ensures: a move adds at most 5√2 to g, and √2 to h.
pub struct FineBuckets {
    /// In the bucket being served, the next entry is the last.
    ring: Box<[Vec<(Cost, u32)>; 256]>,
    serving: u8,
}

impl Default for FineBuckets {
    fn default() -> Self {
        Self { ring: Box::new([const { Vec::new() }; 256]), serving: 0 }
    }
}

impl Frontier for FineBuckets {
    type Word = u64;

    #[inline]
    fn push(&mut self, tile: TileId, f: Cost) {
        // About 21 buckets to a straight move.
        let place = (f.0 >> 17) as u8;
        let bucket = &mut self.ring[usize::from(place)];
        if place == self.serving && bucket.last().is_some_and(|next| next.0 < f) {
            bucket.insert(bucket.partition_point(|entry| entry.0 >= f), (f, tile as u32));
        } else {
            bucket.push((f, tile as u32));
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<TileId> {
        for _ in 0..self.ring.len() {
            if let Some((_, tile)) = self.ring[usize::from(self.serving)].pop() {
                return Some(tile as TileId);
            }
            self.serving = self.serving.wrapping_add(1);
            // The sort is stable, so the newest of equals stays last.
            self.ring[usize::from(self.serving)].sort_by_key(|entry| Reverse(entry.0));
        }
        None
    }
}
