//! Thin lines that a lattice does not find as they are: light ones, grey ones, and those that run off the picture.

use super::found::Found;
use super::inks::{Ink, Inks};
use super::overlay::without_rulings;
use super::plot::bounded;
use super::{is_one_piece, lattice};
use crate::grid::{Area, Pos};

/// Left, right, top and bottom.
const SIDES: [usize; 4] = [0, 1, 2, 3];
/// Of a grid, along each axis.
const LEAST_LINES: usize = 4;

/// The walled maze that light lines draw on dark paper.
pub fn on_dark_paper(inks: &Inks) -> Option<(Inks, Found)> {
    let is_mostly_dark = 3 * inks.pixels.iter().filter(|ink| ink.is_dark()).count() > 2 * inks.pixels.len();
    let inverted = is_mostly_dark.then(|| inks.inverted())?;
    if !inks.has_frame_at(inks.area()) {
        return up_to_the_edge(&inverted).or_else(|| thin_walled(inverted));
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
    bounded(inverted.clone()).filter(is_maze).or_else(|| up_to_the_edge(&inverted))
}

/// Thin lines that run off the picture. Their outer wall fell just beyond its edge, or was left to the edge to show.
pub fn up_to_the_edge(inks: &Inks) -> Option<(Inks, Found)> {
    without_margins(inks).or_else(|| thin_walled(with_lost_sides(inks, inks.area())?))
}

/// A drawing that has paper on some sides, and is cut off on others.
fn without_margins(inks: &Inks) -> Option<(Inks, Found)> {
    let whole = inks.area();
    let is_drawn = |line: Area| line.positions().any(|pos| inks.at(pos).is_dark());
    let [left, right, top, bottom] = SIDES.map(|side| inwards(whole, side).position(is_drawn));
    let blank = [left?, right?, top?, bottom?];
    let is_walled = |part: Area, side: usize| inwards(part, side).take(1).any(|line| is_wall(inks, line));
    let margins = SIDES.map(|side| if is_walled(inset(whole, blank), side) { blank[side] } else { 0 });
    let drawing = inset(whole, margins);
    if drawing == whole || SIDES.into_iter().any(|side| margins[side] > 0 && !is_walled(drawing, side)) {
        return None;
    }
    let (inks, found) = thin_walled(with_lost_sides(inks, drawing)?)?;
    // A blank side that is just as wide as a corridor is one, unless the whole drawing is moved in from the top left.
    let is_paper = |margin: usize| margin > 0 && (margin as f64 - (found.pitch - found.wall)).abs() > 0.5;
    (margins.into_iter().any(is_paper) || drawing.left.min(drawing.top) > 0).then_some((inks, found))
}

/// A part of a picture, with a wall on each side that has none. `None` unless lines run into one of them.
fn with_lost_sides(inks: &Inks, part: Area) -> Option<Inks> {
    let widths_of_lines = |edge: Area| runs(edge.positions().map(|pos| inks.at(pos).is_dark()));
    let walls = SIDES.map(|side| inwards(part, side).take_while(|&line| is_wall(inks, line)).count());
    let edges = SIDES.into_iter().filter(|&side| walls[side] == 0).filter_map(|side| inwards(part, side).next());
    let lines = Vec::from_iter(edges.flat_map(widths_of_lines));
    // Where no side is left, a single line that reaches the edge is a corridor: the way in.
    let thinnest = *lines.iter().min().filter(|_| lines.len() > usize::from(walls == [0; 4]))?;
    // A side that is lost is as thick as the one opposite, or else as the lines.
    let lost = |side: usize| match (walls[side], walls[side ^ 1]) {
        (0, 0) => thinnest,
        (0, opposite) => opposite,
        _ => 0,
    };
    Some(inks.with_border(part, SIDES.map(lost)))
}

/// Its columns or rows of pixels, from one side.
fn inwards(area: Area, side: usize) -> impl Iterator<Item = Area> {
    (0..if side < 2 { area.width() } else { area.height() }).map(move |depth| match side {
        0 => area.column(area.left + depth),
        1 => area.column(area.right - 1 - depth),
        2 => area.row(area.top + depth),
        _ => area.row(area.bottom - 1 - depth),
    })
}

fn inset(area: Area, by: [usize; 4]) -> Area {
    let [left, right, top, bottom] = by.map(|pixels| pixels as u32);
    Area { left: area.left + left, top: area.top + top, right: area.right - right, bottom: area.bottom - bottom }
}

/// It may have a way in.
fn is_wall(inks: &Inks, line: Area) -> bool {
    4 * line.positions().filter(|&pos| inks.at(pos).is_dark()).count() >= 3 * line.positions().count()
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

    let mut ruled = inks.clone();
    for (row, &is_row_a_line) in ruled.pixels.chunks_mut(inks.width).zip(&is_line[1]) {
        crate::progress::pause();
        let on_lines = row.iter_mut().zip(&is_line[0]).filter(|(ink, is)| (**is || is_row_a_line) && is_grey(**ink));
        on_lines.for_each(|(ink, _)| *ink = Ink::Dark);
    }
    let is_field = |(_, found): &(Inks, Found)| {
        let has_a_line_each = lines[0].abs_diff(found.size.width).max(lines[1].abs_diff(found.size.height)) <= 1;
        let is_whole = has_a_line_each && found.is_bounded && found.wall == 0.0 && found.is_large();
        is_whole && !has_walls_on_lines(inks, &is_line, found.pitch as u32)
    };
    up_to_the_edge(&ruled).filter(is_field).or_else(|| {
        let found = without_rulings(lattice::find(&ruled).ok()??)?;
        Some((ruled, found)).filter(is_field)
    })
}

/// Whether a grid line is dark for much of a cell, with no dark tile beside it. Then it is a maze on squared paper.
fn has_walls_on_lines(inks: &Inks, is_line: &[Vec<bool>; 2], pitch: u32) -> bool {
    let reach = pitch as i32 / 2;
    let is_dark = |pos: Option<Pos>| pos.is_some_and(|pos| inks.area().contains(pos) && inks.at(pos) == Ink::Dark);
    let has_wall = |line: Area, [dx, dy]: [i32; 2]| {
        let is_wall = |pos: Pos| is_dark(Some(pos)) && !is_dark(pos.offset(dx, dy)) && !is_dark(pos.offset(-dx, -dy));
        runs(line.positions().map(is_wall)).into_iter().any(|length| 4 * length > 3 * pitch as usize)
    };
    let has_any = |side: usize, across: [i32; 2]| {
        inwards(inks.area(), side).zip(&is_line[side / 2]).any(|(line, &is_line)| is_line && has_wall(line, across))
    };
    has_any(0, [reach, 0]) || has_any(2, [0, reach])
}

/// Along one axis. `None` if they are too few for a grid, or one is so wide that it may be a row of grey tiles.
fn count_lines(is_line: &[bool]) -> Option<u32> {
    let widths = runs(is_line.iter().copied());
    let is_thin = |width: &usize| 3 * width * (widths.len() - 1) <= is_line.len();
    (widths.len() >= LEAST_LINES && widths.iter().all(is_thin)).then_some(widths.len() as u32)
}

/// The length of each run of `true`.
fn runs(flags: impl Iterator<Item = bool>) -> Vec<usize> {
    Vec::from_iter(flags).split(|flag| !flag).map(<[bool]>::len).filter(|&length| length > 0).collect()
}
