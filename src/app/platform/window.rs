//! The native window.

use std::path::PathBuf;

use egui::{ColorImage, Context, IconData, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::FileDialog;
use crate::error::Error;
use crate::export::Pixels;

const NAME: &str = "mazerace";
/// eframe restores the window's last size and state over this many frames.
const SETTLING_FRAMES: u64 = 4;
/// Room for a title bar and a task bar, in points.
const SCREEN_FURNITURE: Vec2 = vec2(0.0, 90.0);

/// What the model may ask of the window, from any thread.
#[derive(Clone)]
pub struct Host {
    pub(super) ctx: Context,
    pub file_dialog: Option<FileDialog>,
}

impl Host {
    pub fn new(ctx: &Context, file_dialog: Option<FileDialog>) -> Self {
        Self { ctx: ctx.clone(), file_dialog }
    }

    /// Asks for another frame.
    pub fn wake_after(&self, delay: std::time::Duration) {
        self.ctx.request_repaint_after(delay);
    }

    pub fn copy_picture(&self, pixels: &Pixels) {
        self.ctx.copy_image(image_of(pixels));
    }

    pub fn close(&self) {
        self.ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    /// Keeps the window open, and says whether it was about to close.
    pub fn put_off_closing(&self) -> bool {
        let is_closing = self.ctx.input(|input| input.viewport().close_requested());
        if is_closing {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        is_closing
    }
}

pub fn image_of(pixels: &Pixels) -> ColorImage {
    ColorImage::from_rgba_premultiplied([pixels.width as usize, pixels.height as usize], &pixels.rgba)
}

pub fn storage_folder() -> Option<PathBuf> {
    eframe::storage_dir(NAME)
}

/// Returns when the window is closed.
pub fn run<A: eframe::App + 'static>(icon: IconData, app: impl FnOnce(&Context) -> A) -> Result<(), Error> {
    let viewport = ViewportBuilder::default().with_app_id(NAME).with_icon(icon);
    let viewport = viewport.with_inner_size([1600.0, 900.0]).with_min_inner_size([800.0, 420.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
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
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(false));
    } else if viewport.maximized != Some(true) && size.min(room) != size {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size.min(room)));
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    ctx.request_repaint();
}
