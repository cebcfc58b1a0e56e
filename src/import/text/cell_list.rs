//! pyamaze's CSV: a line for each cell, which says whether it is open to the east, west, north and south.

use super::Line;
use crate::error::{Error, bail};
use crate::grid::{Axes, Grid, Pos, Size, Tile};
use crate::import::table::{TableBuilder, WrittenEnd};
use crate::import::{SymbolTable, checked_size};

/// East, west, north and south.
pub const SIDES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, -1), (0, 1)];

/// `None` if the header is not that of such a list.
pub fn read(lines: &[Line]) -> Result<Option<SymbolTable>, Error> {
    let mut lines = lines.iter().filter(|line| line.text.contains(char::is_alphanumeric));
    let Some(header) = lines.next().filter(|header| header.text.len() < 80) else { return Ok(None) };
    let names: Vec<&str> =
        header.text.split(|symbol: char| !symbol.is_alphabetic()).filter(|name| !name.is_empty()).collect();
    let has_all = |sides: &str| sides.split(' ').all(|side| names.iter().any(|name| name.eq_ignore_ascii_case(side)));
    let has_sides = has_all("north east south west") || has_all("top right bottom left");
    if has_sides && names.len() == 6 && (has_all("x y") || has_all("row")) {
        bail!("this is a list of cells with their sides; the only such list that mazerace reads is pyamaze's");
    }
    let column_of = |side: &str| names.iter().skip(1).position(|name| *name == side);
    let [Some(east), Some(west), Some(north), Some(south)] = ["E", "W", "N", "S"].map(column_of) else {
        return Ok(None);
    };
    if names.len() != 5 || !names[0].eq_ignore_ascii_case("cell") {
        return Ok(None);
    }
    let mut cells = Vec::new();
    for line in lines {
        let numbers = line.text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|word| !word.is_empty());
        match numbers.take(7).map(|word| word.parse::<u16>().map(u32::from)).collect::<Result<Vec<_>, _>>().as_deref() {
            Ok(&[row @ (1..), column @ (1..), a @ ..=1, b @ ..=1, c @ ..=1, d @ ..=1]) => cells
                .push((Pos::new(column - 1, row - 1), [east, west, north, south].map(|side| [a, b, c, d][side] == 1))),
            _ => bail!("line {} is not a cell such as \"(1, 1)\",1,0,0,1", line.number),
        }
    }
    let extent = |along: fn(&Pos) -> u32| cells.iter().map(|(pos, _)| 2 * along(pos) as usize + 3).max().unwrap_or(0);
    let size = checked_size(extent(|pos| pos.x), extent(|pos| pos.y))?;
    if cells.len() != size.cells().tiles() {
        bail!("the list has {} cells, but a maze of {} cells has {}", cells.len(), size.cells(), size.cells().tiles());
    }
    // pyamaze's agent walks from the last cell to the first.
    let written_ends = [[-1, -1], [0, 0]].map(|pair| Some(WrittenEnd { pair, axes: Some(Axes::XY) }.in_tiles()));
    let format = Some(format!("list of {} cells", size.cells()));
    Ok(Some(SymbolTable { written_ends, format, ..table_of_cells(size, cells)? }))
}

/// From each cell, and whether it is open on each of the [`SIDES`].
pub fn table_of_cells(size: Size, cells: impl IntoIterator<Item = (Pos, [bool; 4])>) -> Result<SymbolTable, Error> {
    let mut grid = Grid::filled(size, Tile::WALL);
    for (Pos { x, y }, is_open) in cells {
        let tile = Pos::new(2 * x + 1, 2 * y + 1);
        let passages = SIDES.iter().zip(is_open).filter(|side| side.1).filter_map(|(&(dx, dy), _)| tile.offset(dx, dy));
        passages.chain([tile]).for_each(|pos| grid.put(pos, Tile::FLOOR));
    }
    let mut table = TableBuilder::new(size);
    size.area().positions().try_for_each(|pos| table.push(if grid.at(pos) == Tile::WALL { "#" } else { " " }))?;
    let mut table = table.finish();
    // The file has neither sign.
    table.symbols.iter_mut().for_each(|symbol| symbol.name = if symbol.name == "#" { "wall" } else { "floor" }.into());
    Ok(table)
}
