//! Random obstacles with no outer wall, as courses on A* draw them.

use super::prelude::*;
pub use super::random::build;

pub const ABOUT: About = About {
    name: "field",
    label: "Field",
    summary: "Obstacles with no outer wall, at any size from 2",
    initial_grid: InitialGrid::Open,
    ..super::random::ABOUT
};
