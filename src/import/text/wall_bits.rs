//! Grids with a number for each cell, whose bits are its walls or its ways out.

use super::cell_walls::{beyond, border, flag_of_walls, grid_of_cells, table_of};
use crate::error::Error;
use crate::grid::{Grid, Maze, Moves, Pos, Size};
use crate::import::{SymbolTable, is_connected};

/// `None` unless the bits can be given to the sides in a way that is hardly chance.
pub fn read(table: &SymbolTable) -> Result<Option<SymbolTable>, Error> {
    let value = |name: &str| name.parse().or_else(|_| u8::from_str_radix(name, 16)).ok().filter(|&value| value < 16);
    let values: Option<Vec<u8>> = table.symbols.iter().map(|symbol| value(&symbol.name)).collect();
    let Some(values) = values else { return Ok(None) };
    let has = |cell: Pos, bit: u8| values[table.at(cell)] >> bit & 1 == 1;
    let (cells, side) = (table.size, table.size.width.min(table.size.height));
    let repeated = table.symbols.iter().filter(|symbol| symbol.count > 1).count();
    // With fewer numbers or cells, a matrix may fit by chance.
    let grid = match values.iter().fold(0, |bits, value| bits | value) {
        0b1111 if values.len() >= 4 && side >= 3 => four_sides(cells, has)?,
        0b11 if repeated >= 3 && side >= 5 => two_sides(cells, has)?,
        _ => None,
    };
    let Some(grid) = grid else { return Ok(None) };
    Ok(Some(SymbolTable {
        flaw: table.flaw.clone(),
        ..table_of(&grid, format!("grid of wall bits for {cells} cells"))?
    }))
}

/// All neighbours have to agree on what is between them.
fn four_sides(cells: Size, has: impl Fn(Pos, u8) -> bool + Copy) -> Result<Option<Grid>, Error> {
    // For a side and the one after it, which is opposite.
    let bits_for = |side: usize| {
        let pairs = (0..4).flat_map(|own| (0..4).map(move |other| [own, other])).filter(|[own, other]| own != other);
        pairs.filter(move |&[own, other]| {
            let agrees = |cell: Pos| beyond(cells, cell, side).is_none_or(|next| has(cell, own) == has(next, other));
            cells.area().positions().all(agrees)
        })
    };
    let mut orders =
        bits_for(0).flat_map(|[east, west]| bits_for(2).map(move |[north, south]| [east, west, north, south]));
    let Some(bits) = orders.find(|bits| (0..4).all(|bit| bits.contains(&bit))) else { return Ok(None) };
    let wall = flag_of_walls(cells, |cell, side| has(cell, bits[side]));
    grid_of_cells(cells, |cell, side| has(cell, bits[side]) != wall).map(Some)
}

/// A cell has its right and bottom walls, or its left and top. These have to close their part of the border, but for one
/// way out, and leave all cells connected.
fn two_sides(cells: Size, has: impl Fn(Pos, u8) -> bool) -> Result<Option<Grid>, Error> {
    let orders = [[0, 1], [1, 0]].map(|bits| bits.map(Some));
    let orders = orders.map(|[across, down]| [[across, None, None, down], [None, across, down, None]]);
    for (bits, wall) in orders.concat().into_iter().flat_map(|bits| [(bits, true), (bits, false)]) {
        let is_open = |cell: Pos, side: usize| bits[side].is_some_and(|bit| has(cell, bit) != wall);
        if border(cells).filter(|&(cell, side)| is_open(cell, side)).count() <= 1 {
            let maze = Maze::new(grid_of_cells(cells, is_open)?, [Pos::new(1, 1); 2], Moves::Four);
            if is_connected(&maze) {
                return Ok(Some(maze.grid));
            }
        }
    }
    Ok(None)
}
