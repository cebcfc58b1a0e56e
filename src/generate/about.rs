//! What each generator's file says about itself. The rest of the program knows a generator by this alone.

use crate::event::{BuildAction, Line};
use crate::grid::{Coordinates, Grid, Pos, Size, Tile};

pub struct About {
    /// As on the command line.
    pub name: &'static str,
    /// As in the window.
    pub label: &'static str,
    pub summary: &'static str,
    pub initial_grid: InitialGrid,
    /// Whether it joins the cells in a spanning tree.
    pub is_perfect: bool,
    /// The heading of its data structure in the inspector.
    pub holds: &'static str,
    pub highlight: Highlight,
    pub pseudocode: &'static [Line],
    /// Tells one step in words.
    pub sentence: fn(&Step) -> String,
}

/// The facts of one step.
pub struct Step {
    pub action: BuildAction,
    pub tile: Coordinates,
    /// How many are left, for a generator that keeps sets.
    pub sets: u32,
}

/// Which tiles show as being on a generator's stack or list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Nothing,
    /// The cells that were carved and not yet backed out of, and the passages between them.
    Trail,
    /// The untested walls of settled cells.
    Edge,
}

/// What a generator starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InitialGrid {
    Walls,
    /// Every cell open, and walled in.
    Cells,
    /// All floor, inside the outer wall.
    Field,
}

impl InitialGrid {
    pub fn tile_at(self, pos: Pos, size: Size) -> Tile {
        let open = match self {
            Self::Walls => false,
            Self::Cells => pos.x % 2 == 1 && pos.y % 2 == 1,
            Self::Field => size.inner().contains(pos),
        };
        if open { Tile::FLOOR } else { Tile::WALL }
    }

    pub(super) fn grid(self, size: Size) -> Grid {
        match self {
            Self::Walls => Grid::filled(size, Tile::WALL),
            Self::Field => Grid::walled_field(size),
            Self::Cells => Grid::from_fn(size, |pos| self.tile_at(pos, size)),
        }
    }
}
