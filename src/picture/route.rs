//! A path, indexed so that drawing the visible part of a million moves is cheap.

use std::sync::OnceLock;

use super::Placement;
use super::overview::{LEVELS, size_at};
use crate::grid::{Area, Pos};

/// Moves to a stretch.
const STRETCH: usize = 512;
/// The most blocks across that a path is drawn.
const WIDEST: usize = 16;

#[derive(Debug)]
pub struct Route {
    /// The area that each stretch stays within.
    stretches: Vec<Area>,
    /// For each level of detail and width of line, the blocks that the path covers.
    masks: [[OnceLock<Vec<bool>>; WIDEST]; LEVELS],
}

impl Route {
    pub fn new(path: &[Pos]) -> Self {
        let bounds =
            |first: usize| stretch(path, first..first + 1).iter().map(|&pos| Area::tile(pos)).reduce(Area::union);
        Self { stretches: (0..path.len().div_ceil(STRETCH)).filter_map(bounds).collect(), masks: Default::default() }
    }

    /// The unbroken parts of the path that may show in an area.
    pub fn parts_in<'a>(&self, path: &'a [Pos], area: Area) -> Vec<&'a [Pos]> {
        let shown: Vec<usize> =
            (0..self.stretches.len()).filter(|&index| self.stretches[index].overlaps(area)).collect();
        shown.chunk_by(|a, b| a + 1 == *b).map(|run| stretch(path, run[0]..run[0] + run.len())).collect()
    }

    /// Whether the path covers each block of the placement's level, in reading order.
    pub fn mask(&self, path: &[Pos], placement: &Placement) -> &[bool] {
        let (level, blocks) = (placement.level(), size_at(placement.size, placement.level()));
        // A hairline would get lost in a large maze, unless the path winds through much of it.
        let is_sparse = path.len() * 20 < placement.size.tiles() >> level;
        let wanted = if is_sparse { 2.8 * placement.emphasis / (placement.tile * (1 << level) as f32) } else { 1.0 };
        let spread = (wanted.round() as u32).clamp(1, WIDEST as u32) - 1;
        self.masks[level as usize][spread as usize].get_or_init(|| {
            let mut mask = vec![false; blocks.tiles()];
            for pos in path {
                let corner =
                    Pos::new((pos.x >> level).saturating_sub(spread / 2), (pos.y >> level).saturating_sub(spread / 2));
                let opposite = blocks.area().clamp(Pos::new(corner.x + spread, corner.y + spread));
                Area::spanning(corner, opposite)
                    .positions()
                    .for_each(|at| mask[(at.y * blocks.width + at.x) as usize] = true);
            }
            mask
        })
    }
}

/// Stretches share their end tiles, so that their lines meet.
fn stretch(path: &[Pos], range: std::ops::Range<usize>) -> &[Pos] {
    &path[range.start * STRETCH..path.len().min(range.end * STRETCH + 1)]
}
