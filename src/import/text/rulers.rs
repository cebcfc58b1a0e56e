//! The numbers of rows and columns that a program prints around a character map.

use super::Line;

/// Fewer numbers may count up by chance.
const LEAST_NUMBERS: usize = 4;

/// The rows without them, and a sentence on each ruler.
pub fn strip<'a>(lines: &[Line<'a>]) -> (Vec<Line<'a>>, Vec<String>) {
    // A line of tens may stand above the units.
    let top = lines.iter().take(2).position(|line| counts_columns(line.text)).map_or(0, |place| place + 1);
    let bottom = lines.len() - usize::from(lines.len() > top && counts_columns(lines[lines.len() - 1].text));
    let between = &lines[top..bottom];
    let unnumbered = without_row_numbers(between);
    let rows = unnumbered.as_deref().unwrap_or(between);
    // Among other digits, these may be costs.
    if rows.len() < 2 || rows.iter().any(|row| row.text.contains(|symbol| ('4'..='9').contains(&symbol))) {
        return (lines.to_vec(), Vec::new());
    }
    (rows.to_vec(), notes(between.len() < lines.len(), unnumbered.is_some()))
}

pub fn notes(has_columns: bool, has_rows: bool) -> Vec<String> {
    let numbered = [(has_columns, "columns"), (has_rows, "rows")].into_iter().filter(|ruler| ruler.0);
    numbered.map(|(_, name)| format!("The numbers of the {name} are left out.")).collect()
}

/// As `0123456789012` does.
fn counts_columns(line: &str) -> bool {
    let digits = || line.chars().filter(|symbol| !symbol.is_whitespace()).map(|symbol| symbol.to_digit(10));
    let counts_from = |first: u32| digits().zip(first..).all(|(digit, number)| digit == Some(number % 10));
    digits().nth(LEAST_NUMBERS).is_some() && (counts_from(0) || counts_from(1))
}

fn without_row_numbers<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let counted_from = |first: usize| {
        let row = |(line, number): (&Line<'a>, usize)| {
            let (own, text) = line.text.trim_start().split_once([' ', ':', '\t'])?;
            (own.parse() == Ok(number)).then_some(Line { text, ..*line })
        };
        lines.iter().zip(first..).map(row).collect::<Option<Vec<_>>>()
    };
    counted_from(0).or_else(|| counted_from(1)).filter(|rows| rows.len() >= LEAST_NUMBERS)
}
