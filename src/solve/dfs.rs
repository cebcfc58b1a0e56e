//! Depth-first search: walk on while there is a new tile, and back up when there is none.
//!
//! It visits tiles in the order of the recursive version, and its stack is always the path
//! from the start to where it stands. Backing up takes no step.

use super::{Path, tables::CameFrom};
use crate::event::{Opening, Pseudocode, SearchObserver, When};
use crate::grid::Maze;

pub const PSEUDOCODE: Pseudocode = &[
    (When::Setup, "push start on the stack"),
    (When::Always, "while the stack is not empty"),
    (When::Goal, "  if the top is the goal: stop"),
    (When::Opens, "  if the top has a new neighbour"),
    (When::Opens, "    push the first one"),
    (When::BacksOut, "  else pop: it is a dead end"),
    (When::Exhausted, "there is no path"),
];

pub fn search(maze: &Maze, watch: &mut impl SearchObserver) -> Option<Path> {
    let mut came_from = CameFrom::new(maze);
    let mut stack = vec![maze.start];
    let mut path = None;
    watch.visited(maze.start);

    while let Some(&tile) = stack.last()
        && watch.proceed()
    {
        if tile == maze.goal {
            path = Some(Path::traced_back(maze, |tile| came_from.direction(tile)));
            break;
        }
        if let Some(step) = maze.moves_from(tile).find(|step| came_from.is_new(step.to)) {
            came_from.set(step);
            stack.push(step.to);
            watch.visited(step.to);
            watch.opened(step, Opening::First);
        } else {
            stack.pop();
            watch.backed_out(tile);
        }
    }
    watch.left_waiting(|| stack.into_iter().rev().collect());
    path
}
