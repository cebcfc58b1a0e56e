//! Two matrices of 0 and 1 with a blank line between them: each cell's wall to the right, then its wall below.

use super::Line;
use super::block::Block;
use super::cell_list::table_of_cells;
use crate::error::Error;
use crate::grid::{Pos, Size};
use crate::import::{SymbolTable, checked_size};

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
    let size = checked_size(2 * cells.width as usize + 1, 2 * cells.height as usize + 1)?;
    let ways =
        cells.area().positions().map(|cell| (cell, [!has(0, cell.x, cell.y), false, false, !has(1, cell.x, cell.y)]));
    let format = Some(format!("pair of matrices for the right and bottom walls of {cells} cells"));
    Ok(Some(SymbolTable { format, ..table_of_cells(size, ways)? }))
}
