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
    pseudocode: &[
        (When::Setup, "give start and goal a queue"),
        (When::Always, "a layer from each queue in turn"),
        (When::Always, "  take the tile at the front"),
        (When::Always, "  for each open neighbour"),
        (When::Opens, "    if new: add it at the back"),
        (When::Goal, "    if the other saw it: stop"),
        (When::Exhausted, "one ran dry: there is no path"),
    ],
    sentence: |step| match step.side {
        Side::Start => format!("Took {} from the start's queue.", step.tile),
        Side::Goal => format!("Took {} from the goal's queue.", step.tile),
    },
    ..About::USUAL
};
