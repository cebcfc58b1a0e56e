//! Disjoint sets, with union by size. Path halving only makes a find quicker, so the merges tell the whole forest.

use super::worklist::Reporter;
use crate::event::{BuildEvent, Observer};

pub struct UnionFind<'a, O> {
    reporter: &'a Reporter<'a, O>,
    /// An item's parent or, for a root, minus the size of its set.
    links: Vec<i32>,
    count: usize,
}

impl<'a, O: Observer<BuildEvent>> UnionFind<'a, O> {
    /// Each item in a set of its own.
    pub(super) fn new(items: usize, reporter: &'a Reporter<'a, O>) -> Self {
        Self { reporter, links: vec![-1; items], count: items }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The root of an item's set.
    #[inline]
    pub fn find(&mut self, mut item: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.links[item]) {
            let Ok(grandparent) = usize::try_from(self.links[parent]) else { return parent };
            self.links[item] = grandparent as i32;
            item = grandparent;
        }
        item
    }

    /// Joins the sets of two items that are in different ones.
    #[inline]
    pub fn union(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        let (smaller, larger) = if self.links[a] > self.links[b] { (a, b) } else { (b, a) };
        self.links[larger] += self.links[smaller];
        self.links[smaller] = larger as i32;
        self.count -= 1;
        self.reporter.report(BuildEvent::Merge { set: smaller, into: larger });
    }
}
