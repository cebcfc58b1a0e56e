//! Opening, saving and the clipboard. The work is done off the UI thread, and ends in a report.

mod prompt;
mod recent;
mod save_request;
mod store;

use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{ColorImage, Context, Event, ViewportCommand};

use prompt::{Answer, Prompt};
pub use recent::Recent;
pub use save_request::SaveRequest;
pub use store::Store;

use super::{Intent, Origin, Outbox, job::Job};
use crate::error::Error;
use crate::export::{self, Figure, Kind, Pixels};
use crate::import::{self, Opened};
use crate::picture::Replay;
use crate::progress::Progress;

/// Where the system has no file dialog, asking for one gives "cancelled" sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// Asks the system for a file to open or, given a name, to save. It gives `None` for a failure as for Cancel.
pub type FileDialog = fn(folder: &Path, name: Option<&Path>) -> Option<PathBuf>;

pub fn system_dialog(folder: &Path, name: Option<&Path>) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_directory(folder);
    let Some(name) = name else { return dialog.pick_file() };
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    dialog.add_filter(&*extension, &[&extension]).set_file_name(name.to_string_lossy()).save_file()
}

pub struct Files {
    dialog: Option<FileDialog>,
    /// What to ask, should the user choose to type the path that the system's dialog did not give.
    unanswered: Option<Prompt>,
    folder: PathBuf,
    prompt: Option<Prompt>,
    opening: Option<Job<Intent>>,
    /// Each with what it is doing.
    saving: Vec<(String, Job<String>)>,
    /// The user has asked to quit, and the window waits for the saves.
    is_closing: bool,
}

impl Files {
    pub fn new(dialog: Option<FileDialog>) -> Self {
        // A program started from a desktop menu may begin in the root folder.
        let here = std::env::current_dir().ok().filter(|folder| folder.parent().is_some());
        let folder = here.or_else(std::env::home_dir).unwrap_or_default();
        Self { dialog, unanswered: None, folder, prompt: None, opening: None, saving: Vec::new(), is_closing: false }
    }

    pub fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.opening.is_some() || !self.saving.is_empty()
    }

    pub fn work_under_way(&self) -> Option<(String, &Progress)> {
        let then = if self.is_closing { ", then closing" } else { "" };
        self.saving.first().map(|(doing, job)| (format!("{doing}{then}"), &*job.progress))
    }

    pub fn poll(&mut self, outbox: &mut Outbox) {
        Job::take(&mut self.opening)
            .into_iter()
            .for_each(|opened| outbox.send(opened.unwrap_or_else(|error| Intent::Report(Err(error)))));
        self.saving.retain(|(_, job)| {
            let Some(report) = job.wait(Duration::ZERO) else { return true };
            // The window stays, so that a failure can be read.
            self.is_closing &= report.is_ok();
            outbox.send(Intent::Report(report));
            false
        });
    }

    /// Call once a frame, after the reports are in. Puts off closing the window until all is saved.
    pub fn close_when_saved(&mut self, ctx: &Context) {
        if self.saving.is_empty() {
            if std::mem::take(&mut self.is_closing) {
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        } else if ctx.input(|input| input.viewport().close_requested()) {
            self.is_closing = true;
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    /// Cancels the save on show, and with it any wish to close.
    pub fn stop_saving(&mut self) {
        self.is_closing = false;
        if let Some((doing, job)) = self.saving.first_mut() {
            job.progress.cancel();
            *doing = "Cancelling".into();
        }
    }

    /// Lets saves end before the program does, where closing could not be put off.
    pub fn finish(&mut self) {
        let failures = self.saving.drain(..).filter_map(|(_, job)| job.wait(Duration::MAX)?.err());
        failures.for_each(|error| error.report());
    }

    pub fn ui(&mut self, ctx: &Context) {
        let Some(prompt) = self.prompt.take() else { return };
        match prompt.ui(ctx, &self.folder) {
            Answer::Waiting(prompt) => self.prompt = Some(prompt),
            Answer::Open(path) => self.open(ctx, path),
            Answer::Save(request, path) => self.save(ctx, request, path),
            Answer::Cancelled => {}
        }
    }

    /// Asks where to save the request or, with none, what to open. Says whether that is still unanswered.
    pub fn ask(&mut self, ctx: &Context, request: Option<SaveRequest>) -> bool {
        let (name, began) = (request.as_ref().map(|request| PathBuf::from(request.file_name())), Instant::now());
        match (self.dialog.and_then(|dialog| dialog(&self.folder, name.as_deref())), request) {
            (Some(path), None) => self.open(ctx, path),
            // The system has asked about overwriting the name that it returned, but not about a longer one.
            (Some(path), Some(request)) => match request.complete(&path) {
                longer if longer != path && longer.exists() => self.prompt = Some(Prompt::Overwrite(request, longer)),
                path => self.save(ctx, request, path),
            },
            (None, request) => {
                self.unanswered = Some(Prompt::path(&self.folder.join(name.unwrap_or_default()), request));
                if began.elapsed() > QUICKEST_CANCEL {
                    return true;
                }
                self.ask_for_typed_path();
            }
        }
        false
    }

    pub fn ask_for_typed_path(&mut self) {
        self.prompt = self.unanswered.take();
    }

    /// Lets go of what was to be saved, which may be a whole race.
    pub fn withdraw_offer(&mut self) {
        self.unanswered = None;
    }

    fn remember_folder(&mut self, path: &Path) {
        if let Some(folder) = path.parent().filter(|folder| folder.is_dir()) {
            self.folder = folder.to_owned();
        }
    }

    fn save(&mut self, ctx: &Context, request: SaveRequest, path: PathBuf) {
        self.remember_folder(&path);
        let doing = format!("Saving {}", path.file_name().unwrap_or_default().display());
        let job = Job::spawn(ctx, move |progress| {
            let saved = export::save(&path, |out| {
                (request.write)(out, progress)?;
                progress.check_io()
            });
            match saved {
                Err(_) if progress.is_cancelled() => Ok("Cancelled. Nothing was written.".into()),
                saved => saved.map(|()| {
                    format!(
                        "Saved {}{}",
                        path.display(),
                        request.warning.map_or(String::new(), |text| format!("\n{text}"))
                    )
                }),
            }
        });
        self.saving.push((doing, job));
    }

    pub fn copy_picture(&mut self, ctx: &Context, replay: Arc<Replay>, figure: Figure) {
        let clipboard = ctx.clone();
        let job = Job::spawn(ctx, move |progress| {
            let pixels = match figure.pixels(&replay, 0, progress) {
                _ if progress.is_cancelled() => return Ok("Cancelled.".into()),
                pixels => pixels.map_err(Error::new)?,
            };
            clipboard.copy_image(image_of(&pixels));
            Ok(format!("Copied the picture, {}×{} pixels.", pixels.width, pixels.height))
        });
        self.saving.push(("Copying the picture".into(), job));
    }

    pub fn open(&mut self, ctx: &Context, path: PathBuf) {
        if path.exists() {
            self.remember_folder(&path);
        }
        self.read(ctx, Origin::File(path.clone()), move || import::open(&path, None));
    }

    /// Leaves the folder for saving as it is.
    pub fn open_recent(&mut self, ctx: &Context, path: PathBuf) {
        self.read(ctx, Origin::Nowhere, move || import::open(&path, None));
    }

    fn read(&mut self, ctx: &Context, origin: Origin, read: impl FnOnce() -> Result<Opened, Error> + Send + 'static) {
        self.opening = Some(Job::spawn(ctx, move |_| {
            let opened = read()?;
            let advice = if let Opened::Maze(imported) = &opened { imported.advice([None; 2]) } else { None };
            Ok(Intent::Open(opened, origin, advice))
        }));
    }

    pub fn read_drops_and_pastes(&mut self, ctx: &Context) {
        if let Some(path) = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.open(ctx, path);
        }
        let is_paste = |event: &&Event| matches!(event, Event::Paste(_) | Event::PasteImage(_));
        let Some(paste) =
            ctx.input(|input| input.events.iter().find(is_paste).cloned()).filter(|_| !ctx.text_edit_focused())
        else {
            return;
        };
        self.read(ctx, Origin::Nowhere, move || {
            let mut bytes = Vec::new();
            match paste {
                Event::Paste(text) => bytes = text.into(),
                Event::PasteImage(image) => {
                    let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
                    let pixels = Pixels { width: image.width() as u32, height: image.height() as u32, rgba };
                    pixels.write_png(&mut bytes, None, &Progress::default()).map_err(Error::new)?;
                }
                _ => {}
            }
            import::read_bytes(&bytes, None).map_err(|error| error.about("The clipboard"))
        });
    }
}

pub fn image_of(pixels: &Pixels) -> ColorImage {
    ColorImage::from_rgba_premultiplied([pixels.width as usize, pixels.height as usize], &pixels.rgba)
}

/// The next (1) or previous (-1) scenario file in the same folder, by name, wrapping round.
pub fn neighbour(file: &Path, by: isize) -> Option<PathBuf> {
    let file = path::absolute(file).ok()?;
    let entries = file.parent()?.read_dir().ok()?.filter_map(|entry| Some(entry.ok()?.path()));
    let mut files: Vec<PathBuf> =
        entries.filter(|path| *path != file && Kind::of(path, &[Kind::Toml]).is_ok()).collect();
    // Lesson 10 comes after lesson 9.
    let key = |path: &PathBuf| {
        let name = path.to_string_lossy().to_lowercase();
        let parts = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        parts.map(|part| (part[0].is_ascii_digit().then_some(part.len()), part.to_vec())).collect::<Vec<_>>()
    };
    files.sort_by_cached_key(key);
    let after = files.partition_point(|other| key(other) < key(&file)) as isize;
    files.get((after + by.min(0)).checked_rem_euclid(files.len() as isize)? as usize).cloned()
}
