//! Recursive division: cut a chamber in two with a wall that has one gap, then do the same to both parts.
//!
//! The wall goes across the longer side. A stack takes the place of the recursion.

use super::{About, Blank, Lit, site::Site};
use crate::event::{BuildObserver, Deed, When};
use crate::grid::{Area, Pos, Tile};

pub const ABOUT: About = About {
    name: "division",
    label: "Division",
    summary: "Recursive division: cuts chambers in two, leaving long straight walls",
    blank: Blank::Field,
    holds: "Pending chambers, next first",
    lit: Lit::Nothing,
    pseudocode: &[
        (When::Setup, "push the whole field"),
        (When::Always, "while a chamber is pending"),
        (When::Always, "  pop it"),
        (When::Does(Deed::Split), "  wall it across, with one gap"),
        (When::Does(Deed::Split), "  push each part that is"),
        (When::Does(Deed::Split), "    wider than a corridor"),
    ],
};

pub fn build(site: &mut Site<impl BuildObserver>) {
    let mut pending = vec![site.grid.size().inner()];

    while site.proceed()
        && let Some(chamber) = pending.pop()
    {
        let (width, height) = (chamber.width(), chamber.height());
        let upright = if width == height { site.dice.below(2) == 0 } else { width > height };
        // Walls run along even lines, and gaps lie on odd ones.
        let mut pick = |first: u32, choices: u32| first + 2 * site.dice.below(choices as usize) as u32;
        let (first, gap, parts) = if upright {
            let (x, y) = (pick(chamber.left + 1, width / 2), pick(chamber.top, height / 2 + 1));
            (Pos::new(x, chamber.top), Pos::new(x, y), [Area { left: x + 1, ..chamber }, Area { right: x, ..chamber }])
        } else {
            let (y, x) = (pick(chamber.top + 1, height / 2), pick(chamber.left, width / 2 + 1));
            (Pos::new(chamber.left, y), Pos::new(x, y), [Area { top: y + 1, ..chamber }, Area { bottom: y, ..chamber }])
        };

        let [first, gap] = [first, gap].map(|pos| site.grid.id(pos));
        let (length, onward) = if upright { (height, site.grid.stride()) } else { (width, 1) };
        site.watch.did(Deed::Split, gap);
        for tile in (0..length as usize).map(|along| first + along * onward) {
            site.settle(tile, if tile == gap { Tile::Floor } else { Tile::Wall });
        }
        pending.extend(parts.into_iter().filter(|part| part.width() > 1 && part.height() > 1));
    }
    site.watch.left_waiting(|| pending.into_iter().rev().collect());
}
