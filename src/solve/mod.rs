//! The solvers, each written once as the loop that a textbook prints.

mod best_first;
mod bfs;
mod dfs;
mod formula;
mod frontier;
mod heuristic;
mod outcome;
mod queue;
mod tables;
mod verdict;

use std::str::FromStr;

use best_first::CheaperWay;
pub use formula::Formula;
use frontier::{Buckets, FineBuckets, Frontier, Heap};
pub use heuristic::Heuristic;
use outcome::Tally;
pub use outcome::{Counts, Ending, Outcome, Path, reopening_limit};
pub use verdict::{Distances, Verdict};

use crate::event::{Pseudocode, SearchObserver, Unwatched};
use crate::grid::{Cost, Maze, Moves, TileId};
use crate::progress::Progress;
use crate::refusal::{Refusal, refuse};

#[derive(Clone, Debug, PartialEq)]
pub enum Solver {
    Dfs,
    Bfs,
    Dijkstra,
    Greedy,
    AStar(Heuristic),
}

/// A solver with its name on the command line, its label in the window, and a line about it.
pub struct Listed {
    pub solver: Solver,
    pub name: &'static str,
    pub label: &'static str,
    pub summary: &'static str,
}

/// Menus, `--help`, tests and benchmarks all read this list.
pub static SOLVERS: [Listed; 7] = [
    Listed {
        solver: Solver::Dfs,
        name: "dfs",
        label: "Depth-first search",
        summary: "Follows one corridor to its end, then backs up",
    },
    Listed {
        solver: Solver::Bfs,
        name: "bfs",
        label: "Breadth-first search",
        summary: "Spreads evenly, and finds the fewest moves",
    },
    Listed {
        solver: Solver::AStar(Heuristic::Manhattan),
        name: "astar-manhattan",
        label: "A* Manhattan",
        summary: "A* with h = dx + dy, made for 4-way moves",
    },
    Listed {
        solver: Solver::AStar(Heuristic::Euclidean),
        name: "astar-euclidean",
        label: "A* Euclidean",
        summary: "A* with the straight-line distance",
    },
    Listed {
        solver: Solver::AStar(Heuristic::Octile),
        name: "astar-octile",
        label: "A* octile",
        summary: "A* with diagonals at √2, made for 8-way moves",
    },
    Listed {
        solver: Solver::Dijkstra,
        name: "dijkstra",
        label: "Dijkstra",
        summary: "Spreads by cost, and finds the cheapest path",
    },
    Listed {
        solver: Solver::Greedy,
        name: "greedy",
        label: "Greedy best-first",
        summary: "Heads for the goal, whatever the way has cost",
    },
];

/// The numbers that a solver attaches to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Values {
    /// The cost of the way by which it was reached.
    pub g: Cost,
    /// The estimate h and the priority f, for solvers that have a priority queue.
    pub h_and_f: Option<(Cost, Cost)>,
}

impl Solver {
    /// Searches the maze. The outcome means nothing if `progress` was cancelled.
    pub fn solve(&self, maze: &Maze, progress: &Progress, watch: &mut impl SearchObserver) -> Outcome {
        let goal = maze.grid.pos(maze.goal);
        let whole_costs = maze.moves == Moves::Four;
        let mut tally = Tally::new(maze, progress, watch);
        let watch = &mut tally;
        let take = CheaperWay::Take;
        let path = match self {
            Self::Dfs => dfs::search(maze, watch),
            Self::Bfs => bfs::search(maze, watch),
            Self::Dijkstra if whole_costs => best_first::search(maze, Buckets::default(), |_, g| g, take, watch),
            Self::Dijkstra => best_first::search(maze, FineBuckets::default(), |_, g| g, take, watch),
            Self::AStar(Heuristic::Manhattan) if whole_costs => {
                let f = |tile, g| g + Heuristic::Manhattan.estimate(maze.grid.pos(tile), goal);
                best_first::search(maze, Buckets::default(), f, take, watch)
            }
            Self::AStar(heuristic) => {
                let f = |tile, g| g + heuristic.estimate(maze.grid.pos(tile), goal);
                if heuristic.is_always_consistent(maze.moves) {
                    best_first::search(maze, FineBuckets::default(), f, take, watch)
                } else {
                    best_first::search(maze, Heap::default(), f, take, watch)
                }
            }
            Self::Greedy => {
                let heuristic = Heuristic::fitting(maze.moves);
                let f = |tile, _| heuristic.estimate(maze.grid.pos(tile), goal);
                best_first::search(maze, Heap::default(), f, CheaperWay::Ignore, watch)
            }
        };
        tally.outcome(path)
    }

    /// The estimate that guides it, if one does.
    pub fn heuristic(&self, moves: Moves) -> Option<Heuristic> {
        match self {
            Self::Dfs | Self::Bfs | Self::Dijkstra => None,
            Self::Greedy => Some(Heuristic::fitting(moves)),
            Self::AStar(heuristic) => Some(heuristic.clone()),
        }
    }

    pub fn formula(&self) -> Option<&Formula> {
        match self {
            Self::AStar(Heuristic::Formula(formula)) => Some(formula),
            _ => None,
        }
    }

    /// Its numbers for a tile that it reached at cost `g`.
    pub fn values(&self, maze: &Maze, tile: TileId, g: Cost) -> Values {
        let estimate = |heuristic: Heuristic| heuristic.estimate(maze.grid.pos(tile), maze.grid.pos(maze.goal));
        let h = self.heuristic(maze.moves).map_or(Cost::ZERO, estimate);
        let h_and_f = match self {
            Self::Dfs | Self::Bfs => None,
            Self::Greedy => Some((h, h)),
            Self::Dijkstra | Self::AStar(_) => Some((h, g + h)),
        };
        Values { g, h_and_f }
    }

    /// Whether theory promises that its path on this maze is a cheapest one.
    pub fn is_optimal_on(&self, maze: &Maze) -> bool {
        match self {
            Self::Dfs | Self::Greedy => false,
            Self::Bfs => !maze.is_weighted(),
            Self::Dijkstra => true,
            Self::AStar(heuristic) => heuristic.is_always_consistent(maze.moves),
        }
    }

    /// DFS's stack holds the path that it has expanded, and not tiles that wait.
    pub fn frontier_name(&self) -> &'static str {
        if *self == Self::Dfs { "Stack" } else { "Frontier" }
    }

    pub fn pseudocode(&self) -> Pseudocode {
        match self {
            Self::Dfs => dfs::PSEUDOCODE,
            Self::Bfs => bfs::PSEUDOCODE,
            Self::Dijkstra => best_first::DIJKSTRA,
            Self::Greedy => best_first::GREEDY,
            Self::AStar(_) => best_first::A_STAR,
        }
    }

    /// As on the command line.
    pub fn name(&self) -> String {
        self.called("astar=", |listed| listed.name)
    }

    /// As in the window.
    pub fn label(&self) -> String {
        self.called("A* h = ", |listed| listed.label)
    }

    fn called(&self, before_formula: &str, word: fn(&Listed) -> &'static str) -> String {
        match self.formula() {
            Some(formula) => format!("{before_formula}{}", formula.text()),
            None => SOLVERS.iter().filter(|listed| listed.solver == *self).map(word).collect(),
        }
    }
}

impl FromStr for Solver {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Self, Refusal> {
        if let Some((before, formula)) = name.split_once('=')
            && before.trim() == "astar"
        {
            return Ok(Self::AStar(Heuristic::Formula(formula.parse()?)));
        }
        match SOLVERS.iter().find(|listed| listed.name == name) {
            Some(listed) => Ok(listed.solver.clone()),
            None => {
                let names = SOLVERS.each_ref().map(|listed| listed.name).join(", ");
                refuse!("\"{name:.40}\" is not a solver; choose from {names} or astar=FORMULA")
            }
        }
    }
}

/// A cheapest path, if there is any path.
pub fn cheapest_path(maze: &Maze, progress: &Progress) -> Option<Path> {
    match Solver::AStar(Heuristic::fitting(maze.moves)).solve(maze, progress, &mut Unwatched).ending {
        Ending::Found(path) => Some(path),
        _ => None,
    }
}
