//! A sweep's plots, as shapes that the window and the exported figure both draw.

use super::Sheet;
use super::sweep_table::caption;
use crate::lab::{Metric, Spread, Sweep};
use crate::picture::{Anchor, Palette, Pen, Point, Shape, Text};
use crate::scenario::pane_letter;
use crate::words::grouped;

const TYPE: f32 = 14.0;

/// The plots of one metric: boxes for each size and pane and, with several sizes, growth beside them.
pub struct Plot<'a> {
    pub sweep: &'a Sweep,
    pub metric: Metric,
    pub palette: &'a Palette,
}

/// The plots with their title and settings, as a figure.
pub fn sweep_sheet(sweep: &Sweep, metric: Metric) -> Sheet {
    let (palette, title) = (&Palette::LIGHT, &sweep.plan.scenario().title);
    let width = if sweep.plan.sizes().len() > 1 { 1200.0 } else { 720.0 };
    let heading = Text::new([20.0, 30.0], title, 22.0, palette.ink).bold();
    let lines = if title.is_empty() { Vec::new() } else { heading.wrapped(width - 40.0) };
    let top = lines.last().map_or(16.0, |line| line.at[1] + 26.0);
    let mut shapes = Plot { sweep, metric, palette }.shapes([20.0, top], [width - 40.0, 480.0]);
    shapes.extend(lines.into_iter().map(Shape::from));
    shapes.push(Text::new([20.0, top + 498.0], caption(sweep), 13.0, palette.soft_ink).within(width - 40.0).into());
    Sheet { size: [width, (top + 520.0).ceil()], paper: palette.paper, mazes: Vec::new(), shapes }
}

/// Maps values to pixels, evenly or by their logarithms.
struct Scale {
    values: [f64; 2],
    pixels: [f32; 2],
    is_log: bool,
}

impl Scale {
    /// From zero, unless the values are all positive and so far apart that the small ones would vanish.
    fn covering([least, most]: [f64; 2], pixels: [f32; 2], may_be_log: bool) -> Self {
        if may_be_log && least > 0.0 && most > 60.0 * least {
            return Self { values: [least / 1.3, most * 1.3], pixels, is_log: true };
        }
        Self { values: [0.0, if most > 0.0 { most * 1.05 } else { 1.0 }], pixels, is_log: false }
    }

    fn at(&self, value: f64) -> f32 {
        let [low, high, value] =
            [self.values[0], self.values[1], value].map(|value| if self.is_log { value.ln() } else { value });
        self.pixels[0] + (self.pixels[1] - self.pixels[0]) * ((value - low) / (high - low)) as f32
    }

    /// Round values within its range.
    fn ticks(&self) -> Vec<f64> {
        let [low, high] = self.values;
        let decades = || (-3..13).map(|power| 10_f64.powi(power));
        if self.is_log {
            // Over a few decades, the powers of ten alone would be too few to read a value by.
            let digits: &[f64] = match high / low {
                ..3e3 => &[1.0, 2.0, 5.0],
                ..1e5 => &[1.0, 3.0],
                _ => &[1.0],
            };
            let ticks = decades().flat_map(|decade| digits.iter().map(move |digit| digit * decade));
            return ticks.filter(|tick| (low..=high).contains(tick)).collect();
        }
        let mut gaps = decades().skip(1).flat_map(|decade| [decade, 2.0 * decade, 5.0 * decade]);
        let gap = gaps.find(|gap| high / gap <= 6.0).unwrap_or(high);
        (0..=(high / gap) as u32).map(|count| f64::from(count) * gap).collect()
    }

    fn title(&self, name: &str) -> String {
        format!("{name}{}", if self.is_log { ", log scale" } else { "" })
    }
}

fn tick_text(value: f64) -> String {
    if value >= 1000.0 { grouped(value.round() as u64) } else { (value as f32).to_string() }
}

/// The inside of one plot.
struct Axes {
    left: f32,
    right: f32,
    y: Scale,
}

impl Plot<'_> {
    pub fn shapes(&self, corner: Point, size: Point) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let top = self.legend(&mut shapes, corner, size[0]);
        let bottom = corner[1] + size[1];
        if self.spreads().next().is_none() {
            let cause = if self.metric == Metric::Time {
                "These runs are too short for this clock to time."
            } else {
                "No pane found a path."
            };
            shapes.push(
                self.text([corner[0] + size[0] / 2.0, top.midpoint(bottom)], cause).anchored(Anchor::Middle).into(),
            );
        } else if self.sweep.plan.sizes().len() == 1 {
            self.boxes(&mut shapes, [corner[0], top], [corner[0] + size[0], bottom]);
        } else {
            let middle = corner[0] + 0.55 * size[0];
            self.boxes(&mut shapes, [corner[0], top], [middle - 10.0, bottom]);
            self.growth(&mut shapes, [middle + 10.0, top], [corner[0] + size[0], bottom]);
        }
        shapes
    }

    fn text(&self, at: Point, words: impl Into<String>) -> Text {
        Text::new(at, words, TYPE, self.palette.ink)
    }

    /// Each spread with the places of its size and pane.
    fn spreads(&self) -> impl Iterator<Item = (usize, usize, Spread)> {
        let places =
            (0..self.sweep.plan.sizes().len()).flat_map(|size| (0..self.sweep.panes()).map(move |pane| (size, pane)));
        places.filter_map(|(size, pane)| Some((size, pane, self.sweep.spread(size, pane, self.metric)?)))
    }

    /// Returns where the plots can begin.
    fn legend(&self, shapes: &mut Vec<Shape>, corner: Point, width: f32) -> f32 {
        let [mut x, mut y] = [corner[0], corner[1] + 10.0];
        for pane in 0..self.sweep.panes() {
            let label = self.text([0.0; 2], self.sweep.plan.pane_label(pane)).within(width - 20.0);
            let room = label.width() + 20.0;
            if pane > 0 && x + room > corner[0] + width {
                (x, y) = (corner[0], y + 22.0);
            }
            shapes.push(Shape::block([x, y - 7.0], [14.0; 2], 3.0, self.palette.panes[pane]));
            shapes.push(Text { at: [x + 20.0, y], ..label }.into());
            x += room + 18.0;
        }
        y + 18.0
    }

    /// Draws a plot's heading and its upright axis, which spans the values that `range` picks from the spreads.
    fn axes(
        &self,
        shapes: &mut Vec<Shape>,
        from: Point,
        to: Point,
        heading: &str,
        range: fn(Spread) -> [f64; 2],
    ) -> Axes {
        let ranges = self.spreads().map(|(_, _, spread)| range(spread));
        let values = ranges.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([0.0, 1.0]);
        let y = Scale::covering(values, [to[1] - 62.0, from[1] + 30.0], true);
        let labels: Vec<Text> =
            y.ticks().into_iter().map(|tick| self.text([0.0, y.at(tick)], tick_text(tick))).collect();
        let (left, right) = (from[0] + 32.0 + labels.iter().map(Text::width).fold(0.0, f32::max), to[0] - 14.0);
        for label in labels {
            let height = label.at[1];
            shapes.push(Shape::line(
                [[left, height], [right, height]],
                1.0,
                self.palette.rule.mix(self.palette.paper, 120),
            ));
            shapes.push(Text { at: [left - 7.0, height], ..label }.anchored(Anchor::End).into());
        }
        shapes.push(Shape::line(
            [[left, y.pixels[1]], [left, y.pixels[0]], [right, y.pixels[0]]],
            1.0,
            self.palette.soft_ink,
        ));
        let name = self.text([from[0] + 8.0, f32::midpoint(y.pixels[0], y.pixels[1])], y.title(self.metric.label()));
        shapes.push(Text { upright: true, ..name.within(to[1] - from[1] - 30.0).anchored(Anchor::Middle) }.into());
        shapes.push(self.text([left, from[1] + 12.0], heading).bold().within(right - left).into());
        Axes { left, right, y }
    }

    /// A label centred under the level axis.
    fn below(&self, axes: &Axes, x: f32, drop: f32, words: impl Into<String>) -> Text {
        self.text([x, axes.y.pixels[0] + drop], words).anchored(Anchor::Middle)
    }

    fn boxes(&self, shapes: &mut Vec<Shape>, from: Point, to: Point) {
        let axes = self.axes(shapes, from, to, "Median, quartiles and range", |spread| [spread.least, spread.most]);
        let sizes = self.sweep.plan.sizes();
        let group = (axes.right - axes.left) / sizes.len() as f32;
        let slot = group / (self.sweep.panes() as f32 + 0.8);
        for (size, pane, spread) in self.spreads() {
            let x = axes.left + size as f32 * group + (pane as f32 + 0.9) * slot;
            let (colour, half) = (self.palette.panes[pane], (0.36 * slot).min(36.0));
            let [least, lower, median, upper, most] =
                [spread.least, spread.lower_quartile, spread.median, spread.upper_quartile, spread.most]
                    .map(|value| axes.y.at(value));
            let across = |y: f32, half: f32| [[x - half, y], [x + half, y]];
            shapes.extend(
                [[[x, least], [x, most]], across(least, half / 2.0), across(most, half / 2.0)]
                    .map(|line| Shape::line(line, 1.5, colour)),
            );
            let (fill, pen) = (Some(colour.mix(self.palette.paper, 130)), Some(Pen { width: 1.5, colour }));
            shapes.push(Shape::Rect {
                corner: [x - half, upper],
                size: [2.0 * half, (lower - upper).max(0.5)],
                radius: 0.0,
                fill,
                pen,
            });
            shapes.push(Shape::line(across(median, half), 2.5, self.palette.ink));
            shapes.push(self.below(&axes, x, 12.0, pane_letter(pane)).within(0.9 * slot).into());
        }
        for (index, size) in sizes.iter().enumerate() {
            shapes.push(
                self.below(&axes, axes.left + (index as f32 + 0.5) * group, 31.0, size.to_string())
                    .within(0.95 * group)
                    .into(),
            );
        }
        shapes.push(self.below(&axes, f32::midpoint(axes.left, axes.right), 52.0, "Pane and maze size (tiles)").into());
    }

    fn growth(&self, shapes: &mut Vec<Shape>, from: Point, to: Point) {
        let axes = self.axes(shapes, from, to, "Growth of the median", |spread| [spread.median; 2]);
        let tiles: Vec<f64> = self.sweep.plan.sizes().iter().map(|size| size.tiles() as f64).collect();
        let mut x = Scale::covering([tiles[0], tiles[tiles.len() - 1]], [axes.left, axes.right], false);
        // On two log scales, a power law is a straight line.
        if axes.y.is_log {
            x = Scale { values: [tiles[0] / 1.3, tiles[tiles.len() - 1] * 1.3], is_log: true, ..x };
        }
        let mut free_from = f32::MIN;
        for tick in if x.is_log { tiles.clone() } else { x.ticks() } {
            let label = self.below(&axes, x.at(tick), 16.0, tick_text(tick));
            shapes.push(Shape::line(
                [[label.at[0], axes.y.pixels[0]], [label.at[0], axes.y.pixels[0] + 5.0]],
                1.0,
                self.palette.soft_ink,
            ));
            if label.at[0] - label.width() / 2.0 > free_from {
                free_from = label.at[0] + label.width() / 2.0 + 6.0;
                shapes.push(label.into());
            }
        }
        for pane in 0..self.sweep.panes() {
            let own = self.spreads().filter(|&(_, of, _)| of == pane);
            let points: Vec<Point> =
                own.map(|(size, _, spread)| [x.at(tiles[size]), axes.y.at(spread.median)]).collect();
            let fill = self.palette.panes[pane];
            // Later panes get smaller dots, so that equal values all show.
            shapes.push(Shape::line(points.clone(), 2.5, fill));
            shapes.extend(points.into_iter().map(|centre| Shape::Circle { centre, radius: 6.0 - pane as f32, fill }));
        }
        shapes.push(self.below(&axes, f32::midpoint(axes.left, axes.right), 52.0, x.title("Tiles in the maze")).into());
    }
}
