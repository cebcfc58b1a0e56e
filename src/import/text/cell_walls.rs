//! Tiles for a maze that is given as cells, each with its walls.

use crate::error::Error;
use crate::grid::{Grid, Pos, Size, Tile};
use crate::import::table::TableBuilder;
use crate::import::{SymbolTable, checked_size};

/// East, west, north and south, so that `side ^ 1` is opposite.
pub const SIDES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, -1), (0, 1)];

/// A cell's neighbour on one of the [`SIDES`].
pub fn beyond(cells: Size, cell: Pos, side: usize) -> Option<Pos> {
    cell.offset(SIDES[side].0, SIDES[side].1).filter(|&next| cells.area().contains(next))
}

/// The cells and sides that make the outer wall.
pub fn border(cells: Size) -> impl Iterator<Item = (Pos, usize)> {
    let sides = cells.ring().into_iter().flat_map(|cell| (0..SIDES.len()).map(move |side| (cell, side)));
    sides.filter(move |&(cell, side)| beyond(cells, cell, side).is_none())
}

/// Some flag the walls and some the ways out, but nearly all of the border is wall.
pub fn flag_of_walls(cells: Size, flag: impl Fn(Pos, usize) -> bool) -> bool {
    2 * border(cells).filter(|&(cell, side)| flag(cell, side)).count() >= border(cells).count()
}

/// From whether each cell is open on each of the [`SIDES`].
pub fn grid_of_cells(cells: Size, is_open: impl Fn(Pos, usize) -> bool) -> Result<Grid, Error> {
    let size = checked_size(2 * cells.width as usize + 1, 2 * cells.height as usize + 1)?;
    let mut grid = Grid::filled(size, Tile::WALL);
    for cell in cells.area().positions() {
        let tile = Pos::new(2 * cell.x + 1, 2 * cell.y + 1);
        let open = (0..SIDES.len()).filter(|&side| is_open(cell, side));
        let passages = open.filter_map(|side| tile.offset(SIDES[side].0, SIDES[side].1));
        passages.chain([tile]).for_each(|pos| grid.put(pos, Tile::FLOOR));
    }
    Ok(grid)
}

pub fn table_of(grid: &Grid, format: String) -> Result<SymbolTable, Error> {
    let mut table = TableBuilder::new(grid.size());
    grid.size()
        .area()
        .positions()
        .try_for_each(|pos| table.push(if grid.at(pos) == Tile::WALL { "#" } else { " " }))?;
    let mut table = table.finish();
    // The file has neither sign.
    table.symbols.iter_mut().for_each(|symbol| symbol.name = if symbol.name == "#" { "wall" } else { "floor" }.into());
    Ok(SymbolTable { format: Some(format), ..table })
}
