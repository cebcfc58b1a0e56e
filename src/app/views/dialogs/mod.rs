//! What opens over the window.

mod export;
mod help;
mod path;

use egui::Context;

use export::ExportDialog;

use crate::app::actions::{Intent, Outbox};
use crate::app::model::{Dialog, State};

#[derive(Default)]
pub struct Dialogs {
    export: Option<ExportDialog>,
    path: path::PathDialog,
}

impl Dialogs {
    pub fn is_busy(&self) -> bool {
        self.export.as_ref().is_some_and(ExportDialog::is_busy)
    }

    pub fn ui(&mut self, ctx: &Context, state: &State, outbox: &mut Outbox) {
        let stays_open = match &state.dialog {
            Some(Dialog::Help) => help::ui(ctx),
            Some(Dialog::Export(figure)) => {
                self.export.get_or_insert_with(|| ExportDialog::new((**figure).clone())).ui(ctx, state, outbox)
            }
            None => true,
        };
        if !stays_open {
            self.export = None;
            outbox.send(Intent::CloseDialog);
        }
        state.files.prompt.iter().for_each(|prompt| self.path.ui(ctx, prompt, outbox));
    }
}
