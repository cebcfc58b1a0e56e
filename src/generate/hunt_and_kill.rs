//! Hunt-and-kill: tunnel on at random and, when boxed in, hunt along the rows for a cell to go on from.
//!
//! It begins at the top left. The first uncarved cell in reading order then always has a carved neighbour, so each hunt
//! can go on where the last one ended.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    for mut here in lattice.cells() {
        if lattice.is_carved(here) {
            continue;
        }
        let carved = lattice.carved_neighbours(here);
        match lattice.rng.choose(&carved) {
            Some(neighbour) => lattice.hunt_down(here, neighbour.wall),
            None => lattice.carve(here),
        }
        while lattice.goes_on()
            && let options = lattice.uncarved_neighbours(here)
            && let Some(next) = lattice.rng.choose(&options)
        {
            lattice.carve_to(next);
            here = next.cell;
        }
    }
}

pub const ABOUT: About = About {
    name: "hunt-and-kill",
    label: "Hunt-and-kill",
    summary: "Long corridors like the backtracker's, with no stack",
    pseudocode: &[
        line(Setup, "carve the first cell"),
        line(Always, "while a cell is uncarved"),
        test(Always, Does(Carve), "  if a neighbour is uncarved"),
        line(Does(Carve), "    carve to a random one"),
        line(Does(Hunt), "  else hunt along the rows"),
        line(Does(Hunt), "    for an uncarved cell; join"),
        line(Does(Hunt), "    it to a carved neighbour"),
    ],
    sentence: |&Step { action, tile, .. }| match action {
        Hunt => format!("Was boxed in, so hunted down {tile}, the first uncarved cell, and joined it on."),
        _ => format!("Carved into {tile}."),
    },
    ..About::USUAL
};
