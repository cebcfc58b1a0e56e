//! The panel on the left: settings, drawing tools and the legend.

use egui::{RichText, ScrollArea, Ui};

use crate::app::actions::{BRUSHES, Command, EditCommand, Outbox};
use crate::app::model::{Brush, State};
use crate::app::widgets::settings::SizeAndSeed;
use crate::app::widgets::{command_button, heading, offer, settings, share_of_width};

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

        if state.racer.replay.is_some() {
            heading(ui, "LEGEND");
            super::legend::column(ui, state);
        }
    });
}
