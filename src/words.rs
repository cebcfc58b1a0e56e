//! Numbers as people read them.

use std::time::Duration;

use crate::grid::Cost;

/// With commas between the thousands.
pub fn grouped(number: impl Into<u64>) -> String {
    let number = number.into();
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// Grouped likewise, with two decimals unless it is whole.
pub fn cost_text(cost: Cost) -> String {
    let text = format!("{cost:.2}");
    let (whole, decimals) = text.split_at(text.find('.').unwrap_or(text.len()));
    whole.parse::<u64>().map_or(whole.into(), grouped) + decimals
}

/// To two or three figures.
pub fn duration_text(time: Duration) -> String {
    let (value, unit) = match time.as_secs_f64() {
        seconds if seconds < 1e-3 => (seconds * 1e6, "µs"),
        seconds if seconds < 1.0 => (seconds * 1e3, "ms"),
        seconds => (seconds, "s"),
    };
    format!("{value:.*} {unit}", usize::from(value < 10.0))
}

/// Such as "1 cell" or "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}
