//! What a plotting library draws around and over a maze: paper, labels, a frame and grid lines.

use image::DynamicImage;

use super::found::Found;
use super::inks::{Ink, Inks};
use super::lattice::{self, GRID_LINE};
use crate::grid::Pos;

/// In pixels.
const WIDEST_FRAME: usize = 3;

/// The maze inside a picture's longest lines. It has inks of its own, as the paper may be a third colour.
pub fn within_frame(image: &DynamicImage, inks: &Inks) -> Option<(Inks, Found)> {
    match cropped(image, inks, 0) {
        Some(outer) => clear_of_frame(image, inks, &outer.1).or(Some(outer)),
        None => cropped(image, inks, WIDEST_FRAME),
    }
}

/// A walled maze that keeps clear of its frame, where the lattice happened to explain that too.
pub fn clear_of_frame(image: &DynamicImage, inks: &Inks, outer: &Found) -> Option<(Inks, Found)> {
    let may_be_framed = outer.pitch > WIDEST_FRAME as f64 && outer.has_clear_margin();
    let inner = may_be_framed.then(|| cropped(image, inks, WIDEST_FRAME))??;
    (inner.1.has_outer_wall() && inner.1.tiles.len() < outer.tiles.len()).then_some(inner)
}

fn cropped(image: &DynamicImage, inks: &Inks, inset: usize) -> Option<(Inks, Found)> {
    let [xs, ys] = lattice::edges(inks, Ink::is_drawn)
        .map(|edges| lattice::extent(&edges, edges.iter().max().map_or(0, |longest| longest / 2)));
    let [left, top] = [&xs, &ys].map(|span| (span.start + inset) as u32);
    let [width, height] = [&xs, &ys].map(|span| span.len().saturating_sub(2 * inset) as u32);
    if width.min(height) == 0 || !inks.has_frame_at(&xs, &ys) {
        return None;
    }
    bounded(Inks::of(&image.crop_imm(left, top, width, height)).ok()?)
}

/// The walled maze that light lines draw on dark paper.
pub fn on_dark_paper(inks: &Inks) -> Option<(Inks, Found)> {
    let is_mostly_dark = || 3 * inks.pixels.iter().filter(|ink| ink.is_dark()).count() > 2 * inks.pixels.len();
    bounded((inks.has_frame_at(&(0..inks.width), &(0..inks.height)) && is_mostly_dark()).then(|| inks.inverted())?)
        .filter(|lines| lines.1.has_outer_wall())
}

fn bounded(inks: Inks) -> Option<(Inks, Found)> {
    let found = lattice::find(&inks).ok()??;
    (found.is_bounded && found.is_large()).then_some((inks, found))
}

/// A plot's frame and grid lines look like thin walls. But some of its cells are dark, and its lines tell nothing more.
/// `None` for an empty table or frame.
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
    if free_lines().any(|is_drawn| is_drawn) && !free_lines().all(|is_drawn| is_drawn) {
        return Some(found);
    }
    cells().any(Ink::is_dark).then(|| Found { size: size.cells(), tiles: cells().collect(), wall: 0.0, ..found })
}
