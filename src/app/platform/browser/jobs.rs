//! Jobs without threads. Each runs on a stack that the browser can suspend (JavaScript Promise Integration), and gives way
//! to the page at its next pause once its slice of time is up. A browser that lacks this runs each job in one piece.
//!
//! Only the newest job runs, and the older ones wait until it ends. That puts what the user just asked for first. It is also
//! what rayon needs: its one queue points into the stacks of suspended jobs, which must not be touched until they resume.

#![allow(deprecated, reason = "this is how wasm-bindgen marks its support for suspending as experimental")]

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::{Arc, mpsc::Receiver};
use std::time::Duration;

use js_sys::{Promise, futures::jspi_block_on_promise};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::error::Error;
use crate::progress::{self, Progress};

/// A slice is as long as the page's last turn, so that slow frames leave a job half of the time. These are its bounds.
const SLICE: [Duration; 2] = [Duration::from_millis(30), Duration::from_millis(100)];

#[wasm_bindgen(module = "/web/page.js")]
extern "C" {
    /// Calls [`run_job`] in a turn of its own.
    #[wasm_bindgen(js_name = startJob)]
    fn start_job();
    #[wasm_bindgen(js_name = nextTurn)]
    fn next_turn() -> Promise;
    #[wasm_bindgen(js_name = canSuspend)]
    fn can_suspend() -> bool;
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
    start_job();
}

/// The page cannot wait, as the job would not run meanwhile.
pub fn wait<T>(result: &Receiver<T>, _: Duration) -> Option<T> {
    result.try_recv().ok()
}

pub fn run_apart<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    work()
}

#[wasm_bindgen(jspi)]
pub fn run_job() {
    // A cancelled job ends first, so that its memory is free.
    while BEGUN.with_borrow(|begun| begun.last().is_some_and(|progress| progress.is_cancelled())) {
        _ = jspi_block_on_promise(&next_turn());
    }
    let Some((progress, work)) = WAITING.with_borrow_mut(VecDeque::pop_front) else { return };
    BEGUN.with_borrow_mut(|begun| begun.push(progress));
    SLICE_ENDS.set(can_suspend().then(|| Instant::now() + SLICE[0]));
    work();
    SLICE_ENDS.set(None);
    BEGUN.with_borrow_mut(Vec::pop);
}

pub fn pause() {
    if SLICE_ENDS.get().is_none_or(|end| Instant::now() < end) {
        return;
    }
    let (place, stopped, before) = (BEGUN.with_borrow(Vec::len), Instant::now(), progress::time_paused());
    SLICE_ENDS.set(None);
    while jspi_block_on_promise(&next_turn()).is_ok() && BEGUN.with_borrow(Vec::len) > place {}
    progress::set_time_paused(before + stopped.elapsed());
    SLICE_ENDS.set(Some(Instant::now() + stopped.elapsed().clamp(SLICE[0], SLICE[1])));
}
