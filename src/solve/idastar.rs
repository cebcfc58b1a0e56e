//! IDA*: iterative deepening with a bound on f = g + h, where `iddfs` has one on the moves.
//!
//! The first bound is the start's h, and each next one is the least f that was turned away. With an h that never
//! overestimates, no bound exceeds the cheapest path's cost, so that is the path found.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let mut stack = search.path_stack();
    let mut bound = search.h(search.start());

    while bound != Cost::INFINITE {
        let mut least_turned_away = Cost::INFINITE;
        stack.restart(bound)?;
        while let Some(here) = stack.top() {
            if search.is_goal(here) {
                return Some(stack.path());
            } else if let Some(next) = stack.next_neighbour() {
                let f = stack.g() + next.cost + search.h(next);
                if f <= bound {
                    stack.push(next);
                } else {
                    least_turned_away = least_turned_away.min(f);
                }
            } else {
                stack.pop();
            }
        }
        bound = least_turned_away;
    }
    None
}

pub const ABOUT: About = About {
    name: "idastar",
    label: "IDA*",
    summary: "Depth-first within a growing bound on g + h",
    argument: Argument::Formula,
    priority: Priority::GPlusH,
    finds: Finds::Cheapest,
    caveat: |_| None,
    // Its goal test is on entering, and within the bound, whatever the rules say.
    heeds: &[Topic::Order, Topic::CountGoal, Topic::CountPops],
    bound: "Bound",
    pseudocode: &[
        line(Restarts, "bound = h(start), then least"),
        line(Restarts, "    f that was turned away"),
        line(Restarts, "  stack = [start]"),
        test(Always, NotGoal, "  while the top is not the goal"),
        test(Always, BacksOut, "    while none is left to try"),
        line(BacksOut, "      pop; if empty: next bound"),
        line(Opens, "    push next neighbour not on"),
        line(Opens, "      the stack, if f ≤ bound"),
        line(Goal, "  the stack is the path; stop"),
        line(Exhausted, "none turned away: no path"),
    ],
    sentence: |&Step { tile, parent, backed_out, is_pop, g, h, f, bound, .. }| match parent {
        _ if is_pop => format!("Backed out of {tile}."),
        None => format!("Began at the start, {tile}, with a bound of {bound:.2}."),
        Some(parent) if backed_out => format!("Backed out to {parent}, then pushed {tile}: f = {f:.2} ≤ {bound:.2}."),
        Some(_) => format!("Pushed {tile}: f = {g:.2} + {h:.2} = {f:.2} ≤ {bound:.2}."),
    },
    ..super::iddfs::ABOUT
};
