//! Disjoint sets, with union by size and path halving.

pub struct UnionFind {
    /// An item's parent or, for a root, minus the size of its set.
    links: Vec<i32>,
    count: usize,
}

impl UnionFind {
    /// Each item in a set of its own.
    pub fn new(items: usize) -> Self {
        Self { links: vec![-1; items], count: items }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    fn find(&mut self, mut item: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.links[item]) {
            let Ok(grandparent) = usize::try_from(self.links[parent]) else { return parent };
            self.links[item] = grandparent as i32;
            item = grandparent;
        }
        item
    }

    /// Joins two items' sets and gives their roots, the smaller set's first. `None` if they are one set already.
    #[inline]
    pub fn union(&mut self, a: usize, b: usize) -> Option<(usize, usize)> {
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return None;
        }
        let (smaller, larger) = if self.links[a] > self.links[b] { (a, b) } else { (b, a) };
        self.links[larger] += self.links[smaller];
        self.links[smaller] = larger as i32;
        self.count -= 1;
        Some((smaller, larger))
    }
}
