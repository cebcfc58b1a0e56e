//! Ends that are written beside a grid. People give the row or the column first, and count from 0 or from 1.

use crate::grid::{Axes, Pos};
use crate::import::{Given, Meaning, Reading, SymbolTable};

/// A reading for each way to put the written ends on open tiles. If there is none, one without them, and a note.
pub fn readings(table: &SymbolTable, meanings: Vec<Meaning>, given: &Given) -> (Vec<Reading>, Option<String>) {
    let is_wanted = |end: usize| given.ends[end].is_none() && !meanings.contains(&[Meaning::Start, Meaning::Goal][end]);
    let written = [0, 1].map(|end| table.written_ends[end].filter(|_| is_wanted(end)));
    let place = |axes: Axes, first: u32, [a, b]: [u32; 2]| {
        let pos = axes.tile([a.checked_sub(first)?, b.checked_sub(first)?], table.size)?;
        (meanings[table.at(pos)] != Meaning::WALL).then_some(pos)
    };
    let fits = |axes: Axes, first: u32| -> Option<[Option<Pos>; 2]> {
        let [start, goal] = written.map(|pair| pair.map_or(Some(None), |pair| place(axes, first, pair).map(Some)));
        Some([start?, goal?])
    };
    let orders = given.axes.map_or(vec![Axes::RowColumn, Axes::XY], |axes| vec![axes]);
    let fitting = |first: u32| orders.iter().filter_map(|&axes| fits(axes, first)).collect::<Vec<_>>();
    let mut ends = Some(fitting(0)).filter(|ends| !ends.is_empty()).unwrap_or_else(|| fitting(1));
    ends.dedup();
    let note = ends.is_empty().then(|| {
        ends.push([None; 2]);
        "The start and goal beside the grid are not used, as they lie on open tiles in no order of row and column."
            .into()
    });
    (ends.into_iter().map(|ends| Reading { meanings: meanings.clone(), ends }).collect(), note)
}
