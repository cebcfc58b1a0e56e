//! What each solver's file says about itself. The rest of the program knows a solver by this alone.

use super::{Heuristic, Rules, Topic};
use crate::event::{Line, Side};
use crate::grid::{Coordinates, Cost};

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
    /// What people call that: "Frontier" or "Stack".
    pub frontier: &'static str,
    pub priority: Priority,
    pub finds: Finds,
    /// The rules that it has a use for.
    pub heeds: &'static [Topic],
    /// What stands in for all this under some rules.
    pub under: fn(&Rules) -> Option<&'static About>,
    /// What it calls the bound of each restart.
    pub bound: &'static str,
    pub step_limit: u32,
    pub pseudocode: &'static [Line<Rules>],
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
        frontier: "Frontier",
        priority: Priority::None,
        finds: Finds::AnyPath,
        heeds: &[Topic::Order, Topic::GoalTest, Topic::CountGoal],
        under: |_| None,
        bound: "",
        step_limit: u32::MAX,
        pseudocode: &[],
        sentence: |step| format!("Took {}.", step.tile),
    };
}

/// For lines of pseudocode that depend on the goal test.
pub fn early_goal_test(rules: &Rules) -> bool {
    rules.tests_goal_early
}

pub fn late_goal_test(rules: &Rules) -> bool {
    !rules.tests_goal_early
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
    pub tile: Coordinates,
    pub parent: Option<Coordinates>,
    pub g: Cost,
    /// Zero where the solver has no use for them.
    pub h: Cost,
    pub f: Cost,
    /// Whether it backed out of a dead end first.
    pub backed_out: bool,
    /// Whether the step is just that, backing out of its tile.
    pub is_pop: bool,
    /// That of the latest restart.
    pub bound: Cost,
}
