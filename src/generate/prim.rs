//! Randomised Prim: grow one tree by opening a random wall on its edge.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    let first = lattice.carve_random_cell();
    let mut edge = lattice.worklist([]);
    edge.push_all(lattice.uncarved_neighbours(first));

    while let Some(Neighbour { wall, cell }) = edge.take_random(&mut lattice.rng) {
        if lattice.is_carved(cell) {
            lattice.keep(wall);
        } else {
            lattice.open(wall);
            lattice.carve(cell);
            edge.push_all(lattice.uncarved_neighbours(cell));
        }
    }
}

pub const ABOUT: About = About {
    name: "prim",
    label: "Prim",
    summary: "Grows through a random wall: many short dead ends",
    holds: "Wall list, as it will be drawn",
    highlight: Highlight::Edge,
    pseudocode: &[
        line(Setup, "carve a cell; list its walls"),
        line(Always, "while the list is not empty"),
        line(Always, "  take a random wall from it"),
        test(Always, Does(Join), "  if the cell behind is uncarved"),
        line(Does(Join), "    open both; list its walls"),
        line(Does(Keep), "  else keep the wall"),
    ],
    sentence: |&Step { action, tile, .. }| match action {
        Join => format!("Drew wall {tile} and opened it: the cell behind was uncarved."),
        _ => format!("Drew wall {tile} and kept it: the cell behind is carved already."),
    },
    ..About::USUAL
};
