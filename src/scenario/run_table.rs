//! A pane's printed run, as a scenario file keeps it.

use serde::{Deserialize, Serialize};

use crate::error::{Error, bail};
use crate::solve::{MAX_PRINTED_TILES, Pair, PrintedRun, Rule};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunTable {
    name: String,
    /// Such as `1,1 1,2`. As a text, they do not count against the limit on a scenario's signs.
    steps: String,
    path: Option<String>,
    axes: Option<String>,
    strict: Option<bool>,
}

impl RunTable {
    pub fn of(run: &PrintedRun) -> Self {
        let text = |pairs: &[Pair]| {
            pairs.iter().map(|[first, second]| format!("{first},{second}")).collect::<Vec<_>>().join(" ")
        };
        Self {
            name: run.name.clone(),
            steps: text(&run.steps),
            path: (!run.path.is_empty()).then(|| text(&run.path)),
            axes: run.axes.map(|axes| Rule::Axes(axes).value()),
            strict: run.is_strict.then_some(true),
        }
    }

    pub fn read(self) -> Result<PrintedRun, Error> {
        let pair = |word: &str| {
            let pair =
                word.split_once(',').and_then(|(first, second)| Some([first.parse().ok()?, second.parse().ok()?]));
            pair.ok_or_else(|| Error::new(format!("\"{word:.20}\" is not a tile such as 3,4")))
        };
        let pairs = |text: &str| {
            text.split_whitespace().take(MAX_PRINTED_TILES + 1).map(pair).collect::<Result<Vec<Pair>, _>>()
        };
        let (steps, path) = (pairs(&self.steps)?, pairs(&self.path.unwrap_or_default())?);
        if steps.len().max(path.len()) > MAX_PRINTED_TILES {
            bail!("the run is over the limit of 1,000,000 tiles");
        }
        let rule = self.axes.map(|axes| format!("axes={axes}").parse()).transpose()?;
        let axes = if let Some(Rule::Axes(axes)) = rule { Some(axes) } else { None };
        Ok(PrintedRun {
            name: Error::new(self.name).to_string(),
            steps,
            path,
            axes,
            is_strict: self.strict.unwrap_or_default(),
        })
    }
}
