//! The steps that an algorithm may still take.

use std::cell::Cell;

use crate::progress::Progress;

/// Steps between two looks at whether the work was cancelled.
const CHECK_INTERVAL: u32 = 1024;

/// Counts steps for all the containers of one algorithm, and ends it at a limit or when it is cancelled.
pub struct Budget<'a> {
    steps: Cell<u32>,
    limit: Cell<u32>,
    next_check: Cell<u32>,
    is_spent: Cell<bool>,
    progress: &'a Progress,
}

impl<'a> Budget<'a> {
    pub fn new(limit: u32, progress: &'a Progress) -> Self {
        Self { steps: 0.into(), limit: limit.into(), next_check: 0.into(), is_spent: false.into(), progress }
    }

    pub fn steps(&self) -> u32 {
        self.steps.get()
    }

    #[inline]
    pub fn count_step(&self) {
        self.steps.update(|steps| steps + 1);
    }

    /// Nearly always a single comparison.
    #[inline]
    pub fn allows_more(&self) -> bool {
        !self.is_check_due() || self.check()
    }

    #[inline]
    pub fn is_check_due(&self) -> bool {
        self.steps() >= self.next_check.get()
    }

    #[cold]
    fn check(&self) -> bool {
        self.is_spent.set(self.steps() >= self.limit.get() || self.progress.is_cancelled());
        self.next_check.set(if self.is_spent() { 0 } else { self.limit.get().min(self.steps() + CHECK_INTERVAL) });
        !self.is_spent()
    }

    /// Whether it has refused a step.
    pub fn is_spent(&self) -> bool {
        self.is_spent.get()
    }

    /// Allows no more steps.
    pub fn end(&self) {
        self.limit.set(0);
        self.next_check.set(0);
    }
}
