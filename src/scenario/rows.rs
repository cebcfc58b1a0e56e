//! Mazes and drawings as the rows of text in a scenario file.

use super::{OwnMaze, drawing::Strokes};
use crate::error::{Error, bail};
use crate::grid::{Grid, MAX_SIDE, Pos, Size, Tile};

const UNTOUCHED: char = '-';

fn symbol(tile: Tile) -> char {
    match tile {
        Tile::Floor => '.',
        Tile::Wall => '#',
        Tile::Mud => '~',
    }
}

fn tile(symbol: char, pos: Pos) -> Result<Tile, Error> {
    match symbol {
        '.' => Ok(Tile::Floor),
        '#' => Ok(Tile::Wall),
        '~' => Ok(Tile::Mud),
        _ => bail!("row {} has {symbol:?}, but tiles are # for wall, . for floor and ~ for mud", pos.y + 1),
    }
}

/// The rows without indentation or blank lines, and the size that holds them.
fn split(text: &str) -> Result<(Vec<&str>, Size), Error> {
    let rows: Vec<&str> =
        text.lines().map(str::trim).filter(|row| !row.is_empty()).take(MAX_SIDE as usize + 1).collect();
    let size = Size::new(rows.iter().map(|row| row.chars().count()).max().unwrap_or(0) as u32, rows.len() as u32);
    if rows.is_empty() {
        bail!("there are no rows");
    } else if size.width.max(size.height) > MAX_SIDE {
        bail!("the rows are over the limit of 4,097 tiles a side");
    }
    Ok((rows, size))
}

fn symbols(rows: Vec<&str>) -> impl Iterator<Item = (Pos, char)> {
    (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, symbol)| (Pos::new(x, y), symbol)))
}

pub fn write_grid(grid: &Grid) -> String {
    let mut text = String::with_capacity(grid.slots());
    for y in 0..grid.size().height {
        text.extend((0..grid.size().width).map(|x| symbol(grid.at(Pos::new(x, y)))));
        text.push('\n');
    }
    text
}

/// `S` and `G` in the rows mark the ends that `given` leaves open.
pub fn read_maze(text: &str, given: [Option<Pos>; 2]) -> Result<OwnMaze, Error> {
    let (rows, size) = split(text)?;
    let lengths = rows.iter().map(|row| row.chars().count());
    let first = rows[0].chars().count();
    if let Some((y, length)) = lengths.enumerate().find(|&(_, length)| length != first) {
        bail!("row {} has {length} tiles, but row 1 has {first}", y + 1);
    }
    let mut grid = Grid::filled(size, Tile::Floor);
    let mut marks = [None; 2];
    for (pos, symbol) in symbols(rows) {
        if !matches!(symbol, 'S' | 'G') {
            grid.put(pos, tile(symbol, pos)?);
        } else if marks[usize::from(symbol == 'G')].replace(pos).is_some() {
            bail!("row {} has a second {symbol}", pos.y + 1);
        }
    }
    OwnMaze::new(grid, [given[0].or(marks[0]), given[1].or(marks[1])])
}

/// The top-left corner of the drawing, and its rows from there.
pub fn write_strokes(strokes: &Strokes) -> (Pos, String) {
    let least = |of: fn(&Pos) -> u32| strokes.keys().map(of).min().unwrap_or(0);
    let corner = Pos::new(least(|pos| pos.x), least(|pos| pos.y));
    let mut text = String::new();
    let mut next = corner;
    for (&pos, &tile) in strokes {
        while next.y < pos.y {
            // A blank line would be skipped on reading.
            text.extend((next.x == corner.x).then_some(UNTOUCHED));
            text.push('\n');
            next = Pos::new(corner.x, next.y + 1);
        }
        text.extend((next.x..pos.x).map(|_| UNTOUCHED).chain([symbol(tile)]));
        next.x = pos.x + 1;
    }
    (corner, text + "\n")
}

pub fn read_strokes(corner: Pos, text: &str) -> Result<impl Iterator<Item = (Pos, Tile)>, Error> {
    let (rows, size) = split(text)?;
    if corner.x > MAX_SIDE - size.width || corner.y > MAX_SIDE - size.height {
        bail!("the rows reach past the limit of 4,097 tiles a side");
    }
    let strokes = move || symbols(rows.clone()).filter(|&(_, symbol)| symbol != UNTOUCHED);
    strokes().try_for_each(|(pos, symbol)| tile(symbol, pos).map(drop))?;
    Ok(strokes()
        .filter_map(move |(pos, symbol)| Some((Pos::new(corner.x + pos.x, corner.y + pos.y), tile(symbol, pos).ok()?))))
}
