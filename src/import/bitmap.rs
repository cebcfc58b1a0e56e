//! Reduces a black-and-white picture to tiles.
//!
//! Runs of equal rows and of equal columns form bands. Either every band is a whole number of
//! tiles wide, or thin bands of wall alternate with wide ones of corridor.

use super::{Reading, checked_size};
use crate::error::{Error, bail};
use crate::grid::{Grid, MAX_SIDE, Tile};
use crate::scenario::OwnMaze;

/// A run of equal rows or columns.
#[derive(Clone, Copy)]
struct Band {
    /// Which stored row, or which column of pixels, shows it.
    at: usize,
    pixels: usize,
}

pub struct Bitmap {
    channels: usize,
    pixels: usize,
    /// One row for each band of rows, with `true` for dark.
    dark: Vec<Vec<bool>>,
    rows: Vec<Band>,
    /// Whether each column differs from the one before it.
    column_edges: Vec<bool>,
    /// The last row as it came, and how many of its pixels were neither black nor white.
    last: (Vec<u8>, usize),
    unclear: usize,
}

impl Bitmap {
    pub fn new(width: usize, height: usize, channels: usize) -> Self {
        let column_edges = (0..width).map(|x| x == 0).collect();
        Self {
            channels,
            pixels: width * height,
            dark: Vec::new(),
            rows: Vec::new(),
            column_edges,
            last: Default::default(),
            unclear: 0,
        }
    }

    /// Refuses a photo or an outsize maze as soon as it shows.
    pub fn add_row(&mut self, samples: &[u8]) -> Result<(), Error> {
        if samples != self.last.0 {
            let mut unclear = 0;
            let shades = samples.chunks_exact(self.channels).map(shade);
            let row: Vec<bool> = shades
                .inspect(|&(_, is_clear)| unclear += usize::from(!is_clear))
                .map(|(is_dark, _)| is_dark)
                .collect();
            self.last = (samples.to_vec(), unclear);
            if self.dark.last() != Some(&row) {
                self.column_edges[1..]
                    .iter_mut()
                    .zip(row.windows(2))
                    .for_each(|(edge, pair)| *edge |= pair[0] != pair[1]);
                self.rows.push(Band { at: self.dark.len(), pixels: 0 });
                self.dark.push(row);
            }
        }
        self.rows.last_mut().into_iter().for_each(|band| band.pixels += 1);
        self.unclear += self.last.1;
        let bands = self.rows.len().max(self.column_edges.iter().filter(|&&edge| edge).count());
        if self.unclear * 6 > self.pixels {
            bail!("the picture has too much grey or colour to be a black-and-white maze, and carries no scenario");
        } else if bands > MAX_SIDE as usize + 2 {
            bail!("the picture has too much detail: the limit is 4,097 tiles a side");
        }
        Ok(())
    }

    pub fn into_maze(self) -> Result<Reading, Error> {
        let mut columns: Vec<Band> = Vec::new();
        for (at, &is_edge) in self.column_edges.iter().enumerate() {
            match columns.last_mut() {
                Some(band) if !is_edge => band.pixels += 1,
                _ => columns.push(Band { at, pixels: 1 }),
            }
        }
        let (columns, rows) = self.without_margin(&columns, &self.rows)?;
        let width = |band: usize| columns.get(band).zip(rows.get(band)).map_or(0, |(a, b)| a.pixels.min(b.pixels));
        let (wall, corridor) = (width(0), width(1));
        let (xs, ys, scale) =
            if let Some((xs, ys)) = lattice(columns, [wall, corridor]).zip(lattice(rows, [wall, corridor])) {
                (xs, ys, format!("{wall} px walls and {corridor} px corridors"))
            } else {
                let unit = self.tile_pixels(columns, rows)?;
                (tiles_along(columns, unit)?, tiles_along(rows, unit)?, format!("{unit:.0} px tiles"))
            };
        let tile = |is_dark: bool| if is_dark { Tile::WALL } else { Tile::FLOOR };
        let size = checked_size(xs.len(), ys.len())?;
        let grid = Grid::from_fn(size, |pos| tile(self.dark[ys[pos.y as usize]][xs[pos.x as usize]]));
        Ok(Reading::new(OwnMaze::new(grid, [None; 2])?, format!("picture with {scale}"), "black"))
    }

    /// Crops white paper from around an outer wall. Around anything else, white is floor.
    fn without_margin<'a>(&self, columns: &'a [Band], rows: &'a [Band]) -> Result<(&'a [Band], &'a [Band]), Error> {
        fn inked(bands: &[Band], has_ink: impl Fn(&Band) -> bool) -> Option<&[Band]> {
            Some(&bands[bands.iter().position(&has_ink)?..=bands.iter().rposition(&has_ink)?])
        }
        let inner_rows = inked(rows, |row| self.dark[row.at].contains(&true));
        let inner_columns = inked(columns, |column| self.dark.iter().any(|row| row[column.at]));
        let (Some(xs), Some(ys)) = (inner_columns, inner_rows) else { bail!("the picture has no black walls") };
        let across = [ys[0], ys[ys.len() - 1]].into_iter().flat_map(|y| xs.iter().map(move |x| (x.at, y.at)));
        let down = [xs[0], xs[xs.len() - 1]].into_iter().flat_map(|x| ys.iter().map(move |y| (x.at, y.at)));
        let gaps = across.chain(down).filter(|&(x, y)| !self.dark[y][x]).count();
        let is_walled = xs.len().min(ys.len()) >= 3 && gaps <= 2.max((xs.len() + ys.len()) / 5);
        Ok(if is_walled { (xs, ys) } else { (columns, rows) })
    }

    /// The side of a tile, which need not be whole in a picture that was scaled.
    fn tile_pixels(&self, columns: &[Band], rows: &[Band]) -> Result<f64, Error> {
        let widths = || columns.iter().chain(rows).map(|band| band.pixels);
        let least = widths().min().unwrap_or(1);
        if least == 1 {
            // Curves and lettering have one-pixel bands too, but soft edges or hardly a one-pixel feature.
            let runs = || self.dark.iter().flat_map(|row| row.chunk_by(|a, b| a == b));
            let is_coarse = self.pixels > 64 * 64 && runs().filter(|run| run.len() == 1).count() * 50 < runs().count();
            if is_coarse || self.unclear * 200 > self.pixels.max(400) {
                return Err(off_the_grid());
            }
        }
        let single = || widths().filter(|&pixels| pixels <= least + usize::from(least > 2));
        Ok(single().sum::<usize>() as f64 / single().count() as f64)
    }
}

/// Whether a pixel is dark, and whether it is plainly black or white. Clear is white paper, and a coloured mark is floor.
fn shade(samples: &[u8]) -> (bool, bool) {
    let (colour, alpha) = match samples {
        [colour @ .., alpha] if samples.len().is_multiple_of(2) => (colour, u32::from(*alpha)),
        _ => (samples, 255),
    };
    let on_paper = |sample: Option<&u8>| 255 - (255 - sample.copied().map_or(255, u32::from)) * alpha / 255;
    let (least, most) = (on_paper(colour.iter().min()), on_paper(colour.iter().max()));
    (most < 128, most < 80 || least > 200)
}

/// For each tile along an axis, the band that shows it, if the bands go wall, corridor, wall at about these widths.
fn lattice(bands: &[Band], widths: [usize; 2]) -> Option<Vec<usize>> {
    let mut tiles = Vec::new();
    // A scaled picture's lines differ by a pixel, which only shows as such where walls are clearly the thinner.
    let is_thin = widths[1] > 2 * widths[0] + 2;
    for band in bands.iter().filter(|_| bands.len() >= 5) {
        // A wall and the corridor beside it may happen to look alike, and then share a band.
        let mut covered = 0;
        loop {
            let width = widths[tiles.len() % 2];
            covered += width;
            tiles.push(band.at);
            if covered.abs_diff(band.pixels) <= if is_thin { 1 + width / 8 } else { 0 } {
                break;
            } else if covered > band.pixels {
                return None;
            }
        }
    }
    (tiles.len() % 2 == 1).then_some(tiles)
}

/// For each tile along an axis, the band that shows it.
fn tiles_along(bands: &[Band], unit: f64) -> Result<Vec<usize>, Error> {
    let mut tiles = Vec::new();
    for band in bands {
        let count = band.pixels as f64 / unit;
        if (count - count.round()).abs() > 0.34 {
            return Err(off_the_grid());
        }
        tiles.extend(std::iter::repeat_n(band.at, count.round() as usize));
    }
    Ok(tiles)
}

fn off_the_grid() -> Error {
    Error::new("the picture's walls do not line up on a square grid; crop away any text, and use a sharp original")
}
