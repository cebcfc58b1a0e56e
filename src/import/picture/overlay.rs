//! What a plotting library draws over a maze: grid lines and dots.

use std::collections::BTreeMap;

use super::found::Found;
use super::inks::{Ink, Inks};
use super::lattice::GRID_LINE;
use crate::grid::{Pos, Size};

/// In pixels.
const LEAST_DOT: usize = 12;
/// A dot covers enough of a smaller tile to colour it.
const LEAST_DOTTED_PITCH: f64 = 12.0;

/// Grid lines through the middles of the tiles cut each into four.
pub fn without_quarters(found: Found) -> Found {
    let size = Size::new(found.size.width / 2, found.size.height / 2);
    let whole = |Pos { x, y }: Pos| {
        let quarters = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| found.at(Pos::new(2 * x + dx, 2 * y + dy)));
        let mark = quarters.into_iter().find(|ink| ink.end_rank().is_some());
        quarters.iter().all(|ink| ink.is_dark() == quarters[0].is_dark()).then(|| mark.unwrap_or(quarters[0]))
    };
    let is_even = 4 * size.tiles() == found.tiles.len() && found.wall == 0.0 && found.tiles.contains(&Ink::Dark);
    match is_even.then(|| size.area().positions().map(whole).collect()).flatten() {
        Some(tiles) => Found { size, tiles, pitch: 2.0 * found.pitch, ..found },
        None => found,
    }
}

/// With the dots that are too small to colour a tile, or lie on the lines through its middle.
pub fn with_dots(mut found: Found, inks: &Inks) -> Found {
    let Some(bounds) = found.bounds.filter(|_| found.wall == 0.0 && found.pitch >= LEAST_DOTTED_PITCH) else {
        return found;
    };
    let unseen = Ink::ALL.map(|ink| ink.end_rank().is_some() && !found.tiles.contains(&ink));
    let Size { width, height } = found.size;
    let mut counts = BTreeMap::<(usize, u32), usize>::new();
    for (y, row) in (0..bounds.height()).zip(inks.pixels.chunks(inks.width).skip(bounds.top as usize)) {
        crate::progress::pause();
        for (x, &hue) in (0..bounds.width()).zip(&row[bounds.left as usize..]).filter(|(_, ink)| unseen[**ink as usize])
        {
            *counts
                .entry((hue as usize, y * height / bounds.height() * width + x * width / bounds.width()))
                .or_default() += 1;
        }
    }
    // A hue that is in several tiles is that of a frame or a grid.
    let places = Vec::from_iter(counts.into_iter().filter(|&(_, count)| count >= LEAST_DOT).map(|(place, _)| place));
    for of_one_hue in places.chunk_by(|a, b| a.0 == b.0) {
        if let &[(hue, tile)] = of_one_hue
            && found.tiles[tile as usize] == Ink::Light
        {
            found.tiles[tile as usize] = Ink::ALL[hue];
        }
    }
    found
}

/// A plot's frame and grid lines look like thin walls. But some of its cells are filled, and each line runs right across.
/// `None` for an empty table or frame, or lines that may be either.
pub fn without_rulings(found: Found) -> Option<Found> {
    let Found { size, pitch, wall, .. } = found;
    let at = |x: u32, y: u32| found.at(Pos::new(x, y));
    let cells = || size.cells().area().positions().map(|Pos { x, y }| at(2 * x + 1, 2 * y + 1));
    if !found.has_thin_walls() || !cells().any(|ink| ink == Ink::Light) {
        return Some(found);
    }
    // Two coloured cells may be just the ends.
    let has_filled_cells = cells().any(Ink::is_dark) || cells().filter(|ink| ink.is_drawn()).count() > 2;
    let [on_light, on_dark] = [Ink::Light, Ink::Dark].map(|ink| pieces_between(&found, ink));
    let is_broken = |pieces: &Pieces| pieces.hidden > 0 && pieces.shown > 0;
    let sum = |count: fn(&Pieces) -> usize| on_light.iter().map(count).sum::<usize>();
    let (hidden, shown) = (sum(|line| line.hidden), sum(|line| line.shown));
    let are_hairlines = wall <= GRID_LINE * pitch;
    if on_light.iter().any(is_broken) || !are_hairlines && !has_filled_cells {
        // A maze leaves half of its lines out. With more, and dark cells, they are grid lines that are faint in places.
        let may_be_faint = are_hairlines && cells().any(Ink::is_dark) && shown > 3 * hidden;
        return (!may_be_faint).then_some(found);
    }
    // A dot may colour a few pieces. More are walls, which would be lost.
    let has_other_walls = 8 * sum(|line| line.coloured) > hidden + shown || on_dark.iter().any(is_broken);
    let tiles = cells().collect();
    (has_filled_cells && !has_other_walls).then_some(Found { size: size.cells(), tiles, wall: 0.0, ..found })
}

/// A straight line has one between each two cells.
#[derive(Clone, Default)]
struct Pieces {
    hidden: usize,
    shown: usize,
    coloured: usize,
}

/// For each straight line, those between two cells of this ink.
fn pieces_between(found: &Found, ink: Ink) -> Vec<Pieces> {
    let at = |x: u32, y: u32| found.at(Pos::new(x, y));
    let mut lines = vec![Pieces::default(); (found.size.width + found.size.height) as usize];
    for Pos { x, y } in found.size.inner().positions().filter(|pos| (pos.x + pos.y) % 2 == 1) {
        if [at(x - 1 + x % 2, y - 1 + y % 2), at(x | 1, y | 1)] == [ink; 2] {
            let line = if x % 2 == 0 { x } else { found.size.width + y };
            let pieces = &mut lines[line as usize];
            match at(x, y) {
                own if own.end_rank().is_some() => pieces.coloured += 1,
                own if own.is_dark() == ink.is_dark() => pieces.hidden += 1,
                _ => pieces.shown += 1,
            }
        }
    }
    lines
}
