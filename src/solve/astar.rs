//! A*: serve the tile with the least f = g + h, the cost so far plus an estimate of the rest.
//!
//! A cheaper way to a tile puts it in the frontier again, even if it was expanded. So the path is a
//! cheapest one whenever h never overestimates. The rules break ties, and can forbid that reopening.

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
    family: Family::Informed,
    argument: Argument::Formula,
    priority: Priority::GPlusH,
    finds: Finds::Cheapest,
    heeds: &[Topic::Order, Topic::Ties, Topic::GoalTest, Topic::CountGoal, Topic::Reopen],
    pseudocode: &[
        line(Setup, "frontier = {start}; its g = 0"),
        line(Always, "while the frontier is not empty"),
        line(Always, "  tile = take least f = g + h"),
        test(Always, Goal, "  if tile is the goal").only(late_goal_test),
        line(Goal, "    follow parents back; stop").only(late_goal_test),
        line(NotGoal, "  for each open neighbour").only(|rules| rules.reopens),
        line(NotGoal, "  for each neighbour not taken").only(|rules| !rules.reopens),
        test(NotGoal, Opens, "    if new, or cheaper this way"),
        line(Opens, "      g = tile's g + the move"),
        line(Opens, "      parent = tile; add it"),
        test(Opens, Goal, "      if it is the goal").only(early_goal_test),
        line(Goal, "        follow parents; stop").only(early_goal_test),
        line(Exhausted, "there is no path"),
    ],
    sentence: |Step { tile, g, h, f, .. }| format!("Took {tile}: its f = {g:.2} + {h:.2} = {f:.2} was the least."),
    ..About::USUAL
};
