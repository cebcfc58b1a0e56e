//! Runs two things under criterion, and keeps the ratio of their best times.
//!
//! On a shared machine noise only ever adds time, so the best is steadier than the mean.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BenchmarkGroup, Criterion, SamplingMode, measurement::WallTime};

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub struct Ratios {
    criterion: Criterion,
    lines: Vec<String>,
}

impl Ratios {
    pub fn new(criterion: Criterion) -> Self {
        Self { criterion, lines: Vec::new() }
    }

    /// The ratio is the first's time over the second's.
    pub fn measure<A, B>(
        &mut self,
        name: &str,
        mut first: (&str, impl FnMut() -> A),
        mut second: (&str, impl FnMut() -> B),
        target: Target,
    ) {
        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        let (Some(mut a), Some(mut b)) =
            (best(&mut group, first.0, &mut first.1), best(&mut group, second.0, &mut second.1))
        else {
            return;
        };
        // Turn about as well, since a busy spell can outlast all ten samples of one side.
        let began = Instant::now();
        while began.elapsed() < Duration::from_secs(4) {
            (a, b) = (a.min(time(1, &mut first.1)), b.min(time(1, &mut second.1)));
        }
        let ratio = a.div_duration_f64(b);
        let (wanted, is_met) = match target {
            Target::AtLeast(least) => (format!("≥ {least}"), ratio >= least),
            Target::AtMost(most) => (format!("≤ {most}"), ratio <= most),
        };
        let verdict = if is_met { "met" } else { "MISSED" };
        self.lines.push(format!(
            "| {name} | {} {a:.2?} | {} {b:.2?} | {ratio:.2} | {wanted} | {verdict} |",
            first.0, second.0
        ));
    }

    pub fn print(&self) {
        println!(
            "\n| Benchmark | First | Second | Ratio | Target | |\n|---|---|---|---|---|---|\n{}",
            self.lines.join("\n")
        );
    }
}

/// `None` if a filter on the command line skipped it.
fn best<T>(group: &mut BenchmarkGroup<WallTime>, name: &str, mut work: impl FnMut() -> T) -> Option<Duration> {
    let mut times = Vec::new();
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|runs| {
            let total = time(runs, &mut work);
            times.push(total / runs as u32);
            total
        });
    });
    // The last ten are criterion's samples, and the rest its warm-up.
    times.into_iter().rev().take(10).min()
}

fn time<T>(runs: u64, work: &mut impl FnMut() -> T) -> Duration {
    let began = Instant::now();
    (0..runs).for_each(|_| drop(black_box(work())));
    began.elapsed()
}
