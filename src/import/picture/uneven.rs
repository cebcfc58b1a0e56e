//! Sharp pictures of mazes that no even lattice explains.

use std::collections::BTreeSet;

use super::found::Found;
use super::inks::{Ink, Inks};
use super::lattice::{self, Fit};
use crate::grid::{MAX_SIDE, Pos};

/// Along each axis. Fewer may fit by chance.
const LEAST_CELLS: usize = 4;

/// In pixels. Larger tiles fit an even lattice, with some slack.
const LARGEST_UNEVEN_TILE: f64 = 4.0;
/// So many numbers of tiles are tried along each axis.
const MOST_COUNTS: usize = 5;

/// One whose outer wall is thicker or thinner than the others.
pub fn bordered(inks: &Inks, edges: &[Vec<usize>; 2]) -> Option<Found> {
    walled_maze(inks, [&bands(&edges[0])?, &bands(&edges[1])?])
}

/// One that was enlarged by a fraction, by repeating its rows and columns of pixels.
pub fn enlarged(inks: &Inks, edges: &[Vec<usize>; 2]) -> Option<Found> {
    let [across, down] = edges.each_ref().map(|edges| repeats(edges));
    let pairs = across.iter().flat_map(|x| down.iter().map(move |y| [x, y]));
    pairs
        .filter(|pair| pair.iter().any(|fit| fit.pitch.fract() > 0.0))
        .find_map(|pair| walled_maze(inks, pair).filter(Found::is_large))
}

/// Along one axis, the tiles that nearest-neighbour scaling would give just these edges.
fn repeats(edges: &[usize]) -> Vec<Fit> {
    let lines = lines(edges);
    let &[start, _, .., end] = &lines[..] else { return Vec::new() };
    let fit = |count: usize, offset: f64| {
        let pitch = (end - start) as f64 / count as f64;
        let line = |nth: usize| {
            // Libraries round a tie either way.
            let [down, up] = [-1e-6, 1e-6].map(|nudge| start + (nth as f64 * pitch - offset + nudge).ceil() as usize);
            if edges[down] == 0 && edges[up] > 0 { up } else { down }
        };
        (pitch < LARGEST_UNEVEN_TILE).then(|| exact_fit(&Vec::from_iter((0..=count).map(line)), &lines, pitch, 0.0))?
    };
    // Two rows that are alike have no edge between them. A pixel takes its colour from its middle, or from its corner.
    let counts = ((lines.len() - 1) | 1..=(end - start).min(MAX_SIDE as usize)).step_by(2).take(MOST_COUNTS);
    counts.filter_map(|count| fit(count, 0.5).or_else(|| fit(count, 0.0))).collect()
}

/// The bands between a lattice's lines, if those rise and have every edge among them.
fn exact_fit(all: &[usize], edges: &[usize], pitch: f64, wall: f64) -> Option<Fit> {
    let is_whole = all.is_sorted_by(|a, b| a < b) && edges.iter().all(|at| all.binary_search(at).is_ok());
    let spans = all.array_windows().map(|&[from, to]| from..to);
    is_whole.then(|| Fit { spans: spans.collect(), pitch, wall, is_thin: false, is_exact: true })
}

/// Where there are edges.
fn lines(edges: &[usize]) -> Vec<usize> {
    (0..edges.len()).filter(|&at| edges[at] > 0).collect()
}

/// `None` unless the bands between its edges make a walled maze with a post at every corner.
fn walled_maze(inks: &Inks, fits: [&Fit; 2]) -> Option<Found> {
    let found = lattice::sample(inks, fits)?;
    let is_in_place = |pos: Pos| pos.x % 2 != pos.y % 2 || (found.at(pos) == Ink::Dark) == pos.x.is_multiple_of(2);
    (found.has_outer_wall() && found.size.inner().positions().all(is_in_place)).then_some(found)
}

/// Along one axis, if corridors of one width and walls of another take turns between the outer walls.
fn bands(edges: &[usize]) -> Option<Fit> {
    let lines = lines(edges);
    let &[start, ref inner @ .., end] = &lines[..] else { return None };
    let (first, last) = (*inner.first()?, *inner.last()?);
    // Where no wall ends, a line has no edge, so some bands are wider. The narrowest are single ones.
    let widths = BTreeSet::from_iter(inner.array_windows().map(|[from, to]| to - from));
    let widths = || widths.iter().copied().take(3);
    let fit = |(corridor, wall): (usize, usize)| {
        let cells = ((last - first + wall) as f64 / (corridor + wall) as f64).round() as usize;
        // A far thinner outer wall is a plot's frame.
        if cells < LEAST_CELLS || 2 * cells >= MAX_SIDE as usize || 3 * (first - start).min(end - last) < wall {
            return None;
        }
        let slack = usize::from(corridor.min(wall) >= 4);
        let line = |nth: usize| {
            let at = first + nth.div_ceil(2) * (last - first + wall) / cells - nth % 2 * wall;
            (at - slack..=at + slack).find(|&near| edges.get(near) > Some(&0)).unwrap_or(at)
        };
        let all: Vec<usize> = [start].into_iter().chain((0..2 * cells).map(line)).chain([end]).collect();
        exact_fit(&all, inner, (corridor + wall) as f64, wall as f64)
    };
    widths()
        .flat_map(|corridor| widths().map(move |wall| (corridor, wall)))
        .filter_map(fit)
        .min_by_key(|fit| fit.spans.len())
}
