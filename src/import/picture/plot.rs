//! What a plotting library draws around a maze: paper, labels and a frame.

use image::DynamicImage;

use super::found::Found;
use super::inks::{DISTINCT, Ink, Inks, distance};
use super::{is_one_piece, lattice};
use crate::grid::{Area, Size};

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

fn cropped(image: &DynamicImage, outer: &Inks, frame: Area, inset: u32) -> Option<(Inks, Found)> {
    let [width, height] = [frame.width(), frame.height()].map(|side| side.saturating_sub(2 * inset));
    if width.min(height) == 0 {
        return None;
    }
    let mut inks = Inks::of(&image.crop_imm(frame.left + inset, frame.top + inset, width, height)).ok()?;
    inks.may_have_margins = distance(inks.colour(Ink::Light), outer.colour(Ink::Light)) < DISTINCT;
    bounded(inks)
}

/// The walled maze that light lines draw on dark paper.
pub fn on_dark_paper(inks: &Inks) -> Option<(Inks, Found)> {
    let whole = Size::new(inks.width as u32, inks.height as u32).area();
    let is_mostly_dark = || 3 * inks.pixels.iter().filter(|ink| ink.is_dark()).count() > 2 * inks.pixels.len();
    // Wide lines that cut the rest into pieces are the corridors inside a thick outer wall.
    bounded((inks.has_frame_at(whole) && is_mostly_dark()).then(|| inks.inverted())?).filter(|(_, lines)| {
        lines.has_outer_wall() && (lines.has_thin_walls() || is_one_piece(lines.size, |pos| lines.at(pos) != Ink::Dark))
    })
}

fn bounded(inks: Inks) -> Option<(Inks, Found)> {
    let found = lattice::find(&inks).ok()??;
    (found.is_bounded && found.is_large()).then_some((inks, found))
}
