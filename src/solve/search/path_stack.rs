//! The stack of a depth-first search, which is the path from the start to where it stands.

use super::node::{Node, Place};
use super::{Config, Search, tables::Table};
use crate::event::{Opening, Parent, SearchEvent, Side};
use crate::grid::{Cost, Move};
use crate::solve::Path;

pub struct PathStack<'a, C: Config> {
    search: &'a Search<'a, C>,
    table: Table<u8>,
    places: Vec<Place>,
    /// The g of each place, when one was last asked for.
    costs: Vec<Cost>,
}

impl<'a, C: Config> PathStack<'a, C> {
    /// Before the first step, the start shows as being on it.
    pub(super) fn new(search: &'a Search<'a, C>) -> Self {
        let (mut table, start) = (Table::new(search.maze), search.start());
        table.open(start, Cost::ZERO);
        search.report(SearchEvent::Open {
            side: Side::Start,
            tile: start.tile(),
            parent: Parent::None,
            how: Opening::First,
        });
        Self { search, table, places: Vec::new(), costs: Vec::new() }
    }

    /// `None` also when the search must stop.
    pub fn top(&self) -> Option<Node> {
        self.places.last().filter(|_| self.search.budget.allows_more()).map(|place| place.node())
    }

    /// Walks on to a neighbour of the top, as a step.
    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        let (tile, rules) = (node.tile(), self.search.rules());
        let how = self.table.opening(tile, Opening::Repeated);
        let parent = if self.places.is_empty() { Parent::None } else { Parent::Neighbour(node.entered) };
        self.table.open(node, Cost::ZERO);
        self.places.push(node.place);
        if (rules.tests_goal_early || !rules.counts_goal) && self.search.is_goal(node) {
            self.search.report(SearchEvent::Open { side: Side::Start, tile, parent, how });
        } else {
            self.search.report(SearchEvent::Enter { tile, parent, how });
        }
    }

    /// Backs out of the top tile.
    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(tile) = self.places.pop().map(Place::tile) {
            self.table.close(tile);
            let is_step = self.search.rules().counts_pops;
            if is_step {
                self.search.report(SearchEvent::Pop { tile })
            } else {
                self.search.report(SearchEvent::Drop { tile })
            }
        }
    }

    /// Whether it was ever pushed.
    pub fn has_seen(&self, node: Node) -> bool {
        self.table.is_reached(node.tile())
    }

    /// The next of the top's neighbours that is not on the stack. Each comes once, as in a recursive call's loop.
    pub fn next_neighbour(&mut self) -> Option<Node> {
        let top = self.places.last_mut()?;
        let next = self.search.neighbours(top.node()).find(|next| !self.table.is_waiting(next.tile()))?;
        *top = self.search.moves.after_trying(*top, next.entered);
        Some(next)
    }

    /// The cost from the start to the top. It must be asked for before each push, since it goes by what it knew then.
    pub fn g(&mut self) -> Cost {
        let Some(to) = self.places.last().map(|place| place.tile()) else { return Cost::ZERO };
        self.costs.truncate(self.places.len() - 1);
        let last = self.search.maze.cost(Move { to, direction: self.table.entered(to) });
        *self.costs.push_mut(self.costs.last().map_or(Cost::ZERO, |&before| before + last))
    }

    /// The moves from the start to the top.
    pub fn depth(&self) -> u32 {
        self.places.len().saturating_sub(1) as u32
    }

    /// Begins again from the start, under a new bound. The stack must be empty. `None` when the search must stop.
    pub fn restart(&mut self, bound: Cost) -> Option<()> {
        // The first push only confirms the start, which is there at step 0.
        (self.search.budget.steps() == 0 || self.search.budget.allows_more()).then(|| {
            self.search.report(SearchEvent::Restart { bound });
            self.push(self.search.start());
        })
    }

    pub fn path(&self) -> Path {
        Path::through(self.search.maze, &self.places.iter().map(|place| place.tile()).collect::<Vec<_>>())
    }
}

impl<C: Config> Drop for PathStack<'_, C> {
    fn drop(&mut self) {
        self.search.leave(Side::Start, self.places.iter().rev().map(|place| place.tile()));
    }
}
