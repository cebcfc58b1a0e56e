//! The `pathfinding` crate at its best: nodes are plain indices into our grid, and successors allocate nothing.

use mazerace::grid::{Cost, Maze, Pos};
use mazerace::solve::Heuristic;

pub fn bfs(maze: &Maze) -> f64 {
    let successors = |&tile: &u32| maze.moves_from(tile as usize).map(|step| step.to as u32);
    let path = pathfinding::prelude::bfs(&(maze.start as u32), successors, |&tile| tile as usize == maze.goal);
    (path.unwrap().len() - 1) as f64
}

pub fn manhattan(maze: &Maze) -> f64 {
    astar(maze, |tile, goal| Heuristic::Manhattan.estimate(tile, goal))
}

pub fn octile(maze: &Maze) -> f64 {
    astar(maze, |tile, goal| Heuristic::Octile.estimate(tile, goal))
}

fn astar(maze: &Maze, estimate: impl Fn(Pos, Pos) -> Cost) -> f64 {
    let goal = maze.ends()[1];
    let found = pathfinding::prelude::astar(
        &(maze.start as u32),
        |&tile| maze.moves_from(tile as usize).map(|step| (step.to as u32, maze.cost(step).0)),
        |&tile| estimate(maze.grid.pos(tile as usize), goal).0,
        |&tile| tile as usize == maze.goal,
    );
    Cost(found.unwrap().1).as_f64()
}
