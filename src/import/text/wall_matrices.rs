//! Two matrices of 0 and 1 with a blank line between them: each cell's wall to the right, then its wall below.

use super::Line;
use super::block::Block;
use super::cell_walls::{grid_of_cells, table_of};
use crate::error::Error;
use crate::grid::{Pos, Size};
use crate::import::SymbolTable;

/// `None` unless the first matrix closes the right side and the second the bottom. Two walled mazes would close both.
pub fn read(table: &SymbolTable, block: &Block) -> Result<Option<SymbolTable>, Error> {
    let cells = Size::new(table.size.width, table.size.height / 2);
    let is_whole = |run: &[Line]| {
        run.len() == cells.height as usize && run.iter().all(|row| block.split.width(row.text) == Some(block.width))
    };
    let runs = block.rows.split(Line::is_blank).filter(|run| !run.is_empty());
    let is_binary = table.symbols.iter().all(|symbol| matches!(&*symbol.name, "0" | "1"));
    if !is_binary || cells.width.min(cells.height) < 3 || !runs.map(is_whole).eq([true; 2]) {
        return Ok(None);
    }
    let has = |matrix: u32, x: u32, y: u32| table.symbols[table.at(Pos::new(x, matrix * cells.height + y))].name == "1";
    let closes_right = |matrix: u32| (0..cells.height).all(|y| has(matrix, cells.width - 1, y));
    let closes_bottom = |matrix: u32| (0..cells.width).all(|x| has(matrix, x, cells.height - 1));
    if !closes_right(0) || !closes_bottom(1) || closes_bottom(0) && closes_right(1) {
        return Ok(None);
    }
    let grid = grid_of_cells(cells, |Pos { x, y }, side| [!has(0, x, y), false, false, !has(1, x, y)][side])?;
    table_of(&grid, format!("pair of matrices for the right and bottom walls of {cells} cells")).map(Some)
}
