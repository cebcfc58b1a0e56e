//! What lies around a maze: paper, labels, a frame or just the picture's edge.

use image::DynamicImage;

use super::found::Found;
use super::inks::{DISTINCT, Ink, Inks, distance};
use super::{is_one_piece, lattice, overlay};
use crate::grid::Area;

/// In pixels.
const WIDEST_FRAME: u32 = 3;
/// Lines and the gaps between them, in a grid.
const LEAST_STRIPES: usize = 6;

/// The maze inside a picture's longest lines. It has inks of its own, as the paper may be a third colour.
pub fn within_frame(image: &DynamicImage, inks: &Inks) -> Option<(Inks, Found)> {
    let frame = frame(inks)?;
    match cropped(image, inks, frame, 0) {
        Some(outer) => clear_of_frame(image, inks, || Some(frame), &outer.1).or(Some(outer)),
        None => cropped(image, inks, frame, WIDEST_FRAME),
    }
}

/// A walled maze that keeps clear of its frame, where the lattice happened to explain that too. Few pictures get as far as
/// asking where the frame is.
pub fn clear_of_frame(
    image: &DynamicImage,
    inks: &Inks,
    frame: impl FnOnce() -> Option<Area>,
    outer: &Found,
) -> Option<(Inks, Found)> {
    let may_be_framed = outer.pitch > WIDEST_FRAME.into() && outer.has_clear_margin();
    let inner = cropped(image, inks, may_be_framed.then(frame)??, WIDEST_FRAME)?;
    (inner.1.has_outer_wall() && inner.1.tiles.len() < outer.tiles.len()).then_some(inner)
}

/// The pixels that a picture's longest lines span, if they make a frame.
pub fn frame(inks: &Inks) -> Option<Area> {
    let [xs, ys] = lattice::edges(inks, Ink::is_drawn)
        .map(|edges| lattice::extent(&edges, edges.iter().max().map_or(0, |longest| longest / 2)));
    let area = Area { left: xs.start as u32, top: ys.start as u32, right: xs.end as u32, bottom: ys.end as u32 };
    (inks.has_frame_at(area) && !is_overrun(inks, area)).then_some(area)
}

/// Whether lines go on past the right of a frame, and past its bottom, to the picture's edge. Then they are grid lines, and
/// the last row and column lack theirs.
fn is_overrun(inks: &Inks, frame: Area) -> bool {
    let right = (frame.top..frame.bottom).map(|y| Area { left: frame.right, ..inks.area() }.row(y));
    let below = (frame.left..frame.right).map(|x| Area { top: frame.bottom, ..inks.area() }.column(x));
    let is_striped = |rays: Vec<Area>| {
        let is_drawn = Vec::from_iter(rays.iter().map(|ray| ray.positions().all(|pos| inks.at(pos).is_drawn())));
        is_drawn.chunk_by(|a, b| a == b).count() >= LEAST_STRIPES
    };
    is_striped(right.collect()) && is_striped(below.collect())
}

/// The inks of a frame, less so many pixels on each side.
pub fn inks_within(image: &DynamicImage, frame: Area, inset: u32) -> Option<Inks> {
    let [width, height] = [frame.width(), frame.height()].map(|side| side.saturating_sub(2 * inset));
    if width.min(height) == 0 {
        return None;
    }
    Inks::of(&image.crop_imm(frame.left + inset, frame.top + inset, width, height)).ok()
}

fn cropped(image: &DynamicImage, outer: &Inks, frame: Area, inset: u32) -> Option<(Inks, Found)> {
    let mut inks = inks_within(image, frame, inset)?;
    inks.may_have_margins = distance(inks.colour(Ink::Light), outer.colour(Ink::Light)) < DISTINCT;
    bounded(inks)
}

/// The walled maze that light lines draw on dark paper.
pub fn on_dark_paper(inks: &Inks) -> Option<(Inks, Found)> {
    let is_mostly_dark = 3 * inks.pixels.iter().filter(|ink| ink.is_dark()).count() > 2 * inks.pixels.len();
    let inverted = is_mostly_dark.then(|| inks.inverted())?;
    // Wide lines that cut the rest into pieces are the corridors inside a thick outer wall.
    let is_maze = |(_, lines): &(Inks, Found)| {
        lines.has_outer_wall() && (lines.has_thin_walls() || is_one_piece(lines.size, |pos| lines.at(pos) != Ink::Dark))
    };
    let closed = with_lost_sides(&inverted);
    if inks.has_frame_at(inks.area()) {
        bounded(inverted).filter(is_maze).or_else(|| thin_walled(closed?))
    } else {
        thin_walled(closed.unwrap_or(inverted))
    }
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
    let inwards = |side: usize| (0..whole.right.min(whole.bottom)).map(move |depth| line(side, depth));
    let thickness = |side: usize| inwards(side).take_while(|&line| is_wall(line)).count();
    if !(0..4).map(|side| line(side, 0)).any(|edge| dark(edge) > 0 && !is_wall(edge)) {
        return None;
    }
    // A blank side is a margin if a wall follows, and else a corridor. One that is lost is as thick as the one opposite.
    let is_lost = |side: usize| inwards(side).find(|&line| dark(line) > 0).is_some_and(|line| !is_wall(line));
    Some(inks.with_border([0, 1, 2, 3].map(|side| if is_lost(side) { thickness(side ^ 1).max(1) } else { 0 })))
}

/// The maze of thin walls, or the field between grid lines, that an outer wall holds.
fn thin_walled(inks: Inks) -> Option<(Inks, Found)> {
    let (inks, lines) = bounded(inks).filter(|(_, lines)| {
        // Thin corridors between wide walls reach the paper only at their way in and out.
        let joints = lines.size.inner().ring().into_iter().filter(|&pos| lines.at(pos) == Ink::Dark).count();
        lines.has_outer_wall() && lines.has_thin_walls() && joints > 2
    })?;
    let found = overlay::without_rulings(lines).filter(|found| found.wall == 0.0 || found.dark_cells() == 0)?;
    Some((inks, found))
}

fn bounded(inks: Inks) -> Option<(Inks, Found)> {
    let found = lattice::find(&inks).ok()??;
    (found.is_bounded && found.is_large()).then_some((inks, found))
}
