//! Greedy best-first search: serve the tile with the least h, the estimate of the rest of the way.
//!
//! It pays no heed to what the way has cost, so a tile keeps its first parent.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let mut frontier = search.priority_queue(Side::Start);

    while let Some(here) = frontier.pop() {
        if search.is_goal(here) {
            return Some(frontier.path_to(here));
        }
        for next in search.neighbours(here) {
            if !frontier.has_seen(next) {
                frontier.push(next, frontier.g(here) + next.cost, search.h(next));
            }
        }
    }
    None
}

pub const ABOUT: About = About {
    name: "greedy",
    label: "Greedy best-first",
    summary: "Heads for the goal, whatever the way has cost",
    priority: Priority::H,
    pseudocode: &[
        (When::Setup, "put start in the frontier"),
        (When::Always, "while the frontier is not empty"),
        (When::Always, "  take the tile with least h"),
        (When::Goal, "  if it is the goal: stop"),
        (When::NotGoal, "  for each open neighbour"),
        (When::Opens, "    if new: add it"),
        (When::Exhausted, "there is no path"),
    ],
    sentence: |Step { tile, h, .. }| format!("Took {tile}: its h = {h:.2} was the least."),
    ..About::USUAL
};
