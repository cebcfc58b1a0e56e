//! Dijkstra's algorithm: serve the tile with the least g, the cost so far. The rules break ties.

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
    heeds: &[Topic::Order, Topic::Ties, Topic::GoalTest, Topic::CountGoal],
    pseudocode: &[
        line(Setup, "frontier = {start}; its g = 0"),
        line(Always, "while the frontier is not empty"),
        line(Always, "  tile = take the least g"),
        test(Always, Goal, "  if tile is the goal").only(late_goal_test),
        line(Goal, "    follow parents back; stop").only(late_goal_test),
        line(NotGoal, "  for each open neighbour"),
        test(NotGoal, Opens, "    if new, or cheaper this way"),
        line(Opens, "      g = tile's g + the move"),
        line(Opens, "      parent = tile; add it"),
        test(Opens, Goal, "      if it is the goal").only(early_goal_test),
        line(Goal, "        follow parents; stop").only(early_goal_test),
        line(Exhausted, "there is no path"),
    ],
    sentence: |Step { tile, g, .. }| format!("Took {tile}: its g = {g:.2} was the least."),
    ..About::USUAL
};
