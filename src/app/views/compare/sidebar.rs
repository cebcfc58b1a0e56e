//! The panel on the left: settings, drawing tools and the legend.

use egui::{RichText, ScrollArea, Sense, Ui, vec2};

use crate::app::actions::{BRUSHES, Command, EditCommand, Outbox};
use crate::app::model::{Brush, State};
use crate::app::widgets::settings::SizeAndSeed;
use crate::app::widgets::theme::palette;
use crate::app::widgets::{canvas, command_button, heading, offer, settings, share_of_width};
use crate::picture::{CostScale, LegendEntry, Text};

pub fn ui(ui: &mut Ui, size_and_seed: &mut SizeAndSeed, state: &State, outbox: &mut Outbox) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        heading(ui, "MAZE");
        if let Some(imported) = state.import() {
            ui.label(RichText::new(imported.summary(state.scenario())).small());
        }
        offer(ui, EditCommand::Reread, state, outbox);
        offer(ui, EditCommand::GeneratedMaze, state, outbox);
        size_and_seed.ui(ui, state, outbox);
        settings::race(ui, state.scenario(), outbox);
        offer(ui, EditCommand::SameGenerator, state, outbox);

        heading(ui, "DRAW");
        let half = share_of_width(ui, 2);
        for pair in
            BRUSHES.chunks(2).chain([&[EditCommand::EmptyField, EditCommand::ClearWalls].map(Command::Edit)[..]])
        {
            ui.horizontal(|ui| {
                ui.spacing_mut().button_padding.x = 3.0;
                pair.iter().for_each(|&command| command_button(ui, command, half, state, outbox));
            });
            if pair.contains(&EditCommand::Mud.into()) && state.brush == Some(Brush::Mud) {
                settings::mud_cost(ui, state, outbox);
            }
        }
        offer(ui, EditCommand::RemoveDrawing, state, outbox);
        offer(ui, EditCommand::ResetEnds, state, outbox);

        if let Some(replay) = &state.racer.replay {
            heading(ui, "LEGEND");
            legend(ui, &replay.costs, &LegendEntry::all_for(replay, state.look));
            state.look.labels_key().into_iter().for_each(|key| _ = ui.label(RichText::new(key).small().weak()));
        }
    });
}

/// Two entries to a row, or one long one.
fn legend(ui: &mut Ui, costs: &CostScale, keys: &[LegendEntry]) {
    let palette = palette(ui);
    let (long, short): (Vec<LegendEntry>, Vec<LegendEntry>) = keys.iter().partition(|key| key.label().len() > 8);
    ui.spacing_mut().item_spacing.y = 3.0;
    for row in short.chunks(2).chain(long.chunks(1)) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
        for (column, key) in row.iter().enumerate() {
            let [x, y] = [rect.left() + column as f32 * 0.52 * rect.width(), rect.center().y];
            let label = Text::new([x + 23.0, y], key.label(), 14.0, palette.ink);
            canvas::paint_shapes(
                ui.painter(),
                key.swatch([x + 9.0, y], 15.0, costs, palette).into_iter().chain([label.into()]),
            );
        }
    }
}
