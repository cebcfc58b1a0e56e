//! The window, as the model sees it.

use egui::{ColorImage, Context, ViewportCommand};

use super::{FileDialog, system};
use crate::export::Pixels;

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

    /// Gives the words for the user.
    pub fn copy_link(&self, fragment: &str) -> &'static str {
        system::copy_link(&self.ctx, fragment)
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
