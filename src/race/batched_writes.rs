//! A large table that a recorder writes all over.

/// Writes to a batch. It fits in the fastest cache.
const BATCH: usize = 1024;

/// Words that start as zero, which the system hands out for free.
///
/// Writes are made in batches. Nearly every one misses the cache, and in a tight loop
/// the misses overlap, where amid an algorithm's work each would be waited for in turn.
#[derive(Debug)]
pub struct BatchedWrites {
    words: Vec<u32>,
    /// Each an index and a word.
    pending: [(u32, u32); BATCH],
    waiting: usize,
}

impl BatchedWrites {
    pub fn new(length: usize) -> Self {
        Self { words: vec![0; length], pending: [(0, 0); BATCH], waiting: 0 }
    }

    #[inline]
    pub fn set(&mut self, index: usize, word: u32) {
        self.pending[self.waiting % BATCH] = (index as u32, word);
        self.waiting += 1;
        if self.waiting == BATCH {
            self.flush();
        }
    }

    pub fn finish(mut self) -> Vec<u32> {
        self.flush();
        self.words
    }

    #[inline(never)]
    pub fn flush(&mut self) -> &mut [u32] {
        for &(index, word) in &self.pending[..std::mem::take(&mut self.waiting)] {
            self.words[index as usize] = word;
        }
        &mut self.words
    }
}
