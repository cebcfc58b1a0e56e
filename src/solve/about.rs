//! What each solver's file says about itself. The rest of the program knows a solver by this alone.

use super::{Heuristic, Rules, Topic};
use crate::event::{Line, Side};
use crate::grid::{Coordinates, Cost, Direction, Maze};

pub struct About {
    /// As on the command line.
    pub name: &'static str,
    /// As in the window.
    pub label: &'static str,
    pub summary: &'static str,
    /// The heading that menus list it under.
    pub family: Family,
    /// What may follow `=` after its name.
    pub argument: Argument,
    /// Its forms with a built-in heuristic, which menus list in its place.
    pub variants: &'static [Variant],
    /// The heading of its data structure in the inspector.
    pub holds: &'static str,
    /// What people call that: "Frontier", "Stack" or "Trail".
    pub frontier: &'static str,
    pub priority: Priority,
    pub finds: Finds,
    pub motion: Motion,
    pub memory: Memory,
    /// Whether it opens each tile once, and expands them in that order. Its record then takes half the memory.
    pub keeps_order: bool,
    /// Says what it ignores of a maze, where its name does not.
    pub caveat: fn(&Maze) -> Option<&'static str>,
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
        family: Family::Uninformed,
        argument: Argument::None,
        motion: Motion::Spreads,
        memory: Memory::Reached,
        keeps_order: false,
        caveat: |_| None,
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

/// A caveat.
pub fn counts_moves(maze: &Maze) -> Option<&'static str> {
    maze.is_weighted().then_some("Counts moves, not their costs")
}

pub fn ignores_terrain(maze: &Maze) -> Option<&'static str> {
    maze.has_terrain().then_some("Ignores terrain")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Uninformed,
    Informed,
    Deepening,
    Walkers,
}

impl Family {
    pub fn label(self) -> &'static str {
        match self {
            Self::Uninformed => "Uninformed",
            Self::Informed => "With a heuristic",
            Self::Deepening => "Holding only the path",
            Self::Walkers => "Walkers",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    None,
    /// A heuristic of the user's, if they wish.
    Formula,
    /// The most moves, which must be given.
    Depth,
}

/// How it gets from one tile to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// To neighbours of the tiles that it has reached.
    Spreads,
    /// The same, from the goal too.
    Meets,
    /// Along straight lines and diagonals, whatever their tiles cost.
    Jumps,
    /// By one move a step.
    Walks,
}

/// The tiles that it must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// All that it has reached, so that it knows them again.
    Reached,
    /// Those on its stack.
    Path,
    /// The one that it stands on.
    Here,
}

impl Memory {
    /// The most at one time.
    pub fn peak(self, generated: u32, peak_frontier: u32) -> u32 {
        match self {
            Self::Reached => generated,
            Self::Path => peak_frontier,
            Self::Here => 1,
        }
    }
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
    /// Their sum.
    GPlusH,
}

/// What theory promises of its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finds {
    AnyPath,
    FewestMoves,
    /// The cheapest, were there no terrain.
    LeastDistance,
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
    /// A walker's heading before this move, if it had moved, and after it.
    pub headings: [Option<Direction>; 2],
    /// How often a walker has now passed between this tile and the last.
    pub marks: u32,
    /// Whether a walker turned round on a tile where it had been before.
    pub turned_back: bool,
}

/// What several solvers call their frontiers.
pub fn frontier_name<'a>(solvers: impl Iterator<Item = &'a About> + Clone) -> &'static str {
    match ["Frontier", "Stack", "Trail"].map(|name| solvers.clone().any(|about| about.frontier == name)) {
        [_, false, false] => "Frontier",
        [false, true, false] => "Stack",
        [false, false, true] => "Trail",
        [true, true, false] => "Frontier or stack",
        [true, false, true] => "Frontier or trail",
        [false, true, true] => "Stack or trail",
        [true, true, true] => "Frontier, stack or trail",
    }
}
