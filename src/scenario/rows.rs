//! Mazes and drawings as the rows of text in a scenario file.

use std::collections::{BTreeMap, BTreeSet};

use super::{OwnMaze, drawing::Strokes};
use crate::error::{Error, bail};
use crate::grid::{Grid, MAX_SIDE, Pos, Size, Tile};

const UNTOUCHED: char = '-';

/// Symbols that mean the same in every scenario.
const RESERVED: &str = "#.~-SG123456789";

/// The symbols of tiles: `#`, `.`, `~`, a digit for a cost up to 9, and letters of the scenario's own for dearer ones.
#[derive(Default)]
pub struct Symbols {
    pub costs: BTreeMap<char, Tile>,
}

impl Symbols {
    /// With a letter for each of these tiles that needs one.
    pub fn covering(tiles: impl Iterator<Item = Tile>) -> Self {
        let dear: BTreeSet<Tile> = tiles.filter(|tile| tile.cost() > 9).collect();
        Self { costs: ('a'..='z').chain('Ā'..).zip(dear).collect() }
    }

    pub fn read(costs: BTreeMap<char, u32>) -> Result<Self, Error> {
        if let Some(symbol) = costs.keys().find(|&&symbol| RESERVED.contains(symbol) || symbol.is_whitespace()) {
            bail!("{symbol:?} has a meaning already");
        }
        let costs = costs.into_iter().map(|(symbol, cost)| Ok((symbol, cost.to_string().parse()?)));
        Ok(Self { costs: costs.collect::<Result<_, Error>>()? })
    }

    /// The symbol for each cost.
    fn table(&self) -> [char; 256] {
        let mut table = std::array::from_fn(|cost| "#.234~6789".chars().nth(cost).unwrap_or('.'));
        self.costs.iter().for_each(|(&symbol, tile)| table[tile.cost() as usize] = symbol);
        table
    }

    fn tile(&self, symbol: char, pos: Pos) -> Result<Tile, Error> {
        match symbol {
            '.' => Ok(Tile::FLOOR),
            '#' => Ok(Tile::WALL),
            '~' => Ok(Tile::MUD),
            '1'..='9' => Ok(Tile::costing(symbol as u8 - b'0')),
            _ => self.costs.get(&symbol).copied().ok_or_else(|| {
                let known = "# for wall, . for floor, ~ for mud, a digit for a cost, or a letter from [costs]";
                Error::new(format!("row {} has {symbol:?}, but tiles are {known}", pos.y + 1))
            }),
        }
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

pub fn write_grid(grid: &Grid, symbols: &Symbols) -> String {
    let table = symbols.table();
    let mut text = String::with_capacity(grid.slots());
    for y in 0..grid.size().height {
        text.extend((0..grid.size().width).map(|x| table[grid.at(Pos::new(x, y)).cost() as usize]));
        text.push('\n');
    }
    text
}

/// `S` and `G` in the rows mark the ends that `given` leaves open.
pub fn read_maze(text: &str, given: [Option<Pos>; 2], known: &Symbols) -> Result<OwnMaze, Error> {
    let (rows, size) = split(text)?;
    let lengths = rows.iter().map(|row| row.chars().count());
    let first = rows[0].chars().count();
    if let Some((y, length)) = lengths.enumerate().find(|&(_, length)| length != first) {
        bail!("row {} has {length} tiles, but row 1 has {first}", y + 1);
    }
    let mut grid = Grid::filled(size, Tile::FLOOR);
    let mut marks = [None; 2];
    for (pos, symbol) in symbols(rows) {
        if !matches!(symbol, 'S' | 'G') {
            grid.put(pos, known.tile(symbol, pos)?);
        } else if marks[usize::from(symbol == 'G')].replace(pos).is_some() {
            bail!("row {} has a second {symbol}", pos.y + 1);
        }
    }
    OwnMaze::new(grid, [given[0].or(marks[0]), given[1].or(marks[1])])
}

/// The top-left corner of the drawing, and its rows from there.
pub fn write_strokes(strokes: &Strokes, symbols: &Symbols) -> (Pos, String) {
    let table = symbols.table();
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
        text.extend((next.x..pos.x).map(|_| UNTOUCHED).chain([table[tile.cost() as usize]]));
        next.x = pos.x + 1;
    }
    (corner, text + "\n")
}

pub fn read_strokes(corner: Pos, text: &str, known: &Symbols) -> Result<impl Iterator<Item = (Pos, Tile)>, Error> {
    let (rows, size) = split(text)?;
    if corner.x > MAX_SIDE - size.width || corner.y > MAX_SIDE - size.height {
        bail!("the rows reach past the limit of 4,097 tiles a side");
    }
    let strokes = move || symbols(rows.clone()).filter(|&(_, symbol)| symbol != UNTOUCHED);
    strokes().try_for_each(|(pos, symbol)| known.tile(symbol, pos).map(drop))?;
    Ok(strokes().filter_map(move |(pos, symbol)| {
        Some((Pos::new(corner.x + pos.x, corner.y + pos.y), known.tile(symbol, pos).ok()?))
    }))
}
