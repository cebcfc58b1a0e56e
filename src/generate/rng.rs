//! Random numbers that stay the same in every release, because seeds get printed in handouts.

use std::ops::Range;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Each stage has a stream of its own, so that more mud never moves a wall.
#[derive(Clone, Copy)]
pub enum Stage {
    Generate = 0,
    Loops = 1,
    Mud = 2,
    Ends = 3,
    Terrain = 4,
}

/// A named generator with its own sampling, since `rand` may change how it samples in any minor release.
pub struct SeededRng(Pcg64Mcg);

impl SeededRng {
    pub fn new(seed: u64, stage: Stage) -> Self {
        let mut streams = Pcg64Mcg::seed_from_u64(seed);
        for _ in 0..stage as u8 {
            streams.next_u64();
        }
        Self(Pcg64Mcg::seed_from_u64(streams.next_u64()))
    }

    /// A number from 0 to `count - 1`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    #[inline]
    pub fn coin(&mut self) -> bool {
        self.below(2) == 0
    }

    /// An odd number from a range that begins and ends with one.
    #[inline]
    pub fn odd_in(&mut self, range: Range<u32>) -> u32 {
        range.start + 2 * self.below(range.len() / 2 + 1) as u32
    }

    /// An even number from such a range.
    #[inline]
    pub fn even_in(&mut self, range: Range<u32>) -> u32 {
        range.start + 1 + 2 * self.below(range.len() / 2) as u32
    }

    #[inline]
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// Removes a random item.
    #[inline]
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// Fisher–Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
