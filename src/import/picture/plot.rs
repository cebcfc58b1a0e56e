//! What lies around a maze: paper, labels, a frame or just the picture's edge.

use image::DynamicImage;

use super::found::Found;
use super::inks::{DISTINCT, Ink, Inks, distance};
use super::{is_one_piece, lattice};
use crate::grid::{Area, Pos};

/// In pixels.
const WIDEST_FRAME: u32 = 3;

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
    inks.has_frame_at(area).then_some(area)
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
    let within_margins = inks.has_frame_at(inks.area()).then(|| bounded(inverted.clone())).flatten();
    within_margins.filter(is_maze).or_else(|| up_to_the_edge(inverted))
}

/// Thin lines that run off the picture. Their outer wall fell just beyond its edge, or was left to the edge to show.
pub fn up_to_the_edge(mut inks: Inks) -> Option<(Inks, Found)> {
    let whole = inks.area();
    let [left, top] = [whole.right - 1, whole.bottom - 1];
    let sides =
        [Area { right: 1, ..whole }, Area { left, ..whole }, Area { bottom: 1, ..whole }, Area { top, ..whole }];
    let is_open = |side: &Area| {
        // With no dark pixel it is a margin, and with many a wall, whose gaps have to stay.
        let dark = side.positions().filter(|&pos| inks.at(pos).is_dark()).count();
        (1..side.positions().count() / 2).contains(&dark)
    };
    for Pos { x, y } in Vec::from_iter(sides.into_iter().filter(is_open)).into_iter().flat_map(Area::positions) {
        inks.pixels[y as usize * inks.width + x as usize] = Ink::Dark;
    }
    bounded(inks).filter(|(_, lines)| {
        // Thin corridors between wide walls reach the paper only at their way in and out.
        let joints = lines.size.inner().ring().into_iter().filter(|&pos| lines.at(pos) == Ink::Dark).count();
        lines.has_outer_wall() && lines.has_thin_walls() && lines.dark_cells() == 0 && joints > 2
    })
}

fn bounded(inks: Inks) -> Option<(Inks, Found)> {
    let found = lattice::find(&inks).ok()??;
    (found.is_bounded && found.is_large()).then_some((inks, found))
}
