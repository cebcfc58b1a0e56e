//! What lies around a maze: paper, labels or a frame.

use image::DynamicImage;

use super::found::Found;
use super::inks::{DISTINCT, Ink, Inks, distance};
use super::lattice;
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
    // Either of two strong colours may be the floor, and a solution that is drawn on the dark one breaks up its tiles.
    let inverted = (!inks.is_dark_the_wall()).then(|| inks.inverted());
    bounded(inks).or_else(|| bounded(inverted.filter(|inks| !inks.is_dark_the_wall())?))
}

/// A large lattice, if something shows where it ends.
pub fn bounded(inks: Inks) -> Option<(Inks, Found)> {
    let found = lattice::find(&inks).ok()??;
    (found.is_bounded && found.is_large()).then_some((inks, found))
}
