//! Tables for a terminal, Markdown, CSV and JSON.

use std::io::{self, Write};

use comfy_table::{CellAlignment, presets};
use serde::{Serialize, Serializer};

use crate::race::Row;

#[derive(Clone, Debug)]
pub struct Table {
    pub caption: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// Which columns hold numbers, and so align right.
    pub numbers: std::ops::Range<usize>,
    /// Sentences that go under it.
    pub notes: Vec<String>,
}

impl Table {
    pub fn text(&self) -> String {
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).set_header(&self.header).add_rows(&self.rows);
        for (_, column) in table.column_iter_mut().enumerate().filter(|(index, _)| self.numbers.contains(index)) {
            column.set_cell_alignment(CellAlignment::Right);
        }
        let notes: String = self.notes.iter().map(|note| format!("{note}\n")).collect();
        format!("{}\n{}\n{notes}", self.caption, table.trim_fmt())
    }

    fn markdown(&self) -> String {
        let line = |cells: &Vec<String>| {
            format!("| {} |\n", cells.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" | "))
        };
        let rule: String =
            (0..self.header.len()).map(|index| if self.numbers.contains(&index) { "---:|" } else { "---|" }).collect();
        let rows: String = self.rows.iter().map(line).collect();
        let notes: String = self.notes.iter().map(|note| format!("\n{}\n", escaped(note))).collect();
        format!("{}\n\n{}|{rule}\n{rows}{notes}", escaped(&self.caption), line(&self.header))
    }
}

pub fn markdown_report(title: &str, tables: &[Table]) -> String {
    let heading = (!title.is_empty()).then(|| format!("# {}\n", escaped(title)));
    heading.into_iter().chain(tables.iter().map(Table::markdown)).collect::<Vec<_>>().join("\n")
}

/// So that a formula's `*` or a title's `<` stays text.
fn escaped(text: &str) -> String {
    let escape = |symbol: char| {
        let backslash = r"\`*_[]<>|#&~^$".contains(symbol).then_some('\\');
        backslash.into_iter().chain([if symbol.is_control() { ' ' } else { symbol }])
    };
    text.chars().flat_map(escape).collect()
}

/// A formula's cell begins with `astar=`, so no spreadsheet takes it for one of its own.
pub fn rows_csv(out: &mut dyn Write, rows: &[impl Serialize]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    rows.iter().try_for_each(|row| writer.serialize(row)).map_err(|error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })?;
    writer.flush()
}

/// JavaScript rounds a number past 2⁵³, so the seed comes as text too.
pub fn rows_json(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    #[derive(Serialize)]
    struct JsonRow<'a> {
        #[serde(flatten)]
        row: &'a Row,
        seed_text: String,
    }
    let rows = rows.iter().map(|row| JsonRow { row, seed_text: row.seed.to_string() });
    serde_json::Serializer::new(&mut *out).collect_seq(rows)?;
    writeln!(out)
}
