//! Wilson's algorithm: from a cell outside the maze, walk at random until you hit the maze, and carve that walk.
//!
//! Each loop is erased as soon as it closes. Every spanning tree is then equally likely, in whatever order the walks begin.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    lattice.carve_random_cell();
    let mut walk = lattice.walk();

    for first in lattice.cells() {
        if !lattice.is_carved(first) {
            walk.begin_at(first);
        }
        while let Some(here) = walk.end() {
            let next = lattice.random_neighbour(here);
            if lattice.is_carved(next.cell) {
                lattice.carve_walk(&mut walk, next);
            } else if walk.contains(next.cell) {
                walk.erase_back_to(next.cell);
            } else {
                walk.go_to(next);
            }
        }
    }
}

pub const ABOUT: About = About {
    name: "wilson",
    label: "Wilson",
    summary: "Adds random walks, with their loops erased",
    family: Family::Uniform,
    holds: "The walk, last first",
    highlight: Highlight::Walk,
    pseudocode: &[
        line(Setup, "carve a random cell"),
        line(Does(Begin), "for each uncarved cell"),
        line(Does(Begin), "  begin a walk there"),
        line(DoesAny(&[Carve, Erase, Walk]), "  go to random neighbours"),
        test(DoesAny(&[Carve, Erase, Walk]), Does(Carve), "    if it is carved"),
        line(Does(Carve), "      carve the walk; end it"),
        test(DoesAny(&[Erase, Walk]), Does(Erase), "    else if it is on the walk"),
        line(Does(Erase), "      erase the loop"),
        line(Does(Walk), "    else add it to the walk"),
    ],
    sentence: |&Step { action, tile, held: [before, after], .. }| match action {
        Begin => format!("Began a walk at {tile}."),
        Walk => format!("Walked on to {tile}."),
        Erase => format!("Came back to {tile}, and erased a loop of {}.", counted(before - after, "cell")),
        _ => format!("Hit the maze at {tile}, and carved the walk of {}.", counted(before, "cell")),
    },
    ..About::USUAL
};
