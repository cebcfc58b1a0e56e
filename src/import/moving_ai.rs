//! The `.map` files of the Moving AI benchmarks.

use super::{Reading, checked_size, first_lines};
use crate::error::{Error, bail};
use crate::grid::{Grid, Pos, Tile};
use crate::scenario::OwnMaze;

pub fn recognises(text: &str) -> bool {
    let has = |key: &str| first_lines(text).take(8).any(|line| split_key(line).0.eq_ignore_ascii_case(key));
    has("height") && has("width") && (has("map") || has("type"))
}

fn split_key(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}

pub fn read(text: &str) -> Result<Reading, Error> {
    let mut lines = (1_usize..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let (mut width, mut height) = (0, 0);
    for (number, line) in lines.by_ref().take_while(|(_, line)| !line.eq_ignore_ascii_case("map")) {
        let (key, value) = split_key(line);
        let side =
            || value.trim().parse().map_err(|_| Error::new(format!("line {number}: {key} needs a whole number")));
        if key.eq_ignore_ascii_case("width") {
            width = side()?;
        } else if key.eq_ignore_ascii_case("height") {
            height = side()?;
        }
    }

    let mut grid = Grid::filled(checked_size(width, height)?, Tile::WALL);
    for y in 0..height {
        let Some((number, row)) = lines.next() else {
            bail!("the header promises {height} rows after the line \"map\", but there are {y}");
        };
        let length = row.chars().count();
        if length != width {
            bail!("line {number} has {length} tiles, but the header says the width is {width}");
        }
        for (x, _) in (0..).zip(row.chars()).filter(|(_, symbol)| matches!(symbol, '.' | 'G' | 'S')) {
            grid.put(Pos::new(x, y as u32), Tile::FLOOR);
        }
    }
    if let Some((number, _)) = lines.next() {
        bail!("line {number} comes after the {height} rows that the header promises");
    }
    Ok(Reading::new(OwnMaze::new(grid, [None; 2])?, "Moving AI map", "all but . G and S"))
}
