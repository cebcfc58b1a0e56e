//! Asks for a typed path, and asks before overwriting.

use egui::{Context, Key, Ui};

use crate::app::actions::{Intent, Outbox};
use crate::app::model::Prompt;
use crate::app::widgets::{Named, choice, dialog, select_all, text_field};

#[derive(Default)]
pub struct PathDialog {
    /// `None` until the field has the keyboard.
    typed: Option<String>,
}

impl PathDialog {
    pub fn ui(&mut self, ctx: &Context, prompt: &Prompt, outbox: &mut Outbox) {
        let (Prompt::Path(path, _) | Prompt::Overwrite(path, _)) = prompt;
        let is_new = self.typed.is_none();
        let mut typed = self.typed.take().unwrap_or_else(|| path.display().to_string());
        let response = match prompt {
            Prompt::Path(_, request) => dialog(ctx, "Type a file's path", |ui| {
                let field = text_field(ui, &mut typed, 560.0, false).named("Path", "The file's folder and name");
                if is_new {
                    field.request_focus();
                    select_all(ui, &field, &typed);
                }
                let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                buttons(ui, if request.is_some() { "Save file" } else { "Open file" }).or(entered.then_some(true))
            }),
            Prompt::Overwrite(..) => dialog(ctx, "Replace the file?", |ui| {
                ui.set_width(460.0);
                ui.label(format!("{typed} exists already."));
                buttons(ui, "Replace")
            }),
        };
        match response.inner.or(response.should_close().then_some(false)) {
            Some(goes_ahead) => outbox.send(Intent::Answer(goes_ahead.then_some(typed))),
            None => self.typed = (response.is_top_modal && (!is_new || ctx.text_edit_focused())).then_some(typed),
        }
    }
}

/// Whether to go ahead, once a button is clicked.
fn buttons(ui: &mut Ui, verb: &str) -> Option<bool> {
    ui.add_space(6.0);
    let row = ui.horizontal(|ui| {
        let yes = choice(ui, verb, true, 100.0).on_hover_text("Go ahead").clicked();
        let no = choice(ui, "Cancel", false, 100.0).on_hover_text("Change nothing (Esc)").clicked();
        (yes || no).then_some(yes)
    });
    row.inner
}
