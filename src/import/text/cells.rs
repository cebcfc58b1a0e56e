//! The ways in which a line parts into cells.

use super::{stated_ends, written_legend};

/// Past this many cells, a line is too long to be worth counting.
const MOST_CELLS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Each character is a cell.
    Characters,
    /// At spaces and commas, however many.
    Words,
    /// At each of this sign, as a spreadsheet writes them. A cell may be empty.
    Fields(char),
}

impl Split {
    /// The one that a line with separators calls for.
    pub fn separated(line: &str) -> Self {
        let has_bars = line.contains('|') && line.contains(|symbol: char| symbol.is_ascii_digit());
        let signs = [';', '\t', ',', '，'].into_iter().chain(has_bars.then_some('|'));
        let fits =
            |&sign: &char| line.trim().contains(sign) && Self::Fields(sign).cells(line).take(MOST_CELLS).all(is_cell);
        signs.into_iter().find(fits).map_or(Self::Words, Self::Fields)
    }

    pub fn cells<'a>(self, line: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::Characters => Box::new(line.matches(|_| true)),
            Self::Words => Box::new(words(line)),
            Self::Fields(sign) => {
                let line = if sign == '|' { line.trim().trim_matches('|') } else { line };
                Box::new(line.split(sign).map(|field| unquoted(field.trim())))
            }
        }
    }

    /// `None` if some word is no cell. Spaces and empty fields at the end do not count.
    pub fn width(self, line: &str) -> Option<usize> {
        crate::progress::pause();
        if self == Self::Characters {
            return Some(line.trim_end().chars().count());
        }
        let mut cells = self.cells(line).take(MOST_CELLS).enumerate();
        cells.try_fold(0, |width, (place, cell)| {
            is_cell(cell).then_some(if cell.is_empty() { width } else { place + 1 })
        })
    }
}

fn unquoted(field: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| field.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(field)
}

/// Between spaces, commas and semicolons. What is in quotes is one word, even a space.
pub fn words(mut line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '，');
    std::iter::from_fn(move || {
        line = line.trim_start_matches(is_gap);
        let first = line.chars().next()?;
        let quoted = matches!(first, '"' | '\'').then(|| line[1..].find(first)).flatten().map(|length| length + 2);
        let (word, rest) = line.split_at(quoted.or_else(|| line.find(is_gap)).unwrap_or(line.len()));
        line = rest;
        Some(unquoted(word))
    })
}

/// Whether a word can be one tile: a sign, a number, or one of a few names.
pub fn is_cell(word: &str) -> bool {
    const NAMES: [&str; 9] = ["true", "false", "wall", "floor", "open", "path", "start", "goal", "end"];
    let is_number = || {
        // Longer runs of digits, and those with a 0 in front, are rows.
        let is_row = word.bytes().all(|byte| byte.is_ascii_digit()) && (word.len() > 5 || word.starts_with('0'));
        !is_row && word.len() < 32 && word.replace(',', ".").parse::<f64>().is_ok()
    };
    word.len() <= 1
        || word.chars().nth(1).is_none()
        || is_number()
        || NAMES.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// Of its fields between commas.
pub fn is_mostly_cells(line: &str) -> bool {
    let fields = || Split::Fields(',').cells(line).take(MOST_CELLS);
    2 * fields().filter(|field| is_cell(field)).count() > fields().count().max(3)
}

/// Whether a line only opens or closes something in a program.
fn is_brackets(line: &str) -> bool {
    let line = line.trim().trim_end_matches([',', ';']);
    (1..=3).contains(&line.len()) && line.chars().all(|symbol| "{}[]()".contains(symbol))
}

/// Whether a line has a word in it. A row of letters, such as `xoosxooox`, repeats them far more than a word does.
pub fn is_prose(line: &str) -> bool {
    const LONGEST_WORD: usize = 24;
    let is_word = |letters: &str| {
        let mut distinct: Vec<char> = letters.chars().take(LONGEST_WORD + 1).collect();
        let length = distinct.len();
        distinct.sort_unstable();
        distinct.dedup();
        (3..=LONGEST_WORD).contains(&length) && 2 * distinct.len() > length + 1
            || length > 1 && distinct.iter().all(|letter| *letter > '\u{2e7f}') && distinct.len() == length
    };
    // "start" is a tile in a row of tiles, and a word in "start = (3, 1)" or "start 3 1" or "# = wall".
    let is_row = std::cell::LazyCell::new(|| {
        let is_named_pair = words(line).take(4).map(|word| word.parse::<u32>().is_ok()).eq([false, true, true]);
        let is_definition = matches!(
            Vec::from_iter(words(line).take(4))[..],
            [symbol, _] | [symbol, "=" | ":" | "-", _] if symbol.chars().count() == 1
        );
        !is_named_pair
            && !is_definition
            && line.split(['|', ' ']).flat_map(words).all(is_cell)
            && written_legend::digits(line).is_none()
    });
    line.contains('\u{fffd}')
        || is_brackets(line)
        || stated_ends::is_statement(line)
        || !line.trim().bytes().all(|byte| byte.is_ascii_hexdigit())
            && line
                .split(|symbol: char| !symbol.is_alphabetic())
                .any(|letters| letters.len() > 2 && is_word(letters) && !(is_cell(letters) && *is_row))
}
