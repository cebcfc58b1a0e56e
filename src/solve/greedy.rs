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
    family: Family::Informed,
    priority: Priority::H,
    heeds: &[Topic::Order, Topic::Ties, Topic::GoalTest, Topic::CountGoal],
    pseudocode: &[
        line(Setup, "frontier = {start}; mark seen"),
        line(Always, "while the frontier is not empty"),
        line(Always, "  tile = take the least h"),
        test(Always, Goal, "  if tile is the goal").only(late_goal_test),
        line(Goal, "    follow parents back; stop").only(late_goal_test),
        line(NotGoal, "  for each open neighbour"),
        test(NotGoal, Opens, "    if it is not seen"),
        line(Opens, "      mark seen; parent = tile"),
        line(Opens, "      add it"),
        test(Opens, Goal, "      if it is the goal").only(early_goal_test),
        line(Goal, "        follow parents; stop").only(early_goal_test),
        line(Exhausted, "there is no path"),
    ],
    sentence: |Step { tile, h, .. }| format!("Took {tile}: its h = {h:.2} was the least."),
    ..About::USUAL
};
