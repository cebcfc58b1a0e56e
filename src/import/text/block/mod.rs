//! A run of lines that may be the grid.

mod trim;

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use super::cells::{self, Split};
use super::{Line, characters, drawing, margins, rulers, separated};
use crate::error::Error;
use crate::import::SymbolTable;

/// The symbols of a block are taken from so many cells of each line, which is plenty to tell a row from a title.
const SAMPLE: usize = 64;

pub struct Block<'a> {
    /// With the blank lines among them.
    pub rows: Vec<Line<'a>>,
    /// The lines beside them that are no prose, such as a size.
    pub beside: Vec<Line<'a>>,
    pub split: Split,
    /// Of most rows.
    pub width: usize,
    /// How many lines have each symbol.
    symbols: HashMap<&'a str, usize>,
    pub is_in_code: bool,
    /// Whether a program names it as something else than its maze.
    pub is_side_table: bool,
}

impl<'a> Block<'a> {
    /// One for each run of lines between prose.
    pub fn all_in(lines: &[Line<'a>], is_in_code: bool) -> Vec<Self> {
        let lines: Vec<Line> = lines.iter().filter(|line| !line.is_comment()).copied().collect();
        let length = |place: usize| lines.get(place).map(|line| line.text.len());
        // A short row of letters can look like a word, but has the length and the letters of the row beside it.
        let resembles = |place: usize, other: usize| {
            let shared = lines[place]
                .text
                .chars()
                .take(SAMPLE)
                .filter(|&symbol| symbol != ' ' && lines[other].text.contains(symbol))
                .count();
            !cells::is_prose(lines[other].text) && 2 * shared >= lines[place].text.len().min(SAMPLE)
        };
        let is_prose = |place: usize| {
            let alike = |other: usize| length(other) == length(place) && resembles(place, other);
            // In a list, a row may have a name among its tiles.
            let is_tiles = || is_in_code && cells::is_mostly_cells(lines[place].text);
            cells::is_prose(lines[place].text) && !alike(place.wrapping_sub(1)) && !alike(place + 1) && !is_tiles()
        };
        let places: Vec<usize> = (0..lines.len()).collect();
        let runs = places.split(|&place| is_prose(place)).filter(|run| !run.is_empty());
        runs.filter_map(|run| Self::new(&lines[run[0]..=run[run.len() - 1]], is_in_code)).collect()
    }

    fn new(lines: &[Line<'a>], is_in_code: bool) -> Option<Self> {
        if is_in_code {
            return Self::of_rows(lines, true);
        }
        Self::under_its_size(lines).or_else(|| Self::of_rows(lines, false)?.trimmed())
    }

    /// With all the lines for its rows.
    fn of_rows(lines: &[Line<'a>], is_in_code: bool) -> Option<Self> {
        let longest = lines.iter().filter(|line| !line.is_blank()).max_by_key(|line| line.text.trim().len())?;
        // Each way to split votes with the bytes of the lines that it gives its commonest width.
        let vote = |split: Split| {
            let mut widths = BTreeMap::<usize, usize>::new();
            for line in lines.iter().filter(|line| !line.is_blank()) {
                let width = split.width(line.text).filter(|&width| split == Split::Characters || width > 1);
                *widths.entry(width.unwrap_or(0)).or_default() += line.text.trim_end().len();
            }
            widths
                .into_iter()
                .filter(|&(width, _)| width > 0)
                .map(|(width, bytes)| (bytes, width, split))
                .max_by_key(|vote| (vote.0, vote.1))
        };
        let separated = if is_in_code { Split::Words } else { Split::separated(longest.text) };
        let (by_characters, by_cells) = (vote(Split::Characters)?, vote(separated));
        // Among nothing but walls and ends, the spaces are the floor.
        let has_floor = || {
            let words = || lines.iter().flat_map(|line| cells::words(line.text));
            // Pac-Man's goal is a lone dot.
            let ends = if words().filter(|&word| word == ".").nth(1).is_some() { "SGEABP" } else { "SGEABP." };
            let tiles = || words().filter(|word| cells::is_cell(word) && !ends.contains(word));
            let first = tiles().next();
            tiles().any(|word| Some(word) != first || word == "." || word.parse::<f64>().is_ok())
        };
        let is_separated = |&(bytes, ..): &(usize, usize, Split)| {
            separated != Split::Words
                || 3 * bytes >= 2 * by_characters.0 && has_floor() && !has_joined_row(lines, longest)
        };
        let (_, width, split) = by_cells.filter(is_separated).unwrap_or(by_characters);

        // Markdown draws a rule under a table's header.
        let is_rule = |line: &Line| line.text.contains("--") && line.text.chars().all(|symbol| "|-: ".contains(symbol));
        let lines = &Vec::from_iter(lines.iter().copied().filter(|line| split != Split::Fields('|') || !is_rule(line)));

        let mut symbols = HashMap::new();
        // A count of test cases and a size would vouch for each other's digits.
        let is_header = |line: &Line| {
            split == Split::Characters && split.width(line.text) != Some(width) && margins::numbers(line.text).is_some()
        };
        for line in lines.iter().filter(|line| !is_header(line)) {
            let mut own: Vec<&str> =
                split.cells(line.text).take(SAMPLE).filter(|cell| !cell.trim().is_empty()).collect();
            own.sort_unstable();
            own.dedup();
            own.into_iter().for_each(|symbol| *symbols.entry(symbol).or_default() += 1);
        }
        Some(Self { rows: lines.to_vec(), beside: Vec::new(), split, width, symbols, is_in_code, is_side_table: false })
    }

    pub fn span(&self) -> RangeInclusive<usize> {
        let last = self.rows[self.rows.len() - 1];
        self.rows[0].number..=last.number + last.text.trim_end().matches('\n').count()
    }

    pub fn lines_with(&self, symbol: &str) -> usize {
        self.symbols.get(symbol).copied().unwrap_or(0)
    }

    pub fn has_symbol(&self, symbol: &str) -> bool {
        self.lines_with(symbol) > 1
    }

    fn is_binary(&self) -> bool {
        self.symbols.keys().all(|symbol| matches!(*symbol, "0" | "1"))
    }

    fn height(&self) -> usize {
        self.rows.iter().filter(|row| !row.is_blank()).count()
    }

    /// The grid is the block with the most tiles. A table of zeros is likelier to be a program's "visited", and a
    /// list of pairs its directions.
    pub fn weight(&self) -> (bool, usize) {
        let is_noise = self.split == Split::Characters
            && (self.symbols.keys().filter(|symbol| "=(){}[];".contains(**symbol)).count() > 2
                || self.rows.iter().all(|row| row.text.starts_with(char::is_lowercase) && row.text.contains(" = ")));
        let is_pairs = self.is_in_code && self.width == 2 && self.height() > 2 && !self.is_binary();
        // As in `walk(r + 1, c) || walk(r - 1, c)`.
        let is_step = |&[name, sign, one]: &[u8; 3]| name.is_ascii_alphabetic() && b"+-".contains(&sign) && one == b'1';
        let is_sum =
            |row: &Line| row.text.len() < SAMPLE && row.text.replace(' ', "").as_bytes().array_windows().any(is_step);
        let is_calls = self.is_in_code && self.rows.iter().any(|row| is_sum(row) && row.text.contains(','));
        let has_spaces = self.split == Split::Characters && self.rows.iter().any(|row| row.text.trim().contains(' '));
        (
            self.symbols.len() + usize::from(has_spaces) > 1
                && self.height() > 1
                && !is_noise
                && !is_pairs
                && !is_calls
                && !self.is_side_table,
            self.width * self.height(),
        )
    }

    /// Whether it stands out from a long text. Any program has a few lines in a row with no word in them.
    pub fn stands_out(&self) -> bool {
        let is_full = |row: &&Line| self.split.width(row.text) == Some(self.width) && row.text.trim().len() > 2;
        let is_rectangle = 2 * self.rows.iter().filter(is_full).count() > self.height();
        let has_comments = self.rows.array_windows().any(|[above, below]| above.number + 1 < below.number);
        let is_banner = !self.is_in_code && self.has_symbol("#") && has_comments;
        self.weight().0
            && is_rectangle
            && (self.is_binary() && !self.is_in_code || !is_banner && self.width.min(self.height()) >= 3)
    }

    /// Refuses another block that is the rest of this grid, or a maze of its own.
    pub fn check_against(&self, other: &Self, lines: &[Line]) -> Result<(), Error> {
        let [first, second] =
            if self.span().start() < other.span().start() { [self, other] } else { [other, self] }.map(Self::span);
        let is_rival = other.weight().0
            && (other.stands_out() || !self.stands_out())
            && (other.width.min(other.height()) >= 4 && other.symbols.len() <= 2 * self.symbols.len()
                || 2 * other.weight().1 >= self.weight().1);
        if self.is_in_code != other.is_in_code && first.end() >= second.start() {
            Ok(())
        } else if first.end() + 2 == *second.start()
            && (self.split, self.width) == (other.split, other.width)
            && !self.is_in_code
            && !is_rival
        {
            Err(not_a_row(lines[*first.end()]))
        } else if is_rival {
            Err(second_maze(*second.start()))
        } else {
            Ok(())
        }
    }

    /// Refuses a line right beside the grid that is a row with a slip in it.
    pub fn check_neighbours(&self, lines: &[Line]) -> Result<(), Error> {
        let beside =
            [self.span().start().wrapping_sub(2), *self.span().end()].into_iter().filter_map(|place| lines.get(place));
        let is_size =
            |line: &str| margins::numbers(line).is_some() || margins::mentions_size(line, self, self.height());
        for line in beside.filter(|line| !self.is_in_code && !line.text.starts_with("# ") && !is_size(line.text)) {
            let cells: Vec<&str> =
                self.split.cells(line.text).take(2 * self.width + 2).filter(|cell| !cell.trim().is_empty()).collect();
            let known = cells.iter().filter(|&cell| self.symbols.contains_key(cell)).count();
            if known + 1 >= self.width.max(3) && known + 2 >= cells.len() {
                return Err(not_a_row(*line));
            }
        }
        Ok(())
    }

    pub fn table(&self) -> Result<SymbolTable, Error> {
        if let Some(table) = drawing::read(&self.rows)? {
            return Ok(table);
        } else if self.split == Split::Characters {
            let (rows, notes) = rulers::strip(&self.rows);
            return characters::read(&rows).map(|table| SymbolTable { notes, ..table });
        }
        separated::read(self)
    }
}

/// Whether some line of about the greatest length has symbols run together, so that spaces are tiles and no separators.
fn has_joined_row(lines: &[Line], longest: &Line) -> bool {
    let is_joined = |line: &Line| {
        cells::words(line.text).nth(1).is_none()
            || cells::words(line.text).any(|word| !cells::is_cell(word) && !word.contains(char::is_alphanumeric))
    };
    lines.iter().any(|line| {
        line.text.trim().len() > 2
            && line.text.trim().len() + 2 >= longest.text.trim().len()
            && is_joined(line)
            && margins::numbers(line.text).is_none_or(|numbers| numbers.len() == 1)
    })
}

pub fn second_maze(line: usize) -> Error {
    Error::new(format!("line {line} begins a second maze; a file holds one, so keep just the one you want"))
}

pub fn not_a_row(line: Line) -> Error {
    let stranger = cells::words(line.text).find(|word| !cells::is_cell(word)).unwrap_or(line.text.trim());
    Error::new(format!("line {} has \"{stranger:.20}\" where a row of the maze should be", line.number))
}
