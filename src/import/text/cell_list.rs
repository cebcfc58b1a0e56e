//! pyamaze's CSV: a line for each cell, which says whether it is open to the east, west, north and south.

use super::Line;
use crate::error::{Error, bail};
use crate::grid::{Axes, Grid, Pos, Tile};
use crate::import::table::{TableBuilder, WrittenEnd};
use crate::import::{Meaning, SymbolTable, checked_size, meaning::Usual};

/// `None` if the header is not that of such a list.
pub fn read(lines: &[Line]) -> Result<Option<SymbolTable>, Error> {
    let mut lines = lines.iter().filter(|line| line.text.contains(char::is_alphanumeric));
    let Some(header) = lines.next().filter(|header| header.text.len() < 80) else { return Ok(None) };
    let names: Vec<&str> =
        header.text.split(|symbol: char| !symbol.is_alphabetic()).filter(|name| !name.is_empty()).collect();
    let side = |name: &&str| {
        [("E", (1, 0)), ("W", (-1, 0)), ("N", (0, -1)), ("S", (0, 1))].into_iter().find(|side| side.0 == *name)
    };
    let sides: Vec<(i32, i32)> = names.iter().filter_map(side).map(|side| side.1).collect();
    if names.len() != 5 || !names[0].eq_ignore_ascii_case("cell") || sides.len() != 4 {
        return Ok(None);
    }
    let mut cells = Vec::new();
    for line in lines {
        let numbers = line.text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|word| !word.is_empty());
        match numbers.take(7).map(|word| word.parse::<u16>().map(u32::from)).collect::<Result<Vec<_>, _>>().as_deref() {
            Ok(&[row @ (1..), column @ (1..), a @ ..=1, b @ ..=1, c @ ..=1, d @ ..=1]) => {
                cells.push((Pos::new(2 * column - 1, 2 * row - 1), [a, b, c, d]))
            }
            _ => bail!("line {} is not a cell such as \"(1, 1)\",1,0,0,1", line.number),
        }
    }
    let extent = |along: fn(&Pos) -> u32| cells.iter().map(|(pos, _)| along(pos) as usize + 2).max().unwrap_or(0);
    let size = checked_size(extent(|pos| pos.x), extent(|pos| pos.y))?;
    if cells.len() != size.cells().tiles() {
        bail!("the list has {} cells, but a maze of {} cells has {}", cells.len(), size.cells(), size.cells().tiles());
    }
    let mut grid = Grid::filled(size, Tile::WALL);
    for (cell, is_open) in cells {
        let passages =
            sides.iter().zip(is_open).filter(|side| side.1 == 1).filter_map(|(&(dx, dy), _)| cell.offset(dx, dy));
        passages.chain([cell]).for_each(|pos| grid.put(pos, Tile::FLOOR));
    }
    let mut table = TableBuilder::new(size);
    size.area().positions().try_for_each(|pos| table.push(if grid.at(pos) == Tile::WALL { "0" } else { "1" }))?;
    let mut table = table.finish();
    table
        .symbols
        .iter_mut()
        .for_each(|symbol| symbol.usual = Usual::Sure(if symbol.name == "0" { Meaning::WALL } else { Meaning::FLOOR }));
    // pyamaze's agent walks from the last cell to the first.
    table.written_ends = [[-2, -2], [1, 1]].map(|pair| Some(WrittenEnd { pair, axes: Some(Axes::XY) }));
    table.format = Some(format!("list of {} cells", size.cells()));
    Ok(Some(table))
}
