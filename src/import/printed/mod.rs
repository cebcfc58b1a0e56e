//! Reads what someone's program printed: the tiles that it expanded, and perhaps a path.

mod pairs;
mod table;

use pairs::{Found, Topic};

use crate::error::{Error, bail};
use crate::solve::{MAX_PRINTED_TILES, Pair, PrintedRun};

pub fn read_run(name: &str, text: &str) -> Result<PrintedRun, Error> {
    if text.contains('\0') {
        bail!("this is not text");
    }
    let mut run = PrintedRun { name: Error::new(name).to_string(), ..PrintedRun::default() };
    let rest = table::read(text, &mut run)?;
    let [mut bracketed, mut bare] = [Sections::default(), Sections::default()];
    let mut unclear = None;
    pairs::scan(rest, |found| {
        match found {
            Found::Bracketed(pair, label) => bracketed.add(pair, label),
            Found::Bare(pair, label) => bare.add(pair, label),
            Found::Heading(topic) => {
                [&mut bracketed, &mut bare].into_iter().for_each(|sections| sections.turn_to(topic))
            }
            Found::Unclear { line, numbers } => unclear = unclear.or(Some((line, numbers))),
        }
        bracketed.count().max(bare.count()) <= 4 * MAX_PRINTED_TILES
    });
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
    } else if run.steps.is_empty() {
        bail!("no tiles found: expected pairs of numbers, such as (3, 4)");
    }
    Ok(run)
}

/// Sorts pairs by the words before them.
#[derive(Default)]
struct Sections {
    is_in_path: bool,
    /// What a pair with no words before it on its line is about.
    carried: Option<Topic>,
    /// Each with its label's topic.
    steps: Vec<(Pair, Option<Topic>)>,
    start: Option<Pair>,
    path: Vec<Pair>,
    earlier_path: Vec<Pair>,
}

impl Sections {
    fn count(&self) -> usize {
        self.steps.len() + self.path.len()
    }

    fn turn_to(&mut self, topic: Topic) {
        match topic {
            Topic::LineEnd => self.carried = None,
            Topic::Step => self.is_in_path = false,
            // A path that is printed again replaces the last, unless the word stands before each tile.
            Topic::Path | Topic::PathEnd => {
                self.is_in_path = true;
                if self.path.len() > 1 && self.carried.is_none() && self.earlier_path.is_empty() {
                    self.earlier_path = std::mem::take(&mut self.path);
                }
            }
            Topic::Start | Topic::Aside | Topic::Unknown => {}
        }
    }

    fn add(&mut self, pair: Pair, label: Option<Topic>) {
        let topic = label.or(self.carried);
        self.carried = topic.filter(|&topic| topic != Topic::PathEnd).or(self.is_in_path.then_some(Topic::Path));
        match topic {
            Some(Topic::Start | Topic::Aside) if self.is_in_path && label.is_some() && self.path.is_empty() => {
                self.carried = None
            }
            Some(Topic::Start) => (self.start, self.carried) = (self.start.or(Some(pair)), None),
            Some(Topic::Aside | Topic::PathEnd) => {}
            _ if self.is_in_path => self.path.push(pair),
            _ => self.steps.push((pair, topic)),
        }
    }

    /// The steps and the path.
    fn finish(self) -> [Vec<Pair>; 2] {
        // Where lines say that they are steps, lines that say something else are not.
        let has_named_steps = self.steps.iter().any(|step| step.1 == Some(Topic::Step));
        let steps = self.steps.into_iter().filter(|step| !has_named_steps || step.1 != Some(Topic::Unknown));
        let mut steps: Vec<Pair> = steps.map(|step| step.0).collect();
        if let Some(start) = self.start.filter(|start| steps.first().is_some_and(|first| first != start)) {
            steps.insert(0, start);
        }
        match (steps.is_empty(), self.path.is_empty()) {
            (_, true) => [steps, self.earlier_path],
            // The first "path" was in a title.
            (true, false) => [self.earlier_path, self.path],
            (false, false) => [steps, self.path],
        }
    }
}
