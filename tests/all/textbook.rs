//! Slow, plain solvers that share no tables, queues or move rules with the real ones.

use std::collections::{HashMap, HashSet};

use mazerace::grid::{Cost, Maze, Moves, Pos, Tile};
use mazerace::solve::{Heuristic, Solver};

/// Clockwise from up, with the cost of each move.
pub fn neighbours(maze: &Maze, from: Pos) -> Vec<(Pos, u64)> {
    let open = |dx, dy| from.offset(dx, dy).filter(|&pos| maze.grid.at(pos) != Tile::WALL);
    let step = |(dx, dy): (i32, i32)| {
        let (to, is_diagonal) = (open(dx, dy)?, dx != 0 && dy != 0);
        let cost = if is_diagonal { Cost::DIAGONAL.0 } else { Cost::STRAIGHT.0 } * u64::from(maze.grid.at(to).cost());
        (!is_diagonal || maze.moves == Moves::Eight && open(dx, 0).and(open(0, dy)).is_some()).then_some((to, cost))
    };
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)].into_iter().filter_map(step).collect()
}

/// The state after one step.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub expanded: Vec<Pos>,
    /// The next to be served first.
    pub frontier: Vec<Pos>,
    pub g: HashMap<Pos, u64>,
    pub parents: HashMap<Pos, Pos>,
    pub reopened: u32,
}

/// The state before the first step, and after each.
pub fn search(solver: &Solver, maze: &Maze) -> Vec<Step> {
    let [start, goal] = maze.ends();
    let mut now = Step { frontier: vec![start], g: [(start, 0)].into(), ..Step::default() };
    let mut steps = vec![now.clone()];
    let name = solver.about().name;
    if name == "dfs" {
        if !visit(maze, start, &mut now, &mut steps) {
            steps.last_mut().unwrap().frontier.clear();
        }
        return steps;
    }
    let priority = |pos: Pos, g: u64| match (name, &solver.heuristic) {
        ("greedy", _) => Heuristic::fitting(maze.moves).estimate(pos, goal).0,
        ("astar", Some(heuristic)) => g + heuristic.estimate(pos, goal).0,
        _ => g,
    };
    while !now.frontier.is_empty() && now.expanded.last() != Some(&goal) {
        let tile = now.frontier.remove(0);
        now.expanded.push(tile);
        for (next, cost) in neighbours(maze, tile).into_iter().filter(|_| tile != goal) {
            let g = now.g[&tile] + cost;
            if now.g.get(&next).is_none_or(|&old| g < old && !matches!(name, "bfs" | "greedy")) {
                now.reopened += u32::from(now.g.insert(next, g).is_some() && !now.frontier.contains(&next));
                now.parents.insert(next, tile);
                now.frontier.retain(|&waiting| waiting != next);
                let is_before =
                    |waiting: &&Pos| name == "bfs" || priority(**waiting, now.g[*waiting]) < priority(next, g);
                now.frontier.insert(now.frontier.iter().filter(is_before).count(), next);
            }
        }
        steps.push(now.clone());
    }
    steps
}

/// Recursive depth-first search.
fn visit(maze: &Maze, tile: Pos, now: &mut Step, steps: &mut Vec<Step>) -> bool {
    now.expanded.push(tile);
    steps.push(now.clone());
    for (next, cost) in neighbours(maze, tile).into_iter().filter(|_| tile != maze.ends()[1]) {
        if !now.g.contains_key(&next) {
            now.g.insert(next, now.g[&tile] + cost);
            now.parents.insert(next, tile);
            now.frontier.insert(0, next);
            if visit(maze, next, now, steps) {
                return true;
            }
            now.frontier.remove(0);
        }
    }
    tile == maze.ends()[1]
}

/// The cheapest cost to the goal, by the `pathfinding` crate.
pub fn distance(maze: &Maze, from: Pos) -> Option<u64> {
    pathfinding::prelude::dijkstra(&from, |&pos| neighbours(maze, pos), |&pos| pos == maze.ends()[1])
        .map(|found| found.1)
}

pub fn reachable(maze: &Maze) -> HashSet<Pos> {
    pathfinding::prelude::bfs_reach(maze.ends()[0], |&pos| neighbours(maze, pos).into_iter().map(|step| step.0))
        .collect()
}

/// `None` unless the tiles lead from the start to the goal by allowed moves.
pub fn cost_of(maze: &Maze, tiles: &[Pos]) -> Option<u64> {
    let cost = |pair: &[Pos]| neighbours(maze, pair[0]).into_iter().find(|step| step.0 == pair[1]).map(|step| step.1);
    tiles.windows(2).map(cost).sum::<Option<u64>>().filter(|_| [tiles[0], tiles[tiles.len() - 1]] == maze.ends())
}
