//! Finds the grid in a text, among the titles, numbers and code that people leave around it.

mod block;
mod cell_list;
mod cell_walls;
mod cells;
mod characters;
mod code;
mod drawing;
mod margins;
mod moving_ai;
mod named_ends;
mod notebook;
mod rulers;
mod separated;
mod stated_ends;
mod wall_bits;
mod wall_matrices;
mod written_legend;

use std::ops::RangeInclusive;

use block::Block;

use super::table::WrittenEnd;
use super::{SymbolTable, checked_size};
use crate::error::{Error, bail};

/// Room for the largest maze, double-spaced, in a long program.
const MAX_LINES: usize = 200_000;

/// A text with more lines of words than this, after the comments at its top, may well have no maze in it.
const MOST_TITLE_LINES: usize = 5;

/// A line of the text, or a row that code holds.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with("# ") && cells::is_prose(self.text) || self.text.starts_with("//")
    }
}

pub fn read(text: &str) -> Result<SymbolTable, Error> {
    if !notebook::recognises(text) {
        return find_grid(text);
    }
    let mut table = find_grid(&notebook::code(text)?).map_err(|error| error.about("the notebook's code"))?;
    table.notes.insert(0, "Only the notebook's code is read, and its lines counted.".into());
    Ok(table)
}

fn find_grid(text: &str) -> Result<SymbolTable, Error> {
    let lines: Vec<Line> =
        (1..).zip(text.lines()).take(MAX_LINES + 1).map(|(number, text)| Line { number, text }).collect();
    if lines.len() > MAX_LINES {
        bail!("the text is over the limit of 200,000 lines; a maze has at most 4,097 tiles a side");
    } else if let Some(line) = lines.iter().find(|line| line.text.contains("\u{1b}[")) {
        bail!("line {} has a terminal's codes for colours or the cursor; save the maze without them", line.number);
    } else if moving_ai::recognises(text) {
        return moving_ai::read(&lines);
    } else if let Some(table) = cell_list::read(&lines)? {
        return Ok(table);
    }

    let without_comments = code::without_comments(text);
    let mut blocks: Vec<Block> =
        code::lists(&without_comments)?.into_iter().flat_map(|rows| Block::all_in(&rows, true)).collect();
    // A text that is one list of lists and its name holds a grid, however slight.
    let is_all = matches!(&blocks[..], [only] if code::is_one_nested_list(&lines, only.span()));
    blocks.retain(|block| is_all || block.rows.len() > 1 && block.width > 1);
    let mut plain = lines.iter().map(|&line| code::outside_quotes(line)).collect::<Vec<_>>();
    // Two pairs are likelier to be the ends of a grid beside them.
    for span in
        blocks.iter().filter(|block| block.width > 2 || block.rows.len() > 2 && block.weight().0).map(Block::span)
    {
        plain[span.start() - 1..*span.end()].fill(Line { number: 0, text: "code" });
    }
    for block in &mut blocks {
        // Its name is on its first line, or alone on the one above.
        let mut above = lines[..*block.span().start()].iter().rev().take(2);
        block.is_side_table =
            above.find(|line| line.text.contains('=')).is_some_and(|line| code::is_side_table(line.text));
    }
    let is_json =
        text.trim_start().starts_with(['{', '[']) && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    // In JSON, every row is in a list or a string.
    if !is_json && !is_all {
        blocks.extend(Block::all_in(&plain, false));
    }

    let is_wordy = lines
        .iter()
        .skip_while(|line| line.is_comment())
        .filter(|line| cells::is_prose(line.text))
        .nth(MOST_TITLE_LINES)
        .is_some();
    let likely = (0..blocks.len()).filter(|&place| !is_wordy || blocks[place].stands_out());
    let Some(best) = likely.max_by_key(|&place| (blocks[place].weight(), std::cmp::Reverse(place))) else {
        if is_json {
            bail!(
                "this JSON has no rows of numbers or symbols; a flat list, or an object for each cell or wall, is not read"
            );
        }
        let with_digits =
            lines.iter().find(|line| cells::words(line.text).filter(|word| word.len() == 1 && *word < "2").count() > 1);
        return Err(with_digits.filter(|_| !is_wordy).map_or_else(super::no_maze, |line| block::not_a_row(*line)));
    };
    let best = blocks.swap_remove(best);
    checked_size(best.width.div_ceil(characters::WIDEST_TILE), 1)?;
    let surroundings = blocks.iter().try_for_each(|other| best.check_against(other, &lines));
    let surroundings = surroundings.and_then(|()| best.check_neighbours(&plain));

    let mut table = best.table().map_err(|error| surroundings.clone().err().unwrap_or(error))?;
    table.flaw = surroundings.err().or(table.flaw);
    let used = margins::read(&mut table, &best, text).unwrap_or_else(|flaw| {
        table.heed(Err(flaw));
        Vec::new()
    });
    if let Some(line) = lines[*best.span().end()..].iter().find(|line| code::sets_tiles(line.text)) {
        table.heed(Err(Error::new(format!("line {} changes the grid, and mazerace runs no code", line.number))));
    }
    if let Some(walls) = wall_bits::read(&table)?.or(wall_matrices::read(&table, &best)?) {
        let [written_ends, possible_ends] =
            [table.written_ends, table.possible_ends].map(|ends| ends.map(|end| end.map(WrittenEnd::in_tiles)));
        table = SymbolTable { written_ends, possible_ends, unused_end: table.unused_end, ..walls };
    }
    if table.flaw.is_some() && table.size.width <= 4 && table.numbers_over_one() >= table.size.width.max(2) as usize {
        table.flaw = Some(Error::new(
            "the numbers seem to list coordinates, such as those of walls; mazerace reads a grid with a symbol for each tile",
        ));
    }
    let passed = lines.iter().filter(|line| {
        line.text.contains(char::is_alphanumeric) && !best.span().contains(&line.number) && !used.contains(&line.number)
    });
    table.notes.extend(passed_over(&passed.map(|line| line.number).collect::<Vec<_>>(), best.span()));
    Ok(table)
}

/// Such as "Passed over: lines 1 to 3 and 12."
fn passed_over(numbers: &[usize], grid: RangeInclusive<usize>) -> Option<String> {
    let (above, below) = numbers.split_at(numbers.partition_point(|number| number < grid.start()));
    let range = |numbers: &[usize]| match numbers {
        [] => None,
        [only] => Some(only.to_string()),
        [first, .., last] => Some(format!("{first} to {last}")),
    };
    let ranges: Vec<String> = [above, below].into_iter().filter_map(range).collect();
    (!numbers.is_empty())
        .then(|| format!("Passed over: line{} {}.", if numbers.len() == 1 { "" } else { "s" }, ranges.join(" and ")))
}
