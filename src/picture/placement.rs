//! Where tiles lie on a screen or a page.

use super::Point;
use crate::grid::{Area, Pos, Size};

/// With thin walls, this much of each even row and column goes to each neighbour. Tile centres stay put.
const THINNING: f32 = 0.375;
/// Below this tile size, a thin wall would be under a pixel wide.
const LEAST_THIN_TILE: f32 = 4.0;
/// Below this tile size, the path is coloured into the tiles instead of being drawn as a line.
const LEAST_LINE_TILE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The maze's top-left corner.
    pub origin: Point,
    /// The side of a tile, in pixels.
    pub tile: f32,
    pub size: Size,
    thin: bool,
    /// Scales the least sizes that keep the path and the ends visible among tiny tiles.
    pub(super) emphasis: f32,
}

impl Placement {
    pub fn new(origin: Point, tile: f32, size: Size, thin_walls: bool) -> Self {
        Self { origin, tile, size, thin: thin_walls && tile >= LEAST_THIN_TILE, emphasis: 1.0 }
    }

    /// For a picture that will be seen from afar, or shrunk.
    pub fn emphasised(self, emphasis: f32) -> Self {
        Self { emphasis, ..self }
    }

    /// The least radius of the start and the goal.
    pub fn least_end(&self) -> f32 {
        5.5 * self.emphasis
    }

    pub fn has_thin_walls(&self) -> bool {
        self.thin
    }

    pub(super) fn draws_lines(&self) -> bool {
        self.tile >= LEAST_LINE_TILE
    }

    /// The level of detail at which a block of 2^level tiles covers at least a pixel.
    pub fn level(&self) -> u32 {
        (1.0 / self.tile).log2().ceil().clamp(0.0, 12.0) as u32
    }

    /// Where column (axis 0) or row (axis 1) `index` begins.
    pub fn edge(&self, axis: usize, index: u32) -> f32 {
        let plain = self.origin[axis] + index as f32 * self.tile;
        // Whole pixels keep all thin walls equally thin.
        let shift = if self.thin { (THINNING * self.tile).floor() } else { 0.0 };
        if index.is_multiple_of(2) { plain + shift } else { plain - shift }
    }

    pub fn centre(&self, pos: Pos) -> Point {
        [self.origin[0] + (pos.x as f32 + 0.5) * self.tile, self.origin[1] + (pos.y as f32 + 0.5) * self.tile]
    }

    /// The top-left corner and the size of an area.
    pub fn bounds(&self, area: Area) -> (Point, Point) {
        let corner = [self.edge(0, area.left), self.edge(1, area.top)];
        (corner, [self.edge(0, area.right) - corner[0], self.edge(1, area.bottom) - corner[1]])
    }

    /// The side of a cell, which thin walls leave more room for.
    pub fn cell(&self) -> f32 {
        self.edge(0, 2) - self.edge(0, 1)
    }

    /// The tile under a point, or the nearest one if the point is outside.
    pub fn nearest_tile(&self, point: Point) -> Pos {
        let [x, y] = [0, 1].map(|axis| {
            let plain = ((point[axis] - self.origin[axis]) / self.tile).clamp(0.0, 1e6) as u32;
            let below = point[axis] < self.edge(axis, plain);
            (plain + u32::from(point[axis] >= self.edge(axis, plain + 1))).saturating_sub(u32::from(below))
        });
        self.size.area().clamp(Pos::new(x, y))
    }

    /// The tiles that show between two corners.
    pub fn visible(&self, top_left: Point, bottom_right: Point) -> Area {
        Area::spanning(self.nearest_tile(top_left), self.nearest_tile(bottom_right))
    }
}
