//! A run as a table whose header names the columns of the tile, such as mazerace's own trace.

use super::pairs::axis_named;
use crate::error::{Error, bail};
use crate::grid::Axes;
use crate::solve::{MAX_PRINTED_TILES, PrintedRun};

/// The header may come after so many lines of title.
const MOST_TITLES: usize = 20;
const OWN_TRACE: [&str; 4] = ["pane", "step", "x", "y"];

fn fields(line: &str) -> Vec<&str> {
    let separator = [';', '\t', ',', '|'].into_iter().find(|&separator| line.contains(separator));
    let fields = separator.map_or_else(
        || line.split_whitespace().take(99).collect(),
        |separator| Vec::from_iter(line.split(separator).take(99)),
    );
    fields.into_iter().map(|field| field.trim().trim_matches('"')).collect()
}

/// Takes the steps, if the text has such a table, and gives the text that is left.
pub fn read<'a>(text: &'a str, run: &mut PrintedRun) -> Result<&'a str, Error> {
    let mut read = 0;
    let mut lines = text.split_inclusive(['\n', '\r']).map(|line| {
        read += line.len();
        (line, &text[read - line.len()..])
    });
    let header = lines.by_ref().take(2 * MOST_TITLES).find_map(|(line, _)| {
        let names = fields(line);
        let [first, second] = [0, 1].map(|axis| names.iter().position(|name| axis_named(name) == Some(axis)));
        Some(([first?, second?], names.len(), names.starts_with(&OWN_TRACE)))
            .filter(|_| !line.contains(['(', '[', '{']))
    });
    let Some((columns, width, is_own_trace)) = header else { return Ok(text) };
    run.axes = is_own_trace.then_some(Axes::XY);
    let mut pane = None;
    for (line, from_here) in lines.filter(|(line, _)| line.contains(char::is_alphanumeric)).take(MAX_PRINTED_TILES + 1)
    {
        let mut row = fields(line);
        // pandas prints an index that has no heading.
        row.drain(..usize::from(row.len() == width + 1 && !line.contains([',', ';', '['])));
        let [Some(first), Some(second)] = columns.map(|column| row.get(column)?.trim_end_matches(".0").parse().ok())
        else {
            return Ok(if run.steps.is_empty() { text } else { from_here });
        };
        if is_own_trace && *pane.get_or_insert(row[0]) != row[0] {
            bail!("this trace has several panes: save one with a single pane");
        }
        run.steps.push([first, second]);
    }
    Ok("")
}
