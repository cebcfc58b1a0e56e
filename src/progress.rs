//! What long work shares with whoever waits for it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{cell::Cell, sync::OnceLock, time::Duration};

static PAUSE: OnceLock<fn()> = OnceLock::new();

thread_local! {
    static PAUSED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// How long the work on this thread has given way, in all. The hook keeps it up to date.
pub fn time_paused() -> Duration {
    PAUSED.get()
}

pub fn set_time_paused(time: Duration) {
    PAUSED.set(time);
}

/// Where there are no threads, long work must give way to the window now and then. It calls this to do so.
pub fn pause_with(hook: fn()) {
    PAUSE.get_or_init(|| hook);
}

/// A place at which long work may give way. Asking whether it is cancelled is one too.
#[inline]
pub fn pause() {
    PAUSE.get().into_iter().for_each(|hook| hook());
}

/// Pauses now and then, in a loop whose turns are too short to pause in each.
#[inline]
pub fn pause_at(turn: usize) {
    if turn.is_multiple_of(1 << 12) {
        pause();
    }
}

/// How far some work has come, and whether it is still wanted.
#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    done: AtomicUsize,
    total: AtomicUsize,
    /// Of the part under way.
    percent: AtomicUsize,
}

impl Progress {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    #[inline]
    pub fn is_cancelled(&self) -> bool {
        pause();
        self.cancelled.load(Relaxed)
    }

    /// `None` once cancelled, so that work can leave with `?`.
    pub fn check(&self) -> Option<()> {
        (!self.is_cancelled()).then_some(())
    }

    /// The same for work that writes a file, where the error keeps the file from being put in place.
    pub fn check_io(&self) -> std::io::Result<()> {
        self.check().ok_or_else(|| std::io::Error::other("cancelled"))
    }

    /// Begins a count of `total` parts.
    pub fn begin(&self, total: usize) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub fn finish_part(&self) {
        self.percent.store(0, Relaxed);
        self.done.fetch_add(1, Relaxed);
    }

    /// For a part that takes long. Of several under way, the furthest counts.
    pub fn reach_within_part(&self, done: usize, total: usize) {
        self.percent.fetch_max((done / total.div_ceil(100).max(1)).min(99), Relaxed);
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done.load(Relaxed) as f32 + self.percent.load(Relaxed) as f32 / 100.0)
            / self.total.load(Relaxed).max(1) as f32
    }
}
