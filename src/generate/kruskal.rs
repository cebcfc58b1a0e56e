//! Randomised Kruskal: open walls in random order, except those that would close a loop.

use super::union_find::UnionFind;
use super::{About, Blank, Lit, inner_walls, site::Site};
use crate::event::{BuildObserver, Deed, When};
use crate::grid::Tile;

pub const ABOUT: About = About {
    name: "kruskal",
    label: "Kruskal",
    summary: "Joins sets of cells through walls in random order, with union-find",
    blank: Blank::Cells,
    holds: "Shuffled walls, next first",
    lit: Lit::Nothing,
    pseudocode: &[
        (When::Setup, "put each cell in its own set"),
        (When::Setup, "shuffle the walls"),
        (When::Always, "while there are several sets"),
        (When::Always, "  take the next wall"),
        (When::Does(Deed::Join), "  if its cells' sets differ"),
        (When::Does(Deed::Join), "    open it; join the sets"),
        (When::Does(Deed::Keep), "  else keep it"),
    ],
};

pub fn build(site: &mut Site<impl BuildObserver>) {
    let cells = site.grid.size().cells();
    let mut sets = UnionFind::new(cells.tiles());
    let mut walls = inner_walls(&site.grid);
    site.dice.shuffle(&mut walls);
    let mut walls = walls.into_iter().map(|wall| wall as usize);

    while sets.count() > 1
        && site.proceed()
        && let Some(wall) = walls.next()
    {
        // The numbers of the cells before and after the wall, whichever way it faces.
        let pos = site.grid.pos(wall);
        let before = (pos.y - 1) / 2 * cells.width + (pos.x - 1) / 2;
        let after = pos.y / 2 * cells.width + pos.x / 2;

        if let Some((set, into)) = sets.union(before as usize, after as usize) {
            site.watch.did(Deed::Join, wall);
            site.watch.merged(set, into);
            site.settle(wall, Tile::Floor);
        } else {
            site.watch.did(Deed::Keep, wall);
        }
    }
    site.leave(walls);
}
