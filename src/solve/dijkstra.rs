//! Dijkstra's algorithm: serve the tile with the least g, the cost so far. Among equals, the newest goes first.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let mut frontier = search.priority_queue(Side::Start);

    while let Some(here) = frontier.pop() {
        if search.is_goal(here) {
            return Some(frontier.path_to(here));
        }
        for next in search.neighbours(here) {
            let g = frontier.g(here) + next.cost;
            // The g of a tile that was never reached is infinite.
            if g < frontier.g(next) {
                frontier.push(next, g, g);
            }
        }
    }
    None
}

pub const ABOUT: About = About {
    name: "dijkstra",
    label: "Dijkstra",
    summary: "Spreads by cost, and finds the cheapest path",
    priority: Priority::G,
    finds: Finds::Cheapest,
    pseudocode: &[
        (When::Setup, "put start in the frontier"),
        (When::Always, "while the frontier is not empty"),
        (When::Always, "  take the tile with least g"),
        (When::Goal, "  if it is the goal: stop"),
        (When::NotGoal, "  for each open neighbour"),
        (When::Opens, "    if new, or cheaper this way"),
        (When::Opens, "      set g; add it"),
        (When::Exhausted, "there is no path"),
    ],
    sentence: |Step { tile, g, .. }| format!("Took {tile}: its g = {g:.2} was the least."),
    ..About::USUAL
};
