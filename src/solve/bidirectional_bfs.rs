//! Bidirectional breadth-first search: one BFS from each end, taking turns a whole layer at a time.
//!
//! While the two have no tile in common, every path is longer than their depths together. So the first
//! tile that both have seen lies on a path of fewest moves.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let (mut this, mut other) = (search.queue(Side::Start), search.queue(Side::Goal));

    while this.waiting() > 0 {
        for _ in 0..this.waiting() {
            let here = this.pop()?;
            if other.has_seen(here) {
                return Some(this.join(&other, here)); // Start and goal are one tile.
            }
            for next in search.neighbours(here) {
                if !this.has_seen(next) {
                    this.push(next);
                    if other.has_seen(next) {
                        return Some(this.join(&other, next));
                    }
                }
            }
        }
        if this.waiting() > 0 {
            std::mem::swap(&mut this, &mut other);
        }
    }
    None
}

pub const ABOUT: About = About {
    name: "bidirectional-bfs",
    label: "Bidirectional BFS",
    summary: "Spreads from both ends until the two searches meet",
    holds: "Two queues, fronts first",
    finds: Finds::FewestMoves,
    motion: Motion::Meets,
    caveat: counts_moves,
    heeds: &[Topic::Order],
    pseudocode: &[
        line(Setup, "a queue for each end; mark them"),
        line(Always, "a layer from each queue in turn"),
        line(Always, "  tile = take the front"),
        line(Always, "  for each open neighbour"),
        test(Always, Opens, "    if this side has not seen it"),
        line(Opens, "      mark; parent = tile; add"),
        test(Opens, Goal, "      if the other side has"),
        line(Goal, "        join the halves; stop"),
        line(Exhausted, "one ran dry: there is no path"),
    ],
    sentence: |step| match step.side {
        Side::Start => format!("Took {} from the start's queue.", step.tile),
        Side::Goal => format!("Took {} from the goal's queue.", step.tile),
    },
    ..About::USUAL
};
