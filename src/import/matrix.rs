//! Decides what the digits of a matrix mean.

use super::digit_rows::{self, Row};
use super::{Imported, Reading, checked_size};
use crate::error::{Error, bail};
use crate::grid::{Grid, Maze, Moves, Pos, Size, Tile};
use crate::progress::Progress;
use crate::scenario::OwnMaze;
use crate::solve::Distances;

/// Beside wall and floor, a maze may have a start, a goal and a few oddities.
const MAX_SYMBOLS: usize = 7;

pub fn read(text: &str, wall: Option<char>) -> Result<Imported, Error> {
    let (rows, ends_line) = digit_rows::find(text)?;
    let matrix = Matrix::new(rows)?;
    let wall_digit = match wall.map(|wall| (wall, u8::try_from(wall))) {
        None => b'1',
        Some((_, Ok(digit))) if matches!(digit, b'0' | b'1') || matrix.count(digit) > 0 => digit,
        Some((wall, _)) => bail!("--wall is {wall}, but this digit matrix has no {wall}"),
    };
    let floor = matrix.floor_beside(wall_digit)?;
    let usual = matrix.reading(wall_digit, floor);
    let swapped = matrix.reading(floor, wall_digit).ok();
    Ok(match swapped {
        Some(swapped) if wall.is_none() && floor == b'0' && is_plainly_a_maze(&swapped.maze) => {
            Imported { reading: swapped, swapped: usual.ok(), ends_line }
        }
        _ => {
            let is_all_wall = matrix.count(wall_digit) == matrix.size.tiles();
            let hint = |error: Error| if is_all_wall { Error::new(format!("{error}; see --wall")) } else { error };
            Imported { reading: usual.map_err(hint)?, swapped, ends_line }
        }
    })
}

struct Matrix {
    rows: Vec<Row>,
    size: Size,
    counts: [usize; 256],
}

impl Matrix {
    fn new(rows: Vec<Row>) -> Result<Self, Error> {
        let size = checked_size(rows.first().map_or(0, |row| row.tiles.len()), rows.len())?;
        let mut counts = [0; 256];
        rows.iter().flat_map(|row| &row.tiles).for_each(|&tile| counts[usize::from(tile)] += 1);
        let symbols = counts.iter().filter(|&&count| count > 0).count();
        if symbols > MAX_SYMBOLS {
            bail!("the matrix has {symbols} different digits, so it is no maze of walls and floor");
        }
        Ok(Self { rows, size, counts })
    }

    fn count(&self, tile: u8) -> usize {
        self.counts[usize::from(tile)]
    }

    /// 0 or 1 where the matrix has it, else the one other digit.
    fn floor_beside(&self, wall: u8) -> Result<u8, Error> {
        let others: Vec<u8> = (b'0'..=b'9').filter(|&digit| digit != wall && self.count(digit) > 0).collect();
        let repeated = others.iter().copied().find(|&digit| self.count(digit) > 1);
        match (&others[..], repeated) {
            ([], _) => Ok(if wall == b'0' { b'1' } else { b'0' }),
            (&[only], _) | (&[only @ (b'0' | b'1'), ..], _) | (_, Some(only)) => Ok(only),
            (_, None) => bail!("the matrix has no 0, and several different digits that could be the floor"),
        }
    }

    fn reading(&self, wall: u8, floor: u8) -> Result<Reading, Error> {
        let mut grid = Grid::filled(self.size, Tile::FLOOR);
        let mut marks = [None; 2];
        for (y, row) in (0..).zip(&self.rows) {
            for (x, &tile) in (0..).zip(&row.tiles) {
                let pos = Pos::new(x, y);
                grid.set(grid.id(pos), if tile == wall { Tile::WALL } else { Tile::FLOOR });
                if (tile == wall) | (tile == floor) {
                    continue;
                }
                let [symbol, wall, floor] = [tile, wall, floor].map(char::from);
                if self.count(tile) > 1 {
                    bail!(
                        "line {}: {symbol} appears {} times, but beside wall {wall} and floor {floor} \
                         a digit or letter may appear only once; --wall names another wall",
                        row.line,
                        self.count(tile)
                    );
                }
                let (end, name) = match symbol {
                    '2' | 'S' => (0, "start"),
                    '3' | 'E' | 'G' => (1, "goal"),
                    _ => continue,
                };
                if marks[end].replace(pos).is_some() {
                    bail!("line {}: {symbol} marks a second {name}", row.line);
                }
            }
        }
        Ok(Reading::new(OwnMaze::new(grid, marks)?, "digit matrix", char::from(wall)))
    }
}

/// Whether this is a walled lattice of at least 2×2 cells, all connected, with at most a way in and a way out.
fn is_plainly_a_maze(own: &OwnMaze) -> bool {
    let (grid, size) = (&own.grid, own.grid.size());
    let gaps = || size.ring().into_iter().filter(|&pos| grid.at(pos) != Tile::WALL).count();
    let is_connected = || {
        let maze = Maze::new(grid.clone(), own.ends, Moves::Four);
        let distances = Distances::to_goal(&maze, &Progress::default());
        distances.is_some_and(|distances| grid.open_tiles().all(|tile| distances.from(tile).is_some()))
    };
    size.width.min(size.height) >= 5 && grid.is_lattice() && gaps() <= 2 && is_connected()
}
