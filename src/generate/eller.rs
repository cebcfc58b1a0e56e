//! Eller's algorithm: finish one row at a time, knowing only which of its cells are joined already.
//!
//! Cells of one set are never joined again, so there are no loops. Every set goes on downwards, and the last row joins
//! all that are left, so nothing is shut in.

use super::prelude::*;

pub fn build(lattice: &mut Lattice<impl Observer<BuildEvent>>) {
    let mut sets = lattice.row_of_sets();

    for (number, row) in lattice.rows().enumerate() {
        lattice.begin_cells(&row);
        let is_last_row = lattice.neighbour(row[0], Direction::DOWN).is_none();
        for (column, &cell) in row.iter().enumerate() {
            let Some(east) = lattice.neighbour(cell, Direction::RIGHT) else { break };
            if sets.find(column) == sets.find(column + 1) {
                lattice.keep(east.wall);
            } else if is_last_row || lattice.rng.coin() {
                lattice.open(east.wall);
                sets.union(column, column + 1);
            } else {
                lattice.skip(east.wall);
            }
        }
        for (column, &cell) in row.iter().enumerate() {
            let Some(south) = lattice.neighbour(cell, Direction::DOWN) else { break };
            if sets.is_last_chance(column) || lattice.rng.coin() {
                lattice.carve_to(south);
                sets.carry_down(column);
            } else {
                lattice.pass(south.cell);
            }
        }
        sets.leave_row(number);
    }
}

pub const ABOUT: About = About {
    name: "eller",
    label: "Eller",
    summary: "Holds only one row, as sets of joined cells",
    family: Family::RowByRow,
    holds: "The row, left first",
    highlight: Highlight::Row,
    pseudocode: &[
        line(Does(Begin), "for each row"),
        line(Does(Begin), "  give each new cell a set"),
        line(DoesAny(&[Keep, Join, Skip]), "  for each wall in the row"),
        test(DoesAny(&[Keep, Join, Skip]), DoesAny(&[Join, Skip]), "    if it parts two sets"),
        test(DoesAny(&[Join, Skip]), Does(Join), "      if heads, or last row"),
        line(Does(Join), "        open it; join the sets"),
        line(DoesAny(&[Carve, Pass]), "  for each cell, if a row follows"),
        test(DoesAny(&[Carve, Pass]), Does(Carve), "    if heads, or set's last chance"),
        line(Does(Carve), "      carve down, in its set"),
    ],
    sentence: |Step { action, tile, finds, .. }| {
        let [a, b] = finds.each_ref().map(|way| way.last().copied().unwrap_or(0));
        match action {
            Begin => format!("Began row {}. Each cell that no passage leads down to is a new set.", tile.row),
            Keep => format!("Wall {tile} has set {a} on both sides: kept."),
            Join => format!("Wall {tile} parted sets {a} and {b}: joined."),
            Skip => format!("Wall {tile} parts sets {a} and {b}, but the coin said to keep it."),
            Carve => format!("Carved down into {tile}, which joins the set above it."),
            _ => format!("The coin said not to carve down into {tile}."),
        }
    },
    ..About::USUAL
};
