//! Pictures with more than one figure: two mazes, or a plot and its colour bar.

use image::DynamicImage;

use super::inks::{Ink, Inks};
use super::plot;
use crate::error::Error;
use crate::grid::{Area, Pos};

/// The figure to read, where there is another. If that is a maze too, the picture is refused.
pub fn main_one(image: &DynamicImage, inks: &Inks) -> Option<(DynamicImage, Option<Error>)> {
    // A title may span the figures, so rows are cut first.
    let mut parts = [true, false, true].into_iter().fold(vec![inks.area()], |parts, by_rows| {
        parts.into_iter().flat_map(|part| cut(inks, part, by_rows)).collect()
    });
    let pixels = |part: &Area| u64::from(part.width()) * u64::from(part.height());
    parts.sort_by_key(|part| std::cmp::Reverse(pixels(part)));
    let &[largest, next, ..] = &parts[..] else { return None };
    // Pale grid lines cut a picture too, into its tiles.
    if 20 * pixels(&largest) < pixels(&inks.area()) {
        return None;
    }
    // With a pixel of paper, by which its frame shows.
    let crop = |part: Area| {
        image.crop_imm(part.left.saturating_sub(1), part.top.saturating_sub(1), part.width() + 2, part.height() + 2)
    };
    // A field's obstacles are apart too, but they are solid or hollow.
    let is_maze = |part: Area| {
        let image = crop(part);
        let inside = Inks::of(&image).ok().and_then(|inks| plot::within_frame(&image, &inks));
        inside.is_some_and(|(_, found)| !found.has_clear_margin())
    };
    if 5 * pixels(&next) >= 4 * pixels(&largest) && is_maze(largest) && is_maze(next) {
        let first = std::cmp::min_by_key(largest, next, |part| part.left + part.top);
        let cause = "the picture has two mazes or more; a file holds one, so crop it to the one you want";
        return Some((crop(first), Some(Error::new(cause))));
    }
    (is_colour_bar(inks, next) && is_maze(largest)).then(|| (crop(largest), None))
}

/// The pieces between its blank rows, or columns.
fn cut(inks: &Inks, part: Area, by_rows: bool) -> Vec<Area> {
    let line = |at: u32| if by_rows { part.row(at) } else { part.column(at) };
    let lines = if by_rows { part.top..part.bottom } else { part.left..part.right };
    crate::progress::pause();
    let drawn = Vec::from_iter(lines.filter(|&at| line(at).positions().any(|pos| inks.at(pos).is_drawn())));
    drawn.chunk_by(|at, next| at + 1 == *next).map(|run| line(run[0]).union(line(run[run.len() - 1]))).collect()
}

/// Whether it is slim, and runs through several inks.
fn is_colour_bar(inks: &Inks, part: Area) -> bool {
    let (length, width) = (part.width().max(part.height()), part.width().min(part.height()));
    let middle = |along: u32| match length == part.height() {
        true => Pos::new(part.left + width / 2, part.top + along),
        false => Pos::new(part.left + along, part.top + width / 2),
    };
    let is_a_stretch =
        |ink: &Ink| 20 * (0..length).filter(|&along| inks.at(middle(along)) == *ink).count() > length as usize;
    length >= 8 * width && width >= 4 && Ink::ALL.into_iter().filter(is_a_stretch).count() >= 3
}
