//! Judges a heuristic against the true distances of one maze.

use std::{cmp::Reverse, collections::BinaryHeap, fmt};

use super::Heuristic;
use crate::grid::{Coordinates, Cost, Maze, Move, Pos, TileId};
use crate::progress::Progress;

/// Two estimates that are each rounded down can differ from their true difference by this much.
const ROUNDING: Cost = Cost(1);

/// The cheapest cost from every tile to the goal.
#[derive(Debug)]
pub struct Distances(Vec<Cost>);

impl Distances {
    /// Dijkstra, backwards from the goal. `None` if cancelled.
    pub fn to_goal(maze: &Maze, progress: &Progress) -> Option<Self> {
        let mut distances = vec![Cost::INFINITE; maze.grid.slots()];
        let mut frontier = BinaryHeap::from([Reverse((Cost::ZERO, maze.goal))]);
        distances[maze.goal] = Cost::ZERO;
        while let Some(Reverse((_, tile))) = frontier.pop() {
            progress.check()?;
            for back in maze.moves_from(tile) {
                // A tile is paid for on entering, so the cost is that of the forward move.
                let distance = distances[tile] + maze.cost(Move { to: tile, direction: back.direction.opposite() });
                if distance < distances[back.to] {
                    distances[back.to] = distance;
                    frontier.push(Reverse((distance, back.to)));
                }
            }
        }
        Some(Self(distances))
    }

    /// `None` where the goal cannot be reached.
    pub fn from(&self, tile: TileId) -> Option<Cost> {
        Some(self.0[tile]).filter(|&distance| distance != Cost::INFINITE)
    }
}

/// What a heuristic is worth on one maze, over the tiles that can reach the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Consistent, and so admissible too.
    Consistent,
    /// Admissible, but h falls by more than the cost of the move from `tile` to `next`.
    Inconsistent { tile: Coordinates, h: Cost, next: Coordinates, next_h: Cost, move_cost: Cost },
    /// h exceeds the true distance at `tile`. That rules out consistency, which needs h = 0 at the goal.
    Overestimates { tile: Coordinates, h: Cost, distance: Cost },
}

impl Verdict {
    /// The counterexample is the worst one, so that it shows even when values are rounded for display.
    /// `None` if cancelled.
    pub fn of(heuristic: &Heuristic, maze: &Maze, distances: &Distances, progress: &Progress) -> Option<Self> {
        let goal = maze.grid.pos(maze.goal);
        let (mut overestimate, mut drop) = (Worst::default(), Worst::default());
        for id in maze.grid.open_tiles() {
            progress.check()?;
            let Some(distance) = distances.from(id) else { continue };
            let tile = maze.coordinates(maze.grid.pos(id));
            let h = heuristic.estimate(tile.pos, goal);
            overestimate.offer(h, distance, Self::Overestimates { tile, h, distance });
            if overestimate.verdict.is_some() {
                continue;
            }
            for step in maze.moves_from(id) {
                let (next, move_cost) = (maze.coordinates(maze.grid.pos(step.to)), maze.cost(step));
                let next_h = heuristic.estimate(next.pos, goal);
                drop.offer(h, move_cost + next_h, Self::Inconsistent { tile, h, next, next_h, move_cost });
            }
        }
        Some(overestimate.verdict.or(drop.verdict).unwrap_or(Self::Consistent))
    }

    pub fn is_admissible(self) -> bool {
        !matches!(self, Self::Overestimates { .. })
    }

    pub fn counterexample(self) -> Option<Pos> {
        match self {
            Self::Consistent => None,
            Self::Inconsistent { tile, .. } | Self::Overestimates { tile, .. } => Some(tile.pos),
        }
    }

    /// What is wrong, in few enough words for a pane.
    pub fn fault(self) -> String {
        match self {
            Self::Consistent => String::new(),
            Self::Inconsistent { tile, h, next_h, .. } => {
                format!("Admissible, not consistent: h {h:.2} to {next_h:.2} at {tile}")
            }
            Self::Overestimates { tile, h, distance } => {
                format!("Not admissible: h {h:.2} > true {distance:.2} at {tile}")
            }
        }
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Consistent => "admissible, consistent",
            Self::Inconsistent { .. } => "admissible, not consistent",
            Self::Overestimates { .. } => "neither admissible nor consistent",
        }
    }
}

/// The summary, with the counterexample and its values.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.summary())?;
        match self {
            Self::Consistent => Ok(()),
            Self::Inconsistent { tile, h, next, next_h, move_cost } => {
                write!(f, ": h falls from {h} at {tile} to {next_h} at {next}, a move that costs {move_cost}")
            }
            Self::Overestimates { tile, h, distance } => {
                write!(f, ": at {tile}, h = {h} but the true distance is {distance}")
            }
        }
    }
}

/// The largest breach of `h <= bound` so far.
#[derive(Default)]
struct Worst {
    excess: u64,
    verdict: Option<Verdict>,
}

impl Worst {
    fn offer(&mut self, h: Cost, bound: Cost, verdict: Verdict) {
        let excess = h.0.saturating_sub((bound + ROUNDING).0);
        if excess > self.excess {
            *self = Self { excess, verdict: Some(verdict) };
        }
    }
}
