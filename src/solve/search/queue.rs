//! A first-in, first-out frontier.

use super::node::{Node, Place};
use super::{Config, Search, tables::Seen};
use crate::event::{Opening, Parent, SearchEvent, Side};
use crate::grid::TileId;
use crate::solve::Path;

/// Served entries are cleared away when the list is full, which a short list would be too often.
const FIRST_CAPACITY: usize = 2048;

pub struct Queue<'a, C: Config> {
    search: &'a Search<'a, C>,
    side: Side,
    seen: Seen,
    /// A plain list spares each step the arithmetic of a ring.
    entries: Vec<Place>,
    front: usize,
}

impl<'a, C: Config> Queue<'a, C> {
    pub(super) fn new(search: &'a Search<'a, C>, side: Side) -> Self {
        let mut queue =
            Self { search, side, seen: Seen::new(search.maze), entries: Vec::with_capacity(FIRST_CAPACITY), front: 0 };
        queue.open(search.root(side), Parent::None);
        queue
    }

    /// Takes the front tile, as a step. `None` also when the search must stop.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        self.search.serve(self.side, || self.entries.get(self.front).copied().inspect(|_| self.front += 1))
    }

    /// Adds a new tile at the back. Its parent is the tile last popped.
    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        self.open(node, Parent::Neighbour(node.entered));
    }

    #[inline(always)]
    fn open(&mut self, node: Node, parent: Parent) {
        if !self.search.admits(node) {
            return;
        }
        self.seen.insert(node.tile(), node.entered);
        if self.entries.len() == self.entries.capacity() {
            self.make_room();
        }
        self.entries.push(node.place);
        self.search.report(SearchEvent::Open { side: self.side, tile: node.tile(), parent, how: Opening::First });
    }

    /// Clears the served entries away, and leaves at least as much room as the rest take.
    #[cold]
    fn make_room(&mut self) {
        self.entries.drain(..std::mem::take(&mut self.front));
        self.entries.reserve(self.entries.len());
    }

    /// Whether it was ever pushed.
    pub fn has_seen(&self, node: Node) -> bool {
        self.seen.contains(node.tile())
    }

    pub fn waiting(&self) -> usize {
        self.entries.len() - self.front
    }

    pub fn path_to(&self, node: Node) -> Path {
        Path::through(self.search.maze, &self.way_to(node))
    }

    /// The path through a tile that both sides have seen.
    pub fn join(&self, other: &Self, meeting: Node) -> Path {
        Path::joined(self.search.maze, self.side, self.way_to(meeting), other.way_to(meeting))
    }

    fn way_to(&self, node: Node) -> Vec<TileId> {
        self.search.way(self.side, node, |tile| self.seen.entered(tile))
    }
}

impl<C: Config> Drop for Queue<'_, C> {
    fn drop(&mut self) {
        self.search.leave(self.side, self.entries[self.front..].iter().map(|place| place.tile()));
    }
}
