//! Uniform-cost search, which is what books on AI call Dijkstra's algorithm when it stops at a goal.

pub use super::dijkstra::search;
use super::prelude::*;

pub const ABOUT: About = About {
    name: "ucs",
    label: "Uniform-cost search",
    summary: "Dijkstra, under the name that books on AI use",
    ..super::dijkstra::ABOUT
};
