//! A comment, or a list of constants, that says what a grid's digits mean, which letters are its ends, or what signs cost.

use super::named_ends::end_named;
use crate::grid::Tile;
use crate::import::{LegendItem, Meaning};

/// The numbers of some lines in a row, and what they say.
type Legend = (Vec<usize>, Vec<LegendItem>);

/// Such as `# 0 is a wall, 1 is a path`, or `E = entrada, S = saida`.
///
/// It takes a wall and a second meaning, since `walls = 0` may be a counter, or else just the two ends.
pub fn find<'a>(lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> Option<Legend> {
    let has = |items: &[LegendItem], meaning: Meaning| items.iter().any(|item| item.meaning == meaning);
    let are_ends = |items: &[LegendItem]| items.len() == 2 && has(items, Meaning::Start) && has(items, Meaning::Goal);
    find_by(lines.clone(), digits, |items| has(items, Meaning::WALL)).or_else(|| find_by(lines, letters, are_ends))
}

/// Such as `, grass (cost 3)` or `Costs: . = 1, m = 3`.
pub fn costs(line: &str) -> Vec<LegendItem> {
    if !line.contains("cost") && !line.contains("Cost") {
        return Vec::new();
    }
    let is_symbol = |word: &str| word.chars().count() == 1 && !"0123456789=:-".contains(word);
    let item = |entry: &[&str]| {
        let (symbol, mut rest) = (bare(entry[0]), entry[1..].iter().map(|word| bare(word)));
        let is_ground = rest.clone().all(|word| meaning(&word.to_lowercase()).is_none_or(|its| its == Meaning::FLOOR));
        let cost = rest.find_map(|word| word.parse::<u8>().ok()).filter(|&cost| cost > 0)?;
        let meaning = Meaning::Tile(Tile::costing(cost));
        (is_symbol(symbol) && is_ground).then(|| LegendItem { symbol: symbol.into(), meaning })
    };
    // An entry begins the line or follows a stop, unlike the x in "7 x 4, best cost 4".
    let words = Vec::from_iter(line.split_whitespace());
    words
        .chunk_by(|word, next| !(word.ends_with([':', ',', ';', ')']) && is_symbol(bare(next))))
        .filter_map(item)
        .collect()
}

/// Without the quotes, brackets and stops around it.
fn bare(word: &str) -> &str {
    match word.trim_matches(['\'', '"', '(', ')']) {
        word if word.len() > 1 => word.trim_end_matches([':', ',', ';', '.']).trim_end_matches(['\'', '"', ')']),
        word => word,
    }
}

fn find_by<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    items: fn(&str) -> Option<Vec<LegendItem>>,
    is_whole: impl Fn(&[LegendItem]) -> bool,
) -> Option<Legend> {
    let lines: Vec<(usize, Vec<LegendItem>)> =
        lines.filter_map(|(number, line)| Some((number, items(line)?))).collect();
    let runs = lines.chunk_by(|above, below| above.0 + 1 == below.0);
    runs.chain(lines.chunks(1)).find_map(|run| {
        let items: Vec<LegendItem> = run.iter().flat_map(|line| line.1.clone()).collect();
        let is_consistent = (2..=10).contains(&items.len())
            && items.iter().all(|item| items.iter().filter(|other| other.symbol == item.symbol).count() == 1);
        (is_consistent && is_whole(&items)).then(|| (run.iter().map(|line| line.0).collect(), items))
    })
}

fn end(word: &str) -> Option<Meaning> {
    end_named(word).map(|end| [Meaning::Start, Meaning::Goal][end])
}

fn meaning(word: &str) -> Option<Meaning> {
    match word.trim_end_matches('s') {
        "wall" | "obstacle" | "blocked" | "occupied" => Some(Meaning::WALL),
        "path" | "open" | "free" | "floor" | "empty" | "unblocked" | "passable" | "walkable" | "navigable" => {
            Some(Meaning::FLOOR)
        }
        word => end(word),
    }
}

pub fn digits(line: &str) -> Option<Vec<LegendItem>> {
    items(line, |word| word.parse::<u8>().is_ok_and(|number| number <= 9), meaning)
}

fn letters(line: &str) -> Option<Vec<LegendItem>> {
    items(line, |word| matches!(word.as_bytes(), [b'A'..=b'Z']), end)
}

/// `None` unless its symbols and meanings take turns.
fn items(line: &str, is_symbol: fn(&str) -> bool, meaning: fn(&str) -> Option<Meaning>) -> Option<Vec<LegendItem>> {
    let words = || line.split(|symbol: char| !symbol.is_alphanumeric());
    // Looking up every word's meaning is slow, and most lines have no symbol.
    words().find(|word| is_symbol(word))?;
    let (mut symbols, mut meanings, mut is_negated) = (Vec::new(), Vec::new(), false);
    for written in words() {
        let word = &*written.to_lowercase();
        if is_symbol(written) {
            symbols.push(written);
        } else if let Some(meaning) = meaning(word) {
            let opposite = if meaning == Meaning::WALL { Meaning::FLOOR } else { Meaning::WALL };
            meanings.push((symbols.len(), if is_negated { opposite } else { meaning }));
        }
        is_negated = matches!(word, "not" | "no" | "non") || is_negated && matches!(word, "" | "a" | "an");
    }
    // "open path" is one meaning, and so is "free for the robot".
    meanings.dedup_by(|later, first| {
        later == first
            || later.0 == first.0 && matches!((first.1, later.1), (Meaning::Tile(_), Meaning::Start | Meaning::Goal))
    });
    let lead = meanings.first()?.0;
    let take_turns = lead <= 1 && meanings.iter().map(|meaning| meaning.0 - lead).eq(0..symbols.len());
    let item = |(symbol, (_, meaning)): (&str, _)| LegendItem { symbol: symbol.into(), meaning };
    take_turns.then(|| symbols.into_iter().zip(meanings).map(item).collect())
}
