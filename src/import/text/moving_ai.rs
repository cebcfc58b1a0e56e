//! The `.map` files of the Moving AI benchmarks.

use super::Line;
use crate::error::{Error, bail};
use crate::import::table::TableBuilder;
use crate::import::{Meaning, SymbolTable, checked_size, first_lines, meaning::Usual};

pub fn recognises(text: &str) -> bool {
    let has = |key: &str| first_lines(text).take(8).any(|line| split_key(line).0.eq_ignore_ascii_case(key));
    has("height")
        && has("width")
        && first_lines(text).take(8).any(|line| line.eq_ignore_ascii_case("map") || line == "type octile")
}

fn split_key(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}

pub fn read(lines: &[Line]) -> Result<SymbolTable, Error> {
    let mut lines = lines.iter().filter(|line| !line.is_blank()).map(|line| (line.number, line.text.trim()));
    let (mut width, mut height) = (0, 0);
    for (number, line) in lines.by_ref().take_while(|(_, line)| !line.eq_ignore_ascii_case("map")) {
        let (key, value) = split_key(line);
        let side =
            || value.trim().parse().map_err(|_| Error::new(format!("line {number}: {key} needs a whole number")));
        if key.eq_ignore_ascii_case("width") {
            width = side()?;
        } else if key.eq_ignore_ascii_case("height") {
            height = side()?;
        }
    }

    let mut table = TableBuilder::new(checked_size(width, height)?);
    for y in 0..height {
        let Some((number, row)) = lines.next() else {
            bail!("the header promises {height} rows after the line \"map\", but there are {y}");
        };
        let length = row.chars().count();
        if length != width {
            bail!("line {number} has {length} tiles, but the header says the width is {width}");
        }
        row.matches(|_| true).try_for_each(|symbol| table.push(symbol))?;
    }
    if let Some((number, _)) = lines.next() {
        bail!("line {number} comes after the {height} rows that the header promises");
    }
    let mut table = table.finish();
    for symbol in &mut table.symbols {
        symbol.usual = match &*symbol.name {
            "." | "G" | "S" => Usual::Sure(Meaning::FLOOR),
            "@" | "O" | "T" | "W" => Usual::Sure(Meaning::WALL),
            _ => Usual::Undefined,
        };
    }
    table.format = Some("Moving AI map".into());
    table.notes.push("Its published lengths assume 8-way moves: --moves 8.".into());
    Ok(table)
}
