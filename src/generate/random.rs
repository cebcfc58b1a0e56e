//! Random obstacles: an exact share of the inner tiles become walls, every choice equally likely.

use super::{About, Blank, Lit, share_of, site::Site};
use crate::event::{BuildObserver, Deed, When};
use crate::grid::{Area, Tile};

pub const ABOUT: About = About {
    name: "random",
    label: "Obstacles",
    summary: "Scatters walls over an open field; the only generator with room for diagonals",
    blank: Blank::Field,
    holds: "Rows to come",
    lit: Lit::Nothing,
    pseudocode: &[
        (When::Setup, "count the walls to place"),
        (When::Always, "for each row"),
        (When::Does(Deed::Scatter), "  make each tile a wall with"),
        (When::Does(Deed::Scatter), "    chance walls ÷ tiles left"),
    ],
};

pub fn build(site: &mut Site<impl BuildObserver>) {
    let inner = site.grid.size().inner();
    let mut tiles_left = inner.width() as usize * inner.height() as usize;
    let mut walls_left = share_of(tiles_left, site.density);
    let mut rows = (inner.top..inner.bottom).map(|y| Area { top: y, bottom: y + 1, ..inner });

    while site.proceed()
        && let Some(row) = rows.next()
    {
        site.watch.did(Deed::Scatter, site.grid.id(row.top_left()));
        for pos in row.positions() {
            if site.dice.below(tiles_left) < walls_left {
                site.settle(site.grid.id(pos), Tile::Wall);
                walls_left -= 1;
            }
            tiles_left -= 1;
        }
    }
    site.watch.left_waiting(|| rows.collect());
}
