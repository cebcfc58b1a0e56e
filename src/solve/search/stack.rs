//! A last-in, first-out frontier.

use super::node::{Node, Place};
use super::{Config, Search, tables::Table};
use crate::event::{Opening, Parent, SearchEvent, Side};
use crate::grid::Cost;
use crate::solve::Path;

pub struct Stack<'a, C: Config> {
    search: &'a Search<'a, C>,
    table: Table<u8>,
    places: Vec<Place>,
}

impl<'a, C: Config> Stack<'a, C> {
    pub(super) fn new(search: &'a Search<'a, C>) -> Self {
        let mut stack = Self { search, table: Table::new(search.maze), places: Vec::new() };
        stack.open(search.start(), Parent::None);
        stack
    }

    /// Takes the top tile, as a step. `None` also when the search must stop.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        self.search.serve(Side::Start, || self.next_entry())
    }

    /// Skips entries whose tile was pushed again, and so has been expanded.
    #[inline(always)]
    fn next_entry(&mut self) -> Option<Place> {
        std::iter::from_fn(|| self.places.pop()).find(|place| self.table.close(place.tile()))
    }

    /// Its parent is the tile last popped, also if it is on the stack already.
    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        self.open(node, Parent::Expanded);
    }

    #[inline(always)]
    fn open(&mut self, node: Node, parent: Parent) {
        if self.search.admits(node) {
            let how = self.table.opening(node.tile(), Opening::Repeated);
            self.table.open(node, Cost::ZERO);
            self.places.push(node.place);
            self.search.report(SearchEvent::Open { side: Side::Start, tile: node.tile(), parent, how });
        }
    }

    /// Whether it was ever pushed.
    pub fn has_seen(&self, node: Node) -> bool {
        self.table.is_reached(node.tile())
    }

    pub fn has_expanded(&self, node: Node) -> bool {
        self.has_seen(node) && !self.table.is_waiting(node.tile())
    }

    pub fn path_to(&self, node: Node) -> Path {
        Path::through(self.search.maze, &self.search.way(Side::Start, node, |tile| self.table.entered(tile)))
    }
}

impl<C: Config> Drop for Stack<'_, C> {
    fn drop(&mut self) {
        self.search.leave(Side::Start, std::iter::from_fn(|| self.next_entry().map(Place::tile)));
    }
}
