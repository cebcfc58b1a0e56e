//! A first-in, first-out frontier.

use super::node::{Node, Place};
use super::{Config, Search, tables::Table};
use crate::event::{Opening, Parent, SearchEvent, Side};
use crate::grid::{Cost, TileId};
use crate::solve::Path;

/// After every so many pops, the served entries are cleared away if they fill half the list.
const CLEARING_INTERVAL: usize = 1024;

pub struct Queue<'a, C: Config> {
    search: &'a Search<'a, C>,
    side: Side,
    table: Table<u8>,
    /// A plain list spares each step the arithmetic of a ring.
    entries: Vec<Place>,
    front: usize,
}

impl<'a, C: Config> Queue<'a, C> {
    #[inline]
    pub(super) fn new(search: &'a Search<'a, C>, side: Side) -> Self {
        let mut queue = Self { search, side, table: Table::new(search.maze), entries: Vec::new(), front: 0 };
        queue.open(search.root(side), Parent::None);
        queue
    }

    /// Takes the front tile, as a step. `None` also when the search must stop.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        let place = *self.entries.get(self.front).filter(|_| self.search.budget.allows_more())?;
        self.front += 1;
        if self.front.is_multiple_of(CLEARING_INTERVAL) && 2 * self.front >= self.entries.len() {
            self.entries.drain(..std::mem::take(&mut self.front));
        }
        self.search.report(SearchEvent::Expand { side: self.side, tile: place.tile() });
        Some(place.node())
    }

    /// Adds a new tile at the back. Its parent is the tile last popped.
    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        self.open(node, Parent::Expanded);
    }

    #[inline(always)]
    fn open(&mut self, node: Node, parent: Parent) {
        self.table.open(node, Cost::ZERO);
        self.entries.push(node.place);
        self.search.report(SearchEvent::Open { side: self.side, tile: node.tile(), parent, how: Opening::First });
    }

    /// Whether it was ever pushed.
    #[inline]
    pub fn has_seen(&self, node: Node) -> bool {
        self.table.is_reached(node.tile())
    }

    pub fn waiting(&self) -> usize {
        self.entries.len() - self.front
    }

    pub fn path_to(&self, node: Node) -> Path {
        Path::through(self.search.maze, &self.way_to(node))
    }

    /// The path through a tile that both sides have seen.
    pub fn join(&self, other: &Self, meeting: Node) -> Path {
        let [forward, backward] = if self.side == Side::Start { [self, other] } else { [other, self] };
        Path::joined(self.search.maze, forward.way_to(meeting), backward.way_to(meeting))
    }

    fn way_to(&self, node: Node) -> Vec<TileId> {
        self.table.way(self.search.maze, self.search.root(self.side).tile(), node.tile())
    }
}

impl<C: Config> Drop for Queue<'_, C> {
    #[inline]
    fn drop(&mut self) {
        self.search.leave(self.side, self.entries[self.front..].iter().map(|place| place.tile()));
    }
}
