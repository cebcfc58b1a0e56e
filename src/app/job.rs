//! Work on another thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use eframe::egui::Context;

use crate::progress::Progress;

/// How often a progress bar is redrawn.
pub const TICK: Duration = Duration::from_millis(100);

/// Dropping it cancels the work.
pub struct Job<T> {
    result: Receiver<T>,
    pub progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    /// The window is woken when the work ends.
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let (ctx, shared) = (ctx.clone(), progress.clone());
        std::thread::spawn(move || {
            if sender.send(work(&shared)).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { result, progress }
    }

    /// The result, if it comes within this time.
    pub fn wait(&self, patience: Duration) -> Option<T> {
        self.result.recv_timeout(patience).ok()
    }

    /// Takes the result of a job that has ended, and empties its slot.
    pub fn take(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
