//! A random walk whose loops are erased as they close.

use super::lattice::{Cell, Neighbour};
use super::worklist::Reporter;
use crate::event::{BuildAction, BuildEvent, Observer};
use crate::grid::TileId;

pub struct Walk<'a, O> {
    reporter: &'a Reporter<'a, O>,
    cells: Vec<Cell>,
    /// For each tile. Cells that were carved stay set, as no walk asks about those.
    is_on: Vec<bool>,
}

impl<'a, O: Observer<BuildEvent>> Walk<'a, O> {
    pub(super) fn new(tiles: usize, reporter: &'a Reporter<'a, O>) -> Self {
        Self { reporter, cells: Vec::new(), is_on: vec![false; tiles] }
    }

    /// Its last cell. `None` once it has been carved, and when the generator must stop.
    pub fn end(&self) -> Option<Cell> {
        self.cells.last().copied().filter(|_| self.reporter.goes_on())
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.is_on[cell.0 as TileId]
    }

    /// A step.
    pub fn begin_at(&mut self, cell: Cell) {
        self.add(BuildAction::Begin, cell);
    }

    /// A step.
    pub fn go_to(&mut self, next: Neighbour) {
        self.add(BuildAction::Walk, next.cell);
    }

    fn add(&mut self, action: BuildAction, cell: Cell) {
        self.reporter.report(BuildEvent::Step(action, cell.0 as TileId));
        self.cells.push(cell);
        self.is_on[cell.0 as TileId] = true;
    }

    /// A step: drops all that came after this cell.
    pub fn erase_back_to(&mut self, cell: Cell) {
        self.reporter.report(BuildEvent::Step(BuildAction::Erase, cell.0 as TileId));
        while let Some(erased) = self.cells.pop_if(|last| *last != cell) {
            self.is_on[erased.0 as TileId] = false;
        }
    }

    /// Empties it, and gives its cells and the walls between them.
    pub(super) fn take_tiles(&mut self) -> impl Iterator<Item = TileId> {
        let mut before = None;
        self.cells
            .drain(..)
            .flat_map(move |Cell(cell)| [before.replace(cell).unwrap_or(cell).midpoint(cell) as TileId, cell as TileId])
    }
}
