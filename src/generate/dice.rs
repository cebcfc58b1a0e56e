//! Random numbers that stay the same in every release, because seeds get printed in handouts.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Each stage has a stream of its own, so that more mud never moves a wall.
#[derive(Clone, Copy)]
pub enum Stage {
    Generate = 0,
    Loops = 1,
    Mud = 2,
    Ends = 3,
}

/// A named generator with its own sampling, since `rand` may change how it samples in any minor release.
pub struct Dice(Pcg64Mcg);

impl Dice {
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
