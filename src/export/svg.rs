//! A sheet as SVG, with real text and with runs of tiles merged.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::sheet::{Sheet, Tiles};
use crate::grid::Pos;
use crate::picture::{Anchor, Pen, Point, Rgb, Shape, Text};

// librsvg refuses a million elements, and its XML parser an attribute of 10 MB.
const MAX_SHAPES: usize = 990_000;
const MAX_PATH_BYTES: usize = 100_000;
const MAX_LINE_POINTS: usize = 5_000;

impl Sheet {
    pub fn svg(&self) -> std::io::Result<String> {
        if self.shapes.len() > MAX_SHAPES {
            return Err(std::io::Error::other(
                "viewers cannot open an SVG with so many marks: choose smaller tiles, or PNG",
            ));
        }
        let [width, height] = self.size;
        let tiles = fmt::from_fn(|f| self.mazes.iter().try_for_each(|tiles| write_tiles(f, tiles)));
        let paper = format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>", self.paper);
        Ok(self.document(format_args!("{paper}\n{tiles}")))
    }

    /// The shapes alone, on nothing.
    pub(super) fn overlay_svg(&self) -> String {
        self.document("")
    }

    fn document(&self, under: impl fmt::Display) -> String {
        let [width, height] = self.size;
        let shapes = fmt::from_fn(|f| self.shapes.iter().try_for_each(|shape| write_shape(f, shape)));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"Inter, Helvetica, Arial, sans-serif\">\n{under}{shapes}</svg>\n"
        )
    }
}

/// Walls go on last, so a run of another colour can carry on underneath them.
fn write_tiles(out: &mut impl Write, tiles: &Tiles) -> fmt::Result {
    let Tiles { placement, raster, wall, floor } = tiles;
    // In tiles and from the maze's corner, most numbers have one digit.
    let unit = if placement.has_thin_walls() { 1.0 } else { placement.tile };
    let edge = |axis: usize, index: u32| ((placement.edge(axis, index) - placement.origin[axis]) / unit).round() as i32;
    let mut layers: BTreeMap<(bool, Rgb), (Vec<String>, [i32; 2])> = BTreeMap::new();
    let mut add = |colour: Rgb, [left, right]: [u32; 2], [top, bottom]: [u32; 2]| {
        let (paths, last) = layers.entry((colour == *wall, colour)).or_default();
        let path = match paths.last_mut() {
            Some(path) if path.len() < MAX_PATH_BYTES => path,
            _ => {
                *last = [0; 2];
                paths.push_mut(String::new())
            }
        };
        let (corner, width) = ([edge(0, left), edge(1, top)], edge(0, right) - edge(0, left));
        let from = std::mem::replace(last, corner);
        write!(
            path,
            "m{} {}h{width}v{}h-{width}z",
            corner[0] - from[0],
            corner[1] - from[1],
            edge(1, bottom) - corner[1]
        )
    };

    let (width, height) = (placement.size.width, placement.size.height);
    for y in 0..height {
        let row: Vec<(u32, Rgb)> = (0..width).map(|x| (x, raster.at(Pos::new(x, y)))).collect();
        let open: Vec<(u32, Rgb)> = row.iter().copied().filter(|(_, colour)| colour != wall).collect();
        let runs = open.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 != *floor);
        for run in runs.chain(row.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 == *wall && run.len() > 1)) {
            add(run[0].1, [run[0].0, run[run.len() - 1].0 + 1], [y, y + 1])?;
        }
    }
    // Walls that are one tile wide merge downwards instead.
    let is_wall = |x: u32, y: u32| x < width && raster.at(Pos::new(x, y)) == *wall;
    for x in 0..width {
        let column: Vec<u32> = (0..height).filter(|&y| is_wall(x, y)).collect();
        let is_lone = |&y: &u32| !is_wall(x.wrapping_sub(1), y) && !is_wall(x + 1, y);
        for run in column.chunk_by(|a, b| a + 1 == *b).filter(|run| run.iter().any(is_lone)) {
            add(*wall, [x, x + 1], [run[0], run[run.len() - 1] + 1])?;
        }
    }

    let ([x, y], [left, top]) = (placement.origin, [edge(0, 0), edge(1, 0)]);
    writeln!(out, "<g transform=\"translate({x} {y}) scale({unit})\" shape-rendering=\"crispEdges\">")?;
    let [wide, high] = [edge(0, width) - left, edge(1, height) - top];
    writeln!(out, "<rect x=\"{left}\" y=\"{top}\" width=\"{wide}\" height=\"{high}\" fill=\"{floor}\"/>")?;
    for ((_, colour), (paths, _)) in &layers {
        paths.iter().try_for_each(|path| writeln!(out, "<path fill=\"{colour}\" d=\"{path}\"/>"))?;
    }
    writeln!(out, "</g>")
}

fn short(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

fn write_shape(out: &mut impl Write, shape: &Shape) -> fmt::Result {
    let stroke = |pen: &Pen| format!(" stroke=\"{}\" stroke-width=\"{}\"", pen.colour, short(pen.width));
    let list = |points: &[Point]| {
        points.iter().map(|&[x, y]| format!("{},{}", short(x), short(y))).collect::<Vec<_>>().join(" ")
    };
    match shape {
        Shape::Rect { corner, size, radius, fill, pen } => {
            let [x, y, width, height, radius] = [corner[0], corner[1], size[0], size[1], *radius].map(short);
            let (fill, stroke) =
                (fill.map_or("none".into(), |fill| fill.to_string()), pen.as_ref().map(stroke).unwrap_or_default());
            writeln!(
                out,
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" fill=\"{fill}\"{stroke}/>"
            )
        }
        Shape::Circle { centre, radius, fill } => {
            let [x, y, radius] = [centre[0], centre[1], *radius].map(short);
            writeln!(out, "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\"/>")
        }
        // Pieces overlap by a stretch, so that every corner keeps its join.
        Shape::Line { points, pen } => (0..points.len()).step_by(MAX_LINE_POINTS).try_for_each(|first| {
            let piece = list(&points[first..points.len().min(first + MAX_LINE_POINTS + 2)]);
            writeln!(out, "<polyline points=\"{piece}\" fill=\"none\"{} stroke-linejoin=\"round\"/>", stroke(pen))
        }),
        Shape::Triangle { points, fill } => writeln!(out, "<polygon points=\"{}\" fill=\"{fill}\"/>", list(points)),
        Shape::Text(text) => write_text(out, text),
    }
}

fn write_text(out: &mut impl Write, text: &Text) -> fmt::Result {
    // Slide programs ignore `dominant-baseline`, so the baseline is worked out here.
    let [x, y, baseline, size] = [text.at[0], text.at[1], text.at[1] + 0.36 * text.size, text.size].map(short);
    write!(out, "<text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\" fill=\"{}\"", text.colour)?;
    out.write_str(if text.bold { " font-weight=\"bold\"" } else { "" })?;
    out.write_str(match text.anchor {
        Anchor::Start => "",
        Anchor::Middle => " text-anchor=\"middle\"",
        Anchor::End => " text-anchor=\"end\"",
    })?;
    if text.upright {
        write!(out, " transform=\"rotate(-90 {x} {y})\"")?;
    }
    // XML has no way to write most control characters.
    let words = text.text.replace(|symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}'), " ");
    writeln!(out, ">{}</text>", words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
}
