//! Sweeps: the same panes over many seeds and sizes.

pub mod exam;

mod metric;
mod spread;

use std::ops::RangeInclusive;

use rayon::prelude::*;

pub use metric::Metric;
pub use spread::Spread;

use crate::error::{Error, bail};
use crate::grid::Size;
use crate::progress::Progress;
use crate::race::{Race, Row, RunOptions};
use crate::scenario::{Drawing, Scenario, Source, Time, pane_letter};

/// The most races, sizes times seeds, in one sweep.
pub const MAX_RACES: u64 = 1_000_000;
pub const MAX_SIZES: usize = 12;

/// What to sweep.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    scenario: Scenario,
    sizes: Vec<Size>,
    seeds: RangeInclusive<u64>,
}

impl Plan {
    /// Sizes are rounded up to odd ones and sorted. A maze from a file keeps its own size.
    pub fn new(scenario: &Scenario, sizes: &[Size], seeds: RangeInclusive<u64>) -> Result<Self, Error> {
        let mut sizes = sizes.iter().map(|&size| scenario.typed_size(size)).collect::<Result<Vec<_>, _>>()?;
        sizes.sort_by_key(|&size| (size.tiles(), size));
        sizes.dedup();
        if !scenario.generates(|_| true) {
            sizes = vec![scenario.size_of(scenario.panes[0].source)];
        } else if sizes.is_empty() {
            sizes.push(scenario.size);
        }
        if sizes.len() > MAX_SIZES {
            bail!("a sweep takes at most {MAX_SIZES} sizes");
        } else if seeds.is_empty() {
            bail!("the last seed, {}, comes before the first, {}", seeds.end(), seeds.start());
        } else if seeds.end() - seeds.start() >= MAX_RACES / sizes.len() as u64 {
            bail!("sizes times seeds is over the limit of 1,000,000 races");
        }
        let plan = Self { scenario: scenario.clone(), sizes, seeds };
        // Pulled inside, both ends could land in one corner, and every race would take one step.
        (0..plan.sizes.len()).try_for_each(|size| plan.race(size, 0).check_ends_are_inside())?;
        Ok(plan)
    }

    /// Reads `FIRST..LAST`, both included, or a single seed.
    pub fn parse_seeds(text: &str) -> Result<RangeInclusive<u64>, Error> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (first.trim().parse(), last.trim_start_matches('=').trim().parse()) {
            (Ok(first), Ok(last)) => Ok(first..=last),
            _ => bail!("seeds are a range such as 1..1000"),
        }
    }

    /// A warning, if the seeds will vary less than a sweep is meant to.
    pub fn notice(&self) -> Option<&'static str> {
        let scenario = &self.scenario;
        if !scenario.uses_seed() {
            Some("Every seed gives the same race on your own maze. Use random ends, mud, terrain or a generator.")
        } else if self.sizes.len() > 1 && scenario.sources().contains(&Source::File) {
            Some("Your own maze keeps its size: the sizes apply to the generated panes alone.")
        } else if scenario.generates(|_| true) && scenario.drawing != Drawing::default() {
            Some("Your drawn tiles and dragged ends are part of every maze in this sweep.")
        } else {
            None
        }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn sizes(&self) -> &[Size] {
        &self.sizes
    }

    pub fn seeds(&self) -> &RangeInclusive<u64> {
        &self.seeds
    }

    pub fn seed_count(&self) -> usize {
        (self.seeds.end() - self.seeds.start()) as usize + 1
    }

    /// One of its races. `size` is a place in [`Self::sizes`].
    pub fn race(&self, size: usize, seed: u64) -> Scenario {
        let size = if self.scenario.generates(|_| true) { self.sizes[size] } else { self.scenario.size };
        Scenario { size, seed, time: Time::END, ..self.scenario.clone() }
    }

    /// Such as "A Kruskal · Dijkstra". The generator is left out where all panes share it.
    pub fn pane_label(&self, pane: usize) -> String {
        let (letter, solver) = (pane_letter(pane), self.scenario.pane_title(pane));
        let source = self.scenario.panes[pane].source;
        match self.scenario.sources().len() {
            1 => format!("{letter}: {solver}"),
            _ if source == Source::File => {
                format!("{letter}: Own maze, always {} · {solver}", self.scenario.size_of(source))
            }
            _ => format!("{letter}: {} · {solver}", source.label()),
        }
    }

    /// Each thread holds one race at a time, and keeps only its numbers. `Ok(None)` if cancelled.
    pub fn run(&self, progress: &Progress) -> Result<Option<Sweep>, Error> {
        let (seeds, races) = (self.seed_count(), self.sizes.len() * self.seed_count());
        let scenario = |race: usize| self.race(race / seeds, self.seeds.start() + (race % seeds) as u64);
        let options = RunOptions { one_thread: true, ..RunOptions::default() };
        progress.begin(races);
        let run = |race: usize| {
            progress.check()?;
            let race = Race::run(&scenario(race), options, progress)?;
            progress.finish_part();
            let place =
                |error: Error| error.about(format_args!("seed {} at {}", race.scenario.seed, race.scenario.size));
            Some(race.check().map(|()| race.rows()).map_err(place))
        };
        let results: Option<Result<Vec<Vec<Row>>, Error>> =
            (0..races).into_par_iter().with_max_len(16).map(run).collect();
        Ok(results.transpose()?.map(|rows| Sweep::new(self.clone(), rows.into_iter().flatten().collect())))
    }
}

/// A finished sweep. Sizes and panes are given by their places in the plan.
#[derive(Debug)]
pub struct Sweep {
    pub plan: Plan,
    /// By size, then seed, then pane.
    pub rows: Vec<Row>,
    /// By size, then pane, then metric.
    spreads: Vec<Vec<[Option<Spread>; Metric::ALL.len()]>>,
}

impl Sweep {
    fn new(plan: Plan, rows: Vec<Row>) -> Self {
        let mut sweep = Self { plan, rows, spreads: Vec::new() };
        let spreads = |size: usize, pane: usize| {
            Metric::ALL.map(|metric| {
                // The times that could be measured would be the long ones alone.
                let is_biased = metric == Metric::Time && sweep.rows_of(size, pane).any(|row| row.solve_ms.is_none());
                Spread::of(sweep.rows_of(size, pane).filter_map(|row| Some((metric.of(row)?, row.seed))).collect())
                    .filter(|_| !is_biased)
            })
        };
        let by_pane = |size: usize| (0..sweep.panes()).into_par_iter().map(|pane| spreads(size, pane)).collect();
        sweep.spreads = (0..sweep.plan.sizes.len()).map(by_pane).collect();
        sweep
    }

    pub fn panes(&self) -> usize {
        self.plan.scenario.panes.len()
    }

    fn rows_of(&self, size: usize, pane: usize) -> impl Iterator<Item = &Row> {
        let per_size = self.plan.seed_count() * self.panes();
        self.rows[size * per_size..][..per_size].iter().skip(pane).step_by(self.panes())
    }

    /// `None` for a measure of paths where the pane found none.
    pub fn spread(&self, size: usize, pane: usize, metric: Metric) -> Option<Spread> {
        self.spreads[size][pane][metric as usize]
    }

    /// The percentage of seeds on which the pane found no path.
    pub fn unsolved(&self, size: usize, pane: usize) -> f64 {
        self.percent(self.rows_of(size, pane).filter(|row| !row.found).count())
    }

    /// The percentage of seeds on which `pane` had a lower value than `other`. `None` unless two panes share a maze.
    pub fn wins(&self, size: usize, pane: usize, other: usize, metric: Metric) -> Option<f64> {
        let panes = &self.plan.scenario.panes;
        let beats = |(mine, theirs): &(&Row, &Row)| metric.of(mine).zip(metric.of(theirs)).is_some_and(|(a, b)| a < b);
        (pane != other && panes[pane].source == panes[other].source)
            .then(|| self.percent(self.rows_of(size, pane).zip(self.rows_of(size, other)).filter(beats).count()))
    }

    fn percent(&self, seeds: usize) -> f64 {
        100.0 * seeds as f64 / self.plan.seed_count() as f64
    }
}
