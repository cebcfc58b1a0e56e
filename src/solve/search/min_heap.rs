//! A binary heap that serves its least key first.

use std::{cmp::Reverse, collections::BinaryHeap};

#[derive(Default)]
pub struct MinHeap<K> {
    keys: BinaryHeap<Reverse<K>>,
    /// The least key pushed since the last pop. It is often the next, and then never meets the heap.
    fresh: Option<K>,
}

impl<K: Copy + Ord> MinHeap<K> {
    #[inline(always)]
    pub fn push(&mut self, key: K) {
        if let Some(other) = self.fresh.replace(key) {
            self.fresh = Some(key.min(other));
            self.keys.push(Reverse(key.max(other)));
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<K> {
        let Some(fresh) = self.fresh.take() else { return Some(self.keys.pop()?.0) };
        Some(match self.keys.peek_mut().filter(|least| least.0 < fresh) {
            Some(mut least) => std::mem::replace(&mut least.0, fresh),
            None => fresh,
        })
    }

    pub fn peek(&self) -> Option<K> {
        self.keys.peek().map(|least| least.0).into_iter().chain(self.fresh).min()
    }
}
