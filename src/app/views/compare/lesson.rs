//! A scenario's title, notes and question, above the panes.

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui};

use crate::app::actions::{LessonCommand, Outbox};
use crate::app::model::{Origin, State};
use crate::app::widgets::theme::{bold, colour, palette};
use crate::app::widgets::{Named, bind, panel_frame};

pub fn ui(ui: &mut Ui, state: &State, outbox: &mut Outbox) {
    let (scenario, palette) = (state.scenario(), palette(ui));
    if [&scenario.title, &scenario.notes, &scenario.question].iter().all(|text| text.is_empty()) {
        return;
    }
    let scale = if state.presenting { (ui.available_width() / 700.0).clamp(1.25, 1.7) } else { 1.0 };
    let tallest = 0.36 * ui.available_height();
    panel_frame(palette.paper, 14, 8).corner_radius(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if !state.presenting {
                    buttons(ui, state, outbox);
                }
                let title = Label::new(RichText::new(&scenario.title).font(bold(19.0 * scale))).truncate();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
            });
        });
        ScrollArea::vertical().max_height(tallest).show(ui, |ui| {
            if !scenario.notes.is_empty() {
                ui.label(RichText::new(&scenario.notes).size(15.0 * scale));
            }
            if !scenario.question.is_empty() {
                ui.label(RichText::new(&scenario.question).font(bold(15.5 * scale)).color(colour(palette.accent)));
            }
        });
    });
}

/// From right to left.
fn buttons(ui: &mut Ui, state: &State, outbox: &mut Outbox) {
    if ui.button("×").named("Remove the text", "Keep the race, without its title, notes and question").clicked() {
        outbox.edit(None, |scenario| (scenario.title, scenario.notes, scenario.question) = Default::default());
    }
    if state.origin != Origin::Nowhere {
        bind(ui.button("Next"), LessonCommand::Next, outbox);
        bind(ui.button("Previous"), LessonCommand::Previous, outbox);
    }
}
