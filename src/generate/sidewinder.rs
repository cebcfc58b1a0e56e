//! Sidewinder: cut each row into runs at random, and open each run to the north in one random place.
//!
//! The top row has no north, so it is one run.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    let mut run = Vec::new();

    for cell in lattice.cells() {
        run.extend(lattice.neighbour(cell, Direction::UP));
        let east = lattice.neighbour(cell, Direction::RIGHT);
        if let Some(east) = east.filter(|_| run.is_empty() || lattice.rng.coin()) {
            lattice.extend_run(east.wall);
        } else if let Some(north) = lattice.rng.choose(&run) {
            lattice.open(north.wall);
            run.clear();
        }
        lattice.carve(cell);
    }
}

pub const ABOUT: About = About {
    name: "sidewinder",
    label: "Sidewinder",
    summary: "Runs along each row, with one way north from each run",
    family: Family::RowByRow,
    holds: "The run, last first",
    highlight: Highlight::Run,
    pseudocode: &[
        line(Always, "for each cell: add it to the run"),
        test(Always, Does(Extend), "  if it has an east, and it is"),
        test(Always, Does(Extend), "      the top row or heads"),
        line(Does(Extend), "    open the wall to the east"),
        line(Does(Join), "  else open a random cell of"),
        line(Does(Join), "    the run north; end the run"),
    ],
    sentence: |&Step { action, tile, held: [before, _], .. }| match action {
        Extend => format!("Opened wall {tile}, so the run goes on to the east."),
        _ => format!("Ended the run of {}, and opened it to the north at {tile}.", counted(before.max(1), "cell")),
    },
    ..About::USUAL
};
