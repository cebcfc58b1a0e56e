//! The order in which a search tries a tile's neighbours.

use std::{fmt, str::FromStr};

use crate::error::{Error, bail};
use crate::grid::{Direction, Moves};

/// All eight directions. With 4-way moves, the diagonals do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub [Direction; 8]);

impl Order {
    pub const CLOCKWISE: Self = Self(Direction::ALL);

    pub fn directions(self, moves: Moves) -> Vec<Direction> {
        self.0.into_iter().filter(|direction| moves == Moves::Eight || !direction.is_diagonal()).collect()
    }

    /// From all eight directions, or from the straight four. The diagonals then follow those, except in the
    /// clockwise order, which has them in between.
    pub fn of(named: &[Direction]) -> Option<Self> {
        if named == Self::CLOCKWISE.directions(Moves::Four) {
            return Some(Self::CLOCKWISE);
        }
        let diagonals = Direction::ALL.into_iter().filter(|direction| named.len() == 4 && direction.is_diagonal());
        let all: [Direction; 8] = named.iter().copied().chain(diagonals).collect::<Vec<_>>().try_into().ok()?;
        Direction::ALL.iter().all(|direction| all.contains(direction)).then_some(Self(all))
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let words = [
            ("NORTH", "N"),
            ("EAST", "E"),
            ("SOUTH", "S"),
            ("WEST", "W"),
            ("UP", "N"),
            ("RIGHT", "E"),
            ("DOWN", "S"),
            ("LEFT", "W"),
        ];
        let compass =
            words.iter().fold(format!("{text:.100}").to_uppercase(), |text, (word, letter)| text.replace(word, letter));
        let compass = compass.replace([' ', '-'], "");
        let names: Vec<&str> =
            if compass.contains(',') { compass.split(',').collect() } else { compass.matches(|_| true).collect() };
        let direction = |name: &&str| Direction::ALL.into_iter().find(|direction| direction.compass() == *name);
        match names.iter().map(direction).collect::<Option<Vec<_>>>().and_then(|named| Self::of(&named)) {
            Some(order) => Ok(order),
            None => bail!(
                "\"{text:.40}\" is not an order; name each direction once, as in NESW, up,down,left,right or E,SE,S,SW,W,NW,N,NE"
            ),
        }
    }
}

/// As short as it can be read back.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let straight = self.directions(Moves::Four);
        let (named, gap) = if Self::of(&straight) == Some(*self) { (&straight[..], "") } else { (&self.0[..], ",") };
        f.write_str(&named.iter().map(|direction| direction.compass()).collect::<Vec<_>>().join(gap))
    }
}
