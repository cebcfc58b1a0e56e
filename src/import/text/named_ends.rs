//! Ends that a text gives by name, as in `start = (3, 1)`, `"goal": {"x": 3, "y": 1}` or `end_row, end_col = rows - 1, 0`.

use crate::grid::Axes;
use crate::import::table::WrittenEnd;

/// Ends are looked for in so many bytes at either end of a file.
const SEARCHED_BYTES: usize = 1 << 16;
/// A statement about the ends has no more tokens than this.
const LONGEST_STATEMENT: usize = 80;

const END_NAMES: [&str; 2] = [
    "start starting begin source src entrance entry player robot agent inicio início entrada depart départ entree entrée 入口 起点",
    "goal end ending finish exit target dest destination dst fim fin saida saída salida meta arrivee arrivée sortie ziel 出口 终点",
];
/// These name the start only where they are given a value, as they name functions too.
const START_VARIABLES: &str = "init initial";
/// Words that may stand in a name, or between it and its numbers.
const FILLERS: &str =
    "pos position point node cell coord coords location loc state maze at is new int np array tuple pair make";
const GRID_NAMES: &str = "maze grid board matrix labyrinth";
/// Words in a name for a side of the grid.
const SIDES: &str = "rows row cols col columns width height len length size shape n m w h r c";

#[derive(Default)]
pub struct NamedEnds {
    pub ends: [Option<WrittenEnd>; 2],
    /// The numbers of the lines that gave them.
    pub used: Vec<usize>,
    /// And of those that give an end in a way that is not understood, or give another one.
    pub unused: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
    Row,
    Column,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    line: usize,
}

/// A number of an end's pair. A negative one counts from the far side, as `rows - 1` does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Coordinate {
    pub axis: Option<Axis>,
    pub value: i64,
}

pub fn find(text: &str) -> NamedEnds {
    let head = text.floor_char_boundary(SEARCHED_BYTES);
    let tail = text.floor_char_boundary(text.len().saturating_sub(SEARCHED_BYTES)).max(head);
    let tokens = [tokens(&text[..head], 1), tokens(&text[tail..], text[..tail].matches('\n').count() + 1)].concat();
    let (mut named, mut found) = (NamedEnds::default(), [Vec::new(), Vec::new()]);
    let mut place = 0;
    while place < tokens.len() {
        let (rest, line) = (&tokens[place..tokens.len().min(place + LONGEST_STATEMENT)], tokens[place].line);
        let (names, length) = match rest {
            // As in `solve(maze, (0, 0), (3, 6))`.
            [open, grid, comma, ..] if [open.text, comma.text] == ["(", ","] && is_grid_name(grid.text) => {
                (vec![(0, None), (1, None)], 3)
            }
            _ => names(rest),
        };
        let after = &rest[length..];
        // In `maze, start = load(1, 2)`, the numbers are not this name's.
        let is_later_name = place > 1
            && tokens[place - 1].text == ","
            && is_word(tokens[place - 2].text)
            && (place == 2 || tokens[place - 3].line < line || tokens[place - 3].text == ",");
        let is_assigned = after.first().is_some_and(|token| matches!(token.text, "=" | ":"));
        place += length.max(1);
        match assignments(&names, after).filter(|_| !(is_later_name && is_assigned && after[0].text == "=")) {
            Some(all) => {
                for (end, coordinate) in all {
                    let own: &mut Vec<Coordinate> = &mut found[end];
                    if own.len() < 2 && own.iter().all(|other| other.axis.is_none() || other.axis != coordinate.axis) {
                        own.push(coordinate);
                        named.used.push(line);
                    } else if !own.contains(&coordinate) {
                        named.unused.push(line);
                    }
                }
            }
            None if is_assigned && names.iter().any(|&(end, _)| found[end].len() < 2) && has_position(after) => {
                named.unused.push(line);
            }
            None => {}
        }
    }
    // Many programs write `maze[x][y]`, and so mean the row by x.
    let is_x_the_column = !text[..head].contains("x][") && !text[..head].contains("X][");
    let remarked = remarked_axes(&tokens, &named.used);
    named.ends = found
        .map(|pair| written_end(&pair, is_x_the_column).map(|end| WrittenEnd { axes: end.axes.or(remarked), ..end }));
    // Two that are alike are variables waiting for their values.
    if named.ends[0] == named.ends[1] {
        (named.ends, named.used) = Default::default();
    }
    named
}

/// The order that a remark such as `# (row, col)` gives on one of these lines. People mean either by `(x, y)`.
fn remarked_axes(tokens: &[Token], lines: &[usize]) -> Option<Axes> {
    tokens.array_windows().filter(|[_, comma, _]| comma.text == ",").find_map(|[first, _, second]| {
        let axes = match [first, second].map(|token| axis(&token.text.to_lowercase())) {
            [Some(Axis::Row), Some(Axis::Column)] => Axes::RowColumn,
            [Some(Axis::Column), Some(Axis::Row)] => Axes::XY,
            _ => return None,
        };
        lines.contains(&first.line).then_some(axes)
    })
}

/// Words, numbers and signs, without the quotes that JSON puts around names.
fn tokens(text: &str, first_line: usize) -> Vec<Token<'_>> {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let mut tokens = Vec::new();
    for (line, mut rest) in (first_line..).zip(text.lines()) {
        while let Some(first) = rest.chars().next() {
            let length = rest.find(|symbol| !is_in_word(symbol)).unwrap_or(rest.len()).max(first.len_utf8());
            let text;
            (text, rest) = rest.split_at(length);
            // Chinese and Japanese have wide forms of the signs.
            let text = [("：", ":"), ("，", ","), ("（", "("), ("）", ")")]
                .iter()
                .find(|sign| sign.0 == text)
                .map_or(text, |sign| sign.1);
            tokens.extend((!first.is_whitespace() && !matches!(first, '"' | '\'')).then_some(Token { text, line }));
        }
    }
    tokens
}

fn is_word(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_alphabetic() || symbol == '_')
}

/// The words in `startRow` or `START_ROW`, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (letter, before) in name.chars().zip(std::iter::once('_').chain(name.chars())) {
        spaced.extend((letter.is_uppercase() && before.is_lowercase()).then_some('_'));
        spaced.extend(letter.to_lowercase());
    }
    spaced.split('_').filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

pub fn is_filler(word: &str) -> bool {
    is_among(FILLERS, word)
}

pub fn is_grid_name(word: &str) -> bool {
    is_among(GRID_NAMES, word)
}

/// 0 for a name of the start, and 1 for one of the goal.
pub fn end_named(word: &str) -> Option<usize> {
    END_NAMES.iter().position(|names| is_among(names, word))
}

pub fn axis(word: &str) -> Option<Axis> {
    match word {
        "x" => Some(Axis::X),
        "y" => Some(Axis::Y),
        "row" | "r" | "i" | "行" => Some(Axis::Row),
        "col" | "column" | "c" | "j" | "列" => Some(Axis::Column),
        _ => None,
    }
}

/// The ends that a statement begins with, parted by commas. Each is 0 or 1, with any axis that its name has. Then
/// how many tokens they take.
fn names(tokens: &[Token]) -> (Vec<(usize, Option<Axis>)>, usize) {
    let name = |token: &Token| {
        let mut words = words(Some(token.text).filter(|text| is_word(text))?);
        // As in `sx` or `gr`.
        if let Some((letter @ ("s" | "g" | "e" | "t"), rest)) = token.text.split_at_checked(1)
            && let Some(axis) = axis(rest).filter(|_| rest.len() == 1)
        {
            return Some((usize::from(letter != "s"), Some(axis)));
        }
        words.retain(|word| !is_filler(word));
        let its_axis = words.iter().find_map(|word| axis(word));
        words.retain(|word| axis(word).is_none());
        let [word] = &words[..] else { return None };
        let is_set = is_among(START_VARIABLES, word) && tokens.get(1).is_some_and(|next| next.text == "=");
        Some((end_named(word).or(is_set.then_some(0))?, its_axis))
    };
    let follows_comma = |&place: &usize| place == 0 || tokens[place - 1].text == ",";
    let names =
        Vec::from_iter((0..tokens.len()).step_by(2).take_while(follows_comma).map_while(|place| name(&tokens[place])));
    let length = (2 * names.len()).saturating_sub(1);
    (names, length)
}

/// What the tokens after some names give each of them, if it is just as many numbers as they need.
fn assignments(names: &[(usize, Option<Axis>)], tokens: &[Token]) -> Option<Vec<(usize, Coordinate)>> {
    let slots = names.iter().flat_map(|&name| std::iter::repeat_n(name, if name.1.is_some() { 1 } else { 2 }));
    let values = values(tokens).filter(|values| !values.is_empty() && values.len() == slots.clone().count())?;
    Some(
        slots
            .zip(values)
            .map(|((end, axis), value)| (end, Coordinate { axis: axis.or(value.axis), ..value }))
            .collect(),
    )
}

/// The numbers up to the end of a statement, or `None` if it has more in it than numbers.
fn values(tokens: &[Token]) -> Option<Vec<Coordinate>> {
    let (mut values, mut label, mut depth, mut place) = (Vec::new(), None, 0, 0);
    while let Some(&Token { text, line }) = tokens.get(place) {
        let next = tokens.get(place + 1).map_or("", |token| token.text);
        let is_new_line = place > 0 && line > tokens[place - 1].line;
        let may_end = depth == 0 && !values.is_empty();
        let mut length = 1;
        match text {
            _ if may_end && is_new_line => break,
            _ if let Some((value, its_length)) = number(&tokens[place..]) => {
                values.push(Coordinate { axis: label.take(), value });
                length = its_length;
            }
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth > 0 => depth -= 1,
            "," if !values.is_empty() => {}
            "=" | ":" | "." if values.is_empty() && next != "=" => {}
            "+" | "-" | "*" | "." => return None,
            _ if depth > 0 && matches!(next, "=" | ":") => (label, length) = (Some(axis(&text.to_lowercase())?), 2),
            _ if is_word(text) && words(text).iter().all(|word| is_filler(word)) && !is_new_line => {}
            _ => return may_end.then_some(values),
        }
        place += length;
    }
    Some(values)
}

/// A plain number, or one that is taken from a side, as in `len(maze[0]) - 1`. With how many tokens it has.
fn number(tokens: &[Token]) -> Option<(i64, usize)> {
    let digits =
        |token: &Token| token.text.parse::<u16>().ok().filter(|_| token.text == "0" || !token.text.starts_with('0'));
    if !is_word(tokens[0].text) {
        return Some((digits(&tokens[0])?.into(), 1));
    }
    let minus = tokens.iter().position(|token| matches!(token.text, "-" | "," | ";" | ":" | "=" | "+" | "*" | "/"))?;
    let count = |signs: [&str; 2]| tokens[..minus].iter().filter(|token| signs.contains(&token.text)).count();
    let is_side = tokens[..minus].iter().any(|token| words(token.text).iter().any(|word| is_among(SIDES, word)));
    let is_whole =
        tokens[minus].text == "-" && tokens[minus].line == tokens[0].line && count(["(", "["]) == count([")", "]"]);
    let back = digits(tokens.get(minus + 1)?).filter(|&back| back > 0 && is_side && is_whole)?;
    Some((-i64::from(back), minus + 2))
}

/// Whether the rest of a line looks like a pair that has a number in it.
fn has_position(tokens: &[Token]) -> bool {
    let line = || tokens.iter().take_while(|token| token.line == tokens[0].line && token.text != ";");
    line().any(|token| token.text == ",") && line().any(|token| token.text.parse::<u16>().is_ok())
}

pub fn written_end(pair: &[Coordinate], is_x_the_column: bool) -> Option<WrittenEnd> {
    let &[mut first, mut second] = pair else { return None };
    if matches!(first.axis, Some(Axis::Y | Axis::Column)) {
        (first, second) = (second, first);
    }
    let axes = match first.axis {
        Some(Axis::Row) => Some(Axes::RowColumn),
        Some(Axis::X) if is_x_the_column => Some(Axes::XY),
        _ => None,
    };
    Some(WrittenEnd { pair: [first.value, second.value], axes })
}
