//! The size, start and goal that stand above or below a grid.

use super::block::Block;
use super::cells::Split;
use super::{named_ends, stated_ends, written_legend};
use crate::error::{Error, bail};
use crate::import::table::{SymbolTable, WrittenEnd};

/// A size and two ends.
const MOST_NUMBERS: usize = 6;
/// With more lines than this beside its grid, a text is a program or an essay, and loose words in it say nothing.
const MOST_LINES: usize = 24;

/// The numbers of a line that has nothing else, such as `10 10`, `5x7` or `(1, 3)`.
pub fn numbers(line: &str) -> Option<Vec<u32>> {
    let words = line
        .split(|symbol: char| symbol.is_whitespace() || ",;xX×*()[]".contains(symbol))
        .filter(|word| !word.is_empty());
    let number = |word: &str| word.parse().ok().filter(|_| word.len() < 5 && (word == "0" || !word.starts_with('0')));
    words
        .take(MOST_NUMBERS + 1)
        .map(number)
        .collect::<Option<Vec<_>>>()
        .filter(|numbers| (1..=MOST_NUMBERS).contains(&numbers.len()))
}

/// Whether numbers are a grid's size. Some count cells where we count tiles, or leave the outer wall out.
fn is_size(numbers: &[u32], width: usize, height: usize) -> bool {
    let counts: [fn(usize) -> usize; 3] = [|tiles| tiles, |cells| 2 * cells + 1, |inner| inner + 2];
    counts.into_iter().enumerate().any(|(nth, tiles)| match *numbers {
        _ if nth > 0 && numbers.iter().any(|&number| number < 2) => false,
        [a, b] => [[width, height], [height, width]].contains(&[a, b].map(|side| tiles(side as usize))),
        [rows] => tiles(rows as usize) == height,
        _ => false,
    })
}

/// Whether a line that could pass for a row is the size of the others.
pub fn is_plainly_a_size(line: &str, block: &Block, height: usize) -> bool {
    numbers(line).filter(|numbers| block.width > 1 || numbers.len() > 1).is_some_and(|numbers| {
        let is_other_shape = block.split.width(line) != Some(block.width);
        let has_separators =
            block.split == Split::Characters && numbers.len() > 1 && !block.has_symbol("0") && !block.has_symbol("1");
        has_separators
            || (is_other_shape || !is_like_tiles(line, block) && numbers.len() <= 2)
                && is_size(&numbers[..numbers.len().min(2)], block.width, height)
    })
}

/// Whether a line beside a character map has its size among other signs, as `11x21* o12` does.
pub fn mentions_size(line: &str, block: &Block, height: usize) -> bool {
    let runs = line.split(|symbol: char| !symbol.is_ascii_digit()).filter(|run| !run.is_empty());
    let size: Vec<usize> = runs.take(2).map_while(|run| run.parse().ok()).collect();
    let has_digits = || "0123456789".matches(|_| true).any(|digit| block.has_symbol(digit));
    block.split == Split::Characters
        && (size == [block.width, height] || size == [height, block.width])
        && (block.split.width(line) != Some(block.width) || block.width > 4 && !has_digits())
}

/// Whether a line gives the size that a grid would have with one row less.
pub fn has_one_row_less(line: &str, width: usize, height: usize) -> bool {
    numbers(line).is_some_and(|size| is_size(&size, width, height - 1) && !is_size(&size, width, height))
}

/// Whether a line is two pairs, and not all of them tiles.
pub fn are_ends(line: &str, block: &Block) -> bool {
    numbers(line).is_some_and(|numbers| numbers.len() == 4) && !is_like_tiles(line, block)
}

fn is_like_tiles(line: &str, block: &Block) -> bool {
    block.split.cells(line.trim()).all(|cell| block.has_symbol(cell) || matches!(cell, "0" | "1"))
}

/// Notes the ends in the table, and gives the numbers of the lines that it understood.
pub fn read(table: &mut SymbolTable, block: &Block, text: &str) -> Result<Vec<usize>, Error> {
    Ok([read_numbers(table, block)?, read_words(table, block, text)].concat())
}

/// Lines of nothing but numbers: a size, and perhaps two ends.
fn read_numbers(table: &mut SymbolTable, block: &Block) -> Result<Vec<usize>, Error> {
    let (width, height) = (table.size.width as usize, table.size.height as usize);
    let mut lines: Vec<_> = block.beside.iter().filter_map(|line| Some((line, numbers(line.text)?))).collect();
    // A lone 0 is no size. It counts something that there is none of, or ends a judge's input.
    lines.retain(|(_, numbers)| numbers[..] != [0] || block.has_symbol("0"));
    // Nor is a 1 that stands alone above the grid: it counts the test cases.
    if let [(line, numbers)] = &lines[..]
        && numbers[..] == [1]
        && line.number < *block.span().start()
        && width > 4
    {
        lines.clear();
    }
    let all: Vec<u32> = lines.iter().flat_map(|(_, numbers)| numbers).copied().collect();
    // A count of test cases may come before the size.
    let splits = [(0, 2), (0, 1), (1, 2), (1, 1)].into_iter().filter(|&(before, length)| before + length <= all.len());
    let mut sizes = splits.filter(|&(before, length)| {
        is_size(&all[before..before + length], width, height) && (before == 0 || all[0] == 1)
    });
    let after_size = sizes.clone().map(|(before, length)| &all[before + length..]).find(|rest| rest.len() == 4);
    let before_size = all.split_at_checked(4).filter(|(_, size)| is_size(size, width, height)).map(|(ends, _)| ends);
    let has_size = sizes.next().is_some();
    if let &[a, b, c, d] = after_size.or(before_size).unwrap_or(if has_size { &[] } else { &all }) {
        table.written_ends = [[a, b], [c, d]].map(|pair| Some(WrittenEnd { pair: pair.map(i64::from), axes: None }));
    } else if let Some((line, numbers)) = lines.first().filter(|_| !has_size) {
        let (number, text) = (line.number, line.text.trim());
        if block.split != Split::Characters && block.split.cells(text).all(|cell| block.has_symbol(cell)) {
            bail!("line {number} has a row of {} tiles, but the other rows have {width}", numbers.len());
        }
        bail!(
            "line {number}, \"{text}\", is neither a row nor the size of the {height} rows of {width} tiles beside it"
        );
    }
    let is_understood = table.written_ends[0].is_some() || all.len() <= 2;
    Ok(lines.iter().filter(|_| is_understood).map(|(line, _)| line.number).collect())
}

/// Legends, and ends that have names. These win over bare numbers.
fn read_words(table: &mut SymbolTable, block: &Block, text: &str) -> Vec<usize> {
    let (width, height) = (table.size.width as usize, table.size.height as usize);
    let mut used = Vec::new();
    let beside = (1..).zip(text.lines()).filter(|(number, _)| !block.span().contains(number));
    let (legend_lines, items) = written_legend::find(beside.clone()).unwrap_or_default();
    if table.take_written(items) {
        used.extend(&legend_lines);
    }
    let mut named = named_ends::find(text);
    let is_data = !block.is_in_code && beside.clone().nth(MOST_LINES).is_none();
    let labelled = labelled_pairs(beside.clone(), width, height);
    let beside = beside.take(if is_data { MOST_LINES } else { 0 });
    for (end, stated) in named.ends.iter_mut().zip(stated_ends::find(beside.clone())) {
        if let Some((stated, lines)) = stated.filter(|_| end.is_none()) {
            *end = Some(stated);
            named.used.extend(lines);
        }
    }
    // A comment's sign is no symbol to give a cost to.
    for (number, line) in beside.clone() {
        if table.take_written(written_legend::costs(line.trim_start_matches(['#', '/', '%']))) {
            used.push(number);
        }
    }
    let is_left = |line: &usize| !legend_lines.contains(line) && !named.used.contains(line);
    let labelled = Vec::from_iter(labelled.into_iter().filter(|(line, _)| is_left(line)));
    table.written_ends = [0, 1].map(|end| named.ends[end].or(table.written_ends[end]));
    // A program has many pairs, but its ends are set one after the other.
    let is_an_end = |line: usize| named.used.contains(&line) || labelled.iter().any(|other| other.0 == line);
    let possible = labelled.iter().filter(|(line, _)| is_data || is_an_end(line - 1) || is_an_end(line + 1));
    if possible.clone().count() == table.written_ends.iter().filter(|end| end.is_none()).count() {
        let mut possible = possible.map(|&(_, end)| end);
        table.possible_ends = table.written_ends.map(|end| end.map_or_else(|| possible.next(), |_| None));
    }
    let loose = labelled.iter().map(|&(line, _)| line).filter(|_| is_data);
    table.unused_end = named.unused.iter().copied().filter(is_left).chain(loose).next();
    [used, named.used].concat()
}

/// In any language, a label with a pair of numbers may well be an end. Each comes with the number of its line.
fn labelled_pairs<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    width: usize,
    height: usize,
) -> Vec<(usize, WrittenEnd)> {
    let pair = |(number, line): (usize, &str)| {
        let statement = line.split('#').flat_map(|part| part.split("//")).find(|part| !part.trim().is_empty())?;
        let (_, value) = statement.rsplit_once([':', '='])?;
        let pair: [u32; 2] = numbers(value)?.try_into().ok()?;
        let may_be_a_tile = pair.iter().all(|&at| at as usize <= width.max(height)) && !is_size(&pair, width, height);
        may_be_a_tile.then_some((number, WrittenEnd { pair: pair.map(i64::from), axes: None }))
    };
    lines.filter_map(pair).take(MOST_LINES).collect()
}
