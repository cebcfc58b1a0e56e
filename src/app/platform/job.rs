//! Work in the background.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::{Host, system};
use crate::error::Error;
use crate::progress::Progress;

/// How often a progress bar is redrawn.
pub const TICK: Duration = Duration::from_millis(100);

/// Dropping it cancels the work. Work that panics ends in an error.
pub struct Job<T> {
    result: Receiver<Result<T, Error>>,
    pub progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    /// The window is woken when the work ends.
    pub fn spawn(host: &Host, work: impl FnOnce(&Progress) -> Result<T, Error> + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let (ctx, shared) = (host.ctx.clone(), progress.clone());
        system::spawn(progress.clone(), move || {
            let result = catch_unwind(AssertUnwindSafe(|| work(&shared)));
            let fault = |_| Err(Error::new("That stopped on a fault in mazerace. Your scenario is as it was."));
            if sender.send(result.unwrap_or_else(fault)).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { result, progress }
    }

    /// The result, if it comes within this time.
    pub fn wait(&self, patience: Duration) -> Option<Result<T, Error>> {
        system::wait(&self.result, patience)
    }

    /// Takes the result of a job that has ended, and empties its slot.
    pub fn take(slot: &mut Option<Self>) -> Option<Result<T, Error>> {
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

/// Handing a gigabyte back to the system takes several frames.
pub fn drop_in_background(large: impl Send + 'static) {
    system::spawn(Arc::default(), move || drop(large));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_panics_ends_in_an_error() {
        let job = Job::<()>::spawn(&Host::new(&egui::Context::default(), None), |_| panic!("on purpose"));
        assert!(job.wait(Duration::from_secs(60)).unwrap().unwrap_err().to_string().contains("a fault in mazerace"));
    }
}
