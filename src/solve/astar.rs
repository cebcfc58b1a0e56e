//! A*: serve the tile with the least f = g + h, the cost so far plus an estimate of the rest.
//!
//! A cheaper way to a tile puts it in the frontier again, even if it was expanded. So the path is a
//! cheapest one whenever h never overestimates. Among equal f, the newest entry goes first.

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
                frontier.push(next, g, g + search.h(next));
            }
        }
    }
    None
}

pub const ABOUT: About = About {
    name: "astar",
    label: "A*",
    summary: "A* with Manhattan for 4-way moves, and octile for 8-way",
    variants: &[
        Variant {
            heuristic: Heuristic::Manhattan,
            name: "astar-manhattan",
            label: "A* Manhattan",
            summary: "A* with h = dx + dy, made for 4-way moves",
        },
        Variant {
            heuristic: Heuristic::Euclidean,
            name: "astar-euclidean",
            label: "A* Euclidean",
            summary: "A* with the straight-line distance",
        },
        Variant {
            heuristic: Heuristic::Octile,
            name: "astar-octile",
            label: "A* octile",
            summary: "A* with diagonals at √2, made for 8-way moves",
        },
    ],
    priority: Priority::GPlusH,
    finds: Finds::Cheapest,
    reopens: true,
    pseudocode: &[
        (When::Setup, "put start in the frontier"),
        (When::Always, "while the frontier is not empty"),
        (When::Always, "  take the tile with least f"),
        (When::Goal, "  if it is the goal: stop"),
        (When::NotGoal, "  for each open neighbour"),
        (When::Opens, "    if new, or cheaper this way"),
        (When::Opens, "      set g, f = g + h; add it"),
        (When::Exhausted, "there is no path"),
    ],
    sentence: |Step { tile, g, h, f, .. }| format!("Took {tile}: its f = {g:.2} + {h:.2} = {f:.2} was the least."),
    ..About::USUAL
};
