//! A comment, or a list of constants, that says what a grid's digits mean.

use crate::import::{LegendItem, Meaning};

/// Such as `# 0 is a wall, 1 is a path`, on one line or on several in a row. With the numbers of those lines.
///
/// It takes a wall and a second meaning, since `walls = 0` may be a counter.
pub fn find<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Option<(Vec<usize>, Vec<LegendItem>)> {
    let lines: Vec<(usize, Vec<LegendItem>)> =
        lines.filter_map(|(number, line)| Some((number, items(line)?))).collect();
    let runs = lines.chunk_by(|above, below| above.0 + 1 == below.0);
    runs.chain(lines.chunks(1)).find_map(|run| {
        let items: Vec<LegendItem> = run.iter().flat_map(|line| line.1.clone()).collect();
        let is_consistent = (2..=10).contains(&items.len())
            && items.iter().all(|item| items.iter().filter(|other| other.symbol == item.symbol).count() == 1);
        let has_wall = items.iter().any(|item| item.meaning == Meaning::WALL);
        (is_consistent && has_wall).then(|| (run.iter().map(|line| line.0).collect(), items))
    })
}

fn meaning(word: &str) -> Option<Meaning> {
    match word.trim_end_matches('s') {
        "wall" | "obstacle" | "blocked" | "occupied" => Some(Meaning::WALL),
        "path" | "open" | "free" | "floor" | "empty" | "unblocked" | "passable" | "walkable" | "navigable" => {
            Some(Meaning::FLOOR)
        }
        "start" => Some(Meaning::Start),
        "goal" | "end" | "exit" | "destination" => Some(Meaning::Goal),
        _ => None,
    }
}

/// `None` unless its digits and meanings take turns.
pub fn items(line: &str) -> Option<Vec<LegendItem>> {
    let (line, mut is_negated) = (line.to_lowercase(), false);
    let (mut digits, mut meanings) = (Vec::new(), Vec::new());
    for word in line.split(|symbol: char| !symbol.is_alphanumeric()) {
        if word.parse::<u8>().is_ok_and(|number| number <= 9) {
            digits.push(word);
        } else if let Some(meaning) = meaning(word) {
            let opposite = if meaning == Meaning::WALL { Meaning::FLOOR } else { Meaning::WALL };
            meanings.push((digits.len(), if is_negated { opposite } else { meaning }));
        }
        is_negated = matches!(word, "not" | "no" | "non") || is_negated && matches!(word, "" | "a" | "an");
    }
    // "open path" is one meaning.
    meanings.dedup();
    let lead = meanings.first()?.0;
    let take_turns = lead <= 1 && meanings.iter().map(|meaning| meaning.0 - lead).eq(0..digits.len());
    let item = |(digit, (_, meaning)): (&str, _)| LegendItem { symbol: digit.into(), meaning };
    take_turns.then(|| digits.into_iter().zip(meanings).map(item).collect())
}
