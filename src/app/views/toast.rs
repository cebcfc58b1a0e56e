//! News, complaints and the progress of saving, floating over the bottom of the window.

use std::time::Duration;

use egui::{self, Align2, Context, Frame, Order, Ui};

use crate::app::actions::{Intent, Outbox};
use crate::app::model::State;
use crate::app::platform::TICK;
use crate::app::widgets::theme::{colour, palette};
use crate::app::widgets::{Named, progress_bar};

/// How long good news stays.
const LINGER: Duration = Duration::from_secs(7);

pub fn ui(ctx: &Context, state: &State, outbox: &mut Outbox) {
    if let Some((doing, progress)) = state.files.work_under_way() {
        ctx.request_repaint_after(TICK);
        return float(ctx, &doing, false, |ui| {
            progress_bar(ui, progress.fraction(), 160.0);
            if ui.button("Cancel").named("Cancel saving", "Stop, and leave no file").clicked() {
                outbox.send(Intent::StopSaving);
            }
        });
    }
    let Some(message) = &state.message else { return };
    match message.since.map(|since| LINGER.checked_sub(since.elapsed())) {
        Some(None) => return outbox.send(Intent::Dismiss),
        Some(Some(left)) => ctx.request_repaint_after(left),
        None => {}
    }
    float(ctx, &message.text, message.since.is_none(), |ui| {
        let tooltip = "For when the system's file dialog does not work";
        if state.files.unanswered.is_some() && ui.button("Type a path…").on_hover_text(tooltip).clicked() {
            outbox.send(Intent::TypePath);
        }
        if ui.button("×").named("Dismiss", "Hide this message").clicked() {
            outbox.send(Intent::Dismiss);
        }
    });
}

fn float(ctx: &Context, text: &str, is_bad: bool, controls: impl FnOnce(&mut Ui)) {
    let area =
        egui::Area::new(egui::Id::unique("toast")).order(Order::Tooltip).anchor(Align2::CENTER_BOTTOM, [0.0, -12.0]);
    area.show(ctx, |ui| {
        let fill = if is_bad { palette(ui).alert } else { palette(ui).calm };
        Frame::popup(ui.style()).fill(colour(fill)).inner_margin(10).show(ui, |ui| {
            let font = egui::TextStyle::Body.resolve(ui.style());
            let galley = ui.painter().layout(text.to_owned(), font, ui.visuals().text_color(), 720.0);
            ui.horizontal(|ui| {
                ui.label(galley);
                controls(ui);
            });
        });
    });
}
