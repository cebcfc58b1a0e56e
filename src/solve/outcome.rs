//! What a search comes to.

use crate::error::Error;
use crate::event::Side;
use crate::grid::{Cost, Direction, Maze, Move, Pos, TileId};

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// Both ends included.
    pub tiles: Vec<Pos>,
    pub cost: Cost,
    /// Where the two halves of a bidirectional search were joined.
    pub meeting: Option<Pos>,
}

impl Path {
    /// From tiles that are each a move from the one before.
    pub(super) fn through(maze: &Maze, tiles: &[TileId]) -> Self {
        let tiles: Vec<Pos> = tiles.iter().map(|&tile| maze.grid.pos(tile)).collect();
        let cost =
            |&[from, to]: &[Pos; 2]| maze.cost(Move { to: maze.grid.id(to), direction: Direction::between(from, to) });
        let cost = if maze.is_weighted() {
            tiles.array_windows().map(cost).sum()
        } else {
            Cost::STRAIGHT * tiles.len().saturating_sub(1) as u32
        };
        Self { cost, tiles, meeting: None }
    }

    /// From the ways of one side and of the other to the same tile.
    pub(super) fn joined(maze: &Maze, side: Side, own: Vec<TileId>, other: Vec<TileId>) -> Self {
        let (mut forward, mut backward) = if side == Side::Start { (own, other) } else { (other, own) };
        let meeting = backward.pop().map(|tile| maze.grid.pos(tile));
        forward.extend(backward.into_iter().rev());
        Self { meeting, ..Self::through(maze, &forward) }
    }

    /// In moves.
    pub fn length(&self) -> u32 {
        self.tiles.len() as u32 - 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Found(Path),
    NoPath,
    /// It gave up, so there may be a path all the same.
    Stopped {
        /// In two or three words.
        badge: &'static str,
        sentence: String,
    },
    /// The formula has no usable value on some tile, so the search never began.
    Refused(Error),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Tiles expanded, start and goal included. A reopened tile counts again.
    pub steps: u32,
    /// Distinct tiles that ever entered the frontier.
    pub generated: u32,
    pub peak_frontier: u32,
    /// The most tiles that it had to hold at one time.
    pub memory: u32,
    pub reopened: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub counts: Counts,
}

impl Outcome {
    pub fn path(&self) -> Option<&Path> {
        match &self.ending {
            Ending::Found(path) => Some(path),
            _ => None,
        }
    }
}
