//! Ends that the lines beside a grid state in words, as in `Start (row, col): 3 5` or `from (0, 1) to (4, 6)`.

use super::named_ends::{self, Coordinate};
use crate::import::table::WrittenEnd;

/// A statement is no longer than this, in bytes.
const LONGEST_LINE: usize = 120;

/// Names for the two ends that would mean too many other things in a program.
const LOOSE_NAMES: [&str; 2] = ["s from origin initial", "g e to final"];
const FILLERS: &str = "the and in of coordinate coordinates square tile index";

/// The start and the goal, with the numbers of the lines that give each.
pub fn find<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> [Option<(WrittenEnd, Vec<usize>)>; 2] {
    let mut found: [(Vec<Coordinate>, Vec<usize>); 2] = Default::default();
    for (number, line) in lines {
        for (end, coordinates) in statements(line) {
            found[end].0.extend(coordinates);
            found[end].1.push(number);
        }
    }
    found.map(|(pair, lines)| Some((named_ends::written_end(&pair, true)?, lines)))
}

/// Whether a line is such a statement, and could be no row of tiles.
pub fn is_statement(line: &str) -> bool {
    line.len() <= LONGEST_LINE && line.contains([':', '(']) && !statements(line).is_empty()
}

/// Each end that a line names, if only its numbers, their axes and fillers follow.
fn statements(line: &str) -> Vec<(usize, Vec<Coordinate>)> {
    if line.len() > LONGEST_LINE {
        return Vec::new();
    }
    let line = line.to_lowercase();
    let mut words: Vec<&str> = line.split(|symbol: char| !symbol.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty() && !named_ends::is_filler(word) && !named_ends::is_among(FILLERS, word));
    let end_named = |word: &str| {
        named_ends::end_named(word).or_else(|| LOOSE_NAMES.iter().position(|names| named_ends::is_among(names, word)))
    };
    let statement = |words: &[&str]| Some((end_named(words[0])?, coordinates(&words[1..])?));
    words.chunk_by(|_, next| end_named(next).is_none()).filter_map(statement).collect()
}

fn coordinates(words: &[&str]) -> Option<Vec<Coordinate>> {
    let (mut axes, mut values) = (Vec::new(), Vec::new());
    for word in words {
        match named_ends::axis(word) {
            Some(axis) => axes.push(axis),
            None => values.push(word.parse::<u16>().ok()?),
        }
    }
    let is_whole = matches!((axes.len(), values.len()), (0 | 2, 2) | (1, 1));
    let coordinate = |(nth, value): (usize, u16)| Coordinate { axis: axes.get(nth).copied(), value: value.into() };
    is_whole.then(|| values.into_iter().enumerate().map(coordinate).collect())
}
