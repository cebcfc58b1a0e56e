//! Finds pairs of numbers in free text, and what the words before each are about.

use crate::solve::Pair;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// By the word at this place among those for a step.
    Step(usize),
    Path,
    /// As in "Path length".
    PathFact,
    /// As in "Path from (1, 1) to".
    PathEnd,
    Start,
    /// The frontier, a parent, the goal and the like.
    Aside,
    Unknown,
}

impl Topic {
    pub const STEP_WORDS: usize = STEP_WORDS.len();
}

#[derive(Clone, Copy)]
pub struct LineEnd {
    /// Of a line that has no pairs.
    pub label: Option<Topic>,
    /// It ends with an opening bracket.
    pub opens_list: bool,
    /// A bracket is still open, or it ends with a comma or an arrow.
    pub is_unfinished: bool,
}

pub enum Found {
    /// Each with the topic of the words since the last pair on its line, if there are any.
    Bracketed(Pair, Option<Topic>),
    Bare(Pair, Option<Topic>),
    LineEnd(LineEnd),
    /// Numbers in a row that are no pair.
    Unclear {
        line: usize,
        numbers: usize,
    },
}

/// The beginnings of words, the surest first.
const STEP_WORDS: &[&str] =
    &["expan", "process", "pop", "dequeu", "remov", "select", "current", "explor", "visit", "order", "closed"];
const ASIDE_WORDS: &[&str] = &[
    "goal",
    "target",
    "finish",
    "size",
    "shape",
    "maze",
    "grid",
    "frontier",
    "fringe",
    "queue",
    "stack",
    "open",
    "heap",
    "neighbo",
    "parent",
    "from",
    "push",
    "add",
    "enqueu",
    "child",
    "successor",
    "skip",
    "length",
    "cost",
    "end",
];

/// The place in a pair of a number with this name.
pub fn axis_named(word: &str) -> Option<usize> {
    ["x", "y", "row", "col", "r", "c", "i", "j", "", "column"]
        .iter()
        .position(|&name| !word.is_empty() && word.eq_ignore_ascii_case(name))
        .map(|place| place % 2)
}

/// The topic of some words, after one more.
fn topic_with(before: Option<Topic>, word: &str) -> Option<Topic> {
    let word = word.to_ascii_lowercase();
    let begins = |words: &[&str]| words.iter().any(|known| word.starts_with(known));
    Some(match before {
        _ if word.ends_with("path") || word == "route" || word == "solution" => Topic::Path,
        Some(Topic::Step(earlier)) => Topic::Step(earlier),
        _ if let Some(place) = STEP_WORDS.iter().position(|known| word.starts_with(known)) => Topic::Step(place),
        Some(Topic::Path) if begins(&["len", "cost", "not"]) => Topic::PathFact,
        Some(Topic::Path) if word == "from" || word == "to" => Topic::PathEnd,
        Some(Topic::PathEnd) => Topic::Path,
        Some(known @ (Topic::Path | Topic::PathFact)) => known,
        _ if word.starts_with("start") => Topic::Start,
        _ if begins(ASIDE_WORDS) => Topic::Aside,
        None if word == "to" => Topic::PathEnd,
        _ => before.unwrap_or(Topic::Unknown),
    })
}

/// The numbers within one pair of brackets.
#[derive(Default)]
struct Group {
    plain: Vec<i32>,
    named: [Option<i32>; 2],
    /// It holds a pair, or a number of something else.
    is_mixed: bool,
    label: Option<Topic>,
}

impl Group {
    fn add(&mut self, number: Option<i32>, name: Option<&str>) {
        match (number, name) {
            (Some(number), Some(name)) if let Some(axis) = axis_named(name) => self.named[axis] = Some(number),
            (Some(number), None) if self.plain.len() < 3 => self.plain.push(number),
            _ => self.is_mixed = true,
        }
    }

    fn pair(&self) -> Option<Pair> {
        let named = self.named[0].zip(self.named[1]).map(Pair::from);
        named.or(self.plain[..].try_into().ok().filter(|_| !self.is_mixed))
    }
}

enum Token<'a> {
    Word(&'a str),
    /// `None` if it is not whole.
    Number(Option<i32>),
    Sign(char),
}

fn tokens(mut line: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        // A terminal's colours.
        while let Some(code) = line.strip_prefix("\u{1b}[") {
            line = code
                .trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ';')
                .strip_prefix('m')
                .unwrap_or(code);
        }
        let first = line.chars().next()?;
        let is_number = line.strip_prefix('-').unwrap_or(line).starts_with(|symbol: char| symbol.is_ascii_digit());
        let belongs = |symbol: char| {
            if is_number {
                symbol.is_ascii_digit() || symbol == '.'
            } else {
                first.is_alphabetic() && symbol.is_alphanumeric()
            }
        };
        let length = first.len_utf8()
            + line[first.len_utf8()..].find(|symbol| !belongs(symbol)).unwrap_or(line.len() - first.len_utf8());
        // A full stop after a number is not part of it.
        let token = if is_number { line[..length].trim_end_matches('.') } else { &line[..length] };
        line = &line[token.len()..];
        Some(match first {
            _ if is_number => Token::Number(
                token.parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i32),
            ),
            _ if first.is_alphabetic() => Token::Word(token),
            _ => Token::Sign(first),
        })
    })
}

/// Tells `take` all that it finds, for as long as that says to go on.
pub fn scan(text: &str, mut take: impl FnMut(Found) -> bool) {
    /// Brackets that are never closed must not pile up.
    const DEEPEST: usize = 64;
    let mut groups: Vec<Group> = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r']).filter(|line| !line.is_empty())) {
        let (mut label, mut name, mut found, mut first_depth) = (None, None, Vec::new(), None);
        let (mut unbracketed, mut chain) = (Group::default(), Chain::default());
        // As in `[3][4]`.
        let line = if line.contains("][") && !line.contains([',', ';']) { &line.replace("][", ",") } else { line };
        for token in tokens(line).chain([Token::Sign('\n')]) {
            if !matches!(token, Token::Number(Some(_)) | Token::Sign(',' | ';' | ' ' | '\t' | '"')) {
                std::mem::take(&mut chain).end(number, &mut label, &mut found);
            }
            match token {
                // The type that numpy prints around each number.
                Token::Word("np" | "int64" | "int32") => {}
                Token::Word(word) => {
                    (label, name) =
                        (if axis_named(word).is_some() { label } else { topic_with(label, word) }, Some(word));
                }
                Token::Number(value) => {
                    let name = name.take();
                    groups.last_mut().into_iter().for_each(|group| group.add(value, name));
                    unbracketed.label = if unbracketed.named == [None; 2] { label } else { unbracketed.label };
                    unbracketed.add(value, name);
                    chain.numbers.extend(value.filter(|_| groups.is_empty()));
                }
                Token::Sign('(' | '[' | '{') => {
                    groups.drain(..groups.len().saturating_sub(DEEPEST));
                    groups.push(Group { label, ..Group::default() });
                    name = None;
                }
                Token::Sign(')' | ']' | '}') if let Some(group) = groups.pop() => {
                    if let Some(pair) = group.pair() {
                        // A list after a lone tile is that step's frontier, or the like.
                        let is_listed = groups.len() > *first_depth.get_or_insert(groups.len());
                        let tiles = found.iter().take(3).filter(|found| matches!(found, Found::Bracketed(..)));
                        let aside = (is_listed && tiles.count() == 1 && groups.len() == 1).then_some(Topic::Aside);
                        found.push(Found::Bracketed(pair, group.label.or(aside)));
                        (label, unbracketed) = (None, Group::default());
                    }
                    match (groups.last_mut(), &group.plain[..]) {
                        (Some(outer), &[only]) if !group.is_mixed => outer.add(Some(only), None),
                        (Some(outer), _) => outer.is_mixed = true,
                        (None, _) => {}
                    }
                }
                Token::Sign(',' | ';') => chain.commas += usize::from(!chain.numbers.is_empty()),
                Token::Sign(_) => {}
            }
        }
        found.extend(
            unbracketed.named[0]
                .zip(unbracketed.named[1])
                .filter(|_| groups.is_empty())
                .map(|pair| Found::Bare(pair.into(), unbracketed.label)),
        );
        let end = LineEnd {
            label: label.filter(|_| found.is_empty()),
            opens_list: line.trim_end().ends_with(['(', '[', '{']),
            is_unfinished: !groups.is_empty() || line.trim_end().ends_with([',', '>']),
        };
        if !found.into_iter().chain([Found::LineEnd(end)]).all(&mut take) {
            return;
        }
    }
}

/// Numbers outside brackets, with nothing but commas and spaces between.
#[derive(Default)]
struct Chain {
    numbers: Vec<i32>,
    commas: usize,
}

impl Chain {
    fn end(self, line: usize, label: &mut Option<Topic>, found: &mut Vec<Found>) {
        let count = self.numbers.len();
        let numbers = match count {
            0 | 1 => return,
            // Its step may come first.
            3 if self.numbers[0].abs_diff(line as i32) <= 2 => &self.numbers[1..],
            _ if count == 2 || count.is_multiple_of(2) && (count == 2 * self.commas || count > 8) => &self.numbers[..],
            _ => return found.push(Found::Unclear { line, numbers: count }),
        };
        found.extend(numbers.as_chunks().0.iter().map(|&pair| Found::Bare(pair, label.take())));
    }
}
