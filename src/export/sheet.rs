//! A figure that has been laid out, ready to become SVG or pixels.

use crate::picture::{Placement, Point, Raster, Rgb, Shape};

pub struct Sheet {
    /// In whole pixels.
    pub size: Point,
    pub paper: Rgb,
    /// The mazes. They are kept apart from the shapes, as an SVG renderer is too slow for millions of tiles.
    pub(super) mazes: Vec<Tiles>,
    /// Drawn over them, in order.
    pub(super) shapes: Vec<Shape>,
}

pub(super) struct Tiles {
    pub placement: Placement,
    pub raster: Raster,
    pub wall: Rgb,
    pub floor: Rgb,
}
