//! Maps with a character to a tile. Editors add and trim their spaces, so it has to be found which of those are tiles.

use std::collections::BTreeSet;

use super::Line;
use crate::error::Error;
use crate::import::table::TableBuilder;
use crate::import::{SymbolTable, checked_size};

/// The most characters that a tile takes, with its separators, in any spelling.
pub const WIDEST_TILE: usize = 4;

/// Whether a row could be an outer wall: one symbol all along, but for two gaps.
pub fn is_solid(row: &str, width: usize) -> bool {
    let row = row.trim();
    let after_corner = row.strip_prefix(['+', '┌', '╔']).unwrap_or(row);
    let same = row.chars().filter(|&symbol| after_corner.starts_with(symbol)).count();
    same >= 3 && same + 2 >= row.chars().count().max(width.min(row.len() + 2))
}

pub fn read(lines: &[Line]) -> Result<SymbolTable, Error> {
    let filled = || lines.iter().filter(|line| !line.is_blank());
    checked_size(1, filled().count())?;
    let is_space = char::is_whitespace;
    let indent_of = |line: &Line| line.text.chars().take_while(|&symbol| is_space(symbol)).count();
    let end_of = |line: &Line| line.text.trim_end().chars().count();
    let (indent, end) = (filled().map(indent_of).min().unwrap_or(0), filled().map(end_of).max().unwrap_or(0));

    let has_inner_spaces = filled().any(|line| line.text.trim().contains(is_space));
    // One or two symbols to a row may all be in even columns by chance.
    let is_spaced = filled().any(|line| line.text.split_whitespace().nth(2).is_some())
        && filled().all(|line| line.text.chars().skip(indent + 1).step_by(2).all(is_space));
    // Emoji and blocks are often doubled, to make the tiles square.
    let is_doubled = end - indent > 8
        && filled().count() > 2
        && filled().all(|line| {
            let mut symbols = line.text.trim_end().chars().skip(indent);
            std::iter::from_fn(|| Some((symbols.next()?, symbols.next())))
                .all(|(a, b)| b == Some(a) && !a.is_ascii_alphanumeric())
        })
        && lines.array_windows().any(|[a, b]| a.text != b.text)
        && !lines.chunks(2).all(|pair| pair[0].text == pair[pair.len() - 1].text);
    let pitch = if is_spaced || is_doubled { 2 } else { 1 };
    // With two symbols of its own to fill the map, and no space among them, no space is a tile.
    let spaces_are_tiles = has_inner_spaces && !is_spaced
        || repeated_symbols(lines) < 2
        || is_spaced && filled().any(|line| line.text.trim().contains("   "));

    // Spaces around an outer wall are margin. Around anything else they are floor, where no editor can have added them.
    let is_side = |is_at_side: &dyn Fn(&Line) -> bool| {
        filled().count() > 2 && filled().filter(|line| !is_at_side(line)).count() + lines.len() - filled().count() <= 2
    };
    let has_top = is_solid(lines[0].text, end - indent);
    let left = if !spaces_are_tiles || is_spaced || has_top && is_side(&|line| indent_of(line) == indent) {
        indent
    } else {
        0
    };
    let lengths: BTreeSet<usize> =
        lines.iter().map(|line| line.text.chars().count()).filter(|&length| length > 0).collect();
    let keeps_right = spaces_are_tiles && lengths.len() == 1 && !(has_top && is_side(&|line| end_of(line) == end));
    let right = lengths.first().copied().filter(|_| keeps_right).unwrap_or(end);

    let (rows, is_one_maze) = without_blank_lines(lines, right - left, spaces_are_tiles);
    let size = checked_size((right - left).div_ceil(pitch), rows.len())?;
    let mut ends: Vec<usize> = filled().map(end_of).collect();
    ends.sort_unstable();
    let usual = ends.get(ends.len() / 2).copied().unwrap_or(end);
    let mut table = TableBuilder::new(size);
    let filler = if spaces_are_tiles { " " } else { SymbolTable::MISSING };
    for row in &rows {
        let symbols = row.text.matches(|_| true).skip(left).step_by(pitch).chain(std::iter::repeat(filler));
        symbols.take(size.width as usize).try_for_each(|symbol| table.push(symbol))?;
    }
    let mut table = table.finish();
    table.heed(is_one_maze);
    if let Some(odd) = rows.iter().find(|row| end_of(row) != usual).filter(|_| !spaces_are_tiles) {
        let [own, usual] = [end_of(odd), usual].map(|end| (end - left).div_ceil(pitch));
        table.heed(Err(Error::new(format!("line {} has {own} tiles, but the other rows have {usual}", odd.number))));
    }
    Ok(table)
}

/// How many different symbols occur more than once, as far as the first rows show.
fn repeated_symbols(lines: &[Line]) -> usize {
    let (mut seen, mut repeated) = (BTreeSet::new(), BTreeSet::new());
    for symbol in lines.iter().take(64).flat_map(|line| line.text.chars()).filter(|symbol| !symbol.is_whitespace()) {
        repeated.extend((!seen.insert(symbol)).then_some(symbol));
    }
    repeated.len()
}

/// Keeps the blank lines that are rows of floor. At one that parts two mazes, it ends with an error.
fn without_blank_lines<'a>(
    lines: &[Line<'a>],
    width: usize,
    spaces_are_tiles: bool,
) -> (Vec<Line<'a>>, Result<(), Error>) {
    let is_row = |line: &Line| !line.is_blank() || spaces_are_tiles && line.text.chars().count() >= width;
    let runs: Vec<&[Line]> = lines.split(|line| !is_row(line)).filter(|run| !run.is_empty()).collect();
    let is_double_spaced = runs.len() > 2 && runs.iter().all(|run| run.len() == 1);
    let is_walled = is_solid(lines[0].text, width)
        && runs.iter().flat_map(|run| run.iter()).filter(|row| row.text.starts_with(' ')).count() <= 2;
    for [above, below] in runs.array_windows() {
        let are_whole = is_solid(above[above.len() - 1].text, 0) && is_solid(below[0].text, 0)
            || !spaces_are_tiles && !is_walled && below.len() > 1 && above.len() == below.len();
        if above.len() > 1 && are_whole {
            let first = lines.iter().filter(|line| is_row(line) && line.number < below[0].number);
            return (first.copied().collect(), Err(super::block::second_maze(below[0].number)));
        }
    }
    let keeps_blanks = spaces_are_tiles && !is_double_spaced && !is_walled;
    (lines.iter().filter(|line| keeps_blanks || is_row(line)).copied().collect(), Ok(()))
}
