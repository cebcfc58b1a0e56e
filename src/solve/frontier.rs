//! Priority queues. Both serve the least f first and, among equals, the newest entry,
//! so the choice between them never changes a count.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::grid::{Cost, TileId};

pub trait Frontier {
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
