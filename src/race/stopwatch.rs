//! Times that are given only where the clock can measure them.

use std::sync::LazyLock;
use std::time::Duration;

use web_time::Instant;

/// A clock that ticks this often measures anything worth timing. Browsers make theirs far coarser.
const FINE_TICK: Duration = Duration::from_micros(3);
/// With a coarser one, a time must be so many ticks long.
const LEAST_TICKS: u32 = 20;

static TICK: LazyLock<Duration> = LazyLock::new(|| {
    let tick = |_| {
        let began = Instant::now();
        std::iter::repeat_with(|| began.elapsed()).find(|time| !time.is_zero())
    };
    (0..5).filter_map(tick).min().unwrap_or_default()
});

/// The result of some work, and how long it took, less the time for which it gave way.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let (began, paused) = (Instant::now(), crate::progress::time_paused());
    (work(), began.elapsed().saturating_sub(crate::progress::time_paused() - paused))
}

pub fn if_measurable(time: Duration) -> Option<Duration> {
    (*TICK <= FINE_TICK || time >= *TICK * LEAST_TICKS).then_some(time)
}
