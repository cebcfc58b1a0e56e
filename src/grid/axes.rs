//! How people read and type a tile. Everywhere else, a position is column and row from the top left.

use std::fmt;

use super::{Pos, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axes {
    #[default]
    XY,
    RowColumn,
    /// y counts from the bottom row.
    XYUp,
}

/// A tile as a person reads it. It prints as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates {
    pub pos: Pos,
    /// The number of its row, which is negative below a maze whose y counts up.
    pub row: i64,
    axes: Axes,
}

impl Axes {
    pub fn of(self, pos: Pos, size: Size) -> Coordinates {
        let row = if self == Self::XYUp { i64::from(size.height) - 1 - i64::from(pos.y) } else { pos.y.into() };
        Coordinates { pos, row, axes: self }
    }

    /// The tile that a typed pair means, if that is in the maze.
    pub fn tile(self, [first, second]: [u32; 2], size: Size) -> Option<Pos> {
        let pos = match self {
            Self::XY => Pos::new(first, second),
            Self::RowColumn => Pos::new(second, first),
            Self::XYUp => Pos::new(first, (size.height - 1).checked_sub(second)?),
        };
        size.area().contains(pos).then_some(pos)
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::XY => "tiles are (x, y) from the top left",
            Self::RowColumn => "tiles are (row, column)",
            Self::XYUp => "tiles are (x, y) from the bottom left",
        }
    }
}

impl Coordinates {
    /// In the order they are read.
    pub fn pair(self) -> [i64; 2] {
        if self.axes == Axes::RowColumn { [self.row, self.pos.x.into()] } else { [self.pos.x.into(), self.row] }
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.pair();
        write!(f, "({first}, {second})")
    }
}
