//! Pictures of tiles with something drawn over them. They are refused, but with the place, and the preview has their tiles.

use std::ops::Range;

use super::found::Found;
use super::inks::{Ink, Inks};
use super::lattice::{self, GRID_LINE};
use crate::error::Error;
use crate::grid::Size;

/// A line is compared this many pixels to either side, which steps over letters' strokes and drawn paths.
const REACH: usize = 3;
/// In pixels.
const LEAST_PITCH: usize = 10;
/// More tiles a side than this are not tried, as each count takes a look at every line.
const MOST_TILES: usize = 400;

/// The tiles that fill the picture, each by most of its pixels, and why they do not explain it.
pub fn find(inks: &Inks) -> Option<(Found, Error)> {
    let size = likeliest_size(inks)?;
    let pitch = inks.width as f64 / f64::from(size.width);
    let middle = |nth: u32, count: u32, length: usize| -> Range<usize> {
        let at = |share: f64| ((f64::from(nth) + share) * length as f64 / f64::from(count)).round() as usize;
        at(GRID_LINE)..at(1.0 - GRID_LINE)
    };
    let (mut tiles, mut covered) = (Vec::new(), Vec::new());
    for pos in size.area().positions() {
        crate::progress::pause_at(pos.x as usize);
        let (xs, ys) = (middle(pos.x, size.width, inks.width), middle(pos.y, size.height, inks.height));
        let pixels = || ys.clone().flat_map(|y| &inks.pixels[y * inks.width..][xs.clone()]);
        tiles.push(lattice::ink_in(inks, &xs, &ys, [false; 2]).filter(|ink| !ink.is_grey()).unwrap_or_else(|| {
            covered.push(pos);
            if 2 * pixels().filter(|ink| ink.is_dark()).count() > pixels().count() { Ink::Dark } else { Ink::Light }
        }));
    }
    let found = Found { size, tiles, pitch, wall: 0.0, is_bounded: true, bounds: None };
    let is_a_grid = found.is_large() && 2 * covered.len() < size.tiles() && shows_most_lines(&found);
    let first = covered.first().filter(|_| is_a_grid)?;
    let (count, column, row) = (covered.len(), first.x + 1, first.y + 1);
    let cause = format!(
        "the picture has {size} tiles, but is not plain wall or floor at {count} of them, first in column {column}, \
         row {row}; use a sharp original with no letters, lines, key or shading over the maze"
    );
    Some((found, Error::new(cause)))
}

/// Too few lines miss some of the edges, and too many share them out thinly. The score falls either way.
fn likeliest_size(inks: &Inks) -> Option<Size> {
    let (width, height) = (inks.width, inks.height);
    let is_dark = |x: usize, y: usize| inks.pixels[y * width + x].is_dark();
    let mut edges = [vec![0_u64; width], vec![0; height]];
    for y in REACH + 1..height.saturating_sub(REACH) {
        crate::progress::pause();
        for x in REACH + 1..width.saturating_sub(REACH) {
            edges[0][x] += u64::from(is_dark(x - REACH - 1, y) != is_dark(x + REACH, y));
            edges[1][y] += u64::from(is_dark(x, y - REACH - 1) != is_dark(x, y + REACH));
        }
    }
    // Along the lines between tiles, or half a tile before them.
    let sum = |counts: &[usize; 2], halves: usize| -> u64 {
        let along = |(edges, &count): (&Vec<u64>, &usize)| -> u64 {
            (1..count).map(|line| edges[((2 * line - halves) * edges.len() + count) / (2 * count)]).sum()
        };
        edges.iter().zip(counts).map(along).sum()
    };
    let score = |counts: &[usize; 2]| sum(counts, 0).pow(2) / (counts[0] + counts[1]) as u64;
    let sizes = (2..=MOST_TILES.min(width / LEAST_PITCH)).map(|across| [across, (across * height + width / 2) / width]);
    let best = sizes.filter(|&[_, down]| (2..=MOST_TILES).contains(&down)).max_by_key(score)?;
    // Slanting and curved edges are everywhere alike.
    (sum(&best, 0) > 3 * sum(&best, 1)).then(|| Size::new(best[0] as u32, best[1] as u32))
}

/// Whether dark meets light somewhere along nearly every line. A window's panels have a few lines only.
fn shows_most_lines(found: &Found) -> bool {
    found.holds_both_ways(|lines, length, is_dark| {
        let shown = (1..lines).filter(|&line| (0..length).any(|at| is_dark(line - 1, at) != is_dark(line, at)));
        5 * shown.count() >= 4 * (lines as usize - 1)
    })
}
