//! Rows as programs hold them: in brackets, or in strings.

use std::{borrow::Cow, ops::RangeInclusive};

use super::{Line, MAX_LINES, cells, named_ends::is_grid_name};
use crate::error::{Error, bail};

/// With spaces in the place of comments, so that lines keep their numbers.
pub fn without_comments(text: &str) -> Cow<'_, str> {
    if !text.contains(['[', '{', '(', '"', '\'']) {
        return "".into();
    }
    let (mut kept, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find(['"', '\'', '#', '/']) {
        kept += &rest[..at];
        rest = &rest[at..];
        let is_hash_comment = rest.starts_with('#') && !rest[1..].trim_start_matches(' ').starts_with([',', ']', '}']);
        let comment = match rest.starts_with("/*").then(|| rest.find("*/").map_or(rest.len(), |end| end + 2)) {
            None if is_hash_comment || rest.starts_with("//") => Some(rest.find('\n').unwrap_or(rest.len())),
            block => block,
        };
        let (piece, after) = rest.split_at(comment.or_else(|| string_length(rest)).unwrap_or(1));
        if comment.is_some() {
            kept.extend(piece.matches('\n'))
        } else {
            kept += piece
        }
        rest = after;
    }
    (kept + rest).into()
}

/// Of the string that a text begins with, quotes included. It must end on its line.
fn string_length(text: &str) -> Option<usize> {
    let quote = text.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
    text[1..].find([quote, '\n']).filter(|&end| text[1 + end..].starts_with(quote)).map(|end| end + 2)
}

/// The lists of rows in a program. A row is a string, or a pair of brackets with only cells in it.
pub fn lists<'a>(code: &'a str) -> Result<Vec<Vec<Line<'a>>>, Error> {
    let mut lists: Vec<Vec<Line>> = Vec::new();
    let (mut at, mut line, mut last_end, mut opening) = (0, 1, 0, None);
    let mut rows = 0;
    while let Some(found) = code[at..].find(['[', '{', '(', ']', '}', ')', '"', '\'', '\n']) {
        let from = at + found;
        at = from + string_length(&code[from..]).unwrap_or(1);
        let inside = |from: usize| &code[from + 1..at - 1];
        let row = match code.as_bytes()[from] {
            b'\n' => {
                line += 1;
                crate::progress::pause();
                None
            }
            b'[' | b'{' | b'(' => {
                opening = Some((from, line));
                None
            }
            b']' | b'}' | b')' => opening.take().filter(|&(from, _)| {
                // As in `values[256]` or `f(x + 8)`.
                let is_argument = code[..from].ends_with(char::is_alphanumeric) && !inside(from).contains([',', ';']);
                let first = inside(from).trim_start();
                let is_object = string_length(first).is_some_and(|key| first[key..].starts_with(':'));
                !is_argument && !is_object && !first.is_empty()
            }),
            _ if at - from > 2 && !is_quoted_cell(inside(from)) => {
                opening = None;
                Some((from, line))
            }
            _ => None,
        };
        let Some((from, number)) = row else { continue };
        rows += 1;
        if rows > MAX_LINES {
            bail!("the text is over the limit of 200,000 lists; a maze has at most 4,097 tiles a side");
        }
        let row = Line { number, text: inside(from) };
        match lists.last_mut().filter(|_| joins_rows(&code[last_end..from])) {
            Some(list) => list.push(row),
            None => lists.push(vec![row]),
        }
        last_end = at;
    }
    let rows = |list: Vec<Line<'a>>| match list[..] {
        [only] => unfolded(only),
        // As in `ndarray([…], [8, 7])`.
        [flat, shape] if cells::words(shape.text).count() == 2 && flat.text.lines().count() > 2 => unfolded(flat),
        _ => list.into_iter().map(without_newline).collect(),
    };
    Ok(lists.into_iter().map(rows).collect())
}

/// Whether there are only a name and the outer brackets around the lines of some rows.
pub fn is_one_nested_list(lines: &[Line], rows: RangeInclusive<usize>) -> bool {
    let around = lines.iter().filter(|line| !line.is_blank() && !rows.contains(&line.number));
    let signs = lines.iter().flat_map(|line| line.text.chars().filter(|sign| "[]{}".contains(*sign)));
    matches!(&*String::from_iter(signs.take(2)), "[[" | "{{")
        && around.map(|line| line.text.trim()).all(|line| line.ends_with(['[', '{']) || line.starts_with([']', '}']))
}

/// Whether a line names one of the tables that a search keeps beside its maze.
pub fn is_side_table(line: &str) -> bool {
    let name = line.split_once('=').map_or("", |(name, _)| name).to_lowercase();
    ["heuristic", "visited", "solution", "expected", "distance"].iter().any(|word| name.contains(word))
}

/// Whether a line sets tiles of a grid outside any function, as `maze[0][3] = 1` does.
pub fn sets_tiles(line: &str) -> bool {
    let Some((name, rest)) = line.split_once('[') else { return false };
    let rest = rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || "[],:- ".contains(symbol));
    is_grid_name(name) && rest.starts_with('=') && !rest.starts_with("==")
}

fn is_quoted_cell(text: &str) -> bool {
    cells::is_cell(text) && !(text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Whether the code between two rows keeps them in one list, as `, new int[] ` and `), list(` do.
fn joins_rows(between: &str) -> bool {
    const LONGEST: usize = 80;
    if between.chars().filter(|symbol| !symbol.is_whitespace()).nth(LONGEST).is_some() {
        return false;
    }
    let between = between.replace("[]", "").replace("()", "");
    let calls = between.matches(')').count();
    let names = between.split(|symbol: char| !symbol.is_alphabetic()).filter(|name| !name.is_empty()).count();
    !between.contains(['[', ']', '{', '}', '=', ':', '"', '\''])
        && calls <= 1
        && between.matches('(').count() == calls
        && names <= 3
        && (calls == 0 || names > 0)
}

/// One pair of brackets or one string may hold all the rows: by lines, or as MATLAB parts them.
fn unfolded(Line { number, text }: Line) -> Vec<Line> {
    let lines = (number..).zip(text.lines());
    let rows = lines.flat_map(|(number, line)| {
        line.split("\\n").flat_map(|part| part.split(';')).map(move |text| Line { number, text })
    });
    rows.filter(|row| !row.is_blank()).take(MAX_LINES).collect()
}

fn without_newline(row: Line) -> Line {
    Line { text: row.text.strip_suffix("\\n").unwrap_or(row.text), ..row }
}

/// A row that shares its line with the quotes of a long string, without them and the code beside them.
pub fn outside_quotes(line: Line) -> Line {
    // C and Rust carry a string on to the next line with a backslash.
    let row = ["\\n\\", "\\n\";", "\";"].into_iter().find_map(|end| line.text.strip_suffix(end));
    if let Some(text) = row.filter(|row| !row.contains('"')) {
        return Line { text, ..line };
    }
    let unpaired = ["\"\"\"", "'''", "`"].into_iter().find(|quotes| line.text.matches(quotes).count() % 2 == 1);
    let Some((before, after)) = unpaired.and_then(|quotes| line.text.split_once(quotes)) else {
        return line;
    };
    let opens = before.contains(['=', '(']) || before.trim().is_empty();
    let text = if opens { after.trim_start_matches(['\\', '`']) } else { before };
    // Alone, they part the grid from what is around it.
    Line { text: if text.trim().chars().nth(2).is_none() || text.contains('(') { "quotes" } else { text }, ..line }
}
