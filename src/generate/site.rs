//! The grid that a generator works on.

use super::dice::Dice;
use crate::event::BuildObserver;
use crate::grid::{Area, Grid, Pos, Tile, TileId};
use crate::progress::Progress;

/// A grid under construction, with the dice to roll and the observer to tell.
pub struct Site<'a, O> {
    pub grid: Grid,
    pub dice: Dice,
    /// The percentage of inner tiles that `random` makes walls.
    pub density: f64,
    pub watch: &'a mut O,
    pub progress: &'a Progress,
}

/// A wall, and the cell behind it. Their ids are halved in size, so that a list of doors stays in the cache.
#[derive(Clone, Copy, Default)]
pub struct Door {
    wall: u32,
    cell: u32,
}

impl Door {
    #[inline]
    pub fn wall(self) -> TileId {
        self.wall as TileId
    }

    #[inline]
    pub fn cell(self) -> TileId {
        self.cell as TileId
    }
}

impl<O: BuildObserver> Site<'_, O> {
    #[inline]
    pub fn proceed(&mut self) -> bool {
        !self.progress.is_cancelled() && self.watch.proceed()
    }

    /// Gives a tile its final form.
    #[inline]
    pub fn settle(&mut self, tile: TileId, as_tile: Tile) {
        self.grid.set(tile, as_tile);
        self.watch.settled(tile, as_tile);
    }

    pub fn random_cell(&mut self) -> TileId {
        let cells = self.grid.size().cells();
        let [x, y] = [cells.width, cells.height].map(|count| 2 * self.dice.below(count as usize) as u32 + 1);
        self.grid.id(Pos::new(x, y))
    }

    /// Fills `doors` with the ways from `cell` to cells not yet carved, clockwise from up.
    #[inline(always)]
    pub fn doors<'d>(&self, cell: TileId, doors: &'d mut [Door; 4]) -> &'d [Door] {
        let (pos, size, down) = (self.grid.pos(cell), self.grid.size(), self.grid.stride() as isize);
        let sides = [(pos.y > 1, -down), (pos.x + 2 < size.width, 1), (pos.y + 2 < size.height, down), (pos.x > 1, -1)];
        let mut count = 0;
        for (has_neighbour, offset) in sides {
            let door = Door {
                wall: cell.wrapping_add_signed(offset) as u32,
                cell: cell.wrapping_add_signed(2 * offset) as u32,
            };
            // Writing first and counting after avoids a branch that cannot be predicted.
            doors[count] = door;
            count += usize::from(has_neighbour & !self.grid.is_open(door.cell()));
        }
        &doors[..count]
    }

    /// Adds the same doors to a list.
    #[inline(always)]
    pub fn add_doors(&self, cell: TileId, list: &mut Vec<Door>) {
        let (before, mut doors) = (list.len(), Default::default());
        let count = self.doors(cell, &mut doors).len();
        // Adding four and cutting back is quicker than a loop of unpredictable length.
        list.extend(doors);
        list.truncate(before + count);
    }

    /// Tells the observer which tiles were left waiting.
    pub fn leave(&mut self, tiles: impl Iterator<Item = TileId>) {
        self.watch.left_waiting(|| tiles.map(|tile| Area::tile(self.grid.pos(tile))).collect());
    }
}
