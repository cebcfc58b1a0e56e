//! What is on screen. A view reads the state and emits intents, and keeps only what no one else needs.

mod compare;
mod dialogs;
mod lab;
mod play;
mod toast;
mod top_bar;

use egui::Ui;

use crate::app::actions::{Outbox, ViewCommand};
use crate::app::model::{State, Tab};

#[derive(Default)]
pub struct Views {
    pub compare: compare::Compare,
    lab: lab::Lab,
    play: play::PlayTab,
    dialogs: dialogs::Dialogs,
}

impl Views {
    pub fn is_busy(&self) -> bool {
        self.compare.is_busy() || self.lab.is_busy() || self.dialogs.is_busy()
    }

    pub fn ui(&mut self, ui: &mut Ui, state: &State, takes_keys: bool, outbox: &mut Outbox) {
        self.lab.poll();
        if state.is_blank {
            let screen = ui.allocate_rect(ui.max_rect(), egui::Sense::click()).accessible_name("Blank screen");
            ui.painter().rect_filled(screen.rect, 0, egui::Color32::BLACK);
            if screen.clicked() {
                outbox.run(ViewCommand::Blank.into());
            }
            return;
        }
        if !state.presenting {
            top_bar::ui(ui, state, outbox);
        }
        match state.tab {
            Tab::Compare => self.compare.ui(ui, state, outbox),
            Tab::Lab => self.lab.ui(ui, state, outbox),
            Tab::Play => self.play.ui(ui, state, takes_keys, outbox),
        }
        self.dialogs.ui(ui.ctx(), state, outbox);
        toast::ui(ui.ctx(), state, outbox);
    }
}
