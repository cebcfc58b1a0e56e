//! A sheet as pixels, and those as a PNG.

use std::io::{self, Write};
use std::sync::LazyLock;

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{self, FontdbResolver};

use super::sheet::{Sheet, Tiles};
use crate::grid::{Area, Pos, Size};
use crate::import::scenario_chunks;
use crate::picture::{Raster, Rgb};
use crate::progress::Progress;

/// Between these, rendering can be cancelled.
const SHAPES_AT_ONCE: usize = 64;
const IMAGE_CHUNK_BYTES: usize = 1 << 16;

/// The bundled font, then the system's for scripts that it lacks.
static FONT_SOURCE: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(super::fonts::database));

/// An opaque image.
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Sheet {
    /// Each row of a maze's pixels is a part of the progress.
    pub fn pixels(&self, scale: f32, progress: &Progress) -> io::Result<Pixels> {
        let [width, height] = self.size.map(|side| (side * scale).ceil() as u32);
        let mut pixmap = Pixmap::new(width, height).ok_or_else(|| io::Error::other("the figure is too large"))?;
        let [red, green, blue] = self.paper.0;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        self.mazes.iter().try_for_each(|tiles| paint_tiles(&mut pixmap, tiles, scale, progress))?;

        let resolvers = usvg::Resolvers { font: &*FONT_SOURCE, ..usvg::Resolvers::default() };
        for shapes in self.shapes.chunks(SHAPES_AT_ONCE) {
            let tree = usvg::Tree::from_str(&self.overlay_svg(shapes), &usvg::Options::default(), &resolvers)
                .map_err(io::Error::other)?;
            resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
            progress.check_io()?;
        }
        Ok(Pixels { width, height, rgba: pixmap.take() })
    }
}

fn paint_tiles(
    pixmap: &mut Pixmap,
    Tiles { placement, raster, .. }: &Tiles,
    scale: f32,
    progress: &Progress,
) -> io::Result<()> {
    let (corner, size) = placement.bounds(placement.size.area());
    let [columns, rows] = [0, 1]
        .map(|axis| (corner[axis] * scale).round() as usize..((corner[axis] + size[axis]) * scale).round() as usize);
    let tile_at = |pixel: usize| placement.nearest_tile([(pixel as f32 + 0.5) / scale; 2]);
    let xs: Vec<u32> = columns.clone().map(|pixel| tile_at(pixel).x).collect();
    // In a preview, single tiles would beat against the pixels. A lattice repeats every two, so the side is even.
    let (is_shrunk, side) =
        (scale < 1.0 && placement.tile * scale < 1.5, 2 * (0.5 / (placement.tile * scale)).ceil() as u32);
    let width = pixmap.width() as usize;
    let (pixels, _) = pixmap.data_mut().as_chunks_mut::<4>();
    for (row, pixels) in pixels.chunks_mut(width).enumerate().take(rows.end).skip(rows.start) {
        let y = tile_at(row).y;
        for (pixel, &x) in pixels[columns.start..].iter_mut().zip(&xs) {
            let colour =
                if is_shrunk { mean(raster, Pos::new(x, y), side, placement.size) } else { raster.at(Pos::new(x, y)) };
            pixel[..3].copy_from_slice(&colour.0);
        }
        progress.finish_part();
        progress.check_io()?;
    }
    Ok(())
}

/// The mean colour of a square of tiles around `centre`.
fn mean(raster: &Raster, centre: Pos, side: u32, size: Size) -> Rgb {
    let corner = Pos::new(centre.x.saturating_sub(side / 2), centre.y.saturating_sub(side / 2));
    let square = Area::spanning(corner, size.area().clamp(Pos::new(corner.x + side - 1, corner.y + side - 1)));
    let add = |sums: [u32; 3], pos: Pos| [0, 1, 2].map(|channel| sums[channel] + u32::from(raster.at(pos).0[channel]));
    Rgb(square.positions().fold([0; 3], add).map(|sum| (sum / (square.width() * square.height())) as u8))
}

impl Pixels {
    /// The scenario goes into text chunks, from which the race can be opened again. Each row is a part of the progress.
    pub fn write_png(&self, out: &mut dyn Write, scenario: Option<&str>, progress: &Progress) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        // Flat colours shrink most with this filter, and it is the quickest.
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        for chunk in scenario.into_iter().flat_map(scenario_chunks) {
            writer.write_text_chunk(&chunk)?;
            progress.check_io()?;
        }
        let mut rows = writer.stream_writer_with_size(IMAGE_CHUNK_BYTES)?;
        for row in self.rgba.chunks(4 * self.width as usize) {
            rows.write_all(row)?;
            progress.finish_part();
            progress.check_io()?;
        }
        rows.finish()?;
        Ok(writer.finish()?)
    }
}
