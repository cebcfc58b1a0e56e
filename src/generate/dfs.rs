//! The depth-first backtracker: tunnel on at random, and back up when boxed in.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    let first = lattice.carve_random_cell();
    let mut stack = lattice.worklist([first]);

    while let Some(cell) = stack.top() {
        let options = lattice.uncarved_neighbours(cell);
        if let Some(next) = lattice.rng.choose(&options) {
            lattice.carve_to(next);
            stack.push(next.cell);
        } else {
            stack.pop();
            lattice.back_out_of(cell);
        }
    }
}

pub const ABOUT: About = About {
    name: "dfs",
    label: "Backtracker",
    summary: "Depth-first carving: long corridors, few dead ends",
    holds: "Stack, top first",
    highlight: Highlight::Trail,
    pseudocode: &[
        line(Setup, "carve a random cell; push it"),
        line(Always, "while the stack is not empty"),
        line(Always, "  look around the top cell"),
        test(Always, Does(Carve), "  if a neighbour is uncarved"),
        line(Does(Carve), "    carve to a random one; push"),
        line(Does(Backtrack), "  else pop"),
    ],
    sentence: |&Step { action, tile, .. }| match action {
        Carve => format!("Carved into {tile} and pushed it."),
        _ => format!("Popped {tile}: it has no uncarved neighbour."),
    },
    ..About::USUAL
};
