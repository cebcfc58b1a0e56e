//! Randomised Prim: grow one tree by opening a random wall on its edge.

use super::site::{Door, Site};
use super::{About, Blank, Lit};
use crate::event::{BuildObserver, Deed, When};
use crate::grid::{Tile, TileId};

pub const ABOUT: About = About {
    name: "prim",
    label: "Prim",
    summary: "Grows from one cell by a random wall from its list: many short dead ends",
    blank: Blank::Rock,
    holds: "Wall list, as it will be drawn",
    lit: Lit::Edge,
    pseudocode: &[
        (When::Setup, "carve a cell; list its walls"),
        (When::Always, "while the list is not empty"),
        (When::Always, "  take a random wall from it"),
        (When::Does(Deed::Join), "  if the cell behind is uncarved"),
        (When::Does(Deed::Join), "    open both; list its walls"),
        (When::Does(Deed::Keep), "  else keep the wall"),
    ],
};

pub fn build(site: &mut Site<impl BuildObserver>) {
    let mut list = Vec::new();
    let first = site.random_cell();
    add_cell(site, first, &mut list);

    while site.proceed()
        && let Some(door) = site.dice.take(&mut list)
    {
        if site.grid.is_open(door.cell()) {
            site.watch.did(Deed::Keep, door.wall());
            site.settle(door.wall(), Tile::Wall);
        } else {
            site.watch.did(Deed::Join, door.wall());
            site.settle(door.wall(), Tile::Floor);
            add_cell(site, door.cell(), &mut list);
        }
    }
    site.leave(list.into_iter().map(|door| door.wall()));
}

#[inline(always)]
fn add_cell(site: &mut Site<impl BuildObserver>, cell: TileId, list: &mut Vec<Door>) {
    site.settle(cell, Tile::Floor);
    site.add_doors(cell, list);
}
