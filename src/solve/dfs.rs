//! Depth-first search: walk on while there is a new tile, and back up when there is none.
//!
//! It visits tiles in the order of the recursive version, and its stack is always the path
//! from the start to where it stands. Backing up takes no step.

use super::prelude::*;

pub fn search(search: &Search<impl Config>) -> Option<Path> {
    let mut stack = search.path_stack();
    stack.push(search.start());

    while let Some(here) = stack.top() {
        if search.is_goal(here) {
            return Some(stack.path());
        }
        match search.neighbours(here).find(|&next| !stack.has_seen(next)) {
            Some(next) => stack.push(next),
            None => stack.pop(),
        }
    }
    None
}

pub const ABOUT: About = About {
    name: "dfs",
    label: "Depth-first search",
    summary: "Follows one corridor to its end, then backs up",
    holds: "Stack, top first",
    holds_path: true,
    pseudocode: &[
        (When::Setup, "push start on the stack"),
        (When::Always, "while the stack is not empty"),
        (When::Goal, "  if the top is the goal: stop"),
        (When::Opens, "  if the top has a new neighbour"),
        (When::Opens, "    push the first one"),
        (When::BacksOut, "  else pop: it is a dead end"),
        (When::Exhausted, "there is no path"),
    ],
    sentence: |&Step { tile, parent, backed_out, .. }| match parent {
        None => format!("Looked at the start, {tile}."),
        Some(parent) if backed_out => format!("Backed out of a dead end to {parent}, then pushed {tile}."),
        Some(_) => format!("Pushed {tile}, the top's first new neighbour."),
    },
    ..About::USUAL
};
