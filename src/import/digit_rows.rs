//! Finds the rows of a digit matrix among the separators, brackets, titles and code that people leave around it.

use super::checked_size;
use crate::error::{Error, bail};
use crate::grid::MAX_SIDE;

/// The most lines of text that may stand around a matrix.
const MAX_TEXT_LINES: usize = 200;
/// The most bytes that a row may take, at numpy's 25 for each tile.
const MAX_ROW_BYTES: usize = 32 * MAX_SIDE as usize;

/// A row of digits and the marks `S`, `E` and `G`.
pub struct Row {
    pub line: usize,
    pub tiles: Vec<u8>,
}

/// At least one row, all of one length and within the limits, and any line beside them that seems to place an end.
pub fn find(text: &str) -> Result<(Vec<Row>, Option<usize>), Error> {
    let mut scanner = Scanner::default();
    for (number, line) in (1..).zip(text.lines()) {
        scanner.read_line(number, line)?;
    }
    let places_an_end = |line: &str| {
        names_an_end(line)
            && words(line).filter(|word| word.parse::<u32>().is_ok()).count() >= 2
            && line.contains(['=', ':'])
    };
    let ends_line = scanner.text_lines.iter().find(|(_, line)| places_an_end(line)).map(|&(number, _)| number);
    Ok((scanner.finish()?, ends_line))
}

fn names_an_end(line: &str) -> bool {
    let name = line.split(['=', ':']).next().unwrap_or_default().trim();
    ["start", "goal", "end"].iter().any(|end| name.eq_ignore_ascii_case(end))
}

fn is_tile(symbol: char) -> bool {
    symbol.is_ascii_digit() || matches!(symbol, 'S' | 'E' | 'G')
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '\'' | '，' | '|')
}

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = |symbol: char| is_separator(symbol) || OPENING.contains(&symbol) || CLOSING.contains(&symbol);
    text.split(parts).filter(|word| !word.is_empty())
}

/// The tile that a word stands for: one character, or a whole number written as a float.
fn single_tile(word: &str) -> Option<u8> {
    match *word.as_bytes() {
        [byte] => is_tile(byte.into()).then_some(byte),
        [_, b'.', ..] | [_, b'e' | b'E', b'+', ..] => word
            .parse()
            .ok()
            .filter(|float: &f64| float.fract() == 0.0 && *float < 10.0)
            .map(|float| b'0' + float as u8),
        _ => None,
    }
}

/// The line without a comment, a leading `maze = np.array` or a trailing `, dtype=int)`.
fn without_code(line: &str) -> &str {
    let line = line.split_once("//").map_or(line, |(before, _)| before);
    // A line that begins with # is kept whole: it may be a row whose first cell a spreadsheet spoilt.
    let mut line =
        line.split_once("# ").filter(|(before, _)| !before.trim().is_empty()).map_or(line, |(before, _)| before);
    if line.trim_start().starts_with(char::is_alphabetic) && !names_an_end(line) {
        let value = line.split_once('=').map_or(line, |(_, value)| value);
        if let Some(bracket) = value.find(['[', '{'])
            && !value[..bracket].contains(is_tile)
        {
            line = &value[bracket..];
        }
    }
    line.split_once("dtype").map_or(line, |(before, _)| before)
}

/// The numbers of a line such as `10 10`, `5x7` or `21`.
fn dimensions(line: &str) -> Option<Vec<usize>> {
    let numbers = line.split(|symbol| is_separator(symbol) || matches!(symbol, 'x' | 'X' | '×' | '*'));
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with('0') && word.len() < 6);
    let numbers: Vec<usize> = numbers.filter(|word| !word.is_empty()).take(3).map(number).collect::<Option<_>>()?;
    (1..=2).contains(&numbers.len()).then_some(numbers)
}

#[derive(Default)]
struct Scanner<'a> {
    rows: Vec<Row>,
    /// A row whose closing bracket is yet to come.
    open_row: Option<Row>,
    /// How many brackets are open, and the most that ever were.
    depth: usize,
    deepest: usize,
    /// The first line of numbers, if it could give the dimensions.
    header: Option<(usize, &'a str, Vec<usize>)>,
    text_lines: Vec<(usize, &'a str)>,
    /// The rows that follow a blank line.
    block_starts: Vec<usize>,
    /// Whether the tiles of a row stand apart, as in `0 1 1`, and not together, as in `011`.
    separated: bool,
}

impl<'a> Scanner<'a> {
    fn read_line(&mut self, number: usize, line: &'a str) -> Result<(), Error> {
        if line.trim_start_matches(is_separator).is_empty() {
            if self.depth == 0 && self.block_starts.last().unwrap_or(&0) != &self.rows.len() {
                self.block_starts.push(self.rows.len());
            }
            return Ok(());
        }
        let code = without_code(line);
        if code.split(CLOSING).flat_map(|part| part.split(';')).any(|part| part.len() > MAX_ROW_BYTES) {
            bail!("line {number} is too long for a row: the limit is 4,097 tiles a side");
        }
        if self.rows.is_empty()
            && self.header.is_none()
            && self.depth == 0
            && let Some(numbers) = dimensions(code)
        {
            self.header = Some((number, code, numbers));
            Ok(())
        } else if words(code).all(|word| word.chars().all(is_tile) || single_tile(word).is_some()) {
            self.read_tiles(number, code)
        } else if self.text_lines.len() < MAX_TEXT_LINES {
            self.text_lines.push((number, code));
            Ok(())
        } else {
            Err(not_a_row(self.text_lines[0]))
        }
    }

    fn read_tiles(&mut self, number: usize, line: &str) -> Result<(), Error> {
        for piece in line.split_inclusive(CLOSING) {
            let opened = piece.matches(OPENING).count();
            if opened > 0 && self.depth == 0 && self.deepest > 1 {
                bail!("line {number} begins a second maze; a file holds one");
            }
            self.depth += opened;
            self.deepest = self.deepest.max(self.depth);
            // MATLAB ends rows with semicolons, and Python keeps them in strings.
            let semicolons_end_rows = piece.contains(';') && piece.split(';').any(|part| words(part).nth(1).is_some());
            let strings_are_rows = piece.contains(['"', '\'']) && words(piece).all(|word| single_tile(word).is_none());
            let ends_row = |symbol| semicolons_end_rows && symbol == ';' || strings_are_rows && symbol == ',';
            for part in piece.split_inclusive(ends_row) {
                self.extend_row(number, part)?;
                if part.ends_with(ends_row) || part.ends_with(CLOSING) {
                    self.end_row()?;
                }
            }
            self.depth = self.depth.saturating_sub(usize::from(piece.ends_with(CLOSING)));
        }
        // Inside a row's own brackets, the row may go on in the next line.
        if self.depth < 2 { self.end_row() } else { Ok(()) }
    }

    fn extend_row(&mut self, number: usize, text: &str) -> Result<(), Error> {
        let inside = text.trim_matches(is_separator);
        if [",,", ";;", ", ,"].iter().any(|gap| inside.contains(gap)) {
            bail!("line {number} has an empty field where a tile should be");
        }
        let separated = words(text).nth(1).is_some();
        self.separated |= separated;
        for word in words(text) {
            let row = self.open_row.get_or_insert_with(|| Row { line: number, tiles: Vec::new() });
            match single_tile(word) {
                Some(tile) => row.tiles.push(tile),
                None if separated => bail!("line {number} has {word:.12}, but a tile is a single digit"),
                None => row.tiles.extend(word.bytes()),
            }
        }
        self.open_row.as_ref().map_or(Ok(()), |row| checked_size(row.tiles.len(), 1).map(drop))
    }

    fn end_row(&mut self) -> Result<(), Error> {
        self.rows.extend(self.open_row.take());
        checked_size(1, self.rows.len().max(1)).map(drop)
    }

    fn finish(mut self) -> Result<Vec<Row>, Error> {
        self.end_row()?;
        let promised = self.settle_header()?;
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else {
            let with_digits = self.text_lines.iter().find(|(_, line)| words(line).filter_map(single_tile).count() > 1);
            return with_digits.map_or_else(|| checked_size(0, 0).map(|_| Vec::new()), |&line| Err(not_a_row(line)));
        };
        let width = self.rows[self.rows.len() / 2].tiles.len();
        for &(number, line) in &self.text_lines {
            let is_comment = line.trim_start().starts_with("# ");
            if (first.line..last.line).contains(&number) && !is_comment || self.holds_a_row(line, width) {
                return Err(not_a_row((number, line)));
            }
        }
        if let Some(second) = self.second_maze().filter(|_| !promised) {
            bail!("line {} seems to begin a second maze; if it does not, remove the blank line above it", second.line);
        }
        let is_usual =
            |length: usize| self.rows.iter().filter(|row| row.tiles.len() == length).count() * 2 >= self.rows.len();
        let width = if is_usual(first.tiles.len()) { first.tiles.len() } else { width };
        if let Some(odd) = self.rows.iter().find(|row| row.tiles.len() != width) {
            bail!("line {} has a row of {} tiles, but the other rows have {width}", odd.line, odd.tiles.len());
        }
        if width > 3 && first.tiles[0] <= b'1' && first.tiles.windows(2).all(|pair| pair[0] + 1 == pair[1]) {
            bail!("line {} looks like column numbers and not like tiles: remove it", first.line);
        }
        Ok(self.rows)
    }

    /// Decides whether the first line of numbers is a row, and says whether it gave the right dimensions instead.
    fn settle_header(&mut self) -> Result<bool, Error> {
        let Some((number, line, numbers)) = self.header.take() else { return Ok(false) };
        let (width, height) = (self.rows.first().map(|row| row.tiles.len()), self.rows.len());
        // Some count cells where we count tiles.
        let gives = |number: usize, side: usize| number == side || (number > 1 && 2 * number + 1 == side);
        let fits = width.is_some_and(|width| match numbers[..] {
            [a, b] => gives(a, height) && gives(b, width) || gives(a, width) && gives(b, height),
            _ => gives(numbers[0], height),
        });
        let as_row: Option<Vec<u8>> = match numbers[..] {
            [_] => Some(words(line).flat_map(str::bytes).collect()),
            _ => words(line).map(single_tile).collect(),
        };
        let as_row = as_row
            .filter(|tiles| tiles.iter().all(u8::is_ascii_digit) && width.is_none_or(|width| tiles.len() == width));
        match as_row {
            Some(tiles) if !fits || tiles.iter().all(|&tile| tile <= b'1') => {
                self.rows.insert(0, Row { line: number, tiles });
                self.block_starts.iter_mut().for_each(|start| *start += 1);
                checked_size(1, self.rows.len()).map(|_| false)
            }
            _ if fits => Ok(true),
            _ => bail!(
                "line {number}, \"{}\", is neither a row nor the size of the {height} rows of {} tiles below it",
                line.trim(),
                width.unwrap_or(0)
            ),
        }
    }

    /// Whether a line of text has a row's worth of tiles, or is a row with a slip in it.
    fn holds_a_row(&self, line: &str, width: usize) -> bool {
        let is_used = |tile: u8| tile <= b'1' || self.rows.iter().take(3).any(|row| row.tiles.contains(&tile));
        let mostly = |tiles: usize, all: usize| {
            tiles >= width || (all.abs_diff(width) <= 1 && tiles * 2 > width && !line.contains('='))
        };
        if self.separated {
            let tiles = line.split([':', '=']).flat_map(words).filter_map(single_tile).filter(|&tile| is_used(tile));
            mostly(tiles.count(), words(line).count())
        } else {
            words(line).any(|word| {
                mostly(word.bytes().filter(|&byte| byte.is_ascii_digit() && is_used(byte)).count(), word.len())
            })
        }
    }

    /// The row after a blank line, if the blocks around it are mazes in their own right.
    fn second_maze(&self) -> Option<&Row> {
        let mut edges = vec![0];
        edges.extend(self.block_starts.iter().copied().filter(|&start| start < self.rows.len()));
        edges.push(self.rows.len());
        let blocks: Vec<&[Row]> = edges.windows(2).map(|edge| &self.rows[edge[0]..edge[1]]).collect();
        let is_whole = |rows: &[Row]| {
            let (top, bottom) = (&rows[0].tiles, &rows[rows.len() - 1].tiles);
            let is_solid = |row: &[u8]| row.iter().filter(|&&tile| tile != top[0]).count() <= (row.len() / 4).min(2);
            rows.len() > 1
                && (rows.len() == top.len() || rows.len() > 2 && top[0] == b'1' && is_solid(top) && is_solid(bottom))
        };
        let second = &blocks.get(1)?[0];
        let all_tall = blocks.iter().all(|block| block.len() > 1);
        let two_whole = blocks.iter().filter(|block| is_whole(block)).count() > 1;
        let alike = blocks[0].len() == blocks[1].len() || blocks.iter().any(|block| is_whole(block));
        (two_whole || all_tall && alike && !is_whole(&self.rows)).then_some(second)
    }
}

fn not_a_row((number, line): (usize, &str)) -> Error {
    let stranger = words(line).find(|word| !word.chars().all(is_tile) && single_tile(word).is_none());
    Error::new(format!("line {number} has \"{:.20}\" where a row of digits should be", stranger.unwrap_or_default()))
}
