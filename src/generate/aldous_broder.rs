//! Aldous-Broder: wander at random, and carve the way into each cell that you enter for the first time.
//!
//! Every spanning tree is equally likely. The last few cells take very long to stumble on.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    let mut here = lattice.carve_random_cell();
    let mut uncarved = lattice.cell_count() - 1;

    while uncarved > 0 && lattice.goes_on() {
        let next = lattice.random_neighbour(here);
        if lattice.is_carved(next.cell) {
            lattice.walk_to(next.cell);
        } else {
            lattice.carve_to(next);
            uncarved -= 1;
        }
        here = next.cell;
    }
}

pub const ABOUT: About = About {
    name: "aldous-broder",
    label: "Aldous-Broder",
    summary: "Wanders until it has been everywhere; up to 1,025 a side",
    family: Family::Uniform,
    // This takes some 20 million steps, and the largest maze would take 400 million.
    max_side: 1025,
    pseudocode: &[
        line(Setup, "carve a random cell"),
        line(Always, "while a cell is uncarved"),
        line(Always, "  go to a random neighbour"),
        test(Always, Does(Carve), "  if it is uncarved"),
        line(Does(Carve), "    carve it and the way in"),
    ],
    sentence: |&Step { action, tile, .. }| match action {
        Carve => format!("Entered {tile} for the first time, and carved the way in."),
        _ => format!("Wandered to {tile}, which is carved already."),
    },
    ..About::USUAL
};
