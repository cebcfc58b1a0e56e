//! Recursive division: cut a chamber in two with a wall that has one gap, then do the same to both parts.
//!
//! The wall goes across the longer side. Walls run along even columns and rows, and gaps lie on odd ones.
//! A stack takes the place of the recursion.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    let mut chambers = lattice.worklist([lattice.inside]);

    while let Some(chamber) = chambers.pop() {
        let (columns, rows) = (chamber.left..chamber.right, chamber.top..chamber.bottom);
        let is_upright = if columns.len() == rows.len() { lattice.rng.coin() } else { columns.len() > rows.len() };
        let parts = if is_upright {
            let (x, gap) = (lattice.rng.even_in(columns), lattice.rng.odd_in(rows));
            lattice.build_wall(chamber.column(x), Pos::new(x, gap));
            [Area { left: x + 1, ..chamber }, Area { right: x, ..chamber }]
        } else {
            let (y, gap) = (lattice.rng.even_in(rows), lattice.rng.odd_in(columns));
            lattice.build_wall(chamber.row(y), Pos::new(gap, y));
            [Area { top: y + 1, ..chamber }, Area { bottom: y, ..chamber }]
        };
        for part in parts {
            if part.width() > 1 && part.height() > 1 {
                chambers.push(part);
            }
        }
    }
}

pub const ABOUT: About = About {
    name: "division",
    label: "Division",
    summary: "Recursive division: cuts chambers in two with long walls",
    initial_grid: InitialGrid::Field,
    holds: "Pending chambers, next first",
    pseudocode: &[
        line(Setup, "push the whole field"),
        line(Always, "while a chamber is pending"),
        line(Always, "  pop it"),
        line(Does(Split), "  wall it across, with one gap"),
        line(Does(Split), "  push each part that is"),
        line(Does(Split), "    wider than a corridor"),
    ],
    sentence: |Step { tile: gap, .. }| match gap.pos.x % 2 {
        0 => format!("Built a wall down column {}, with a gap at {gap}.", gap.pos.x),
        _ => format!("Built a wall along row {}, with a gap at {gap}.", gap.row),
    },
    ..About::USUAL
};
