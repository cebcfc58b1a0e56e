//! A line for each cell, with its place and a flag for each side: pyamaze's CSV, micromouse's `.num` and the like.

use super::Line;
use super::cell_walls::{SIDES, beyond, flag_of_walls, grid_of_cells, table_of};
use super::named_ends::is_among;
use crate::error::{Error, bail};
use crate::grid::{Axes, Pos, Size};
use crate::import::table::WrittenEnd;
use crate::import::{SymbolTable, checked_size};

/// For each of the [`SIDES`].
const SIDE_NAMES: [&str; 4] = ["e east r right", "w west l left", "n north u up top", "s south d down bottom"];
const PLACE_NAMES: &str = "cell x y i j r c row col column";
/// With no header, the sides go clockwise from the top.
const CLOCKWISE: [usize; 4] = [1, 3, 0, 2];
/// In bytes.
const LONGEST_LINE: usize = 120;

/// Its two coordinates, and its flag for each of the [`SIDES`].
type Cell = ([u32; 2], [bool; 4]);

/// `None` if the lines are no such list.
pub fn read(lines: &[Line]) -> Result<Option<SymbolTable>, Error> {
    let lines = lines.iter().filter(|line| line.text.contains(char::is_alphanumeric));
    let Some(first) = lines.clone().next().filter(|first| first.text.len() < LONGEST_LINE) else { return Ok(None) };
    let header = first.text.to_lowercase();
    let names = header.split(|symbol: char| !symbol.is_alphabetic());
    let names = Vec::from_iter(names.filter(|name| !name.is_empty() && !is_among("wall has open", name)));
    let Some((place @ ([_] | [_, _]), columns)) = columns(&names) else {
        if is_other_header(&header) {
            bail!("this is a list of cells, whose columns have to be just two coordinates and the four sides");
        }
        // A smaller list could be a matrix of 0 and 1.
        let table = cells(lines, CLOCKWISE).and_then(|cells| table(&cells, false));
        return Ok(table.ok().filter(|table| table.size.cells().width.min(table.size.cells().height) >= 3));
    };
    let mut table = table(&cells(lines.skip(1), columns)?, !is_among("x col column", place[0]))?;
    if place == ["cell"] {
        // pyamaze's agent walks from the last cell to the first.
        table.written_ends = [[-1, -1], [0, 0]].map(|pair| Some(WrittenEnd { pair, axes: Some(Axes::XY) }.in_tiles()));
    }
    Ok(Some(table))
}

/// A header's names for the place, and which of its last four columns is each of the [`SIDES`].
fn columns<'a>(names: &'a [&str]) -> Option<(&'a [&'a str], [usize; 4])> {
    let (place, sides) = names.split_last_chunk::<4>()?;
    let [east, west, north, south] = SIDE_NAMES.map(|names| sides.iter().position(|side| is_among(names, side)));
    let is_place = place.iter().all(|name| is_among(PLACE_NAMES, name));
    is_place.then_some((place, [east?, west?, north?, south?]))
}

/// Whether a table's fields begin with a place and name sides. Single letters could be a row of tiles.
fn is_other_header(header: &str) -> bool {
    let fields = Vec::from_iter(header.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"'])));
    let is_side = |word: &str| word.len() > 1 && SIDE_NAMES.iter().any(|names| is_among(names, word));
    is_among(PLACE_NAMES, fields[0]) && fields.iter().filter(|field| field.split('_').any(is_side)).count() >= 2
}

fn cells<'a>(lines: impl Iterator<Item = &'a Line<'a>>, columns: [usize; 4]) -> Result<Vec<Cell>, Error> {
    let value = |word: &str| {
        let flag = ["false", "true"].iter().position(|flag| word.eq_ignore_ascii_case(flag));
        flag.map(|flag| flag as u32).or_else(|| word.trim_end_matches(".0").parse::<u16>().ok().map(u32::from))
    };
    let cell = |line: &Line| {
        let words =
            line.text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '.').filter(|word| !word.is_empty());
        match words.take(7).map(value).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[a, b, ref flags @ ..]) if flags.len() == 4 && flags.iter().all(|&flag| flag <= 1) => {
                Ok(([a, b], columns.map(|column| flags[column] == 1)))
            }
            _ => bail!("line {} is not a cell: two coordinates, then 0 or 1 for each of four sides", line.number),
        }
    };
    lines.map(cell).collect()
}

/// Which coordinate is the row, and whether rows count upwards, shows in how neighbours agree on their walls.
fn table(cells: &[Cell], is_row_likelier_first: bool) -> Result<SymbolTable, Error> {
    let first = cells.iter().flat_map(|cell| cell.0).min().unwrap_or(0).min(1);
    let extent = [0, 1].map(|nth| cells.iter().map(|cell| cell.0[nth] + 1 - first).max().unwrap_or(0));
    checked_size(extent[0] as usize, extent[1] as usize)?;
    let needed = extent[0] as usize * extent[1] as usize;
    if cells.len() != needed {
        bail!("the list has {} cells, but a maze of {}×{} cells has {needed}", cells.len(), extent[0], extent[1]);
    }
    let layouts = [is_row_likelier_first, !is_row_likelier_first]
        .map(|is_row_first| [(is_row_first, false), (is_row_first, true)]);
    for (is_row_first, is_upwards) in layouts.concat() {
        let [across, down] = [is_row_first, !is_row_first].map(usize::from);
        let size = Size::new(extent[across], extent[down]);
        let index = |Pos { x, y }: Pos| (y * size.width + x) as usize;
        let mut flags = vec![None; needed];
        for (pair, own) in cells {
            let (x, y) = (pair[across] - first, pair[down] - first);
            if flags[index(Pos::new(x, if is_upwards { size.height - 1 - y } else { y }))].replace(*own).is_some() {
                bail!("the list has the cell ({}, {}) twice", pair[0], pair[1]);
            }
        }
        let has = |cell: Pos, side: usize| flags[index(cell)].is_some_and(|flags| flags[side]);
        let agrees = |cell: Pos| {
            (0..SIDES.len())
                .all(|side| beyond(size, cell, side).is_none_or(|next| has(cell, side) == has(next, side ^ 1)))
        };
        if size.area().positions().all(agrees) {
            let wall = flag_of_walls(size, has);
            let grid = grid_of_cells(size, |cell, side| has(cell, side) != wall)?;
            return table_of(&grid, format!("list of {size} cells"));
        }
    }
    bail!("in this list of cells, some neighbours disagree about the wall between them")
}
