//! Breadth-first search: serve tiles in the order they were found.
//!
//! It finds the path of fewest moves, which is the cheapest only when all moves cost the same.
//! The goal counts as found when it leaves the queue, as in the other solvers.

use super::{Path, queue::Queue, tables::CameFrom};
use crate::event::{Opening, Pseudocode, SearchObserver, When};
use crate::grid::Maze;

pub const PSEUDOCODE: Pseudocode = &[
    (When::Setup, "put start in the queue"),
    (When::Always, "while the queue is not empty"),
    (When::Always, "  take the tile at the front"),
    (When::Goal, "  if it is the goal: stop"),
    (When::NotGoal, "  for each open neighbour"),
    (When::Opens, "    if new: add it at the back"),
    (When::Exhausted, "there is no path"),
];

#[inline(always)]
pub fn search(maze: &Maze, watch: &mut impl SearchObserver) -> Option<Path> {
    let mut came_from = CameFrom::new(maze);
    let mut frontier = Queue::starting_with(maze.at_start());
    let mut path = None;

    while watch.proceed()
        && let Some(here) = frontier.pop_front()
    {
        watch.took(here.tile());
        if here.tile() == maze.goal {
            path = Some(Path::traced_back(maze, |tile| came_from.direction(tile)));
            break;
        }
        for step in maze.moves_onward(here) {
            if came_from.is_new(step.to) {
                came_from.set(step);
                frontier.push_back(maze.after(step));
                watch.opened(step, Opening::First);
            }
        }
    }
    watch.left_waiting(|| frontier.waiting().iter().map(|stop| stop.tile()).collect());
    path
}
