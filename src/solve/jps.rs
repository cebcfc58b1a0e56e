//! Jump point search: A* that leaves out the tiles at which no shortest path has to turn.
//!
//! Across open floor, many paths are equally short. Of those it keeps the one that takes its diagonals first, or with
//! 4-way moves its upright moves. So from a tile it need only go on ahead, or fan out from such a move, except just
//! past the corner of a wall, where a turn is *forced*. A *jump* runs in one direction to the next tile that has a
//! forced turn, or from which one of the fanning runs finds one. Only those *jump points* enter the frontier.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let (mut frontier, scanner) = (search.jump_queue(), search.scanner());

    while let Some(here) = frontier.pop() {
        if search.is_goal(here) {
            return Some(frontier.path_to(here));
        }
        for direction in scanner.natural_and_forced(here) {
            if let Some(next) = scanner.jump(here, direction) {
                let g = frontier.g(here) + next.cost;
                if g < frontier.g(next) {
                    frontier.push(next, g, g + search.h(next));
                }
            }
        }
    }
    None
}

pub const ABOUT: About = About {
    name: "jps",
    label: "Jump point search",
    summary: "A* that jumps over open floor, from corner to corner",
    family: Family::Informed,
    priority: Priority::GPlusH,
    finds: Finds::LeastDistance,
    motion: Motion::Jumps,
    caveat: ignores_terrain,
    heeds: &[Topic::Order, Topic::Ties, Topic::CountGoal],
    pseudocode: &[
        line(Setup, "frontier = {start}; its g = 0"),
        line(Always, "while the frontier is not empty"),
        line(Always, "  tile = take least f = g + h"),
        test(Always, Goal, "  if tile is the goal"),
        line(Goal, "    follow parents back; stop"),
        line(NotGoal, "  for each way ahead or forced"),
        line(NotGoal, "    scan to a jump point"),
        test(NotGoal, Opens, "    if one is new, or cheaper"),
        line(Opens, "      set g and parent; add it"),
        line(Exhausted, "there is no path"),
    ],
    sentence: super::astar::ABOUT.sentence,
    ..About::USUAL
};
