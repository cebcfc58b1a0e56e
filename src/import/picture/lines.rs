//! Thin lines that a lattice does not find as they are: light ones, grey ones, and those that run off the picture.

use super::found::Found;
use super::inks::{Ink, Inks};
use super::overlay::without_rulings;
use super::plot::bounded;
use super::{is_one_piece, lattice};
use crate::grid::Area;

/// Along each axis.
const LEAST_LINES: usize = 4;

/// The walled maze that light lines draw on dark paper.
pub fn on_dark_paper(inks: &Inks) -> Option<(Inks, Found)> {
    let is_mostly_dark = 3 * inks.pixels.iter().filter(|ink| ink.is_dark()).count() > 2 * inks.pixels.len();
    let inverted = is_mostly_dark.then(|| inks.inverted())?;
    let closed = with_lost_sides(&inverted);
    if !inks.has_frame_at(inks.area()) {
        return thin_walled(closed.unwrap_or(inverted));
    }
    // Lines that are all joined may be the corridors inside a thick outer wall. Those are wide, or cut the rest into pieces.
    let is_maze = |(_, lines): &(Inks, Found)| {
        let are_walls = if is_one_piece(lines.size, |pos| lines.at(pos) == Ink::Dark) {
            lines.has_one_floor() && 2.0 * lines.wall <= lines.pitch
        } else {
            lines.has_one_floor() || lines.has_thin_walls()
        };
        are_walls && lines.has_outer_wall()
    };
    bounded(inverted).filter(is_maze).or_else(|| thin_walled(closed?))
}

/// Thin lines that run off the picture. Their outer wall fell just beyond its edge, or was left to the edge to show.
pub fn up_to_the_edge(inks: &Inks) -> Option<(Inks, Found)> {
    thin_walled(with_lost_sides(inks)?)
}

/// With a wall on each side that has none. `None` unless lines run into one of them.
fn with_lost_sides(inks: &Inks) -> Option<Inks> {
    let whole = inks.area();
    // So far in from the left, right, top or bottom.
    let line = |side: usize, depth: u32| match side {
        0 => whole.column(depth),
        1 => whole.column(whole.right - 1 - depth),
        2 => whole.row(depth),
        _ => whole.row(whole.bottom - 1 - depth),
    };
    let dark = |line: Area| line.positions().filter(|&pos| inks.at(pos).is_dark()).count();
    let is_wall = |line: Area| 4 * dark(line) >= 3 * line.positions().count();
    let thickness =
        |side: usize| (0..whole.right.min(whole.bottom)).take_while(|&depth| is_wall(line(side, depth))).count();
    let lines_into = |edge: Area| {
        let is_dark = Vec::from_iter(edge.positions().map(|pos| inks.at(pos).is_dark()));
        is_dark.chunk_by(|a, b| a == b).filter(|run| run[0]).count()
    };
    let (walled, open): (Vec<Area>, Vec<Area>) = (0..4).map(|side| line(side, 0)).partition(|&edge| is_wall(edge));
    // Where no side is left, a single line that reaches the edge is a corridor: the way in.
    let is_run_into = open.into_iter().map(lines_into).sum::<usize>() > usize::from(walled.is_empty());
    // A side that is lost is as thick as the one opposite.
    let lost = |side: usize| if thickness(side) == 0 { thickness(side ^ 1).max(1) } else { 0 };
    is_run_into.then(|| inks.with_border([0, 1, 2, 3].map(lost)))
}

/// The maze of thin walls, or the field between grid lines, that an outer wall holds.
fn thin_walled(inks: Inks) -> Option<(Inks, Found)> {
    let (inks, lines) = bounded(inks).filter(|(_, lines)| {
        // Thin corridors between wide walls reach the paper only at their way in and out, and so cut the rest in two.
        let joints = lines.size.inner().ring().into_iter().filter(|&pos| lines.at(pos) == Ink::Dark).count();
        lines.has_outer_wall() && lines.has_thin_walls() && (joints > 2 || lines.has_one_floor())
    })?;
    let found = without_rulings(lines).filter(|found| found.wall == 0.0 || found.dark_cells() == 0)?;
    Some((inks, found))
}

/// A few obstacles show too little of a lattice, but the grey lines that they lie among show all of it.
pub fn among_grey_lines(inks: &Inks) -> Option<(Inks, Found)> {
    let is_grey = |ink: Ink| ink.is_grey() || ink == Ink::Faint;
    // For each column and row of pixels, how many are grey, and how many are paper.
    let (mut across, mut down) = (vec![[0; 2]; inks.width], vec![[0; 2]; inks.height]);
    for (row, of_row) in inks.pixels.chunks(inks.width).zip(&mut down) {
        crate::progress::pause();
        for (&ink, of_column) in row.iter().zip(&mut across) {
            for [grey, paper] in [of_column, &mut *of_row] {
                *grey += usize::from(is_grey(ink));
                *paper += usize::from(ink == Ink::Light);
            }
        }
    }
    let is_line = [(across, inks.height), (down, inks.width)]
        .map(|(counts, length)| Vec::from_iter(counts.into_iter().map(|[grey, paper]| grey > paper.max(length / 3))));
    let [columns, rows] = is_line.each_ref().map(|is_line| count_lines(is_line));
    let lines = [columns?, rows?];

    let mut inks = inks.clone();
    for (row, &is_row_a_line) in inks.pixels.chunks_mut(inks.width).zip(&is_line[1]) {
        crate::progress::pause();
        let on_lines = row.iter_mut().zip(&is_line[0]).filter(|(ink, is)| (**is || is_row_a_line) && is_grey(**ink));
        on_lines.for_each(|(ink, _)| *ink = Ink::Dark);
    }
    let is_field = |(_, found): &(Inks, Found)| {
        let has_a_line_each = lines[0].abs_diff(found.size.width).max(lines[1].abs_diff(found.size.height)) <= 1;
        has_a_line_each && found.is_bounded && found.wall == 0.0 && found.is_large()
    };
    up_to_the_edge(&inks).filter(is_field).or_else(|| {
        let found = without_rulings(lattice::find(&inks).ok()??)?;
        Some((inks, found)).filter(is_field)
    })
}

/// Along one axis. `None` if they are too few for a grid, or one is so wide that it may be a row of grey tiles.
fn count_lines(is_line: &[bool]) -> Option<u32> {
    let widths = Vec::from_iter(is_line.chunk_by(|a, b| a == b).filter(|run| run[0]).map(<[bool]>::len));
    let is_thin = |width: &usize| 3 * width * (widths.len() - 1) <= is_line.len();
    (widths.len() >= LEAST_LINES && widths.iter().all(is_thin)).then_some(widths.len() as u32)
}
