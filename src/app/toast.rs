//! News, complaints and the progress of saving, floating over the bottom of the window.

use std::time::Duration;

use egui::{self, Align2, Context, Frame, Order, Ui};

use super::theme::{colour, palette};
use super::widgets::{Named, command_button, progress_bar};
use super::{Files, Intent, Outbox, State, job::TICK};

/// How long good news stays.
const LINGER: Duration = Duration::from_secs(7);

pub fn ui(ctx: &Context, state: &State, files: &Files, outbox: &mut Outbox) {
    if let Some((doing, progress)) = files.work_under_way() {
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
        message.offer.into_iter().for_each(|command| command_button(ui, command, 0.0, state, outbox));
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
