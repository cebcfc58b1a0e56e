//! Ends that are written beside a grid. People give the row or the column first, and count from 0 or from 1.

use crate::grid::{Axes, Pos};
use crate::import::table::WrittenEnd;
use crate::import::{Given, Meaning, Reading, SymbolTable};

/// A reading for each way to put the written ends on open tiles. If there is none, one without them, and a note.
pub fn readings(table: &SymbolTable, meanings: Vec<Meaning>, given: &Given) -> (Vec<Reading>, Option<String>) {
    place(table, table.written_ends, meanings, given)
}

/// The readings with and without the pairs that may be ends, if those lie on open tiles and make a difference.
pub fn with_possible(table: &SymbolTable, without: &[Reading], given: &Given) -> Option<Vec<Reading>> {
    let meanings = &without[0].meanings;
    let wanted = [0, 1].map(|end| is_wanted(end, meanings, given));
    (0..2).find(|&end| wanted[end] && table.possible_ends[end].is_some())?;
    let written = [0, 1].map(|end| table.written_ends[end].or(table.possible_ends[end]));
    let (with, None) = place(table, written, meanings.clone(), given) else { return None };
    // The options that choose a reading have to name even the ends that it leaves to the grid.
    let mut readings = Vec::new();
    for reading in with.iter().chain(without) {
        let ends = table.maze(reading).ok()?.ends;
        let reading = Reading { ends: [0, 1].map(|end| wanted[end].then_some(ends[end])), ..reading.clone() };
        readings.extend((!readings.contains(&reading)).then_some(reading));
    }
    (readings.len() > 1).then_some(readings)
}

fn place(
    table: &SymbolTable,
    written: [Option<WrittenEnd>; 2],
    meanings: Vec<Meaning>,
    given: &Given,
) -> (Vec<Reading>, Option<String>) {
    let written = [0, 1].map(|end| written[end].filter(|_| is_wanted(end, &meanings, given)));
    let tile = |axes: Axes, first: u32, end: WrittenEnd| {
        let mut sides = [table.size.width, table.size.height];
        sides.rotate_left(usize::from(axes == Axes::RowColumn));
        let [a, b] = [0, 1].map(|nth| {
            let number = end.pair[nth];
            u32::try_from(if number < 0 { number + i64::from(sides[nth]) } else { number - i64::from(first) }).ok()
        });
        axes.tile([a?, b?], table.size).filter(|&pos| meanings[table.at(pos)] != Meaning::WALL)
    };
    let fits = |axes: Axes, first: u32| -> Option<[Option<Pos>; 2]> {
        let [start, goal] = written.map(|end| end.map_or(Some(None), |end| tile(axes, first, end).map(Some)));
        Some([start?, goal?])
    };
    let orders = given.axes.map_or(vec![Axes::RowColumn, Axes::XY], |axes| vec![axes]);
    let named = Vec::from_iter(written.iter().flatten().find_map(|end| end.axes));
    let fitting =
        |(orders, first): (&Vec<Axes>, u32)| orders.iter().filter_map(|&axes| fits(axes, first)).collect::<Vec<_>>();
    let tries = [(&named, 0), (&named, 1), (&orders, 0), (&orders, 1)];
    let mut ends = tries.into_iter().map(fitting).find(|ends| !ends.is_empty()).unwrap_or_default();
    ends.dedup();
    let note = ends.is_empty().then(|| {
        ends.push([None; 2]);
        "The start and goal beside the grid are not used, as they lie on open tiles in no order of row and column."
            .into()
    });
    (ends.into_iter().map(|ends| Reading { meanings: meanings.clone(), ends }).collect(), note)
}

/// Whether neither the user nor a mark has placed an end.
pub fn is_wanted(end: usize, meanings: &[Meaning], given: &Given) -> bool {
    given.ends[end].is_none() && !meanings.contains(&[Meaning::Start, Meaning::Goal][end])
}
