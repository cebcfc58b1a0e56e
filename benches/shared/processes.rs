//! Timing in new processes, so that every run meets fresh memory.

use std::{env, process::Command};

/// Processes for each side. The sides take turns, and a ratio is that of their medians.
pub const RUNS: usize = 9;

pub fn median(mut times: [f64; RUNS]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}

/// The two numbers that this program prints when it is given a case and a side.
pub fn in_new_process(case: usize, side: &str) -> [f64; 2] {
    let output = Command::new(env::current_exe().unwrap()).args([&case.to_string(), side]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}
