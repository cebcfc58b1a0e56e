//! Someone inside the maze, who makes one move a step. It keeps the walk with its loops erased, which is the path.

use super::{Config, Search, tables::Table};
use crate::event::{Opening, Parent, SearchEvent, Side};
use crate::grid::{Cost, Direction, TileId};
use crate::solve::Path;

pub struct Walker<'a, C: Config> {
    search: &'a Search<'a, C>,
    table: Table<u8>,
    /// From the start to where it stands.
    trail: Vec<TileId>,
    /// For each tile, two bits for each of its passages from north to south-east. The others are its neighbours'.
    marks: Vec<u8>,
    heading: Option<Direction>,
    was_here_before: bool,
}

impl<'a, C: Config> Walker<'a, C> {
    pub(super) fn new(search: &'a Search<'a, C>) -> Self {
        let (mut table, start, marks) = (Table::new(search.maze), search.start(), vec![0; search.maze.grid.slots()]);
        table.open(start, Cost::ZERO);
        search.report(SearchEvent::Open {
            side: Side::Start,
            tile: start.tile(),
            parent: Parent::None,
            how: Opening::First,
        });
        Self { search, table, trail: vec![start.tile()], marks, heading: None, was_here_before: false }
    }

    pub fn here(&self) -> TileId {
        self.trail[self.trail.len() - 1]
    }

    pub fn is_at_goal(&self) -> bool {
        self.here() == self.search.goal
    }

    pub fn was_here_before(&self) -> bool {
        self.was_here_before
    }

    pub fn is_open(&self, way: Direction) -> bool {
        self.search.maze.exits()[self.here()] & way.mask() != 0
    }

    /// The open ones, in the rules' order.
    pub fn ways(&self) -> impl Iterator<Item = Direction> {
        self.search.moves.in_order(self.search.maze.exits()[self.here()])
    }

    /// The one that it came by.
    pub fn way_back(&self) -> Option<Direction> {
        self.heading.map(Direction::opposite)
    }

    /// How often it has walked a passage from here, in either direction, up to twice.
    pub fn marks(&self, way: Direction) -> u8 {
        let (tile, shift) = self.place_of_marks(way);
        self.marks[tile] >> shift & 3
    }

    fn place_of_marks(&self, way: Direction) -> (TileId, u8) {
        let tile = if way < Direction::DOWN { self.here() } else { self.search.maze.neighbour(self.here(), way) };
        (tile, way.bits() % 4 * 2)
    }

    /// Moves through an open way, as a step. `None` when the search must stop.
    pub fn go(&mut self, way: Direction) -> Option<()> {
        let search = self.search;
        search.budget.allows_more().then_some(())?;
        let ((marked, shift), tile) = (self.place_of_marks(way), search.maze.neighbour(self.here(), way));
        self.marks[marked] += u8::from(self.marks(way) < 2) << shift;
        (self.heading, self.was_here_before) = (Some(way), self.table.is_reached(tile));

        // A tile of the trail closes a loop, and keeps the parent that it had.
        let entered = if self.table.is_waiting(tile) { self.table.entered(tile) } else { way };
        while self.table.is_waiting(tile) {
            let erased = self.trail.pop()?;
            self.table.close(erased);
            search.report(SearchEvent::Drop { tile: erased });
        }
        let parent = if self.trail.is_empty() { Parent::None } else { Parent::Neighbour(entered) };
        search.report(SearchEvent::Enter { tile, parent, how: self.table.opening(tile, Opening::Repeated) });
        self.table.enter(tile, entered, Cost::ZERO);
        self.trail.push(tile);
        Some(())
    }

    pub fn path(&self) -> Path {
        Path::through(self.search.maze, &self.trail)
    }
}

impl<C: Config> Drop for Walker<'_, C> {
    fn drop(&mut self) {
        self.search.leave(Side::Start, self.trail.iter().rev().copied());
    }
}
