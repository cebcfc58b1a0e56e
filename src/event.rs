//! What algorithms report while they work. Nothing here is about drawing.
//!
//! Every hook does nothing by default, so an algorithm that nobody watches pays nothing.

use crate::grid::{Area, Move, Tile, TileId};

/// The observer that ignores everything.
pub struct Unwatched;

/// How a tile came to be put in the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    First,
    /// It was waiting there already, and a cheaper way to it turned up.
    Cheaper,
    /// It had been expanded, and a cheaper way to it turned up.
    Reopened,
}

/// Watches a solver. The start is in the frontier before the first report.
pub trait SearchObserver {
    /// Asked between steps. `false` ends the search.
    fn proceed(&mut self) -> bool {
        true
    }

    /// A new step begins: the tile was taken out of the frontier to be expanded.
    fn took(&mut self, _tile: TileId) {}

    /// A new step begins with a tile that stays on the stack.
    fn visited(&mut self, _tile: TileId) {}

    /// `step.to` is in the frontier, reached by this move.
    fn opened(&mut self, _step: Move, _how: Opening) {}

    /// A dead end was popped off the stack. That takes no step, and shows with the next.
    fn backed_out(&mut self, _tile: TileId) {}

    /// The search ended with these tiles waiting, the next to be served first.
    fn left_waiting(&mut self, _frontier: impl FnOnce() -> Vec<TileId>) {}
}

impl SearchObserver for Unwatched {}

/// What a generator does in one step, and to which tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Carved a passage into this cell.
    Carve,
    /// Backed out of this cell.
    Backtrack,
    /// Tested this wall and opened it.
    Join,
    /// Tested this wall and kept it.
    Keep,
    /// Built a wall across a chamber, with its gap here.
    Split,
    /// Scattered walls over this tile's row.
    Scatter,
}

impl Deed {
    /// In the order they are declared.
    pub const ALL: [Self; 6] = [Self::Carve, Self::Backtrack, Self::Join, Self::Keep, Self::Split, Self::Scatter];
}

/// Watches a generator.
pub trait BuildObserver {
    /// Asked between steps. `false` ends the generation.
    fn proceed(&mut self) -> bool {
        true
    }

    /// A new step begins.
    fn did(&mut self, _deed: Deed, _tile: TileId) {}

    /// The generator is done with this tile.
    fn settled(&mut self, _tile: TileId, _as_tile: Tile) {}

    /// One set of cells became part of another. Sets go by the number of their root cell, in reading order.
    fn merged(&mut self, _set: usize, _into: usize) {}

    /// The generator ended with this on its stack or list, the top or front first.
    fn left_waiting(&mut self, _held: impl FnOnce() -> Vec<Area>) {}
}

impl BuildObserver for Unwatched {}

/// The kinds of step in which a line of pseudocode runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    /// Before the first step.
    Setup,
    /// In every step.
    Always,
    /// In every step of a search but the one that finds the goal.
    NotGoal,
    /// In the step that finds the goal.
    Goal,
    /// In a step that adds to the frontier.
    Opens,
    /// In a step that backs out of a dead end first.
    BacksOut,
    /// In the last step of a search that finds nothing.
    Exhausted,
    /// In a step of this kind of a generator.
    Does(Deed),
}

/// An algorithm in a few lines, for the inspector.
pub type Pseudocode = &'static [(When, &'static str)];
