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
    summary: "Depth-first to 0 moves, then 1, then 2: the fewest moves, in little memory",
    holds: "Stack, top first",
    holds_path: true,
    finds: Finds::FewestMoves,
    bound: "Limit",
    step_limit: 5_000_000,
    pseudocode: &[
        (When::Setup, "limit = 0"),
        (When::Restarts, "push start on the stack"),
        (When::Always, "while the stack is not empty"),
        (When::Goal, "  if the top is the goal: stop"),
        (When::Opens, "  if under limit, with an untried"),
        (When::Opens, "    neighbour off the stack: push"),
        (When::BacksOut, "  else pop"),
        (When::Restarts, "if cut off: limit + 1, again"),
        (When::Exhausted, "there is no path"),
    ],
    sentence: |&Step { tile, parent, backed_out, bound, .. }| match parent {
        None => format!("Began at the start, {tile}, with a limit of {bound} moves."),
        Some(parent) if backed_out => format!("Backed out to {parent}, then pushed {tile}."),
        Some(_) => format!("Pushed {tile}, within the limit of {bound}."),
    },
    ..About::USUAL
};
