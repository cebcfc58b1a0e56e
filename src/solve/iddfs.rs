//! Iterative deepening: depth-first search to at most 0 moves, then 1, then 2, until it finds the goal.
//!
//! It remembers only the path that it is on, so it enters a tile again by every other way there and in every
//! round. That buys the path of fewest moves, as BFS finds it, for the memory of DFS.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let mut stack = search.path_stack();

    for limit in 0.. {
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
        if !was_cut_off {
            break;
        }
    }
    None
}

pub const ABOUT: About = About {
    name: "iddfs",
    label: "Iterative deepening",
    summary: "Depth-first to 0 moves, then 1, then 2: the fewest moves",
    holds: "Stack, top first",
    frontier: "Stack",
    heeds: &[Topic::Order, Topic::GoalTest, Topic::CountGoal, Topic::CountPops],
    finds: Finds::FewestMoves,
    family: Family::Deepening,
    memory: Memory::Path,
    caveat: counts_moves,
    bound: "Limit",
    step_limit: 5_000_000,
    pseudocode: &[
        line(Restarts, "for limit = 0, 1, 2, …"),
        line(Restarts, "  stack = [start]"),
        test(Always, NotGoal, "  while the top is not the goal"),
        test(Always, BacksOut, "    while at limit or tried all"),
        line(BacksOut, "      pop; if empty: next limit"),
        line(Opens, "    push its next neighbour"),
        line(Opens, "      that is not on the stack"),
        line(Goal, "  the stack is the path; stop"),
        line(Exhausted, "never at the limit: no path"),
    ],
    sentence: |&Step { tile, parent, backed_out, is_pop, bound, .. }| match parent {
        _ if is_pop => format!("Backed out of {tile}."),
        None => format!("Began at the start, {tile}, with a limit of {bound} moves."),
        Some(parent) if backed_out => format!("Backed out to {parent}, then pushed {tile}."),
        Some(_) => format!("Pushed {tile}, within the limit of {bound}."),
    },
    ..About::USUAL
};
