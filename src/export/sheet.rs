//! A figure that has been laid out, ready to become SVG, PDF or pixels.

use std::ops::Range;

use crate::grid::Pos;
use crate::picture::{Look, Palette, Picture, Placement, Point, Raster, Rgb, Shape};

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

impl Sheet {
    pub(super) fn blank(size: Point, paper: Rgb) -> Self {
        Self { size, paper, mazes: Vec::new(), shapes: Vec::new() }
    }

    /// With all its marks.
    pub(super) fn add_maze(&mut self, picture: &Picture, placement: Placement, look: Look, palette: &Palette) {
        let area = placement.size.area();
        let (mut raster, mut wall) = (picture.raster(&placement, area, look, palette), palette.wall);
        if palette.at_tile_size(placement.tile).is_print {
            self.shapes.extend(picture.patterns(&placement, &mut raster, look, palette));
            wall = palette.ink;
        }
        self.shapes.extend(picture.marks(&placement, area, &raster, look, palette));
        self.mazes.push(Tiles { placement, raster, wall, floor: palette.floor });
    }
}

impl Tiles {
    /// Gives rectangles of columns and rows that make up all but the floor. Walls are to go on last, so a run of
    /// another colour carries on underneath them.
    pub fn runs(&self, mut add: impl FnMut(Rgb, Range<u32>, Range<u32>)) {
        let Self { placement, raster, wall, floor } = self;
        let (width, height) = (placement.size.width, placement.size.height);
        for y in (0..height).inspect(|_| crate::progress::pause()) {
            let row: Vec<(u32, Rgb)> = (0..width).map(|x| (x, raster.at(Pos::new(x, y)))).collect();
            let open: Vec<(u32, Rgb)> = row.iter().copied().filter(|(_, colour)| colour != wall).collect();
            let runs = open.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 != *floor);
            for run in runs.chain(row.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 == *wall && run.len() > 1)) {
                add(run[0].1, run[0].0..run[run.len() - 1].0 + 1, y..y + 1);
            }
        }
        // Walls that are one tile wide merge downwards instead.
        let is_wall = |x: u32, y: u32| x < width && raster.at(Pos::new(x, y)) == *wall;
        for x in (0..width).inspect(|_| crate::progress::pause()) {
            let column: Vec<u32> = (0..height).filter(|&y| is_wall(x, y)).collect();
            let is_lone = |&y: &u32| !is_wall(x.wrapping_sub(1), y) && !is_wall(x + 1, y);
            for run in column.chunk_by(|a, b| a + 1 == *b).filter(|run| run.iter().any(is_lone)) {
                add(*wall, x..x + 1, run[0]..run[run.len() - 1] + 1);
            }
        }
    }
}
