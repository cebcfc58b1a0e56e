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
    summary: "Opens walls in random order, with union-find",
    initial_grid: InitialGrid::Cells,
    holds: "Shuffled walls, next first",
    highlight: Highlight::Sets,
    pseudocode: &[
        line(Setup, "each cell is its own root"),
        line(Setup, "shuffle the walls"),
        line(Always, "while there are several sets"),
        line(Always, "  take the next wall, a | b"),
        test(Always, Does(Join), "  if find(a) ≠ find(b)"),
        line(Does(Join), "    open it; hang the smaller"),
        line(Does(Join), "      set under the other root"),
        line(Does(Keep), "  else keep it"),
    ],
    sentence: |Step { action, tile, finds, .. }| {
        let find = |way: &Vec<u32>| way.first().zip(way.last()).map(|(cell, root)| format!("find({cell}) = {root}"));
        let [a, b] = finds.each_ref().map(|way| find(way).unwrap_or_default());
        let result = if *action == Join { "two sets, joined" } else { "same set, kept" };
        format!("Wall {tile} has {a} and {b}: {result}.")
    },
    ..About::USUAL
};
