//! A path, indexed so that drawing the visible part of a million moves is cheap.

use std::sync::OnceLock;

use super::overview::{LEVELS, size_at};
use crate::grid::{Area, Pos, Size};

/// Moves to a stretch.
const STRETCH: usize = 512;

#[derive(Debug)]
pub struct Route {
    /// The area that each stretch stays within.
    stretches: Vec<Area>,
    /// For each level of detail, the blocks that the path touches.
    masks: [OnceLock<Vec<bool>>; LEVELS],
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

    /// Whether the path touches each block of a level, in reading order.
    pub fn mask(&self, path: &[Pos], size: Size, level: u32) -> &[bool] {
        self.masks[level as usize].get_or_init(|| {
            let blocks = size_at(size, level);
            let mut mask = vec![false; blocks.tiles()];
            // A hairline would get lost in a large maze, unless the path winds through much of it.
            let is_sparse = path.len() * 20 < size.tiles() >> level;
            let spread = if is_sparse { level.min(1) + (size.width.max(size.height) >> level) / 800 } else { 0 };
            for pos in path {
                let block = Pos::new(pos.x >> level, pos.y >> level);
                let corner = Pos::new(block.x.saturating_sub(spread / 2), block.y.saturating_sub(spread / 2));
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
