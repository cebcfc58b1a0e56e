//! What each generator's file says about itself. The rest of the program knows a generator by this alone.

use crate::event::{BuildAction, Line};
use crate::grid::{Area, Coordinates, Grid, MAX_SIDE, Pos, Size, Tile};

pub struct About {
    /// As on the command line.
    pub name: &'static str,
    /// As in the window.
    pub label: &'static str,
    pub summary: &'static str,
    /// The heading that menus list it under.
    pub family: Family,
    pub initial_grid: InitialGrid,
    /// In tiles.
    pub max_side: u32,
    /// Whether it joins the cells in a spanning tree.
    pub is_perfect: bool,
    /// The heading of its data structure in the inspector, if it has one.
    pub holds: &'static str,
    pub highlight: Highlight,
    pub pseudocode: &'static [Line],
    /// Tells one step in words.
    pub sentence: fn(&Step) -> String,
}

impl About {
    /// What a file need not repeat.
    pub const USUAL: Self = Self {
        name: "",
        label: "",
        summary: "",
        family: Family::Growing,
        initial_grid: InitialGrid::Walls,
        max_side: MAX_SIDE,
        is_perfect: true,
        holds: "",
        highlight: Highlight::Nothing,
        pseudocode: &[],
        sentence: |step| format!("Worked on {}.", step.tile),
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Growing,
    Uniform,
    RowByRow,
    Open,
}

impl Family {
    pub fn label(self) -> &'static str {
        match self {
            Self::Growing => "Perfect mazes",
            Self::Uniform => "Perfect, and all equally likely",
            Self::RowByRow => "Perfect, a row at a time",
            Self::Open => "Open ground",
        }
    }
}

/// The facts of one step.
pub struct Step {
    pub action: BuildAction,
    pub tile: Coordinates,
    /// For a generator that keeps sets: from each cell beside the wall, the way up to its root before this step.
    pub finds: [Vec<u32>; 2],
    /// The cells of its walk or run, before this step and after.
    pub held: [usize; 2],
}

/// Which tiles show as being on a generator's stack or list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Nothing,
    /// The cells that were carved and not yet backed out of, and the passages between them.
    Trail,
    /// The untested walls of settled cells.
    Edge,
    /// Every cell, by its set.
    Sets,
    /// The cells of one row, by their sets.
    Row,
    /// The cells walked since the last beginning, less the loops erased.
    Walk,
    /// The cells that were last joined in a row.
    Run,
}

/// What a generator starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InitialGrid {
    Walls,
    /// Every cell open, and walled in.
    Cells,
    /// All floor, inside the outer wall.
    Field,
    /// All floor, with no outer wall. It has no cells, so its sides may be even.
    Open,
}

impl InitialGrid {
    pub fn tile_at(self, pos: Pos, size: Size) -> Tile {
        let open = match self {
            Self::Walls => false,
            Self::Cells => pos.x % 2 == 1 && pos.y % 2 == 1,
            Self::Field | Self::Open => self.inside(size).contains(pos),
        };
        if open { Tile::FLOOR } else { Tile::WALL }
    }

    /// All within the outer wall.
    pub fn inside(self, size: Size) -> Area {
        if self == Self::Open { size.area() } else { size.inner() }
    }

    pub(super) fn grid(self, size: Size) -> Grid {
        match self {
            Self::Walls => Grid::filled(size, Tile::WALL),
            Self::Field => Grid::walled_field(size),
            Self::Open => Grid::filled(size, Tile::FLOOR),
            Self::Cells => Grid::from_fn(size, |pos| self.tile_at(pos, size)),
        }
    }
}
