//! The depth-first backtracker: tunnel on at random, and back up when boxed in.

use super::{About, Blank, Lit, site::Site};
use crate::event::{BuildObserver, Deed, When};
use crate::grid::Tile;

pub const ABOUT: About = About {
    name: "dfs",
    label: "Backtracker",
    summary: "Depth-first carving: long, winding corridors and few dead ends",
    blank: Blank::Rock,
    holds: "Stack, top first",
    lit: Lit::Trail,
    pseudocode: &[
        (When::Setup, "push a random cell"),
        (When::Always, "while the stack is not empty"),
        (When::Always, "  look around the top cell"),
        (When::Does(Deed::Carve), "  if a neighbour is uncarved"),
        (When::Does(Deed::Carve), "    carve to a random one; push"),
        (When::Does(Deed::Backtrack), "  else pop"),
    ],
};

pub fn build(site: &mut Site<impl BuildObserver>) {
    let first = site.random_cell();
    site.grid.set(first, Tile::Floor);
    let mut stack = vec![first];
    let mut around = Default::default();

    while site.proceed()
        && let Some(&cell) = stack.last()
    {
        let doors = site.doors(cell, &mut around);
        if doors.is_empty() {
            stack.pop();
            site.watch.did(Deed::Backtrack, cell);
        } else {
            let door = doors[site.dice.below(doors.len())];
            stack.push(door.cell());
            site.watch.did(Deed::Carve, door.cell());
            site.grid.set(door.wall(), Tile::Floor);
            site.grid.set(door.cell(), Tile::Floor);
        }
    }
    site.leave(stack.into_iter().rev());
}
