//! Sheets as the pages of a PDF, with real text.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use krilla::color::rgb::Color;
use krilla::geom::{PathBuilder, Point as At, Rect, Transform};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Stroke};
use krilla::text::{Font, TextDirection};
use krilla::{Document, surface::Surface};
use resvg::usvg::fontdb::ID;

use super::sheet::{Sheet, Tiles};
use super::{fonts, svg::MAX_SHAPES};
use crate::picture::{Anchor, FONTS, Pen, Point, Rgb, Shape, Text};

/// How far a Bézier curve's handles reach, for a quarter of a circle of radius 1.
const QUARTER_CIRCLE: f32 = 0.552_284_8;

/// Each page is scaled to this width, in points.
pub fn write_pdf(out: &mut dyn Write, pages: impl Iterator<Item = io::Result<Sheet>>, width: f32) -> io::Result<()> {
    let (mut document, mut faces) = (Document::new(), Faces::default());
    for sheet in pages {
        let sheet = sheet?;
        let scale = width / sheet.size[0];
        let settings = PageSettings::from_wh(width, scale * sheet.size[1]).filter(|_| sheet.shapes.len() <= MAX_SHAPES);
        let mut page = document.start_page_with(
            settings.ok_or_else(|| io::Error::other("too many marks for a PDF: choose smaller tiles, or PNG"))?,
        );
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(scale, scale));
        sheet.mazes.iter().for_each(|tiles| draw_tiles(&mut surface, tiles));
        sheet.shapes.iter().for_each(|shape| draw_shape(&mut surface, shape, &mut faces));
        surface.pop();
    }
    out.write_all(&document.finish().map_err(|error| io::Error::other(format!("{error:?}")))?)
}

fn choose(surface: &mut Surface, fill: Option<Rgb>, pen: Option<Pen>) {
    let paint = |Rgb([red, green, blue]): Rgb| Color::new(red, green, blue).into();
    surface.set_fill(fill.map(|fill| Fill { paint: paint(fill), ..Fill::default() }));
    surface.set_stroke(pen.map(|pen| Stroke {
        paint: paint(pen.colour),
        width: pen.width,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }));
}

fn draw(surface: &mut Surface, path: PathBuilder, fill: Option<Rgb>, pen: Option<Pen>) {
    choose(surface, fill, pen);
    path.finish().into_iter().for_each(|path| surface.draw_path(&path));
}

/// One path for each colour, so that no seams show between its tiles.
fn draw_tiles(surface: &mut Surface, tiles: &Tiles) {
    let mut layers: BTreeMap<(bool, Rgb), PathBuilder> = BTreeMap::new();
    let edge = |axis, index| tiles.placement.edge(axis, index);
    tiles.runs(|colour, xs, ys| {
        let rect = Rect::from_ltrb(edge(0, xs.start), edge(1, ys.start), edge(0, xs.end), edge(1, ys.end));
        rect.into_iter().for_each(|rect| layers.entry((colour == tiles.wall, colour)).or_default().push_rect(rect));
    });
    layers.into_iter().for_each(|((_, colour), path)| draw(surface, path, Some(colour), None));
}

fn draw_shape(surface: &mut Surface, shape: &Shape, faces: &mut Faces) {
    crate::progress::pause();
    match *shape {
        Shape::Rect { corner, size, radius, fill, pen } => draw(surface, rounded(corner, size, radius), fill, pen),
        Shape::Circle { centre, radius, fill } => {
            draw(surface, rounded(centre.map(|middle| middle - radius), [2.0 * radius; 2], radius), Some(fill), None)
        }
        Shape::Line { ref points, pen } => draw(surface, through(points), None, Some(pen)),
        Shape::Triangle { ref points, fill } => draw(surface, through(points), Some(fill), None),
        Shape::Text(ref text) => draw_text(surface, text, faces),
    }
}

fn through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    points.first().into_iter().for_each(|&[x, y]| path.move_to(x, y));
    points.iter().skip(1).for_each(|&[x, y]| path.line_to(x, y));
    path
}

fn rounded([left, top]: Point, [width, height]: Point, radius: f32) -> PathBuilder {
    let mut path = through(&[[left + radius, top]]);
    // Clockwise: each corner, and the direction that leads to it.
    let corners = [
        ([left + width, top], [1.0, 0.0]),
        ([left + width, top + height], [0.0, 1.0]),
        ([left, top + height], [-1.0, 0.0]),
        ([left, top], [0.0, -1.0]),
    ];
    for ([x, y], [dx, dy]) in corners {
        let inset = radius * (1.0 - QUARTER_CIRCLE);
        path.line_to(x - radius * dx, y - radius * dy);
        if radius > 0.0 {
            path.cubic_to(
                x - inset * dx,
                y - inset * dy,
                x - inset * dy,
                y + inset * dx,
                x - radius * dy,
                y + radius * dx,
            );
        }
    }
    path.close();
    path
}

/// The fonts used so far: by a system's face or, with none, the bundled one in either weight.
#[derive(Default)]
struct Faces(HashMap<(Option<ID>, bool), Option<Font>>);

impl Faces {
    fn get(&mut self, face: Option<ID>, is_bold: bool) -> Option<Font> {
        let load = || match face {
            Some(face) => fonts::ALL.with_face_data(face, |data, index| Font::new(data.to_vec().into(), index))?,
            None => Font::new(FONTS[usize::from(is_bold)].into(), 0),
        };
        self.0.entry((face, is_bold && face.is_none())).or_insert_with(load).clone()
    }
}

fn draw_text(surface: &mut Surface, text: &Text, faces: &mut Faces) {
    let mut runs: Vec<(Option<ID>, String)> = Vec::new();
    for letter in text.text.replace(char::is_control, " ").chars() {
        // A font goes on for as long as it can, so that the words of a right-to-left script stay in order.
        let last = runs.last().and_then(|run| run.0).filter(|&face| fonts::face_has(face, letter));
        let face = last.or_else(|| if fonts::is_bundled(letter) { None } else { fonts::face_with(letter) });
        match runs.last_mut().filter(|run| run.0 == face) {
            Some(run) => run.1.push(letter),
            None => runs.push((face, letter.into())),
        }
    }
    let before = match text.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => 0.5,
        Anchor::End => 1.0,
    };
    let mut x = text.at[0] - before * text.width();
    choose(surface, Some(text.colour), None);
    surface.push_transform(&Transform::from_rotate_at(if text.upright { -90.0 } else { 0.0 }, text.at[0], text.at[1]));
    for (face, words) in runs {
        if let Some(font) = faces.get(face, text.bold) {
            surface.draw_text(
                At::from_xy(x, text.at[1] + 0.36 * text.size),
                font,
                text.size,
                &words,
                false,
                TextDirection::Auto,
            );
        }
        x += Text { text: words, ..text.clone() }.width();
    }
    surface.pop();
}
