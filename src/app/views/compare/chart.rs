//! Bars that compare the panes. They grow with the clock, so they give nothing away.

use egui::{Rect, Ui, vec2};

use crate::app::model::State;
use crate::app::widgets::theme::palette;
use crate::app::widgets::{announce, canvas};
use crate::picture::{Anchor, Picture, Rgb, Shape, Text};
use crate::scenario::pane_letter;
use crate::words::{cost_text, grouped};

const ROW: f32 = 24.0;
/// Past this, the shortest bar of steps would vanish on an even scale.
const GREATEST_RATIO: f64 = 30.0;

/// A bar's length and its label, once the pane has one.
type Bar = Option<(f64, String)>;

pub fn ui(ui: &mut Ui, state: &State) {
    let (rect, palette) = (ui.max_rect(), palette(ui));
    let pictures: Vec<Picture> = (0..state.scenario().panes.len()).filter_map(|pane| state.picture(pane)).collect();
    let column =
        |heading, fill, bar: fn(&Picture) -> Bar| (heading, fill, pictures.iter().map(bar).collect::<Vec<_>>());
    let mut columns: Vec<(&str, Rgb, Vec<Bar>)> = vec![
        column("STEPS", palette.flood.mix(palette.paper, 60), |picture| {
            Some((picture.steps().into(), grouped(picture.steps())))
        }),
        column("MEMORY", palette.frontier, |picture| Some((picture.memory().into(), grouped(picture.memory())))),
        column("LENGTH", palette.path, |picture| {
            picture.path().map(|path| (path.length().into(), grouped(path.length())))
        }),
    ];
    if pictures.iter().any(|picture| picture.maze.is_weighted()) {
        columns[2] = column("COST", palette.mud, |picture| {
            picture.path().map(|path| (path.cost.as_f64(), cost_text(path.cost)))
        });
    }

    let y = |row: usize| rect.top() + (row as f32 + 0.6) * ROW;
    let letter =
        |pane: usize| Text::new([rect.left(), y(pane + 1)], pane_letter(pane), 14.0, palette.ink).bold().into();
    let mut shapes: Vec<Shape> = (0..pictures.len()).map(letter).collect();
    let width = (rect.width() - 10.0) / columns.len() as f32;
    for (index, (heading, fill, bars)) in columns.into_iter().enumerate() {
        let left = rect.left() + 20.0 + index as f32 * width;
        let label = |row: usize, words: &str| {
            Text::new([left + width - 10.0, y(row + 1)], words, 13.5, palette.ink).anchored(Anchor::End)
        };
        let label_room = bars.iter().flatten().map(|(_, words)| label(0, words).width()).fold(28.0, f32::max);
        let values = || bars.iter().flatten().map(|bar| bar.0);
        let most = values().fold(1.0, f64::max);
        let is_log = index == 0 && most > GREATEST_RATIO * values().fold(most, f64::min).max(1.0);
        let title = format!("{heading}{}", if is_log { ", LOG" } else { "" });
        shapes.push(Text::new([left, y(0)], title, 12.0, palette.soft_ink).bold().within(width - 8.0).into());
        for (row, bar) in bars.iter().enumerate() {
            let (value, words) =
                bar.clone().unwrap_or((0.0, if pictures[row].is_finished() { "–" } else { "…" }.into()));
            let share = if is_log { value.ln_1p() / most.ln_1p() } else { value / most };
            let length = share as f32 * (width - 15.0 - label_room).max(6.0);
            shapes
                .extend([Shape::block([left, y(row + 1) - 7.0], [length, 14.0], 3.0, fill), label(row, &words).into()]);
            let cell = Rect::from_min_size([left, y(row + 1) - ROW / 2.0].into(), vec2(width, ROW));
            announce(
                ui,
                cell,
                (index, row),
                &format!("Chart of {}: {} {words}", heading.to_lowercase(), pane_letter(row)),
            );
        }
    }
    canvas::paint_shapes(ui.painter(), shapes);
}
