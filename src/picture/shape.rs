//! The few shapes that the window and SVG both know how to draw.

use super::{Rgb, font};

/// X and Y, in pixels.
pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub width: f32,
    pub colour: Rgb,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect { corner: Point, size: Point, radius: f32, fill: Option<Rgb>, pen: Option<Pen> },
    Circle { centre: Point, radius: f32, fill: Rgb },
    Line { points: Vec<Point>, pen: Pen },
    Triangle { points: [Point; 3], fill: Rgb },
    Text(Text),
}

impl Shape {
    pub fn block(corner: Point, size: Point, radius: f32, fill: Rgb) -> Self {
        Self::Rect { corner, size, radius, fill: Some(fill), pen: None }
    }

    pub fn outline(corner: Point, size: Point, width: f32, colour: Rgb) -> Self {
        Self::Rect { corner, size, radius: 0.0, fill: None, pen: Some(Pen { width, colour }) }
    }

    pub fn line(points: impl Into<Vec<Point>>, width: f32, colour: Rgb) -> Self {
        Self::Line { points: points.into(), pen: Pen { width, colour } }
    }
}

/// Which part of a line of text lies at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text, centred on its point from top to bottom.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub at: Point,
    pub text: String,
    pub size: f32,
    pub colour: Rgb,
    pub bold: bool,
    pub anchor: Anchor,
    /// Turned to read from bottom to top.
    pub upright: bool,
}

impl Text {
    pub fn new(at: Point, text: impl Into<String>, size: f32, colour: Rgb) -> Self {
        Self { at, text: text.into(), size, colour, bold: false, anchor: Anchor::Start, upright: false }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Shrunk, if need be, to this width.
    pub fn within(self, width: f32) -> Self {
        Self { size: if self.width() > width.max(0.0) { self.size * width / self.width() } else { self.size }, ..self }
    }

    /// In the bundled typeface, which is wider than those that stand in for it in an SVG.
    pub fn width(&self) -> f32 {
        font::ems(&self.text, self.bold) * self.size
    }

    /// Broken into lines and, if need be, shrunk, so that it fits a width and a height.
    pub fn fitted(&self, [width, height]: Point) -> Vec<Self> {
        let sizes = (0..40).map(|times| self.size * 0.95_f32.powi(times));
        let mut tries = sizes.map(|size| Self { size, ..self.clone() }.wrapped(width));
        tries.find(|lines| 1.3 * lines[0].size * lines.len() as f32 <= height).unwrap_or_default()
    }

    /// Broken into lines of this width: at spaces or, in scripts without them, anywhere.
    pub fn wrapped(&self, width: f32) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut line = Self { text: String::new(), ..self.clone() };
        for symbol in self.text.chars() {
            let advance = font::ems(symbol.encode_utf8(&mut [0; 4]), self.bold) * self.size;
            while line.width() + advance > width && !line.text.is_empty() {
                let rest = line.text.split_off(line.text.rfind(' ').map_or(line.text.len(), |space| space + 1));
                let next = Self { at: [line.at[0], line.at[1] + 1.3 * self.size], text: rest, ..self.clone() };
                lines.push(std::mem::replace(&mut line, next));
            }
            line.text.push(symbol);
        }
        lines.push(line);
        lines
    }
}

impl From<Text> for Shape {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}
