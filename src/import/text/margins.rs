//! The size, start and goal that stand above or below a grid.

use super::block::Block;
use super::cells::Split;
use crate::error::{Error, bail};
use crate::import::{LegendItem, Meaning, SymbolTable};

/// A size and two ends.
const MOST_NUMBERS: usize = 6;
/// Ends are looked for in so many bytes at either end of a file.
const SEARCHED_BYTES: usize = 1 << 16;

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
    numbers(line).is_some_and(|numbers| {
        let is_like_tiles =
            block.split.cells(line.trim()).all(|cell| block.has_symbol(cell) || matches!(cell, "0" | "1"));
        let is_other_shape = block.split.width(line) != Some(block.width);
        let has_separators =
            block.split == Split::Characters && numbers.len() > 1 && !block.has_symbol("0") && !block.has_symbol("1");
        has_separators
            || (is_other_shape || !is_like_tiles && numbers.len() <= 2)
                && is_size(&numbers[..numbers.len().min(2)], block.width, height)
    })
}

/// Notes the ends in the table, and gives the numbers of the lines that it understood.
pub fn read(table: &mut SymbolTable, block: &Block, text: &str) -> Result<Vec<usize>, Error> {
    let (width, height) = (table.size.width as usize, table.size.height as usize);
    let lines: Vec<_> = block.beside.iter().filter_map(|line| Some((line, numbers(line.text)?))).collect();
    let all: Vec<u32> = lines.iter().flat_map(|(_, numbers)| numbers).copied().collect();
    // A count of test cases may come before the size.
    let splits = [(0, 2), (0, 1), (1, 2), (1, 1)].into_iter().filter(|&(before, length)| before + length <= all.len());
    let mut sizes = splits.filter(|&(before, length)| {
        is_size(&all[before..before + length], width, height) && (before == 0 || all[0] == 1)
    });
    let rest = sizes.clone().map(|(before, length)| &all[before + length..]).find(|rest| rest.len() == 4);
    let has_size = sizes.next().is_some();
    if let &[a, b, c, d] = rest.unwrap_or(if has_size { &[] } else { &all }) {
        table.written_ends = [Some([a, b]), Some([c, d])];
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
    let mut used: Vec<usize> =
        lines.iter().take(if is_understood { lines.len() } else { 0 }).map(|(line, _)| line.number).collect();

    let names = [
        &["start", "begin", "source", "src", "entrance", "entry"][..],
        &["goal", "end", "finish", "exit", "target", "dest", "destination"],
    ];
    for (end, names) in names.into_iter().enumerate() {
        if let Some((line, pair)) = named_pair(text, names) {
            table.written_ends[end] = Some(pair);
            used.push(line);
        }
    }
    let names_an_end = |(_, line): &(usize, &str)| {
        let names =
            |end: usize| table.written_ends[end].is_none() && line.to_lowercase().contains(["start", "goal"][end]);
        line.contains(['=', ':']) && line.contains(char::is_numeric) && (names(0) || names(1))
    };
    let beside = || (1..).zip(text.lines()).filter(|(number, _)| !block.span().contains(number));
    let legend = beside().find_map(|(number, line)| Some((number, written_legend(line)?)));
    if let Some((number, _)) = beside().filter(names_an_end).find(|(_, line)| written_legend(line).is_none()) {
        table.notes.push(format!("Line {number} may name an end, but is not used: set the start and goal yourself."));
    }
    if let Some((number, legend)) = legend {
        table.written_legend = legend;
        used.push(number);
    }
    Ok(used)
}

/// Such as `# 0 is a wall, 1 is a path`. It takes a wall and a second meaning, since `walls = 0` may be a counter.
fn written_legend(line: &str) -> Option<Vec<LegendItem>> {
    let meaning = |word: &str| match word.trim_end_matches('s') {
        "wall" | "obstacle" | "blocked" => Some(Meaning::WALL),
        "path" | "open" | "free" | "floor" | "empty" => Some(Meaning::FLOOR),
        "start" => Some(Meaning::Start),
        "goal" | "end" | "exit" => Some(Meaning::Goal),
        _ => None,
    };
    let is_digit = |word: &str| word.parse::<u8>().is_ok_and(|number| number <= 9);
    let line = line.to_lowercase();
    let words = line.split(|symbol: char| !symbol.is_alphanumeric());
    let mut words: Vec<&str> = words.filter(|word| is_digit(word) || meaning(word).is_some()).collect();
    // "open path" is one meaning.
    words.dedup_by(|a, b| meaning(a).is_some() && meaning(a) == meaning(b));
    let digit = usize::from(!is_digit(words.first()?));
    let item = |pair: &[&str]| {
        let symbol = pair.get(digit).filter(|word| is_digit(word))?.to_string();
        Some(LegendItem { symbol, meaning: meaning(pair.get(1 - digit)?)? })
    };
    let items: Vec<LegendItem> = words.chunks(2).map(item).collect::<Option<_>>()?;
    let is_consistent = items.len() <= 10
        && items.iter().all(|item| items.iter().filter(|other| other.symbol == item.symbol).count() == 1);
    (items.len() > 1 && is_consistent && items.iter().any(|item| item.meaning == Meaning::WALL)).then_some(items)
}

/// The line and the numbers of the first `start = (3, 1)`, `"start": [3, 1]` or `Start point 3 1`.
fn named_pair(text: &str, names: &[&str]) -> Option<(usize, [u32; 2])> {
    let starts = (0..text.len().min(SEARCHED_BYTES)).chain(text.len().saturating_sub(SEARCHED_BYTES)..text.len());
    let is_word_start = |&at: &usize| text.is_char_boundary(at) && !text[..at].ends_with(char::is_alphabetic);
    starts.filter(is_word_start).find_map(|at| {
        let rest = &text[at..text.floor_char_boundary(at + 80)];
        let name =
            names.iter().find(|name| rest.get(..name.len()).is_some_and(|word| word.eq_ignore_ascii_case(name)))?;
        let (between, rest) =
            rest[name.len()..].split_at(rest[name.len()..].find(|symbol: char| symbol.is_ascii_digit())?);
        let is_filler = |word: &str| {
            ["", "pos", "position", "point", "node", "cell", "at", "is", "new", "int"].contains(&&*word.to_lowercase())
        };
        // In `start, goal = (0, 3), (2, 0)`, the next pair is not this name's.
        let before = text[..at].trim_end_matches(' ').strip_suffix(',');
        let is_second_name =
            between.contains('=') && before.is_some_and(|before| before.ends_with(char::is_alphabetic));
        let is_assigned = between.split(|symbol: char| !symbol.is_alphabetic()).all(is_filler)
            && !between.contains(['-', '+', ';', ',', '<', '>', '!', '.'])
            && !between.contains("==")
            && !is_second_name
            && !between.trim_end_matches(['\n', ' ']).contains('\n');
        let numbers = rest
            .split(|symbol: char| {
                !(symbol.is_ascii_digit() || " ,\t".contains(symbol) || symbol == '\n' && between.contains('['))
            })
            .next()?;
        let pair: [u32; 2] = self::numbers(numbers)?.try_into().ok().filter(|_| is_assigned)?;
        Some((text[..at].matches('\n').count() + 1, pair))
    })
}
