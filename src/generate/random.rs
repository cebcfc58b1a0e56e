//! Random obstacles: an exact share of the inner tiles become walls, every choice equally likely.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    let field = lattice.inside;
    let mut tiles_left = field.width() as usize * field.height() as usize;
    let mut walls_left = share_of(tiles_left, lattice.density);
    let mut rows = lattice.worklist((field.top..field.bottom).rev().map(|y| field.row(y)));

    while let Some(row) = rows.pop() {
        lattice.begin_row(row);
        for tile in row.positions() {
            if lattice.rng.below(tiles_left) < walls_left {
                lattice.place_wall(tile);
                walls_left -= 1;
            }
            tiles_left -= 1;
        }
    }
}

pub const ABOUT: About = About {
    name: "random",
    label: "Obstacles",
    summary: "Scatters walls over open ground, with room for diagonals",
    family: Family::Open,
    initial_grid: InitialGrid::Field,
    is_perfect: false,
    holds: "Rows to come",
    pseudocode: &[
        line(Setup, "count the walls to place"),
        line(Always, "for each row"),
        line(Does(Scatter), "  make each tile a wall with"),
        line(Does(Scatter), "    chance walls ÷ tiles left"),
    ],
    sentence: |step| format!("Scattered walls over row {}.", step.tile.row),
    ..About::USUAL
};
