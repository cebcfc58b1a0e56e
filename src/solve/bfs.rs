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
    keeps_order: true,
    finds: Finds::FewestMoves,
    pseudocode: &[
        line(Setup, "queue = [start]; mark it seen"),
        line(Always, "while the queue is not empty"),
        line(Always, "  tile = take the front"),
        test(Always, Goal, "  if tile is the goal").only(late_goal_test),
        line(Goal, "    follow parents back; stop").only(late_goal_test),
        line(NotGoal, "  for each open neighbour"),
        test(NotGoal, Opens, "    if it is not seen"),
        line(Opens, "      mark seen; parent = tile"),
        line(Opens, "      add it at the back"),
        test(Opens, Goal, "      if it is the goal").only(early_goal_test),
        line(Goal, "        follow parents; stop").only(early_goal_test),
        line(Exhausted, "there is no path"),
    ],
    sentence: |step| format!("Took {}: it had waited the longest.", step.tile),
    ..About::USUAL
};
