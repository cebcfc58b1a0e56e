//! Pictures of mazes: finds the lattice that explains the pixels, and takes each tile's colour as its symbol.

mod covered;
mod cs50;
mod figures;
mod found;
mod inks;
mod lattice;
mod lines;
mod overlay;
mod plot;
mod uneven;

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, ImageReader, Limits};

use found::Found;
use inks::{Ink, Inks};

use super::meaning::Usual;
use super::table::TableBuilder;
use super::{Symbol, SymbolTable, is_connected};
use crate::error::{Error, bail};
use crate::grid::{Grid, Maze, Moves, Pos, Size, Tile};

pub const MAX_PIXELS_A_SIDE: u32 = 16_384;
/// The largest picture, at four bytes a pixel.
const MAX_UNPACKED_BYTES: u64 = 4 * (MAX_PIXELS_A_SIDE as u64).pow(2);

/// In tiles.
const WIDEST_MARK: u32 = 3;

/// It ranks before every other mark.
const SURE_START: Usual = Usual::End(-9);

const NO_LATTICE: &str = "no square grid explains the picture, and it carries no scenario; use a sharp original of the maze alone, with no text around it or lines over it";
const NO_BOUNDS: &str = "no wall or frame shows where the maze ends and the paper begins; crop the picture to the maze";

/// `None` for a text that happens to begin like a picture, as `BM` and `P1` may.
pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(|&format| match format {
        ImageFormat::Bmp => bytes.contains(&0),
        ImageFormat::Pnm => ImageReader::with_format(Cursor::new(bytes), format).into_dimensions().is_ok(),
        _ => format.reading_enabled(),
    })
}

pub fn read(bytes: &[u8], format: ImageFormat) -> Result<SymbolTable, Error> {
    let damaged = |error| Error::new(format!("the picture is damaged: {error}"));
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    if width.max(height) > MAX_PIXELS_A_SIDE {
        bail!("the picture is {width}×{height}, over the limit of 16,384 pixels a side");
    }
    let (mut reader, mut limits) = (reader(), Limits::default());
    limits.max_alloc = Some(MAX_UNPACKED_BYTES);
    reader.limits(limits);
    let image = reader.decode().map_err(damaged)?;
    let inks = Inks::of(&image)?;
    let pixels = inks.pixels.len();
    let Some((figure, flaw)) = figures::main_one(&image, &inks) else { return read_figure(&image, inks, pixels) };
    let table = read_figure(&figure, Inks::of(&figure)?, pixels)?;
    Ok(SymbolTable { flaw: flaw.or(table.flaw), ..table })
}

/// From all or part of a picture of so many pixels.
fn read_figure(image: &DynamicImage, inks: Inks, pixels: usize) -> Result<SymbolTable, Error> {
    let whole = lattice::find(&inks)?;
    let plain = whole.as_ref().filter(|found| found.is_bounded && !found.has_third_colour());
    let may_run_off = whole.as_ref().is_none_or(|found| !found.has_outer_wall() || found.has_open_side());
    let is_simpler = |(_, thin): &(Inks, Found)| whole.as_ref().is_none_or(|tiles| !tiles.stands_against(thin));
    // Where the outer wall is lost, long inner walls would pass for a frame.
    let unframed = lines::among_grey_lines(&inks)
        .or_else(|| lines::on_dark_paper(&inks))
        .or_else(|| lines::up_to_the_edge(may_run_off.then_some(&inks)?).filter(is_simpler));
    let inside = unframed.or_else(|| match plain {
        Some(found) => plot::clear_of_frame(image, &inks, || plot::frame(&inks), found),
        None => plot::within_frame(image, &inks),
    });
    let (inner, framed) = inside.unzip();
    let found = framed.or(whole).and_then(overlay::without_rulings).map(overlay::without_quarters);
    let (inner, found, flaw) = match found {
        Some(found) if found.is_bounded => (inner, found, None),
        Some(found) => (None, found, Some(Error::new(NO_BOUNDS))),
        None => {
            let inner = plot::frame(&inks).and_then(|frame| plot::inks_within(image, frame, 0));
            match covered::find(inner.as_ref().unwrap_or(&inks)) {
                Some((found, flaw)) => (inner, found, Some(flaw)),
                None => (None, lattice::rough(&inks), Some(Error::new(NO_LATTICE))),
            }
        }
    };
    let inks = inner.as_ref().unwrap_or(&inks);
    let mut table = table_of(&overlay::with_dots(found, inks), inks)?;
    table.flaw = flaw;
    let is_cropped = inks.pixels.len() < pixels;
    table.notes.extend(is_cropped.then(|| "What lies outside its border is left out.".into()));
    Ok(table)
}

fn table_of(found: &Found, inks: &Inks) -> Result<SymbolTable, Error> {
    let mut table = TableBuilder::new(found.size);
    // Letters stand in for the inks while the table is built.
    found.tiles.iter().try_for_each(|&ink| table.push(char::from(b'a' + ink as u8).encode_utf8(&mut [0; 4])))?;
    let mut table = table.finish();
    for place in 0..table.symbols.len() {
        let ink = Ink::ALL[usize::from(table.symbols[place].name.as_bytes()[0] - b'a')];
        let Symbol { area, .. } = table.symbols[place];
        let usual = match ink.end_rank() {
            Some(rank)
                if area.width().max(area.height()) <= WIDEST_MARK && !is_part_of_gradient(&table, found, place) =>
            {
                if ink == inks.start {
                    SURE_START
                } else {
                    Usual::End(rank)
                }
            }
            // A solution that is drawn in.
            Some(_) if is_one_line(&table, place) => Usual::LikelyFloor,
            _ if matches!(ink, Ink::Dark | Ink::Light) && !inks.is_dark_the_wall() => Usual::Unknown,
            _ if ink == Ink::Dark => Usual::LikelyWall,
            _ if ink == Ink::Light => Usual::LikelyFloor,
            _ => Usual::Undefined,
        };
        let symbol = &mut table.symbols[place];
        (symbol.name, symbol.colour, symbol.usual) = (inks.name(ink), Some(inks.colour(ink)), usual);
    }
    // People agree on the start's hue alone, so two other marks rank alike.
    let marks = table.symbols.iter_mut().map(|symbol| &mut symbol.usual).filter(|usual| matches!(usual, Usual::End(_)));
    if let [first, second] = &mut marks.collect::<Vec<_>>()[..]
        && ![**first, **second].contains(&SURE_START)
    {
        (**first, **second) = (Usual::End(0), Usual::End(0));
    }
    table.format = Some(format!("picture with {}", found.scale()));
    Ok(table)
}

/// Whether a hue is a stretch of a line that goes on in another hue.
fn is_part_of_gradient(table: &SymbolTable, found: &Found, symbol: usize) -> bool {
    let Symbol { count, area, .. } = table.symbols[symbol];
    let is_other_hue = |pos: Pos| table.at(pos) != symbol && found.at(pos).end_rank().is_some();
    let touches_one = |pos: Pos| found.neighbours(pos).any(is_other_hue);
    count > 1
        && !found.has_thin_walls()
        && area.positions().filter(|&pos| table.at(pos) == symbol).any(touches_one)
        && is_one_line(table, symbol)
}

fn is_one_line(table: &SymbolTable, symbol: usize) -> bool {
    let is_block = |&Pos { x, y }: &Pos| {
        x.min(y) > 0
            && [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|(dx, dy)| table.at(Pos::new(x - dx, y - dy)) == symbol)
    };
    let Symbol { count, area, .. } = table.symbols[symbol];
    4 * area.positions().filter(is_block).count() < count && is_one_piece(table.size, |pos| table.at(pos) == symbol)
}

/// Whether there are such tiles, and all are connected.
fn is_one_piece(size: Size, is_inside: impl Fn(Pos) -> bool) -> bool {
    let grid = Grid::from_fn(size, |pos| if is_inside(pos) { Tile::FLOOR } else { Tile::WALL });
    let first = size.area().positions().find(|&pos| is_inside(pos));
    first.is_some_and(|first| is_connected(&Maze::new(grid, [first; 2], Moves::Four)))
}

/// The symbol whose colour is nearest to one such as `#ff0000` or `black`, if any is near.
pub fn nearest(symbols: &[Symbol], name: &str) -> Option<usize> {
    let wanted = inks::parse_colour(name)?;
    let distance = |place: usize| Some((inks::distance(symbols[place].colour?, wanted), place));
    (0..symbols.len())
        .filter_map(distance)
        .filter(|&(distance, _)| distance < inks::DISTINCT)
        .min()
        .map(|(_, place)| place)
}
