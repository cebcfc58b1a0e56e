//! Breadth-first search: serve tiles in the order they were found.
//!
//! It finds the path of fewest moves, which is the cheapest only when all moves cost the same.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let mut frontier = search.queue(Side::Start);

    while let Some(here) = frontier.pop() {
        if search.is_goal(here) {
            return Some(frontier.path_to(here));
        }
        for next in search.neighbours(here) {
            if !frontier.has_seen(next) {
                frontier.push(next);
            }
        }
    }
    None
}

pub const ABOUT: About = About {
    name: "bfs",
    label: "Breadth-first search",
    summary: "Spreads evenly, and finds the fewest moves",
    holds: "Queue, front first",
    finds: Finds::FewestMoves,
    pseudocode: &[
        (When::Setup, "put start in the queue"),
        (When::Always, "while the queue is not empty"),
        (When::Always, "  take the tile at the front"),
        (When::Goal, "  if it is the goal: stop"),
        (When::NotGoal, "  for each open neighbour"),
        (When::Opens, "    if new: add it at the back"),
        (When::Exhausted, "there is no path"),
    ],
    sentence: |step| format!("Took {}: it had waited the longest.", step.tile),
    ..About::USUAL
};
