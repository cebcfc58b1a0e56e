//! What opens over the window.

mod export;
mod help;
mod import;
mod path;

use egui::Context;

use export::ExportDialog;

use crate::app::actions::{Intent, Outbox};
use crate::app::model::{Dialog, State};

#[derive(Default)]
pub struct Dialogs {
    export: Option<ExportDialog>,
    import: Option<import::ImportDialog>,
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
            Some(Dialog::Import(imported)) => {
                self.import.get_or_insert_with(|| import::ImportDialog::new(ctx, imported)).ui(ctx, imported, outbox)
            }
            None => true,
        };
        if !stays_open {
            (self.export, self.import) = (None, None);
            outbox.send(Intent::CloseDialog);
        }
        state.files.prompt.iter().for_each(|prompt| self.path.ui(ctx, prompt, outbox));
    }
}
