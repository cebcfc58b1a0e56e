//! The colours in which CS50's `maze.py` draws. Against the usual way, its start is red and its goal green.

use super::inks::Colour;

pub const WALL: Colour = [40, 40, 40];
/// Untouched, on the solution, and explored.
pub const FLOORS: [Colour; 3] = [[237, 240, 252], [220, 235, 113], [212, 97, 85]];
const GOAL: Colour = [0, 171, 28];
const START: Colour = [255, 0, 0];
const GRID_LINES: Colour = [0, 0, 0];

/// From how many of all the pixels have each colour.
pub fn recognises(count: impl Fn(Colour) -> usize, pixels: usize) -> bool {
    let own: usize = [WALL, GOAL, START, GRID_LINES].into_iter().chain(FLOORS).map(&count).sum();
    [WALL, GOAL, START].into_iter().all(|colour| count(colour) > 0) && own > pixels / 4 * 3
}
