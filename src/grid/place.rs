//! Positions, sizes and rectangles, in tiles.

use std::{fmt, str::FromStr};

use crate::error::{Error, bail};

/// The most tiles that a maze may have on a side.
pub const MAX_SIDE: u32 = 4097;

/// Column and row, from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub y: u32,
    pub x: u32,
}

impl Pos {
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// `None` above the first row or left of the first column.
    pub fn offset(self, dx: i32, dy: i32) -> Option<Self> {
        Some(Self::new(self.x.checked_add_signed(dx)?, self.y.checked_add_signed(dy)?))
    }

    /// The tiles from here to `end`, each sharing a side with the one before.
    pub fn line_to(self, end: Self) -> Vec<Self> {
        let (across, down) = (self.x.abs_diff(end.x), self.y.abs_diff(end.y));
        let toward = |from: u32, to: u32| if to > from { from + 1 } else { from - 1 };
        let mut line = vec![self];
        let mut at = self;
        while at != end {
            let (gone_across, gone_down) = (self.x.abs_diff(at.x), self.y.abs_diff(at.y));
            if (2 * gone_across + 1) * down < (2 * gone_down + 1) * across {
                at.x = toward(at.x, end.x);
            } else {
                at.y = toward(at.y, end.y);
            }
            line.push(at);
        }
        line
    }
}

impl From<Pos> for [u32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

impl From<[u32; 2]> for Pos {
    fn from([x, y]: [u32; 2]) -> Self {
        Self::new(x, y)
    }
}

/// Width and height, outer wall included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub fn tiles(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The tiles of a grid of this size, with its hidden ring of walls.
    pub fn slots(self) -> usize {
        Self::new(self.width + 2, self.height + 2).tiles()
    }

    pub fn area(self) -> Area {
        Area { left: 0, top: 0, right: self.width, bottom: self.height }
    }

    /// Everything inside the outer wall.
    pub fn inner(self) -> Area {
        Area { left: 1, top: 1, right: self.width.max(2) - 1, bottom: self.height.max(2) - 1 }
    }

    /// The outermost tiles, in reading order.
    pub fn ring(self) -> Vec<Pos> {
        self.area().ring()
    }

    /// Columns and rows of cells, the tiles at odd X and odd Y.
    pub fn cells(self) -> Self {
        Self::new(self.width / 2, self.height / 2)
    }

    pub fn at_most(self, side: u32) -> Self {
        Self::new(self.width.min(side), self.height.min(side))
    }

    /// With even sides rounded up, as a lattice of cells needs them.
    pub fn rounded_to_odd(self) -> Self {
        Self::new(self.width | 1, self.height | 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Ok(Self::new(width, height)),
            _ => bail!("a size is WxH or N, such as 41x25, with 5 to 4,097 tiles a side"),
        }
    }
}

/// A rectangle of tiles. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

impl Area {
    /// From one corner tile to the opposite one, both included.
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x) + 1, bottom: a.y.max(b.y) + 1 }
    }

    pub fn tile(pos: Pos) -> Self {
        Self::spanning(pos, pos)
    }

    pub fn width(self) -> u32 {
        self.right - self.left
    }

    pub fn height(self) -> u32 {
        self.bottom - self.top
    }

    pub fn column(self, x: u32) -> Self {
        Self { left: x, right: x + 1, ..self }
    }

    pub fn row(self, y: u32) -> Self {
        Self { top: y, bottom: y + 1, ..self }
    }

    /// Its outermost tiles, in reading order.
    pub fn ring(self) -> Vec<Pos> {
        let row = |y: u32| {
            let whole = y == self.top || y + 1 == self.bottom;
            let gap = if whole { 1 } else { self.width().max(2) as usize - 1 };
            (self.left..self.right).step_by(gap).map(move |x| Pos::new(x, y))
        };
        (self.top..self.bottom).flat_map(row).collect()
    }

    pub fn top_left(self) -> Pos {
        Pos::new(self.left, self.top)
    }

    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        (self.left..self.right).contains(&pos.x) && (self.top..self.bottom).contains(&pos.y)
    }

    /// The tile of this area nearest to `pos`.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.x.min(self.right - 1).max(self.left), pos.y.min(self.bottom - 1).max(self.top))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    /// The smallest area that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// With a margin on every side, as far as `bounds` has room.
    pub fn grown(self, margin: u32, bounds: Self) -> Self {
        let corner = Pos::new(self.left.saturating_sub(margin), self.top.saturating_sub(margin));
        Self::spanning(bounds.clamp(corner), bounds.clamp(Pos::new(self.right - 1 + margin, self.bottom - 1 + margin)))
    }

    /// In reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| Pos::new(x, y)))
    }
}
