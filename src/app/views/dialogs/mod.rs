//! What opens over the window.

mod check;
mod export;
mod help;
mod import;
mod path;
mod sheets;

use egui::Context;

use export::ExportDialog;

use crate::app::actions::{Intent, Outbox};
use crate::app::model::{Dialog, State};

#[derive(Default)]
pub struct Dialogs {
    check: Option<check::CheckDialog>,
    export: Option<ExportDialog>,
    import: Option<import::ImportDialog>,
    path: path::PathDialog,
}

impl Dialogs {
    pub fn is_busy(&self) -> bool {
        self.export.as_ref().is_some_and(ExportDialog::is_busy)
            || self.check.as_ref().is_some_and(check::CheckDialog::is_busy)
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
            Some(Dialog::Check(run)) => {
                self.check.get_or_insert_with(|| check::CheckDialog::new(run, state)).ui(ctx, run, state, outbox)
            }
            None => true,
        };
        if !stays_open {
            (self.check, self.export, self.import) = (None, None, None);
            outbox.send(Intent::CloseDialog);
        }
        state.files.prompt.iter().for_each(|prompt| self.path.ui(ctx, prompt, outbox));
    }
}
