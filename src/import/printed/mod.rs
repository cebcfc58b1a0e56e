//! Reads what someone's program printed: the tiles that it expanded, and perhaps a path.

mod pairs;
mod series;
mod table;

use pairs::Found;
use series::Series;

use crate::error::{Error, bail};
use crate::solve::{MAX_PRINTED_TILES, Pair, PrintedRun};

/// Frontiers and paths so far included.
const MAX_PAIRS: usize = 4 * MAX_PRINTED_TILES;

pub fn read_run(name: &str, text: &str) -> Result<PrintedRun, Error> {
    if text.contains('\0') {
        bail!("this is not text");
    }
    let mut run = PrintedRun { name: Error::new(name).to_string(), ..PrintedRun::default() };
    let rest = table::read(text, &mut run)?;
    let [mut bracketed, mut bare] = [Series::default(), Series::default()];
    let mut unclear = None;
    pairs::scan(rest, |found| {
        match found {
            Found::Bracketed(pair, label) => bracketed.add(pair, label),
            Found::Bare(pair, label) => bare.add(pair, label),
            Found::LineEnd(end) => [&mut bracketed, &mut bare].into_iter().for_each(|series| series.end_line(end)),
            Found::Unclear { line, numbers } => unclear = unclear.or(Some((line, numbers))),
        }
        bracketed.count.max(bare.count) <= MAX_PAIRS
    });
    if bracketed.count.max(bare.count) > MAX_PAIRS {
        bail!("the text is over the limit of 4,000,000 pairs of numbers");
    }
    let has_pairs = bracketed.count > 0;
    let ([steps, path], [bare_steps, bare_path]) = (bracketed.finish(), bare.finish());
    if let Some((line, numbers)) = unclear.filter(|_| run.steps.is_empty() && steps.len() < 2) {
        bail!(
            "line {line} has {numbers} numbers, and nothing says which are the tile: put it in brackets, or add a header with x and y"
        );
    }
    let longer = |first: Vec<Pair>, second: Vec<Pair>| if second.len() > first.len() { second } else { first };
    if run.steps.is_empty() {
        run.steps = longer(steps, bare_steps);
    }
    run.path = longer(path, bare_path);
    if run.steps.len().max(run.path.len()) > MAX_PRINTED_TILES {
        bail!("the run is over the limit of 1,000,000 tiles");
    } else if run.steps.is_empty() && !run.path.is_empty() {
        bail!("it has a path, but not the tiles that were expanded");
    } else if run.steps.is_empty() && has_pairs {
        bail!(
            "its tiles are all said to be something else, such as the goal or the frontier: print \"Expanding\" before each step"
        );
    } else if run.steps.is_empty() {
        bail!("no tiles found: expected pairs of numbers, such as (3, 4)");
    }
    Ok(run)
}
