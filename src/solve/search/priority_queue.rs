//! A frontier that serves the least priority first, and knows the cheapest way found to each tile.

use super::open_list::{Entry, OpenList};
use super::{Config, Search, node::Node, tables::Table};
use crate::event::{Opening, Parent, SearchEvent, Side};
use crate::grid::{Cost, Move, Pos, TileId};
use crate::solve::{Path, Priority, Ties};

pub struct PriorityQueue<'a, C: Config> {
    search: &'a Search<'a, C>,
    side: Side,
    /// The other side's end.
    target: Pos,
    table: Table<<C::OpenList as OpenList>::Word>,
    list: C::OpenList,
    /// The entry last popped.
    current: Entry,
}

impl<'a, C: Config> PriorityQueue<'a, C> {
    pub(super) fn new(search: &'a Search<'a, C>, side: Side) -> Self {
        let (root, maze) = (search.root(side), search.maze);
        let current = Entry { place: root.place, g: Cost::ZERO };
        // Where h is the priority, it cannot break a tie as well.
        let ties = if search.rules.ties == Ties::LowH && search.priority == Priority::H {
            Ties::Newest
        } else {
            search.rules.ties
        };
        let target = maze.ends()[1 - side as usize];
        let mut queue =
            Self { search, side, target, table: Table::new(maze), list: OpenList::new(maze, ties), current };

        queue.open(root, Cost::ZERO, search.root_priority, Parent::None);
        queue
    }

    /// Takes the tile of least priority, as a step. `None` also when the search must stop.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        self.search.serve(self.side, || {
            self.current = self.next_entry()?;
            Some(self.current.place)
        })
    }

    /// Skips stale entries, whose tile was served through a cheaper one.
    #[inline(always)]
    fn next_entry(&mut self) -> Option<Entry> {
        loop {
            let entry = self.list.pop()?;
            if self.table.close(entry.place.tile()) {
                return Some(entry);
            }
        }
    }

    /// Adds a tile that was reached at cost `g`, with priority `f`. Its parent is the tile last popped.
    #[inline(always)]
    pub fn push(&mut self, node: Node, g: Cost, f: Cost) {
        self.open(node, g, f, Parent::Expanded);
    }

    #[inline(always)]
    fn open(&mut self, node: Node, g: Cost, f: Cost, parent: Parent) {
        let tile = node.tile();
        let how = self.table.opening(tile, Opening::Reopened);
        if how == Opening::Reopened && !self.search.rules().reopens || !self.search.admits(node) {
            return;
        }
        self.table.open(node, g);
        self.list.push(Entry { place: node.place, g }, f);
        self.search.report(SearchEvent::Open { side: self.side, tile, parent, how });
    }

    /// The cost of the best way found to the tile last popped, or to a neighbour of it. Infinite if there is none.
    #[inline(always)]
    pub fn g(&self, node: Node) -> Cost {
        // Only a neighbour comes with the cost of a move.
        if node.cost == Cost::ZERO { self.current.g } else { self.table.g(node.tile(), self.current.g) }
    }

    /// Whether it was ever pushed.
    pub fn has_seen(&self, node: Node) -> bool {
        self.table.is_reached(node.tile())
    }

    /// The heuristic's estimate of the cost from a node to the other side's end.
    pub fn h(&self, node: Node) -> Cost {
        self.search.heuristic.estimate(node.pos(), self.target)
    }

    /// Of the link from a node to a neighbour. Paths run towards the goal, so on its side it is the node that is entered.
    pub fn cost(&self, here: Node, next: Node) -> Cost {
        if self.side == Side::Start {
            next.cost
        } else {
            self.search.maze.cost(Move { to: here.tile(), direction: next.entered })
        }
    }

    /// The least g + h that is waiting. Infinite if none is.
    pub fn least_f(&mut self) -> Cost {
        while let Some(Entry { place, g }) = self.list.peek() {
            if self.table.is_waiting(place.tile()) {
                return g + self.h(place.node());
            }
            self.list.pop();
        }
        Cost::INFINITE
    }

    pub fn path_to(&self, node: Node) -> Path {
        Path::through(self.search.maze, &self.way_to(node))
    }

    /// The path through a tile that both sides have seen.
    pub fn join(&self, other: &Self, meeting: Node) -> Path {
        Path::joined(self.search.maze, self.side, self.way_to(meeting), other.way_to(meeting))
    }

    fn way_to(&self, node: Node) -> Vec<TileId> {
        self.search.way(self.side, node, |tile| self.table.entered(tile))
    }
}

impl<C: Config> Drop for PriorityQueue<'_, C> {
    fn drop(&mut self) {
        self.search.leave(self.side, std::iter::from_fn(|| self.next_entry().map(|entry| entry.place.tile())));
    }
}
