//! What algorithms report while they work. Nothing here is about drawing.

use crate::grid::{Cost, Direction, Maze, Tile, TileId};

/// Is told of each event. An algorithm's containers share it, hence `&self`.
pub trait Observer<Event> {
    fn on(&self, event: Event);
}

/// Ignores everything, so an algorithm that nobody watches pays nothing.
pub struct Unwatched;

impl<Event> Observer<Event> for Unwatched {
    #[inline(always)]
    fn on(&self, _: Event) {}
}

/// The end that a search grows from. Only a bidirectional one has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Start,
    Goal,
}

impl Side {
    /// Paths run from the start to the goal, so on the goal's side it is the parent that is entered.
    pub fn cost_of_link(self, maze: &Maze, parent: TileId, child: TileId) -> Cost {
        if self == Self::Start { maze.cost_between(parent, child) } else { maze.cost_between(child, parent) }
    }
}

/// How a tile came to be put in the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    First,
    /// It was there already, and now has another parent.
    Updated,
    /// It had been expanded, and a cheaper way to it turned up.
    Reopened,
    /// The search had been there, and has no memory of it.
    Repeated,
}

/// Where a tile was reached from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parent {
    /// It is the root of its side.
    None,
    /// The tile that this step expanded, however far away.
    Expanded,
    /// The neighbour from which a move in this direction leads here.
    Neighbour(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchEvent {
    /// The tile joins the frontier.
    Open { side: Side, tile: TileId, parent: Parent, how: Opening },
    /// A step: the tile leaves the frontier to be expanded.
    Expand { side: Side, tile: TileId },
    /// A step: the tile is pushed and expanded at once, and stays on the stack.
    Enter { tile: TileId, parent: Parent, how: Opening },
    /// The tile leaves the frontier in no step: a dead end, or a goal that is not counted. It shows with the next step.
    Drop { tile: TileId },
    /// A step: the tile is popped as a dead end.
    Pop { tile: TileId },
    /// The search forgets everything, and begins again under a new bound.
    Restart { bound: Cost },
    /// So many tiles in a line beyond this one were looked at, in no step.
    Scan { from: TileId, direction: Direction, length: u32 },
}

/// What a generator does in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildAction {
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
    /// Began a walk at this cell.
    Begin,
    /// Walked on to this cell, and carved nothing.
    Walk,
    /// Came back to this cell of the walk, and erased the loop.
    Erase,
    /// Found this cell by a search along the rows, and carved into it.
    Hunt,
    /// Opened this wall, to make a run of cells longer.
    Extend,
    /// Kept this wall by chance.
    Skip,
    /// Kept the wall above this cell by chance.
    Pass,
}

impl BuildAction {
    /// In the order they are declared.
    pub const ALL: [Self; 13] = {
        use BuildAction::*;
        [Carve, Backtrack, Join, Keep, Split, Scatter, Begin, Walk, Erase, Hunt, Extend, Skip, Pass]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildEvent {
    Step(BuildAction, TileId),
    /// The generator is done with this tile.
    Settle(TileId, Tile),
    /// One set of cells became part of another. Sets go by the number of their root cell, in reading order.
    Merge {
        set: usize,
        into: usize,
    },
}

/// The kinds of step in which a line of pseudocode runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    /// Before the first step.
    Setup,
    /// In every step.
    Always,
    /// In a step that works on another tile than the goal.
    NotGoal,
    /// In the step that finds the path.
    Goal,
    /// In a step that adds to the frontier.
    Opens,
    /// In a step that backs out of a dead end first.
    BacksOut,
    /// In a step in which a walker turns round on a tile where it had been before, and in one in which it does not.
    TurnsBack,
    WalksOn,
    /// In the first step under a new bound.
    Restarts,
    /// In the last step of a search that finds nothing.
    Exhausted,
    /// In a step of this kind of a generator.
    Does(BuildAction),
    /// In a step of any of these kinds.
    DoesAny(&'static [BuildAction]),
}

impl When {
    /// Whether a step of these kinds is such a one.
    pub fn is_among(self, kinds: &[Self]) -> bool {
        match self {
            Self::DoesAny(actions) => actions.iter().any(|&action| kinds.contains(&Self::Does(action))),
            _ => kinds.contains(&self),
        }
    }
}

/// A line of an algorithm's pseudocode.
#[derive(Clone, Copy)]
pub struct Line<Rules = ()> {
    pub text: &'static str,
    /// When it is reached.
    pub runs: When,
    /// For a condition, when it holds.
    pub holds: When,
    /// Whether the line is there at all under the rules in force.
    pub applies: fn(&Rules) -> bool,
}

pub const fn line<Rules>(runs: When, text: &'static str) -> Line<Rules> {
    test(runs, runs, text)
}

pub const fn test<Rules>(runs: When, holds: When, text: &'static str) -> Line<Rules> {
    Line { text, runs, holds, applies: |_| true }
}

impl<Rules> Line<Rules> {
    pub const fn only(self, applies: fn(&Rules) -> bool) -> Self {
        Self { applies, ..self }
    }
}
