//! Jobs without threads. A job gives way to the page at its next pause once its slice of time is up: Binaryen's Asyncify,
//! which `web/index.html` asks for, unwinds its calls into a buffer, and rewinds them in a later turn.
//!
//! Only the newest job runs, and the older ones wait until it ends. That puts what the user just asked for first. It is also
//! a must, as their locals lie on one stack in memory, and rayon's one queue points into it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::{Arc, mpsc::Receiver};
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::error::Error;
use crate::progress::{self, Progress};

/// A slice is as long as the page's last turn, so that slow frames leave a job half of the time. These are its bounds.
const SLICE: [Duration; 2] = [Duration::from_millis(30), Duration::from_millis(100)];
/// Room for a job's unwound calls: as much as the stack itself has.
const BUFFER_WORDS: usize = 1 << 18;

#[wasm_bindgen(module = "/web/jobs.js")]
extern "C" {
    /// Calls [`run_job`] in later turns, until one more job has ended.
    #[wasm_bindgen(js_name = addJob)]
    fn add_job(exports: JsValue);
    /// Returns in a later turn.
    #[wasm_bindgen(js_name = suspendJob)]
    fn suspend_job(buffer: *mut u32, words: usize);
}

type Work = (Arc<Progress>, Box<dyn FnOnce()>);

thread_local! {
    static WAITING: RefCell<VecDeque<Work>> = RefCell::default();
    /// Of the jobs that have begun, the oldest first.
    static BEGUN: RefCell<Vec<Arc<Progress>>> = RefCell::default();
    /// `None` while it is the page that runs.
    static SLICE_ENDS: Cell<Option<Instant>> = const { Cell::new(None) };
}

pub fn spawn(progress: Arc<Progress>, work: impl FnOnce() + Send + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back((progress, Box::new(work))));
    add_job(wasm_bindgen::exports());
}

/// The page cannot wait, as the job would not run meanwhile.
pub fn wait<T>(result: &Receiver<T>, _: Duration) -> Option<T> {
    result.try_recv().ok()
}

pub fn run_apart<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    work()
}

/// Whether to begin a job, or else to go on with the newest. A cancelled one ends first, so that its memory is free.
#[wasm_bindgen]
pub fn begins_job() -> bool {
    !WAITING.with_borrow(VecDeque::is_empty)
        && !BEGUN.with_borrow(|begun| begun.last().is_some_and(|progress| progress.is_cancelled()))
}

#[wasm_bindgen]
pub fn run_job() {
    let Some((progress, work)) = WAITING.with_borrow_mut(VecDeque::pop_front) else { return };
    BEGUN.with_borrow_mut(|begun| begun.push(progress));
    SLICE_ENDS.set(Some(Instant::now() + SLICE[0]));
    work();
    SLICE_ENDS.set(None);
    BEGUN.with_borrow_mut(Vec::pop);
}

pub fn pause() {
    if SLICE_ENDS.get().is_none_or(|end| Instant::now() < end) {
        return;
    }
    let (stopped, before) = (Instant::now(), progress::time_paused());
    SLICE_ENDS.set(None);
    suspend_job(Vec::with_capacity(BUFFER_WORDS).as_mut_ptr(), BUFFER_WORDS);
    progress::set_time_paused(before + stopped.elapsed());
    SLICE_ENDS.set(Some(Instant::now() + stopped.elapsed().clamp(SLICE[0], SLICE[1])));
}
