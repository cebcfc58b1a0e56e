//! A comment that says what a grid's digits mean.

use crate::import::{LegendItem, Meaning};

/// Such as `# 0 is a wall, 1 is a path`. It takes a wall and a second meaning, since `walls = 0` may be a counter.
pub fn read(line: &str) -> Option<Vec<LegendItem>> {
    let meaning = |word: &str| match word.trim_end_matches('s') {
        "wall" | "obstacle" | "blocked" => Some(Meaning::WALL),
        "path" | "open" | "free" | "floor" | "empty" | "unblocked" | "passable" | "walkable" => Some(Meaning::FLOOR),
        "start" => Some(Meaning::Start),
        "goal" | "end" | "exit" => Some(Meaning::Goal),
        _ => None,
    };
    let is_digit = |word: &str| word.parse::<u8>().is_ok_and(|number| number <= 9);
    let line = line.to_lowercase();
    let words = line.split(|symbol: char| !symbol.is_alphanumeric());
    let mut words: Vec<&str> = words.filter(|word| is_digit(word) || meaning(word).is_some()).collect();
    // "open path" is one meaning.
    words.dedup_by(|a, b| meaning(a).is_some() && meaning(a) == meaning(b));
    let digit = usize::from(!is_digit(words.first()?));
    let item = |pair: &[&str]| {
        let symbol = pair.get(digit).filter(|word| is_digit(word))?.to_string();
        Some(LegendItem { symbol, meaning: meaning(pair.get(1 - digit)?)? })
    };
    let items: Vec<LegendItem> = words.chunks(2).map(item).collect::<Option<_>>()?;
    let is_consistent = items.len() <= 10
        && items.iter().all(|item| items.iter().filter(|other| other.symbol == item.symbol).count() == 1);
    (items.len() > 1 && is_consistent && items.iter().any(|item| item.meaning == Meaning::WALL)).then_some(items)
}
