//! Linux, Windows and macOS: a native window, threads and real files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc::Receiver};
use std::time::{Duration, SystemTime};

use egui::{Context, IconData, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::Arrival;
use crate::error::Error;
pub use crate::grid::MAX_SIDE;
pub use crate::import::read_file as read_stored;
use crate::progress::Progress;

/// None beyond the exporter's own.
pub const MAX_PDF_TILES: usize = usize::MAX;
pub const CAN_QUIT: bool = true;
const NAME: &str = "mazerace";
/// eframe restores the window's last size and state over this many frames.
const SETTLING_FRAMES: u64 = 4;
/// Room for a title bar and a task bar, in points.
const SCREEN_FURNITURE: Vec2 = vec2(0.0, 90.0);

/// Returns when the window is closed.
pub fn run<A: eframe::App + 'static>(icon: IconData, app: impl FnOnce(&Context) -> A + 'static) -> Result<(), Error> {
    let viewport = ViewportBuilder::default().with_app_id(NAME).with_icon(icon);
    let viewport = viewport.with_inner_size([1600.0, 900.0]).with_min_inner_size([800.0, 420.0]);
    let options = eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    eframe::run_native(NAME, options, Box::new(|creation| Ok(Box::new(app(&creation.egui_ctx))))).map_err(|error| {
        let cause = if matches!(error, eframe::Error::WinitEventLoop(_)) {
            "there is no display".into()
        } else {
            error.to_string()
        };
        Error::new(format!("cannot open a window: {cause}. `mazerace run` works without one"))
    })
}

/// Call once a frame. eframe reopens a window that was closed in full screen the same way, and lets one be as high
/// as the whole monitor.
pub fn fit_to_screen(ctx: &Context) {
    if ctx.cumulative_frame_nr() >= SETTLING_FRAMES {
        return;
    }
    let (viewport, size) = (ctx.input(|input| input.viewport().clone()), ctx.content_rect().size());
    let room = viewport.monitor_size.map_or(size, |monitor| monitor - SCREEN_FURNITURE);
    if viewport.fullscreen == Some(true) {
        set_fullscreen(ctx, false);
    } else if viewport.maximized != Some(true) && size.min(room) != size {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size.min(room)));
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    ctx.request_repaint();
}

pub fn set_fullscreen(ctx: &Context, is_on: bool) {
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
}

pub fn spawn(_: Arc<Progress>, work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

pub fn wait<T>(result: &Receiver<T>, patience: Duration) -> Option<T> {
    result.recv_timeout(patience).ok()
}

/// On threads of its own, so that a race need not queue behind it.
pub fn run_apart<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    rayon::ThreadPoolBuilder::new().build().map_err(Error::new)?.install(work)
}

pub fn request_paste(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
}

/// Gives the words for the user. Only they know where their course has put the web build.
pub fn copy_link(ctx: &Context, fragment: &str) -> &'static str {
    let page = std::env::var("MAZERACE_PAGE").ok();
    ctx.copy_text(format!("{}{fragment}", page.as_deref().unwrap_or_default()));
    match page {
        Some(_) => "Copied the link.",
        None => "Copied the link. Paste it into mazerace, or after the address of a mazerace web page.",
    }
}

pub fn take_arrival(ctx: &Context) -> Option<Arrival> {
    ctx.input(|input| input.raw.dropped_files.first().map(|file| Arrival::Path(file.path().to_owned())))
}

/// Whether it has begun to ask for a file, which will arrive later. Here, the dialog answers at once.
pub fn ask_to_open() -> bool {
    false
}

pub fn file_dialog(folder: &Path, name: Option<&Path>) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_directory(folder);
    let Some(name) = name else { return dialog.pick_file() };
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    dialog.add_filter(&*extension, &[&extension]).set_file_name(name.to_string_lossy()).save_file()
}

pub fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    crate::export::save(path, write)
}

pub fn storage_folder() -> Option<PathBuf> {
    eframe::storage_dir(NAME)
}

pub fn write_stored(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    // If this fails, saving does too, and says why.
    path.parent().into_iter().for_each(|folder| _ = std::fs::create_dir_all(folder));
    save(path, |out| out.write_all(bytes))
}

pub fn remove_stored(path: &Path) {
    _ = std::fs::remove_file(path);
}

/// Each with when it was written.
pub fn list_stored(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?))).collect()
}
