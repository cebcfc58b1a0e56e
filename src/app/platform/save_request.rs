//! Something to save, as it was when the user asked.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::export::{self, Figure, Kind, Paper, Worksheets};
use crate::lab::{Metric, Sweep};
use crate::picture::Replay;
use crate::progress::Progress;
use crate::scenario::Scenario;

type Writer = dyn Fn(&mut dyn Write, &Progress) -> io::Result<()> + Send;

pub struct SaveRequest {
    pub kind: Kind,
    stem: String,
    pub write: Box<Writer>,
    pub warning: Option<String>,
}

fn stem(name: &str, scenario: &Scenario) -> String {
    if scenario.uses_seed() { format!("{name}-{}", scenario.seed) } else { name.into() }
}

impl SaveRequest {
    fn new(
        kind: Kind,
        stem: String,
        write: impl Fn(&mut dyn Write, &Progress) -> io::Result<()> + Send + 'static,
    ) -> Self {
        Self { kind, stem, write: Box::new(write), warning: None }
    }

    pub fn scenario(scenario: Scenario) -> Self {
        let stem = stem("maze", &scenario);
        Self::new(Kind::Toml, stem, move |out, _| {
            out.write_all(scenario.to_toml().map_err(io::Error::other)?.as_bytes())
        })
    }

    pub fn race(kind: Kind, replay: Arc<Replay>, figure: Figure) -> Self {
        let (stem, warning) = (stem("maze", &replay.race.scenario), export::shortfall(kind, &replay, &figure));
        Self {
            warning,
            ..Self::new(kind, stem, move |out, progress| export::write_race(out, kind, &replay, &figure, progress))
        }
    }

    pub fn trace(replay: Arc<Replay>) -> Self {
        let stem = stem("trace", &replay.race.scenario);
        Self::new(Kind::Csv, stem, move |out, progress| export::write_trace(out, &replay.race, progress))
    }

    pub fn sweep(kind: Kind, sweep: Arc<Sweep>, metric: Metric) -> Self {
        let warning = export::sweep_shortfall(kind, &sweep);
        Self {
            warning,
            ..Self::new(kind, "sweep".into(), move |out, _| export::write_sweep(out, kind, &sweep, metric))
        }
    }

    pub fn worksheets(sheets: Arc<Worksheets>, paper: Paper, are_keys: bool) -> Self {
        let (stem, warning) = (if are_keys { "keys" } else { "sheets" }.into(), sheets.shortfall());
        Self {
            warning,
            ..Self::new(Kind::Pdf, stem, move |out, progress| sheets.write(out, paper, are_keys, progress))
        }
    }

    pub fn file_name(&self) -> String {
        format!("{}.{}", self.stem, self.kind.extension())
    }

    /// The path, with this request's extension added if it lacks it.
    pub fn complete(&self, path: &Path) -> PathBuf {
        if Kind::of(path, &[self.kind]).is_ok() {
            path.to_owned()
        } else {
            path.with_added_extension(self.kind.extension())
        }
    }
}
