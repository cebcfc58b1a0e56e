//! The binary tree: open each cell to the north or to the east, by the toss of a coin.
//!
//! It needs no memory, and it shows: the top row and the right column are each one corridor.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    for cell in lattice.cells() {
        let chosen = match (lattice.neighbour(cell, Direction::UP), lattice.neighbour(cell, Direction::RIGHT)) {
            (Some(north), Some(east)) => Some(if lattice.rng.coin() { north } else { east }),
            (north, east) => north.or(east),
        };
        if let Some(neighbour) = chosen {
            lattice.open(neighbour.wall);
        }
        lattice.carve(cell);
    }
}

pub const ABOUT: About = About {
    name: "binary-tree",
    label: "Binary tree",
    summary: "Opens each cell north or east: a strong diagonal bias",
    family: Family::RowByRow,
    pseudocode: &[
        line(Always, "for each cell"),
        line(Always, "  choose north or east, of"),
        line(Always, "    those that have a cell"),
        line(Always, "  open that wall"),
    ],
    sentence: |Step { tile, .. }| {
        format!("Chose {}, and opened wall {tile}.", if tile.pos.x % 2 == 1 { "north" } else { "east" })
    },
    ..About::USUAL
};
