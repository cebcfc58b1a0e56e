//! Randomised Kruskal: open walls in random order, except those that would close a loop.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    let mut sets = lattice.one_set_for_each_cell();
    let mut walls = lattice.shuffled_walls();

    while sets.count() > 1
        && let Some(wall) = walls.pop()
    {
        let (a, b) = lattice.cells_beside(wall);
        if sets.find(a) == sets.find(b) {
            lattice.keep(wall);
        } else {
            lattice.open(wall);
            sets.union(a, b);
        }
    }
}

pub const ABOUT: About = About {
    name: "kruskal",
    label: "Kruskal",
    summary: "Joins sets of cells through walls in random order, with union-find",
    initial_grid: InitialGrid::Cells,
    is_perfect: true,
    holds: "Shuffled walls, next first",
    highlight: Highlight::Nothing,
    pseudocode: &[
        line(Setup, "put each cell in its own set"),
        line(Setup, "shuffle the walls"),
        line(Always, "while there are several sets"),
        line(Always, "  take the next wall, a | b"),
        test(Always, Does(Join), "  if find(a) ≠ find(b)"),
        line(Does(Join), "    open it; union(a, b)"),
        line(Does(Keep), "  else keep it"),
    ],
    sentence: |&Step { action, tile, sets }| match action {
        Join => format!("Wall {tile} parted two sets: joined. Sets left: {}.", grouped(sets)),
        _ => format!("Wall {tile} has one set on both sides: same set, kept."),
    },
};
