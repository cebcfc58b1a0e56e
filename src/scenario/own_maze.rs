//! A maze that no generator made.

use crate::error::{Error, bail};
use crate::grid::{Grid, Pos, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMaze {
    pub grid: Grid,
    /// Start and goal.
    pub ends: [Pos; 2],
}

impl OwnMaze {
    /// An end that is not marked goes to one of the two gaps in the outer wall if there are
    /// just two, else to the first or last floor tile.
    pub fn new(grid: Grid, marks: [Option<Pos>; 2]) -> Result<Self, Error> {
        let outermost = || Some([grid.open_tiles().next()?, grid.open_tiles().next_back()?].map(|tile| grid.pos(tile)));
        let ends = match (marks, grid.two_gaps().or_else(outermost)) {
            ([Some(start), Some(goal)], _) => [start, goal],
            (_, None) => bail!("the maze is all wall"),
            ([Some(start), None], Some([first, last])) => [start, if last == start { first } else { last }],
            ([None, Some(goal)], Some([first, last])) => [if first == goal { last } else { first }, goal],
            ([None, None], Some(ends)) => ends,
        };
        Ok(Self { grid, ends })
    }

    pub fn empty_field(size: Size) -> Self {
        let size = Size::new(size.width.max(5), size.height.max(5));
        Self { grid: Grid::walled_field(size), ends: [Pos::new(1, 1), Pos::new(size.width - 2, size.height - 2)] }
    }
}
