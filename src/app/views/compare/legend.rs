//! The legend: in the settings panel, or along the bottom when presenting.

use egui::{RichText, Sense, Ui, vec2};

use crate::app::model::State;
use crate::app::widgets::theme::palette;
use crate::app::widgets::{announce, canvas};
use crate::picture::{LegendEntry, Shape, Text};

fn entries(state: &State) -> Vec<LegendEntry> {
    let panes: Vec<usize> =
        (0..state.scenario().panes.len()).filter(|&pane| !state.enlarged || pane == state.selected).collect();
    LegendEntry::all_for(&Vec::from_iter(panes.into_iter().filter_map(|pane| state.picture(pane))), state.look)
}

/// Its sample and its label, from a point at the left. Gives where they end.
fn paint(ui: &Ui, state: &State, entry: LegendEntry, [x, y]: [f32; 2], size: f32) -> f32 {
    let (label, palette) = (Text::new([x + 1.55 * size, y], entry.label(), size, palette(ui).ink), palette(ui));
    let end = label.at[0] + label.width();
    let swatch = state
        .racer
        .replay
        .iter()
        .flat_map(|replay| entry.swatch([x + 0.6 * size, y], 1.07 * size, state.look, &replay.costs, palette));
    canvas::paint_shapes(ui.painter(), swatch.chain([Shape::from(label)]));
    end
}

/// Two entries to a row, or one long one.
pub fn column(ui: &mut Ui, state: &State) {
    let (long, short): (Vec<LegendEntry>, Vec<LegendEntry>) =
        entries(state).iter().partition(|entry| entry.label().len() > 8);
    ui.spacing_mut().item_spacing.y = 3.0;
    for row in short.chunks(2).chain(long.chunks(1)) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
        for (column, &entry) in row.iter().enumerate() {
            paint(ui, state, entry, [rect.left() + column as f32 * 0.52 * rect.width(), rect.center().y], 14.0);
        }
    }
    state.look.labels_key().into_iter().for_each(|key| _ = ui.label(RichText::new(key).small().weak()));
}

/// As many lines as it takes, so that the type stays large.
pub fn lines(ui: &mut Ui, state: &State, size: f32) {
    let (entries, key) = (entries(state), state.look.labels_key());
    let width = |words: &str| Text::new([0.0; 2], words, size, palette(ui).ink).width();
    let rooms: Vec<f32> =
        entries.iter().map(|entry| width(&entry.label()) + 1.55 * size).chain(key.map(width)).collect();
    let (mut x, mut row) = (f32::MAX, ui.max_rect());
    ui.spacing_mut().item_spacing.y = 0.0;
    for (place, room) in rooms.into_iter().enumerate() {
        if x + room > row.right() {
            row = ui.allocate_exact_size(vec2(ui.available_width(), 1.5 * size), Sense::hover()).0;
            x = row.left();
        }
        let at = [x, row.center().y];
        match entries.get(place) {
            Some(&entry) => x = paint(ui, state, entry, at, size) + 0.9 * size,
            None => {
                canvas::paint_shapes(ui.painter(), key.map(|key| Text::new(at, key, size, palette(ui).soft_ink).into()))
            }
        }
    }
    let labels: Vec<String> = entries.iter().map(|entry| entry.label()).collect();
    announce(ui, row, "legend", &format!("Legend: {}", labels.join(", ")));
}
