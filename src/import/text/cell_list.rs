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
/// In bytes.
const LONGEST_HEADER: usize = 200;
/// Titles may push the header down this far.
const FIRST_LINES: usize = 8;

/// Its two coordinates, and its flag for each of the [`SIDES`].
type Cell = ([u32; 2], [bool; 4]);

/// Where a line has each thing, among its numbers.
struct Columns {
    count: usize,
    place: [usize; 2],
    sides: [usize; 4],
}

/// With no header, the sides go clockwise from the top.
const CLOCKWISE: Columns = Columns { count: 6, place: [0, 1], sides: [3, 5, 2, 4] };

/// `None` if the lines are no such list.
pub fn read(lines: &[Line]) -> Result<Option<SymbolTable>, Error> {
    let lines = Vec::from_iter(lines.iter().filter(|line| line.text.contains(char::is_alphanumeric)).copied());
    let is_data = |line: &Line| line.text.trim_start_matches(['"', '(', ' ']).starts_with(char::is_numeric);
    let mut headers = (0..lines.len().min(FIRST_LINES))
        .filter(|&at| at + 1 == lines.len() || lines[at + 1..].iter().take(2).any(is_data));
    let Some((at, names)) = headers.find_map(|at| Some((at, header(lines[at].text)?))) else {
        // A smaller list could be a matrix of 0 and 1.
        let table = cells(&lines, &CLOCKWISE).and_then(|cells| table(&cells, false));
        return Ok(table.ok().filter(|table| table.size.cells().width.min(table.size.cells().height) >= 3));
    };
    let Some(columns) = columns(&names) else {
        bail!("this is a list of cells, but line {} does not name two coordinates and four sides", lines[at].number);
    };
    let first = &*names[columns.place[0]];
    let mut table = table(&cells(&lines[at + 1..], &columns)?, !is_among("x col column", first))?;
    if first == "cell" {
        // pyamaze's agent walks from the last cell to the first.
        table.written_ends = [[-1, -1], [0, 0]].map(|pair| Some(WrittenEnd { pair, axes: Some(Axes::XY) }.in_tiles()));
    }
    let titles = Vec::from_iter(lines[..at].iter().map(|line| line.number));
    table.notes.extend(super::passed_over(&titles, lines[at].number..=usize::MAX));
    Ok(Some(table))
}

/// A name for each number of a line, if they are those of a place and its sides. Single letters may be tiles, so it
/// takes all four of them.
fn header(line: &str) -> Option<Vec<String>> {
    let line = (line.len() <= LONGEST_HEADER).then(|| line.to_lowercase())?;
    let signs: &[char] = if line.contains([',', ';', '\t']) { &[',', ';', '\t'] } else { &[' '] };
    let fields = line.trim_end().trim_end_matches(signs).split(signs).map(|field| field.trim_matches([' ', '"']));
    // pyamaze's cell is a pair.
    let names = fields.flat_map(|field| std::iter::repeat_n(field.to_owned(), 1 + usize::from(field == "cell")));
    let names = Vec::from_iter(names);
    let words = names.iter().filter(|name| name.len() > 1 && (0..SIDES.len()).any(|side| is_side(name, side)));
    (columns(&names).is_some() || words.count() >= 2 && names.iter().any(|name| is_place(name))).then_some(names)
}

fn is_place(name: &str) -> bool {
    is_among("cell x y i j row col column", name)
}

/// Such as `N` or `top_wall`.
fn is_side(name: &str, side: usize) -> bool {
    name.split(['_', ' ']).any(|word| is_among(SIDE_NAMES[side], word))
}

fn columns(names: &[String]) -> Option<Columns> {
    let place = Vec::from_iter((0..names.len()).filter(|&column| is_place(&names[column])));
    let [east, west, north, south] = [0, 1, 2, 3].map(|side| names.iter().position(|name| is_side(name, side)));
    Some(Columns { count: names.len(), place: place.try_into().ok()?, sides: [east?, west?, north?, south?] })
}

fn cells(lines: &[Line], columns: &Columns) -> Result<Vec<Cell>, Error> {
    let cell = |line: &Line| -> Option<Cell> {
        let words = line.text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '.');
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(columns.count + 1));
        let value = |column: usize| {
            let word = words.get(column).filter(|_| words.len() == columns.count)?;
            let flag = ["false", "true"].iter().position(|flag| word.eq_ignore_ascii_case(flag));
            flag.map(|flag| flag as u32).or_else(|| word.trim_end_matches(".0").parse::<u16>().ok().map(u32::from))
        };
        let [a, b] = columns.place.map(value);
        let [east, west, north, south] = columns.sides.map(|column| value(column).filter(|&flag| flag <= 1));
        Some(([a?, b?], [east?, west?, north?, south?].map(|flag| flag == 1)))
    };
    let fault = |line: &Line| {
        Error::new(format!("line {} is not a cell: two coordinates, and 0 or 1 for each of four sides", line.number))
    };
    lines.iter().map(|line| cell(line).ok_or_else(|| fault(line))).collect()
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
