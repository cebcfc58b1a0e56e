//! A sheet as SVG, with real text and with runs of tiles merged.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::ops::Range;

use super::sheet::{Sheet, Tiles};
use crate::picture::{Anchor, Pen, Point, Rgb, Shape, Text};

// librsvg refuses a million elements, and its XML parser an attribute of 10 MB.
pub(super) const MAX_SHAPES: usize = 990_000;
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
        Ok(self.document(format_args!("{paper}\n{tiles}"), &self.shapes))
    }

    /// Some of its shapes, on nothing.
    pub(super) fn overlay_svg(&self, shapes: &[Shape]) -> String {
        self.document("", shapes)
    }

    fn document(&self, under: impl fmt::Display, shapes: &[Shape]) -> String {
        let [width, height] = self.size;
        let shapes = fmt::from_fn(|f| {
            shapes.iter().inspect(|_| crate::progress::pause()).try_for_each(|shape| write_shape(f, shape))
        });
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"Inter, Helvetica, Arial, sans-serif\">\n{under}{shapes}</svg>\n"
        )
    }
}

fn write_tiles(out: &mut impl Write, tiles: &Tiles) -> fmt::Result {
    let Tiles { placement, wall, floor, .. } = tiles;
    // In tiles and from the maze's corner, most numbers have one digit.
    let unit = if placement.has_thin_walls() { 1.0 } else { placement.tile };
    let edge = |axis: usize, index: u32| ((placement.edge(axis, index) - placement.origin[axis]) / unit).round() as i32;
    let mut layers: BTreeMap<(bool, Rgb), (Vec<String>, [i32; 2])> = BTreeMap::new();
    tiles.runs(|colour, Range { start: left, end: right }, Range { start: top, end: bottom }| {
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
        // Writing to a string cannot fail.
        _ = write!(
            path,
            "m{} {}h{width}v{}h-{width}z",
            corner[0] - from[0],
            corner[1] - from[1],
            edge(1, bottom) - corner[1]
        );
    });

    let (width, height) = (placement.size.width, placement.size.height);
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
