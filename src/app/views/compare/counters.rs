//! The numbers under a maze.

use egui::{Rect, Ui, vec2};

use crate::app::widgets::theme::palette;
use crate::app::widgets::{announce, canvas};
use crate::picture::{Palette, Picture, Text};
use crate::scenario::pane_letter;
use crate::words::grouped;

fn texts(name: &str, value: &str, scale: f32, palette: &Palette) -> [Text; 2] {
    [
        Text::new([0.0; 2], name, 13.5 * scale, palette.soft_ink),
        Text::new([0.0; 2], value, 18.0 * scale, palette.ink).bold(),
    ]
}

/// The room for a name and for its value, which does not change as the value grows.
fn widths(picture: &Picture, name: &str, value: &str, scale: f32) -> [f32; 2] {
    let widest = grouped(picture.maze.grid.size().tiles() as u64 / 2);
    let [name, value] = texts(name, value, scale, &Palette::LIGHT);
    [name.width() + 5.0 * scale, value.width().max(Text { text: widest, ..value }.width()) + 12.0 * scale]
}

/// What the counters of its search need, side by side on one line.
pub fn inline_width(picture: &Picture, scale: f32) -> f32 {
    picture.counter_names().iter().flat_map(|name| widths(picture, name, "", scale)).sum()
}

/// One under the other, beside a maze.
pub fn column(ui: &Ui, rect: Rect, picture: &Picture, scale: f32) {
    let counters = picture.counters();
    let height = (rect.height() / counters.len() as f32).min(44.0 * scale);
    let scale = scale.min(height / 34.0);
    for (place, (name, value)) in counters.iter().enumerate() {
        let cell = Rect::from_min_size(rect.min + vec2(0.0, place as f32 * height), vec2(rect.width(), height));
        let texts = texts(name, value, scale, palette(ui)).into_iter().zip([8.0, 25.0]);
        let placed = texts.map(|(text, drop)| {
            Text { at: [cell.left(), cell.top() + drop * scale], ..text }.within(cell.width()).into()
        });
        canvas::paint_shapes(ui.painter(), placed);
        describe(ui, cell, picture, name, value);
    }
}

fn describe(ui: &Ui, rect: Rect, picture: &Picture, name: &str, value: &str) {
    announce(ui, rect, name, &format!("{}: {name} {value}", pane_letter(picture.run.pane)))
        .on_hover_text(meaning(name));
}

/// `stacked` puts each name above its value.
pub fn ui(ui: &Ui, row: Rect, picture: &Picture, scale: f32, stacked: bool) {
    let counters = picture.counters();
    let span = |name: &str, value: &str| {
        let [name, value] = widths(picture, name, value, scale);
        if stacked { (name + 8.0).max(value) } else { name + value }
    };
    let squeeze = (row.width() / counters.iter().map(|(name, value)| span(name, value)).sum::<f32>()).min(1.0);
    let [mut x, y] = [row.left(), row.center().y + 1.0];
    for (name, value) in &counters {
        let [label, number] = texts(name, value, scale * squeeze, palette(ui));
        let places = if stacked {
            [[x, y - 10.0 * scale], [x, y + 8.0 * scale]]
        } else {
            [[x, y + scale], [x + widths(picture, name, value, scale)[0] * squeeze, y]]
        };
        canvas::paint_shapes(
            ui.painter(),
            [label, number].into_iter().zip(places).map(|(text, at)| Text { at, ..text }.into()),
        );
        let rect = Rect::from_x_y_ranges(x..=x + span(name, value) * squeeze, row.y_range());
        describe(ui, rect, picture, name, value);
        x = rect.right();
    }
}

fn meaning(counter: &str) -> &'static str {
    match counter {
        "Steps" => "Tiles expanded, or a walker's moves. Start and goal count, unless the rules say otherwise",
        "Memory" => {
            "The most tiles that it has had to hold: all that it reached, or just its path if it forgets the rest"
        }
        "Trail" => "Tiles of the walk so far, with its loops erased",
        "Bound" => "The greatest g + h that this round of the search accepts",
        "Path length" => "Moves from start to goal",
        "Cost" => "1 for a straight move and √2 for a diagonal, times the cost of the tile entered",
        "Frontier" => "Tiles waiting in the queue or heap",
        "Stack" => "Tiles on the stack. In a recursive search, they are the path from the start to here",
        "Limit" => "How far this round of the search may go",
        "Reopened" => "Times that an expanded tile went back into the frontier",
        "Walls opened" => "Walls that parted two sets",
        "Kept" => "Walls that were tested, and had one set on both sides",
        "Sets" => "Groups of cells not yet joined to each other",
        _ => "Carves, moves, backtracks, wall tests, splits or rows so far",
    }
}
