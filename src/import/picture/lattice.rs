//! Finds the coarsest lattice that explains a picture.
//!
//! There are two kinds: tiles of one size, perhaps with grid lines between them, and walls of one width between
//! corridors of another. Where dark meets light says which could fit, and the pixels then have to bear it out.

use std::ops::Range;

use super::found::Found;
use super::inks::{Ink, Inks};
use super::uneven;
use crate::error::{Error, bail};
use crate::grid::{Area, MAX_SIDE, Pos, Size};

/// The share of the edges between dark and light that must lie on the lattice. The rest may be noise.
const EXPLAINED: f64 = 0.98;
/// How far grid lines may reach into a tile, as a share of it.
pub const GRID_LINE: f64 = 0.16;
/// A coloured mark covers this share of a tile, or so many pixels of a large one.
const LEAST_MARK: f64 = 0.06;
const LEAST_MARK_PIXELS: f64 = 20.0;
/// So many of the coarsest lattices are checked against the pixels.
const MOST_TRIES: usize = 16;
/// A picture up to this size is taken at a pixel to a tile, however little is in it.
const SMALL_SIDE: usize = 64;
/// Past that size, a maze has at least so many edges between dark and light to a tile. Other drawings have far fewer.
const LEAST_EDGES: f64 = 0.12;
/// With no bounds to go by, smaller tiles may be those of any drawing.
const LEAST_UNBOUNDED_PITCH: f64 = 4.0;
/// In pixels. Blur may take up nearly all of a corridor that is narrower.
const NARROW_CORRIDOR: f64 = 6.0;
/// Walls and corridors along each axis, where no outer wall bears them out.
const LEAST_BANDS: u32 = 9;
/// The most tiles a side of a picture with no lattice.
const ROUGH_SIDE: usize = 400;

/// A lattice along one axis.
#[derive(Clone)]
pub struct Fit {
    /// For each tile, the pixels that are surely its own. For a thin wall, those where it may be.
    pub spans: Vec<Range<usize>>,
    pub pitch: f64,
    /// The width of walls, or 0 for tiles of one size.
    pub wall: f64,
    /// Whether every second span is such a thin wall.
    pub is_thin: bool,
    pub is_exact: bool,
}

impl Fit {
    fn is_narrow(&self) -> bool {
        self.pitch - self.wall < NARROW_CORRIDOR
    }
}

pub fn find(inks: &Inks) -> Result<Option<Found>, Error> {
    let edges = edges(inks, Ink::is_dark);
    if edges.iter().any(|edges| edges.iter().filter(|&&edge| edge > 0).count() > MAX_SIDE as usize + 1)
        && !inks.pixels.iter().any(|ink| ink.is_grey())
    {
        bail!("the picture has too much detail: the limit is 4,097 tiles a side");
    }
    let even = explain(inks, &edges);
    let is_coarser = |uneven: &Found| even.as_ref().is_none_or(|even| uneven.is_coarser(even));
    let differs = |uneven: &Found| even.as_ref().is_none_or(|even| uneven.size != even.size);
    let enlarged = || uneven::enlarged(inks, &edges).filter(differs);
    Ok(uneven::bordered(inks, &edges).filter(is_coarser).or_else(enlarged).or(even))
}

/// A picture with no lattice, in blocks of a few pixels. Any dark one makes a block dark, so that thin walls stay whole.
pub fn rough(inks: &Inks) -> Found {
    let side = inks.width.max(inks.height).div_ceil(ROUGH_SIDE);
    let size = Size::new(inks.width.div_ceil(side) as u32, inks.height.div_ceil(side) as u32);
    let block = |Pos { x, y }: Pos| {
        crate::progress::pause_at(x as usize);
        let rows = inks.pixels.chunks(inks.width).skip(y as usize * side).take(side);
        let is_dark = rows.flat_map(|row| row[x as usize * side..].iter().take(side)).any(|ink| ink.is_dark());
        if is_dark { Ink::Dark } else { Ink::Light }
    };
    Found {
        size,
        tiles: size.area().positions().map(block).collect(),
        pitch: side as f64,
        wall: 0.0,
        is_bounded: true,
        bounds: None,
    }
}

/// For each line between pixels, how long dark meets light along it. Beyond the picture is light.
pub fn edges(inks: &Inks, is_dark: impl Fn(Ink) -> bool) -> [Vec<usize>; 2] {
    let row = |y: usize| &inks.pixels[y * inks.width..][..inks.width];
    let mut edges = [vec![0; inks.width + 1], vec![0; inks.height + 1]];
    let mut above = vec![false; inks.width];
    for y in 0..=inks.height {
        crate::progress::pause();
        let mut left = false;
        for x in 0..inks.width {
            let is_dark = y < inks.height && is_dark(row(y)[x]);
            edges[0][x] += usize::from(is_dark != std::mem::replace(&mut left, is_dark));
            edges[1][y] += usize::from(is_dark != std::mem::replace(&mut above[x], is_dark));
        }
        edges[0][inks.width] += usize::from(left);
    }
    edges
}

/// From the first edge that is longer than this to the last.
pub fn extent(edges: &[usize], longer_than: usize) -> Range<usize> {
    let is_long = |&edge: &usize| edge > longer_than;
    edges.iter().position(is_long).unwrap_or(0)..edges.iter().rposition(is_long).unwrap_or(0)
}

fn explain(inks: &Inks, edges: &[Vec<usize>; 2]) -> Option<Found> {
    let inked = edges.each_ref().map(|edges| extent(edges, 0));
    // White around an outer wall is paper, and around anything else it is floor.
    let whole = [0..inks.width, 0..inks.height];
    let mut cropped: Option<Found> = None;
    for extent in [&inked, &whole].into_iter().skip(usize::from(inked == whole || !inks.may_have_margins)) {
        let [across, down] = [0, 1].map(|axis| fits(&edges[axis], extent[axis].clone()));
        let pairs = across
            .iter()
            .flat_map(|x| down.iter().map(move |y| [x, y]))
            .filter(|&[x, y]| (x.wall > 0.0) == (y.wall > 0.0));
        let stretch = |[x, y]: &[&Fit; 2]| (x.pitch / y.pitch).max(y.pitch / x.pitch);
        let is_square = |pair: &[&Fit; 2]| stretch(pair) < 1.04 || (pair[0].pitch - pair[1].pitch).abs() < 0.3;
        let mut pairs: Vec<_> = pairs
            .filter(|pair| is_square(pair) || stretch(pair) < 2.1 && pair.iter().all(|fit| fit.spans.len() > 8))
            .collect();
        let is_exact = |pair: &[&Fit; 2]| pair.iter().all(|fit| fit.is_exact);
        // Tiles may be twice as high as wide by chance, and cells between thin walls hardly.
        let weight = |pair: &[&Fit; 2]| {
            if is_square(pair) {
                2
            } else if pair[0].wall > 0.0 && 3.0 * pair[0].wall < pair[0].pitch {
                3
            } else {
                5
            }
        };
        pairs.sort_by_key(|pair| {
            let is_blurred = !is_exact(pair);
            // Blurred lines with little between them leave few pixels to speak against them.
            let is_loose = is_blurred && pair.iter().any(|fit| fit.is_narrow());
            (pair[0].spans.len() * pair[1].spans.len() * weight(pair) * (1 + usize::from(is_loose)), is_blurred)
        });
        // Any two obstacles make a few bands of two widths.
        let has_exact_tiles = pairs.iter().any(|pair| is_exact(pair) && pair[0].wall == 0.0);
        let is_chance = |found: &Found| {
            let has_few_bands = found.wall > 0.0 && found.size.width.min(found.size.height) < LEAST_BANDS;
            has_exact_tiles && has_few_bands && !found.has_outer_wall()
        };
        let sampled = pairs.into_iter().take(MOST_TRIES).filter_map(|pair| sample(inks, pair));
        for found in sampled.filter(|found| !is_chance(found)) {
            let [[left, right], [top, bottom]] = extent.each_ref().map(|range| [range.start as u32, range.end as u32]);
            let found = Found { bounds: Some(Area { left, top, right, bottom }), ..found };
            if let Some(corridors) = found.with_hidden_outer_wall().filter(|_| inks.may_have_margins) {
                return Some(corridors);
            } else if *extent == whole {
                // Margins that take much smaller tiles to explain them are paper.
                let coarser =
                    cropped.filter(|other| (other.is_large() || other.is_bounded) && other.is_coarser(&found));
                return coarser.or(Some(found));
            } else if found.has_outer_wall() && found.is_large() {
                return Some(found);
            } else if found.has_outer_wall() {
                // A small box may be an obstacle in a field.
                cropped = Some(found);
                break;
            }
            cropped.get_or_insert(Found { is_bounded: false, ..found });
        }
    }
    cropped.filter(|found| found.is_bounded || found.pitch >= LEAST_UNBOUNDED_PITCH)
}

/// The lattices that explain the edges along one axis, the coarsest first.
fn fits(edges: &[usize], extent: Range<usize>) -> Vec<Fit> {
    let length = extent.len() as f64;
    let inner: Vec<(f64, usize)> = (extent.start + 1..extent.end)
        .filter(|&at| edges[at] > 0)
        .map(|at| ((at - extent.start) as f64, edges[at]))
        .collect();
    let total: usize = inner.iter().map(|edge| edge.1).sum();
    let strong = inner.iter().map(|edge| edge.1).max().unwrap_or(0);
    let first_wall = inner.iter().find(|edge| 8 * edge.1 >= strong).map_or(0.0, |edge| edge.0);

    let fit = |count: usize, wall: f64, slack: f64| {
        let pitch = (length - wall) / count as f64;
        let is_exact = slack == 0.0;
        let is_thin = wall > 0.0 && wall <= 2.0 * slack + 1.0 && !is_exact;
        if is_exact && pitch.fract() != 0.0 || !is_exact && pitch - wall < 2.0 * slack + 0.5 || pitch < wall + 1.0 {
            return None;
        }
        // Walls as wide as their corridors are tiles. As thin ones, a plot's frame would close the gaps in them.
        if is_thin && wall > 2.0 && (pitch - 2.0 * wall).abs() <= 1.0 {
            return None;
        }
        // Where every pixel lies near a line, nothing could speak against the lattice.
        if !is_exact && pitch.fract() == 0.0 && pitch <= 2.0 * slack.floor() + 1.0 {
            return None;
        }
        // On either side of each wall. A mere line counts for both.
        let mut has_edge = vec![[false; 2]; count + 1];
        let mut unexplained = 0;
        for &(at, weight) in &inner {
            let line = ((at + slack) / pitch).floor();
            let offset = at - line * pitch;
            let sides = [0.0, wall].map(|side| (offset - side).abs() <= slack);
            if sides != [false; 2] || is_thin && offset < wall {
                let has = &mut has_edge[(line as usize).min(count)];
                *has = [0, 1].map(|side| has[side] || sides[side] || is_thin || wall <= GRID_LINE * pitch);
            } else {
                unexplained += weight;
                if unexplained as f64 > (if is_exact { 0.0 } else { 1.0 - EXPLAINED }) * total as f64 {
                    return None;
                }
            }
        }
        // A fine enough lattice explains anything, so most of its lines have to show.
        let shown = has_edge.iter().flatten().filter(|&&has| has).count() as f64 / (2 * count.max(2) - 2) as f64;
        let is_small = is_exact && wall == 0.0 && count <= SMALL_SIDE;
        if !is_small && shown < if is_exact && pitch > 2.0 { 0.34 } else { 0.7 } {
            return None;
        }
        let span = |from: f64, to: f64| {
            let [from, to] =
                [from, to].map(|at| (at.round().max(-(extent.start as f64)) + extent.start as f64) as usize);
            from..to.max(from + 1).min(edges.len() - 1)
        };
        let mut spans = Vec::new();
        for line in (0..=count).map(|nth| nth as f64 * pitch) {
            let inset = if is_thin { -slack } else { slack };
            spans.extend((wall > 0.0).then(|| span(line + inset, line + wall - inset)));
            spans.extend((line + pitch <= length + 0.5).then(|| span(line + wall + slack, line + pitch - slack)));
        }
        (spans.len() <= MAX_SIDE as usize).then_some(Fit { spans, pitch, wall, is_thin, is_exact })
    };
    let of_count = |count: usize| {
        let pitch = length / count as f64;
        let blur = (1.0 + pitch / 40.0).min(0.34 * pitch);
        let tiles =
            fit(count, 0.0, 0.0).or_else(|| fit(count, 0.0, blur).or_else(|| fit(count, 0.0, GRID_LINE * pitch)));
        // Blur can make the first wall a pixel wider or narrower than the rest.
        let walls = [(first_wall, 0.0), (first_wall, blur.min(0.2 * pitch)), (first_wall, 1.5 * blur)];
        tiles.into_iter().chain(
            walls
                .into_iter()
                .filter(move |_| count > 1 && first_wall > 0.0)
                .find_map(|(wall, slack)| fit(count, wall, slack)),
        )
    };
    let mut fits: Vec<Fit> =
        (1..=extent.len().min(MAX_SIDE as usize)).flat_map(of_count).take(2 * MOST_TRIES).collect();
    fits.sort_by_key(|fit| fit.spans.len());
    fits
}

/// Each tile's ink, if the pixels bear the lattice out.
pub fn sample(inks: &Inks, [across, down]: [&Fit; 2]) -> Option<Found> {
    let size = Size::new(across.spans.len() as u32, down.spans.len() as u32);
    let tile = |Pos { x, y }: Pos| {
        crate::progress::pause_at(x as usize);
        let (xs, ys) = (&across.spans[x as usize], &down.spans[y as usize]);
        ink_in(inks, xs, ys, [across.is_thin && x % 2 == 0, down.is_thin && y % 2 == 0])
    };
    let tiles: Vec<Ink> = size.area().positions().map(tile).collect::<Option<_>>()?;
    let greys = tiles.iter().filter(|ink| ink.is_grey()).count();
    let is_pixels = across.pitch - across.wall < 2.0 && across.wall < 2.0;
    if is_pixels && is_drawing(size, &tiles, greys)
        || 6 * greys > tiles.len()
        || !tiles.contains(&Ink::Dark)
        || across.wall == 0.0
            && [Ink::Light, Ink::Dark].into_iter().any(|ink| has_thin_lines(inks, [across, down], &tiles, ink))
    {
        return None;
    }
    let found = Found { size, tiles, pitch: across.pitch, wall: across.wall, is_bounded: true, bounds: None };
    let is_blurred = across.wall > 0.0 && !(across.is_exact && down.is_exact);
    // Narrow corridors leave few pixels to speak against a wrong pitch, but it drifts, and its cells land on walls.
    let is_narrow = across.is_narrow() || down.is_narrow();
    let drifts = || is_narrow && (1..size.cells().tiles()).contains(&found.dark_cells());
    (!is_blurred || !drifts() && found.has_walls_on_most_lines()).then(|| found.with_whole_posts())
}

/// Whether pixels are those of a drawing, and no tiles: it has few edges, or blurred ones and nothing a pixel wide.
fn is_drawing(size: Size, pixels: &[Ink], greys: usize) -> bool {
    let changes =
        |gap: usize| pixels.iter().zip(pixels.iter().skip(gap)).filter(|(a, b)| a.is_dark() != b.is_dark()).count();
    let edges = |step: usize| changes(step) + changes(step * size.width as usize);
    let next_door = edges(1);
    let is_large = size.width.max(size.height) as usize > SMALL_SIDE;
    // An edge shows twice in steps of two, unless the next one undoes it.
    is_large && (next_door as f64) < LEAST_EDGES * pixels.len() as f64
        || 50 * greys > pixels.len() && 10 * edges(2) > 18 * next_door
}

/// The one ink of a tile, or `None` if it has dark and light. Across a thin wall, any dark pixel counts.
pub fn ink_in(inks: &Inks, xs: &Range<usize>, ys: &Range<usize>, is_thin: [bool; 2]) -> Option<Ink> {
    let at = |x: usize, y: usize| inks.pixels[y * inks.width + x].without_faint();
    if xs.len() == 1 && ys.len() == 1 {
        return Some(at(xs.start, ys.start)).map(|ink| if ink == Ink::DarkGrey { Ink::LightGrey } else { ink });
    }
    let mut counts = [0; Ink::ALL.len()];
    ys.clone().for_each(|y| xs.clone().for_each(|x| counts[at(x, y) as usize] += 1));
    let area = xs.len() * ys.len();
    let (dark, all) = match is_thin {
        [true, true] => (usize::from(counts[Ink::Dark as usize] + counts[Ink::DarkGrey as usize] > 0), 1),
        [true, false] => (ys.clone().filter(|&y| xs.clone().any(|x| at(x, y).is_dark())).count(), ys.len()),
        [false, true] => (xs.clone().filter(|&x| ys.clone().any(|y| at(x, y).is_dark())).count(), xs.len()),
        [false, false] => (counts[Ink::Dark as usize] + counts[Ink::DarkGrey as usize], area),
    };
    let hue = Ink::ALL[Ink::Red as usize..].iter().copied().max_by_key(|&hue| counts[hue as usize])?;
    // Less than a line's worth of the other ink is noise, or the end of a wall next door.
    let noise = if is_thin == [false; 2] { xs.len().min(ys.len()) / 2 } else { all / 4 };
    let greys = counts[Ink::LightGrey as usize] + counts[Ink::DarkGrey as usize];
    match dark {
        _ if is_thin == [false; 2] && 4 * greys > 3 * area => Some(Ink::LightGrey),
        _ if all - dark <= noise && dark > 0 && 2 * dark >= all => Some(Ink::Dark),
        // A coloured mark may have an outline.
        _ if counts[hue as usize] as f64 >= LEAST_MARK_PIXELS.min(LEAST_MARK * area as f64)
            && counts[hue as usize] >= dark / 2 =>
        {
            Some(hue)
        }
        _ => (dark <= noise).then_some(Ink::Light),
    }
}

/// Whether some gaps between tiles of this ink have the other one, and others not. A grid line would run right across.
fn has_thin_lines(inks: &Inks, [across, down]: [&Fit; 2], tiles: &[Ink], own: Ink) -> bool {
    let width = across.spans.len();
    let mut seen = vec![[false; 2]; width + down.spans.len()];
    let middle = |span: &Range<usize>| span.start.midpoint(span.end - 1);
    let at = |x: usize, y: usize| inks.pixels[y * inks.width + x].without_faint();
    // A grey line is neither a line nor the lack of one.
    let mut note = |line: usize, gap: &mut dyn Iterator<Item = Ink>| {
        let (is_line, is_clear) = gap.fold((false, true), |(is_line, is_clear), ink| {
            (is_line || ink.is_dark() != own.is_dark() || ink.end_rank().is_some(), is_clear && ink == own)
        });
        seen[line][usize::from(is_line)] |= is_line || is_clear;
    };
    for (place, _) in tiles.iter().enumerate().filter(|(_, ink)| **ink == own && !(across.is_exact && down.is_exact)) {
        let (xs, ys) = (&across.spans[place % width], &down.spans[place / width]);
        if let Some(next) = across.spans.get(place % width + 1).filter(|_| tiles[place + 1] == own) {
            note(place % width, &mut (xs.end..next.start).map(|x| at(x, middle(ys))));
        }
        if let Some(next) = down.spans.get(place / width + 1).filter(|_| tiles[place + width] == own) {
            note(width + place / width, &mut (ys.end..next.start).map(|y| at(middle(xs), y)));
        }
    }
    seen.contains(&[true; 2])
}
