//! Asks for a path where the system has no file dialog, and asks before overwriting.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, Key, Ui};

use super::Parcel;
use crate::app::widgets::{Named, choice, dialog, select_all, text_field};

pub enum Prompt {
    /// To save the parcel or, with none, to open a file.
    Path {
        typed: String,
        parcel: Option<Parcel>,
        is_new: bool,
    },
    Overwrite(Parcel, PathBuf),
}

pub enum Answer {
    Waiting(Prompt),
    Open(PathBuf),
    Save(Parcel, PathBuf),
    Cancelled,
}

impl Prompt {
    pub fn path(suggestion: &Path, parcel: Option<Parcel>) -> Self {
        Self::Path { typed: suggestion.display().to_string(), parcel, is_new: true }
    }

    /// A relative path starts from `folder`.
    pub fn ui(self, ctx: &Context, folder: &Path) -> Answer {
        match self {
            Self::Path { mut typed, parcel, is_new } => {
                let verb = if parcel.is_some() { "Save file" } else { "Open file" };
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
                match (response.inner.or(response.should_close().then_some(false)), parcel) {
                    (None, parcel) => Answer::Waiting(Self::Path { typed, parcel, is_new }),
                    (Some(false), _) => Answer::Cancelled,
                    (Some(true), None) => Answer::Open(resolve(&typed, folder)),
                    (Some(true), Some(parcel)) => {
                        let path = resolve(&typed, folder);
                        match if path.is_dir() { path.join(parcel.file_name()) } else { parcel.complete(&path) } {
                            path if path.exists() => Answer::Waiting(Self::Overwrite(parcel, path)),
                            path => Answer::Save(parcel, path),
                        }
                    }
                }
            }
            Self::Overwrite(parcel, path) => {
                let response = dialog(ctx, "Replace the file?", |ui| {
                    ui.set_width(460.0);
                    ui.label(format!("{} exists already.", path.display()));
                    buttons(ui, "Replace")
                });
                match response.inner.or(response.should_close().then_some(false)) {
                    None => Answer::Waiting(Self::Overwrite(parcel, path)),
                    Some(true) => Answer::Save(parcel, path),
                    Some(false) => Answer::Waiting(Self::path(&path, Some(parcel))),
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
