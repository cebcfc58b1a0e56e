//! What each solver's file says about itself. The rest of the program knows a solver by this alone.

use super::Heuristic;
use crate::event::{Pseudocode, Side};
use crate::grid::{Cost, Pos};

pub struct About {
    /// As on the command line.
    pub name: &'static str,
    /// As in the window.
    pub label: &'static str,
    pub summary: &'static str,
    /// Its forms with a built-in heuristic, which menus list in its place.
    pub variants: &'static [Variant],
    /// The heading of its data structure in the inspector.
    pub holds: &'static str,
    /// Whether that holds the path being walked, and not tiles that wait.
    pub holds_path: bool,
    pub priority: Priority,
    pub finds: Finds,
    /// Whether it takes a cheaper way to a tile that it has expanded.
    pub reopens: bool,
    /// What it calls the bound of each restart.
    pub bound: &'static str,
    pub step_limit: u32,
    pub pseudocode: Pseudocode,
    /// Tells one step in words.
    pub sentence: fn(&Step) -> String,
}

impl About {
    /// What a file need not repeat.
    pub const USUAL: Self = Self {
        name: "",
        label: "",
        summary: "",
        variants: &[],
        holds: "Priority queue, next first",
        holds_path: false,
        priority: Priority::None,
        finds: Finds::AnyPath,
        reopens: false,
        bound: "",
        step_limit: u32::MAX,
        pseudocode: &[],
        sentence: |step| format!("Took {}.", step.tile),
    };
}

pub struct Variant {
    pub heuristic: Heuristic,
    pub name: &'static str,
    pub label: &'static str,
    pub summary: &'static str,
}

/// What f, the priority of a tile, is made of. That also decides the inspector's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    None,
    /// The cost so far.
    G,
    /// The estimate of the rest.
    H,
    /// Their sum, with a heuristic of the user's choice.
    GPlusH,
}

/// What theory promises of its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finds {
    AnyPath,
    FewestMoves,
    /// As long as any heuristic is consistent.
    Cheapest,
}

/// The facts of one step.
pub struct Step {
    pub side: Side,
    pub tile: Pos,
    pub parent: Option<Pos>,
    pub g: Cost,
    /// Zero where the solver has no use for them.
    pub h: Cost,
    pub f: Cost,
    /// Whether it backed out of a dead end first.
    pub backed_out: bool,
    /// That of the latest restart.
    pub bound: Cost,
}
