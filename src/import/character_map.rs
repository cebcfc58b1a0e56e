//! Mazes drawn with characters: `#` or `%` for walls, and spaces or dots for floor.

use super::{Reading, checked_size, first_lines};
use crate::error::{Error, bail};
use crate::grid::{Grid, Pos, Tile};
use crate::scenario::OwnMaze;

const STARTS: [char; 3] = ['S', 'A', 'P'];
const GOALS: [char; 3] = ['E', 'G', 'B'];

/// The characters of a map. It holds the wall character, if the user named one.
#[derive(Clone, Copy)]
struct Alphabet(Option<char>);

impl Alphabet {
    fn is_wall(self, symbol: char) -> bool {
        self.0.map_or(matches!(symbol, '#' | '%'), |wall| symbol == wall)
    }

    fn has(self, symbol: char) -> bool {
        self.is_wall(symbol)
            || is_space(symbol)
            || matches!(symbol, '.' | '~')
            || STARTS.contains(&symbol)
            || GOALS.contains(&symbol)
    }

    /// Whether a line is a row of the map, even one with a slip in it, and so no title.
    fn is_row(self, line: &str) -> bool {
        let tiles = line.chars().filter(|&symbol| self.is_wall(symbol) || symbol == '.').count();
        let strangers = || line.chars().filter(|&symbol| !self.has(symbol));
        let has_words = strangers().any(char::is_alphanumeric);
        tiles > strangers().count() || !has_words && line.chars().any(|symbol| self.has(symbol) && !is_space(symbol))
    }

    /// Whether a row is an outer wall, with at most two gaps.
    fn is_solid(self, row: &str) -> bool {
        let walls = row.chars().filter(|&symbol| self.is_wall(symbol)).count();
        walls >= 3 && walls + 2 >= row.trim().chars().count()
    }
}

/// Text copied from a web page has no-break spaces.
fn is_space(symbol: char) -> bool {
    matches!(symbol, ' ' | '\u{a0}')
}

pub fn recognises(text: &str, wall: Option<char>) -> bool {
    let alphabet = Alphabet(wall.filter(|wall| !wall.is_ascii_digit()));
    let has_digits = |line: &&str| line.contains(|symbol: char| symbol.is_ascii_digit());
    let map_rows = first_lines(text).filter(|line| !has_digits(line) && alphabet.is_row(line)).count();
    let digit_rows = first_lines(text).filter(|line| has_digits(line) && !line.contains(char::is_lowercase)).count();
    map_rows > digit_rows
}

struct Row<'a> {
    number: usize,
    text: &'a str,
}

pub fn read(text: &str, wall: Option<char>) -> Result<Reading, Error> {
    let alphabet = Alphabet(wall);
    let rows = find_rows(text, alphabet)?;
    let lengths = || rows.iter().map(|row| row.text.chars().count()).filter(|&length| length > 0);
    // Trailing spaces are floor only where no editor can have added or trimmed them.
    let width = if lengths().min() == lengths().max() {
        lengths().max()
    } else {
        rows.iter().map(|row| row.text.trim_end().chars().count()).max()
    };
    let (indent, spacing) = margins(&rows, alphabet);
    let size = checked_size(width.unwrap_or(0).saturating_sub(indent).div_ceil(spacing), rows.len())?;

    let mut grid = Grid::filled(size, Tile::FLOOR);
    let mut marks = [None; 2];
    let mut walls = String::new();
    let (mut dots, mut last_dot, mut has_spaces, mut short_row) = (0, None, false, None);
    for (y, row) in (0..).zip(&rows) {
        let mut length = 0;
        for (x, symbol) in (0..).zip(row.text.trim_end().chars().skip(indent).step_by(spacing)) {
            let pos = Pos::new(x, y);
            length += 1;
            if alphabet.is_wall(symbol) {
                grid.put(pos, Tile::WALL);
                walls.extend((!walls.chars().any(|seen| seen == symbol)).then_some(symbol));
            } else if symbol == '.' {
                (dots, last_dot) = (dots + 1, Some(pos));
            } else if symbol == '~' {
                grid.put(pos, Tile::MUD);
            } else if is_space(symbol) {
                has_spaces = true;
            } else if !alphabet.has(symbol) {
                bail!(
                    "line {}: {symbol:?} is not a tile: walls are # or % (or see --wall), floor is a space or a dot, \
 mud is ~, and the ends are S and G",
                    row.number
                );
            } else if marks[usize::from(GOALS.contains(&symbol))].replace(pos).is_some() {
                let end = if GOALS.contains(&symbol) { "goal" } else { "start" };
                bail!("line {}: {symbol} marks a second {end}", row.number);
            }
        }
        short_row = short_row.or((length < size.width).then_some((row.number, length)));
    }
    if let Some((number, length)) = short_row.filter(|_| dots > 1 && !has_spaces) {
        bail!("line {number} has {length} tiles, but the longest row has {}", size.width);
    }
    marks[1] = marks[1].or(last_dot.filter(|_| dots == 1));
    let wall = if walls.is_empty() { wall.unwrap_or('#').to_string() } else { walls };
    Ok(Reading::new(OwnMaze::new(grid, marks)?, "character map", wall))
}

/// The map's lines, without titles and without blank lines that are not part of it.
fn find_rows(text: &str, alphabet: Alphabet) -> Result<Vec<Row<'_>>, Error> {
    let mut rows: Vec<Row> = Vec::new();
    let mut text_below = None;
    for (number, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        // A spaced-out row is twice as long as the maze is wide.
        checked_size(text.trim().chars().count().div_ceil(2), 1)?;
        if !alphabet.is_row(text) {
            text_below = text_below.or((!rows.is_empty()).then_some((number, text)));
        } else if let Some((number, text)) = text_below {
            let stranger = text.chars().find(|&symbol| !alphabet.has(symbol)).unwrap_or_default();
            bail!("line {number} has {stranger:?} and is no row of the map; a file holds one maze");
        } else {
            rows.push(Row { number, text });
            checked_size(1, rows.len())?;
        }
    }
    if rows.len() > 2 && rows.windows(2).all(|pair| pair[1].number == pair[0].number + 2) {
        return Ok(rows); // Double-spaced.
    }

    let has_sides = |row: &Row| row.text.trim_end().ends_with(|symbol| alphabet.is_wall(symbol));
    let is_walled = rows.first().is_some_and(|top| alphabet.is_solid(top.text));
    let mut whole: Vec<Row> = Vec::new();
    for row in rows {
        if let Some(above) = whole.last().filter(|above| above.number + 1 < row.number) {
            if whole.len() > 1 && alphabet.is_solid(above.text) && alphabet.is_solid(row.text) {
                bail!("line {} begins a second maze; a file holds one", row.number);
            }
            // In a maze with no wall around it, a blank line is a row of floor whose spaces were trimmed.
            if !(is_walled && (has_sides(above) || has_sides(&row))) {
                checked_size(1, whole.len() + row.number - above.number)?;
                whole.extend((above.number + 1..row.number).map(|number| Row { number, text: "" }));
            }
        }
        whole.push(row);
    }
    Ok(whole)
}

/// The indentation of a walled map that was pasted from code, and 2 if a space follows every tile, else 1.
fn margins(rows: &[Row], alphabet: Alphabet) -> (usize, usize) {
    let indent_of = |row: &Row| row.text.chars().take_while(|&symbol| is_space(symbol)).count();
    let least = rows.iter().map(indent_of).min().unwrap_or(0);
    let mut spaced = rows.iter().flat_map(|row| row.text.chars().skip(least + 1).step_by(2));
    let is_spaced = rows.iter().any(|row| row.text.trim().chars().count() > 3) && spaced.all(is_space);
    let has_left_wall = rows.len() > 2
        && rows.first().is_some_and(|top| alphabet.is_solid(top.text))
        && rows.iter().filter(|row| indent_of(row) != least).count() <= 2;
    if is_spaced { (least, 2) } else { (if has_left_wall { least } else { 0 }, 1) }
}
