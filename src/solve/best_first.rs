//! Dijkstra, A* and greedy search: one loop that serves the tile of least priority f.
//!
//! With g the cost so far and h the estimate of the rest, f is g for Dijkstra, g + h for A*
//! and h for greedy search. Among equal f, the newest entry goes first.

use super::{Path, frontier::Frontier, tables::BestWays};
use crate::event::{Opening, Pseudocode, SearchObserver, When};
use crate::grid::{Cost, Maze, Move, TileId};

pub const A_STAR: Pseudocode = &[
    (When::Setup, "put start in the frontier"),
    (When::Always, "while the frontier is not empty"),
    (When::Always, "  take the tile with least f"),
    (When::Goal, "  if it is the goal: stop"),
    (When::NotGoal, "  for each open neighbour"),
    (When::Opens, "    if new, or cheaper this way"),
    (When::Opens, "      set g, f = g + h; add it"),
    (When::Exhausted, "there is no path"),
];

pub const DIJKSTRA: Pseudocode = &[
    (When::Setup, "put start in the frontier"),
    (When::Always, "while the frontier is not empty"),
    (When::Always, "  take the tile with least g"),
    (When::Goal, "  if it is the goal: stop"),
    (When::NotGoal, "  for each open neighbour"),
    (When::Opens, "    if new, or cheaper this way"),
    (When::Opens, "      set g; add it"),
    (When::Exhausted, "there is no path"),
];

pub const GREEDY: Pseudocode = &[
    (When::Setup, "put start in the frontier"),
    (When::Always, "while the frontier is not empty"),
    (When::Always, "  take the tile with least h"),
    (When::Goal, "  if it is the goal: stop"),
    (When::NotGoal, "  for each open neighbour"),
    (When::Opens, "    if new: add it"),
    (When::Exhausted, "there is no path"),
];

/// What to do on finding a cheaper way to a tile that was reached before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CheaperWay {
    /// Put the tile in the frontier again, even if it was expanded.
    Take,
    /// Greedy search pays no heed to cost.
    Ignore,
}

#[inline(always)]
pub fn search<F: Frontier>(
    maze: &Maze,
    mut frontier: F,
    priority: impl Fn(TileId, Cost) -> Cost,
    cheaper_way: CheaperWay,
    watch: &mut impl SearchObserver,
) -> Option<Path> {
    let mut best = BestWays::<F::Word>::new(maze);
    let mut path = None;
    frontier.push(maze.start, priority(maze.start, Cost::ZERO));

    while watch.proceed()
        && let Some(tile) = frontier.pop()
    {
        if !best.close(tile) {
            continue; // A stale entry: a cheaper one for this tile was served before.
        }
        watch.took(tile);
        if tile == maze.goal {
            path = Some(Path::traced_back(maze, |tile| best.direction(tile)));
            break;
        }
        let cost_so_far = best.cost(tile);
        for step in maze.moves_onward(maze.after(Move { to: tile, direction: best.direction(tile) })) {
            let g = cost_so_far + maze.cost(step);
            if let Some(how) = best.gain(step.to, g)
                && (how == Opening::First || cheaper_way == CheaperWay::Take)
            {
                best.open(step, g);
                frontier.push(step.to, priority(step.to, g));
                watch.opened(step, how);
            }
        }
    }
    watch.left_waiting(|| std::iter::from_fn(|| frontier.pop()).filter(|&tile| best.close(tile)).collect());
    path
}
