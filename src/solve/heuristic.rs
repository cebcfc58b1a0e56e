//! Estimates of the cost from a tile to the goal.

use super::Formula;
use crate::grid::{Cost, Moves, Pos};

#[derive(Clone, Debug, PartialEq)]
pub enum Heuristic {
    Manhattan,
    Euclidean,
    Octile,
    Formula(Formula),
}

impl Heuristic {
    /// The exact cost across an empty field, with these moves.
    pub fn fitting(moves: Moves) -> Self {
        match moves {
            Moves::Four => Self::Manhattan,
            Moves::Eight => Self::Octile,
        }
    }

    #[inline]
    pub fn estimate(&self, tile: Pos, goal: Pos) -> Cost {
        let (dx, dy) = (tile.x.abs_diff(goal.x), tile.y.abs_diff(goal.y));
        match self {
            Self::Manhattan => Cost::STRAIGHT * (dx + dy),
            Self::Euclidean => Cost::at_most(f64::from(dx * dx + dy * dy).sqrt()),
            Self::Octile => Cost::DIAGONAL * dx.min(dy) + Cost::STRAIGHT * dx.abs_diff(dy),
            Self::Formula(formula) => Cost::at_most(formula.value(tile, goal)),
        }
    }

    /// Whether theory says it is consistent, and so admissible, on every maze with these moves.
    pub fn is_always_consistent(&self, moves: Moves) -> bool {
        match self {
            Self::Manhattan => moves == Moves::Four,
            Self::Euclidean | Self::Octile => true,
            Self::Formula(_) => false,
        }
    }
}
