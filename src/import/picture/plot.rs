//! What a plotting library draws around and over a maze: paper, labels, a frame and grid lines.

use image::DynamicImage;

use super::found::Found;
use super::inks::{Ink, Inks};
use super::lattice::{self, GRID_LINE};
use crate::grid::{Area, Pos, Size};

/// In pixels.
const WIDEST_FRAME: u32 = 3;

/// The maze inside a picture's longest lines. It has inks of its own, as the paper may be a third colour.
pub fn within_frame(image: &DynamicImage, inks: &Inks) -> Option<(Inks, Found)> {
    let frame = frame(inks)?;
    match cropped(image, frame, 0) {
        Some(outer) => clear_of_frame(image, || Some(frame), &outer.1).or(Some(outer)),
        None => cropped(image, frame, WIDEST_FRAME),
    }
}

/// A walled maze that keeps clear of its frame, where the lattice happened to explain that too. Few pictures get as far as
/// asking where the frame is.
pub fn clear_of_frame(
    image: &DynamicImage,
    frame: impl FnOnce() -> Option<Area>,
    outer: &Found,
) -> Option<(Inks, Found)> {
    let may_be_framed = outer.pitch > WIDEST_FRAME.into() && outer.has_clear_margin();
    let inner = cropped(image, may_be_framed.then(frame)??, WIDEST_FRAME)?;
    (inner.1.has_outer_wall() && inner.1.tiles.len() < outer.tiles.len()).then_some(inner)
}

/// The pixels that a picture's longest lines span, if they make a frame.
pub fn frame(inks: &Inks) -> Option<Area> {
    let [xs, ys] = lattice::edges(inks, Ink::is_drawn)
        .map(|edges| lattice::extent(&edges, edges.iter().max().map_or(0, |longest| longest / 2)));
    let area = Area { left: xs.start as u32, top: ys.start as u32, right: xs.end as u32, bottom: ys.end as u32 };
    inks.has_frame_at(area).then_some(area)
}

fn cropped(image: &DynamicImage, frame: Area, inset: u32) -> Option<(Inks, Found)> {
    let [width, height] = [frame.width(), frame.height()].map(|side| side.saturating_sub(2 * inset));
    if width.min(height) == 0 {
        return None;
    }
    bounded(Inks::of(&image.crop_imm(frame.left + inset, frame.top + inset, width, height)).ok()?)
}

/// The walled maze that light lines draw on dark paper.
pub fn on_dark_paper(inks: &Inks) -> Option<(Inks, Found)> {
    let whole = Size::new(inks.width as u32, inks.height as u32).area();
    let is_mostly_dark = || 3 * inks.pixels.iter().filter(|ink| ink.is_dark()).count() > 2 * inks.pixels.len();
    bounded((inks.has_frame_at(whole) && is_mostly_dark()).then(|| inks.inverted())?)
        .filter(|lines| lines.1.has_outer_wall())
}

fn bounded(inks: Inks) -> Option<(Inks, Found)> {
    let found = lattice::find(&inks).ok()??;
    (found.is_bounded && found.is_large()).then_some((inks, found))
}

/// A plot's frame and grid lines look like thin walls. But some of its cells are dark, and its lines tell nothing more.
/// `None` for an empty table or frame, or lines that may be either.
pub fn without_rulings(found: Found) -> Option<Found> {
    let Found { size, pitch, wall, .. } = found;
    let at = |x: u32, y: u32| found.at(Pos::new(x, y));
    let cells = || size.cells().area().positions().map(|Pos { x, y }| at(2 * x + 1, 2 * y + 1));
    let free_lines = || {
        let lines = size.inner().positions().filter(|pos| (pos.x + pos.y) % 2 == 1);
        let is_free = |&Pos { x, y }: &Pos| !at(x - 1 + x % 2, y - 1 + y % 2).is_dark() && !at(x | 1, y | 1).is_dark();
        lines.filter(is_free).map(|Pos { x, y }| at(x, y).is_dark())
    };
    if wall == 0.0 || wall > GRID_LINE * pitch || !cells().any(|ink| ink == Ink::Light) {
        return Some(found);
    }
    let (drawn, all) = (free_lines().filter(|&is_drawn| is_drawn).count(), free_lines().count());
    if 0 < drawn && drawn < all {
        // A maze leaves half of them out. With more, and dark cells, they are grid lines of which some are too faint.
        let are_rulings = 4 * drawn > 3 * all && cells().any(Ink::is_dark);
        return (!are_rulings).then_some(found);
    }
    cells().any(Ink::is_dark).then(|| Found { size: size.cells(), tiles: cells().collect(), wall: 0.0, ..found })
}
