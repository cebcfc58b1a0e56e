//! Path costs as whole numbers.

use std::{fmt, iter::Sum, ops};

use super::Direction;

/// A cost in fixed point. Sums of floats depend on their order, which makes A* reopen tiles for no reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(pub u64);

impl Cost {
    pub const ZERO: Self = Self(0);
    /// More than any path costs.
    pub const INFINITE: Self = Self(u64::MAX);
    /// 3880899 / 2744210 exceeds √2 by only 5e-14, so the longest path's cost is right to three decimals.
    pub const STRAIGHT: Self = Self(2_744_210);
    pub const DIAGONAL: Self = Self(3_880_899);

    /// Of one move over floor.
    #[inline]
    pub fn of_move(direction: Direction) -> Self {
        if direction.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT }
    }

    /// Rounds down, so that an admissible estimate stays admissible.
    #[inline]
    pub fn at_most(value: f64) -> Self {
        // The nudge lets a float that fell just short, such as 4.999999999999999, count as 5.
        Self((value * Self::STRAIGHT.0 as f64 + 1e-3) as u64)
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }

    /// As a float without the digits that fixed point cannot vouch for.
    pub fn rounded(self) -> f64 {
        (self.as_f64() * 1e5).round() / 1e5
    }

    /// How many percent this lies above `optimum`.
    pub fn excess_over(self, optimum: Self) -> f64 {
        100.0 * self.0.saturating_sub(optimum.0) as f64 / optimum.0.max(1) as f64
    }
}

/// Whole costs print without decimals. Others take the format's precision, or three.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.0.is_multiple_of(Self::STRAIGHT.0);
        let decimals = if whole { 0 } else { f.precision().unwrap_or(3) };
        write!(f, "{:.decimals$}", self.as_f64())
    }
}

impl ops::Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl ops::Mul<u32> for Cost {
    type Output = Self;

    #[inline]
    fn mul(self, times: u32) -> Self {
        Self(self.0 * u64::from(times))
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, ops::Add::add)
    }
}
