//! Sorts a text's pairs into series by the words before them, and chooses the one that is the steps and the one that is the path.

use std::collections::HashSet;

use super::pairs::{LineEnd, Topic};
use crate::solve::Pair;

/// The pairs that follow one label.
struct Segment {
    topic: Option<Topic>,
    pairs: Vec<Pair>,
    /// Its line has other pairs before it, as where each step prints the path so far.
    is_inline: bool,
}

#[derive(Default)]
pub struct Series {
    segments: Vec<Segment>,
    /// The topic of lines that name none, and whether the last segment is the one under that heading.
    heading: Option<Topic>,
    is_under_heading: bool,
    /// The topic of a list that a line opened and left empty.
    announced: Option<Topic>,
    /// Whether a pair with no label belongs to the last segment.
    goes_on: bool,
    on_this_line: usize,
    pub count: usize,
}

impl Series {
    pub fn add(&mut self, pair: Pair, label: Option<Topic>) {
        self.count += 1;
        let label = label.or(self.announced.take());
        let is_plain = label.is_none_or(|label| label == Topic::Unknown);
        if label == Some(Topic::PathEnd) {
            return (self.heading, self.is_under_heading, self.goes_on) = (Some(Topic::Path), false, false);
        }
        let is_headed = is_plain && self.heading.is_some();
        let joins = label.is_none() && self.goes_on || is_headed && self.is_under_heading;
        match self.segments.last_mut().filter(|_| joins) {
            Some(segment) => segment.pairs.push(pair),
            None => {
                let topic = if is_headed { self.heading } else { label };
                self.heading.take_if(|_| matches!(label, Some(Topic::Step(_))));
                self.is_under_heading = is_headed;
                self.segments.push(Segment { topic, pairs: vec![pair], is_inline: self.on_this_line > 0 });
            }
        }
        (self.goes_on, self.on_this_line) = (true, self.on_this_line + 1);
    }

    pub fn end_line(&mut self, LineEnd { label, opens_list, is_unfinished }: LineEnd) {
        let is_alone = std::mem::take(&mut self.on_this_line) == 1;
        self.goes_on &= is_unfinished;
        self.announced = label.filter(|_| opens_list).or(self.announced);
        if matches!(label, Some(Topic::Step(_) | Topic::Path)) {
            (self.heading, self.is_under_heading, self.goes_on) = (label, false, false);
        } else if is_alone && self.segments.last().is_some_and(|last| last.topic == Some(Topic::Path)) {
            // The rest of a path may follow its first tile, a line each.
            (self.heading, self.is_under_heading) = (Some(Topic::Path), true);
        }
    }

    fn about(&self, topic: Topic) -> Vec<&Segment> {
        self.segments.iter().filter(|segment| segment.topic == Some(topic)).collect()
    }

    /// The steps and the path.
    pub fn finish(self) -> [Vec<Pair>; 2] {
        let is_path = |segment: &&Segment| {
            segment.topic == Some(Topic::Path) || segment.topic == Some(Topic::PathFact) && segment.pairs.len() > 1
        };
        let mut paths: Vec<&Segment> = self.segments.iter().filter(is_path).collect();
        if paths.len() > 1 {
            paths.retain(|segment| !segment.is_inline);
        }
        // What follows a path is a summary.
        let last_plain = self
            .segments
            .iter()
            .skip(1)
            .position(|segment| is_path(&segment) && !segment.is_inline)
            .map_or(usize::MAX, |place| place + 1);
        let is_plain = |segment: &&Segment| {
            matches!(segment.topic, None | Some(Topic::Unknown | Topic::PathFact)) && !is_path(segment)
        };
        let mut plain: Vec<&Segment> = self.segments.iter().take(last_plain).filter(is_plain).collect();
        if let [steps, path] = plain[..]
            && paths.is_empty()
            && steps.pairs.len() > 2
            && [path.pairs.first(), path.pairs.last()].contains(&steps.pairs.first())
        {
            // Two lists from the same start.
            paths.extend(plain.pop());
        }
        let plain = joined(&plain);

        // Lines that tell each step beat a list, which may be a set; then the surer word wins.
        let named = (0..Topic::STEP_WORDS).map(|word| one_series(&self.about(Topic::Step(word))));
        let named = named
            .rev()
            .max_by_key(|(is_a_line_each, pairs)| (*is_a_line_each, pairs.len().min(2)))
            .unwrap_or_default()
            .1;
        let mut steps = if named.len() > 1 || plain.len() < 2 && !named.is_empty() { named } else { plain };
        if steps.is_empty() && paths.len() > 1 && paths[0].pairs.len() > 1 {
            // The first "path" was in a title.
            steps = paths.remove(0).pairs.clone();
        } else if let (true, (true, asides)) = (steps.is_empty(), one_series(&self.about(Topic::Aside))) {
            steps = asides;
        }
        let start = self.about(Topic::Start).first().map(|segment| segment.pairs[0]);
        if let Some(start) = start.filter(|start| steps.first().is_some_and(|first| first != start)) {
            steps.insert(0, start);
        }
        // A path at each step is the way so far, unless one more follows them all.
        if paths.len() <= steps.len() && paths.iter().filter(|path| path.pairs.len() > 1).count() > 2 {
            paths.clear();
        }
        [steps, one_series(&paths).1]
    }
}

/// From the segments with one label: their lone pairs, a line each, or else the last list. Says which.
fn one_series(segments: &[&Segment]) -> (bool, Vec<Pair>) {
    let lone: Vec<Pair> =
        segments.iter().filter(|segment| segment.pairs.len() == 1).map(|segment| segment.pairs[0]).collect();
    if lone.len() > 1 {
        (true, lone)
    } else {
        (false, segments.last().map(|segment| segment.pairs.clone()).unwrap_or_default())
    }
}

/// All their pairs. Where each has two, of which the first came before, they are moves, and each adds only its second.
fn joined(segments: &[&Segment]) -> Vec<Pair> {
    let mut seen: HashSet<Pair> = segments.iter().take(1).map(|segment| segment.pairs[0]).collect();
    let is_move = |segment: &&Segment| matches!(segment.pairs[..], [from, to] if seen.contains(&from) && (seen.insert(to) || from != to));
    let are_moves = segments.iter().all(is_move);
    let pairs =
        segments.iter().enumerate().flat_map(|(place, segment)| &segment.pairs[usize::from(are_moves && place > 0)..]);
    pairs.copied().collect()
}
