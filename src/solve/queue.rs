//! A first-in, first-out queue in a plain list. It spares each step of BFS the arithmetic of a ring.

/// After every so many pops, the served entries are cleared away if they fill half the list.
const LITTER: usize = 1024;

pub struct Queue<T> {
    entries: Vec<T>,
    front: usize,
}

impl<T: Copy> Queue<T> {
    pub fn starting_with(first: T) -> Self {
        Self { entries: vec![first], front: 0 }
    }

    #[inline]
    pub fn push_back(&mut self, entry: T) {
        self.entries.push(entry);
    }

    #[inline]
    pub fn pop_front(&mut self) -> Option<T> {
        let entry = *self.entries.get(self.front)?;
        self.front += 1;
        if self.front.is_multiple_of(LITTER) && 2 * self.front >= self.entries.len() {
            self.entries.drain(..std::mem::take(&mut self.front));
        }
        Some(entry)
    }

    /// The front first.
    pub fn waiting(&self) -> &[T] {
        &self.entries[self.front..]
    }
}
