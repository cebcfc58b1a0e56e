//! Depth-limited search: depth-first search that backs up after so many moves.
//!
//! It remembers only the path that it is on, so it enters a tile again by every other way there. If it finds
//! nothing and was never at its limit, there is no path. If it was, there may be a longer one.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let (mut stack, limit) = (search.path_stack(), search.depth_limit);
    let mut was_cut_off = false;

    stack.restart(Cost::STRAIGHT * limit)?;
    while let Some(here) = stack.top() {
        if search.is_goal(here) {
            return Some(stack.path());
        } else if stack.depth() == limit {
            was_cut_off = true;
            stack.pop();
        } else if let Some(next) = stack.next_neighbour() {
            stack.push(next);
        } else {
            stack.pop();
        }
    }
    if was_cut_off {
        search.give_up("cut off", format!("Cut off: no path has at most {limit} moves, but a longer one may exist."));
    }
    None
}

pub const ABOUT: About = About {
    name: "dls",
    label: "Depth-limited",
    summary: "Depth-first, to at most so many moves",
    argument: Argument::Depth,
    finds: Finds::AnyPath,
    pseudocode: &[
        line(Restarts, "stack = [start]"),
        test(Always, NotGoal, "while the top is not the goal"),
        test(Always, BacksOut, "  while at limit or tried all"),
        line(BacksOut, "    pop; if empty: give up"),
        line(Opens, "  push its next neighbour"),
        line(Opens, "    that is not on the stack"),
        line(Goal, "the stack is the path"),
    ],
    ..super::iddfs::ABOUT
};
