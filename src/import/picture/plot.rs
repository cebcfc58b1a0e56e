//! What a plotting library draws around and over a maze: paper, labels, a frame and grid lines.

use image::DynamicImage;

use super::found::Found;
use super::inks::{Ink, Inks};
use super::lattice::{self, GRID_LINE};
use crate::grid::Pos;

/// The maze inside a picture's longest lines. It has inks of its own, as the paper may be a third colour.
pub fn within_frame(image: &DynamicImage, inks: &Inks) -> Option<(Inks, Found)> {
    let [xs, ys] = lattice::edges(inks, Ink::is_drawn)
        .map(|edges| lattice::extent(&edges, edges.iter().max().map_or(0, |longest| longest / 2)));
    if !inks.has_frame_at(&xs, &ys) {
        return None;
    }
    let inner = Inks::of(&image.crop_imm(xs.start as u32, ys.start as u32, xs.len() as u32, ys.len() as u32)).ok()?;
    let found = lattice::find(&inner).ok()??;
    (found.is_bounded && found.is_large()).then_some((inner, found))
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
    let is_ruled = free_lines().all(|is_drawn| is_drawn);
    if cells().any(Ink::is_dark) && (is_ruled || !free_lines().any(|is_drawn| is_drawn)) {
        return Some(Found { size: size.cells(), tiles: cells().collect(), wall: 0.0, ..found });
    }
    (!is_ruled).then_some(found)
}
