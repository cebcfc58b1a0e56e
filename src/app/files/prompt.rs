//! Asks for a path where the system has no file dialog, and asks before overwriting.

use std::path::{Path, PathBuf};

use egui::{Context, Key, Ui};

use super::SaveRequest;
use crate::app::widgets::{Named, choice, dialog, select_all, text_field};

pub enum Prompt {
    /// To save the request or, with none, to open a file.
    Path {
        typed: String,
        request: Option<SaveRequest>,
        is_new: bool,
    },
    Overwrite(SaveRequest, PathBuf),
}

pub enum Answer {
    Waiting(Prompt),
    Open(PathBuf),
    Save(SaveRequest, PathBuf),
    Cancelled,
}

impl Prompt {
    pub fn path(suggestion: &Path, request: Option<SaveRequest>) -> Self {
        Self::Path { typed: suggestion.display().to_string(), request, is_new: true }
    }

    /// A relative path starts from `folder`.
    pub fn ui(self, ctx: &Context, folder: &Path) -> Answer {
        match self {
            Self::Path { mut typed, request, is_new } => {
                let verb = if request.is_some() { "Save file" } else { "Open file" };
                let response = dialog(ctx, "Type a file's path", |ui| {
                    let field = text_field(ui, &mut typed, 560.0, false).named("Path", "The file's folder and name");
                    if is_new {
                        field.request_focus();
                        select_all(ui, &field, &typed);
                    }
                    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                    buttons(ui, verb).or(entered.then_some(true))
                });
                let is_new = !response.is_top_modal || is_new && !ctx.text_edit_focused();
                match (response.inner.or(response.should_close().then_some(false)), request) {
                    (None, request) => Answer::Waiting(Self::Path { typed, request, is_new }),
                    (Some(false), _) => Answer::Cancelled,
                    (Some(true), None) => Answer::Open(resolve(&typed, folder)),
                    (Some(true), Some(request)) => {
                        let path = resolve(&typed, folder);
                        match if path.is_dir() { path.join(request.file_name()) } else { request.complete(&path) } {
                            path if path.exists() => Answer::Waiting(Self::Overwrite(request, path)),
                            path => Answer::Save(request, path),
                        }
                    }
                }
            }
            Self::Overwrite(request, path) => {
                let response = dialog(ctx, "Replace the file?", |ui| {
                    ui.set_width(460.0);
                    ui.label(format!("{} exists already.", path.display()));
                    buttons(ui, "Replace")
                });
                match response.inner.or(response.should_close().then_some(false)) {
                    None => Answer::Waiting(Self::Overwrite(request, path)),
                    Some(true) => Answer::Save(request, path),
                    Some(false) => Answer::Waiting(Self::path(&path, Some(request))),
                }
            }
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

/// File managers copy paths with quotes, and people type `~` for their home.
fn resolve(typed: &str, folder: &Path) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(path),
    }
}
