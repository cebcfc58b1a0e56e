//! Grids whose tiles are parted by spaces, commas or a spreadsheet's fields.

use super::block::{Block, not_a_row};
use super::{Line, rulers};
use crate::error::Error;
use crate::import::table::TableBuilder;
use crate::import::{SymbolTable, checked_size};

pub fn read(block: &Block) -> Result<SymbolTable, Error> {
    let is_filled = |row: &&Line| block.split.width(row.text) != Some(0);
    let has_gaps = block
        .rows
        .iter()
        .filter(is_filled)
        .any(|row| block.split.cells(row.text).take(block.width).skip(1).any(str::is_empty));
    let rows: Vec<Line> =
        block.rows.iter().filter(|row| is_filled(row) || has_gaps && !row.is_blank()).copied().collect();
    let width = if has_gaps {
        rows.iter().filter_map(|row| block.split.width(row.text)).max().unwrap_or(0)
    } else {
        block.width
    };
    checked_size(width - 1, rows.len().max(2) - 1)?;
    let mut flaw = None;
    for row in &rows {
        match block.split.width(row.text) {
            None => return Err(not_a_row(*row)),
            Some(own)
                if own != width
                    && !has_gaps
                    && !(own + 1 == width
                        && row.number == rows[0].number
                        && is_numbering(block, &rows[..1], false)) =>
            {
                let number = row.number;
                flaw =
                    flaw.or(Some(format!("line {number} has a row of {own} tiles, but the other rows have {width}")));
            }
            Some(_) => {}
        }
    }
    let runs: Vec<usize> =
        block.rows.split(|row| !is_filled(&row)).map(<[Line]>::len).filter(|&length| length > 0).collect();
    if !has_gaps
        && runs.len() > 1
        && rows.len() != width
        && runs.iter().all(|&run| run > 1)
        && (runs[0] == runs[1] || runs.contains(&width) || runs[1] > 2)
    {
        let number = rows[runs[0]].number;
        flaw = flaw.or(Some(format!(
            "line {number} seems to begin a second maze; if it does not, remove the blank line above it"
        )));
    }

    let has_header = is_numbering(block, &rows[..1], false);
    let rows = &rows[usize::from(has_header)..];
    let skipped = usize::from(is_numbering(block, rows, true) && (has_header || rows.len() > 3));
    let spare = if has_gaps && !has_header { empty_columns(block, rows, width) } else { 0 };
    let mut table = TableBuilder::new(checked_size(width + spare - skipped, rows.len())?);
    for row in rows {
        block
            .split
            .cells(row.text)
            .chain(std::iter::repeat(if has_gaps { "" } else { SymbolTable::MISSING }))
            .take(width)
            .chain(std::iter::repeat_n(SymbolTable::EMPTY_COLUMN, spare))
            .skip(skipped)
            .try_for_each(|cell| table.push(cell))?;
    }
    let mut table = table.finish();
    table.flaw = flaw.map(Error::new);
    table.notes = rulers::notes(has_header, skipped > 0);
    Ok(table)
}

/// The empty fields that end every row. With no wall before them, they may be floor, or a spreadsheet's padding.
fn empty_columns(block: &Block, rows: &[Line], width: usize) -> usize {
    let gaps_on_top = block.split.cells(rows[0].text).take(width).filter(|cell| cell.is_empty()).count();
    let gaps_on_right = rows.iter().filter(|row| block.split.width(row.text) != Some(width)).count();
    let is_walled = gaps_on_top + gaps_on_right <= 2;
    let fields = rows.iter().map(|row| block.split.cells(row.text).take(2 * width).count()).min().unwrap_or(0);
    if !is_walled && fields < 2 * width { fields.saturating_sub(width) } else { 0 }
}

/// Whether a row, or the first column of some, counts 0, 1, 2 or A, B, C to where the tiles' own symbols do not.
fn is_numbering(block: &Block, rows: &[Line], is_column: bool) -> bool {
    let mut cells: Vec<&str> =
        rows.iter().flat_map(|row| block.split.cells(row.text).take(if is_column { 1 } else { block.width })).collect();
    let has_corner = !is_column && cells.first().is_some_and(|cell| cell.is_empty());
    cells.drain(..usize::from(has_corner));
    let value = |cell: &&str| {
        cell.parse::<u32>().ok().or_else(|| {
            cell.parse::<char>().ok().filter(char::is_ascii_uppercase).map(|letter| letter as u32 - 'A' as u32)
        })
    };
    let Some(values) = cells.iter().map(value).collect::<Option<Vec<u32>>>() else { return false };
    let is_counting =
        values.first().is_some_and(|&first| first <= 1) && values.array_windows().all(|&[a, b]| a + 1 == b);
    let is_beyond_tiles = || cells.iter().rev().take(2).any(|cell| block.lines_with(cell) <= 2);
    is_counting && (has_corner || values.len() > if is_column { 1 } else { 3 } && is_beyond_tiles())
}
