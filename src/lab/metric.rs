//! What a sweep measures. Less is better in each.

use std::str::FromStr;

use crate::error::{Error, bail};
use crate::race::Row;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Metric {
    #[default]
    Steps,
    Memory,
    Generated,
    PeakFrontier,
    PathLength,
    Excess,
    Time,
}

impl Metric {
    pub const ALL: [Self; 7] =
        [Self::Steps, Self::Memory, Self::Generated, Self::PeakFrontier, Self::PathLength, Self::Excess, Self::Time];

    /// Its name on the command line, and its label with its unit.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Steps => ("steps", "Steps (tiles expanded)"),
            Self::Memory => ("memory", "Memory (tiles held)"),
            Self::Generated => ("generated", "Generated (tiles)"),
            Self::PeakFrontier => ("peak-frontier", "Peak frontier or stack (tiles)"),
            Self::PathLength => ("path-length", "Path length (moves)"),
            Self::Excess => ("excess", "Excess over the optimum (%)"),
            Self::Time => ("time", "Time (µs)"),
        }
    }

    pub fn name(self) -> &'static str {
        self.words().0
    }

    pub fn label(self) -> &'static str {
        self.words().1
    }

    /// Without its unit.
    pub fn short_label(self) -> &'static str {
        self.label().split(" (").next().unwrap_or_default()
    }

    /// `None` for a measure of the path where there is none.
    pub fn of(self, row: &Row) -> Option<f64> {
        match self {
            Self::Steps => Some(row.steps.into()),
            Self::Memory => Some(row.memory.into()),
            Self::Generated => Some(row.generated.into()),
            Self::PeakFrontier => Some(row.peak_frontier.into()),
            Self::PathLength => row.path_length.map(f64::from),
            Self::Excess => Some(100.0 * (row.cost? - row.optimal_cost?) / row.optimal_cost?.max(1.0)),
            Self::Time => Some(1e3 * row.solve_ms?),
        }
    }
}

impl FromStr for Metric {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match Self::ALL.into_iter().find(|metric| metric.name() == name.replace('_', "-")) {
            Some(metric) => Ok(metric),
            None => bail!("choose from {}", Self::ALL.map(Self::name).join(", ")),
        }
    }
}
