//! `mazerace sweep`.

use std::{ops::RangeInclusive, path::PathBuf};

use super::options::{Format, RaceOptions};
use super::outputs::{Outputs, kind_of};
use super::{Setup, tell, with_bar};
use crate::error::Error;
use crate::export::{self, Kind, Staged, Table};
use crate::lab::{Metric, Plan};

#[derive(clap::Args)]
pub struct Arguments {
    /// The first and the last seed, both included
    #[arg(long, value_name = "FIRST..LAST", value_parser = Plan::parse_seeds, default_value = "1..100", conflicts_with = "seed")]
    seeds: RangeInclusive<u64>,
    /// What the plots and the wins are about: steps, memory, generated, peak-frontier, path-length, excess or time
    #[arg(long, value_name = "NAME", default_value = "steps")]
    metric: Metric,
    /// What to print: csv and json are the raw rows, table and markdown the summary
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Save the rows as .csv or .json, the summary as .md, or the plots as .png, .svg or .pdf. May be repeated
    #[arg(long, value_name = "PATH", allow_hyphen_values = true)]
    out: Vec<PathBuf>,
    #[command(flatten)]
    race: RaceOptions,
}

pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let scenario = Setup::new(&arguments.race, false)?.scenario;
    let seeds = arguments.race.seed.map_or(arguments.seeds.clone(), |seed| seed..=seed);
    let plan = Plan::new(&scenario, &arguments.race.size, seeds)?;
    plan.notice().into_iter().for_each(tell);
    let mut outputs = Outputs::new(arguments.race.file.as_deref());
    for path in &arguments.out {
        let file = Staged::new(path)?;
        let kind = kind_of(&file, Kind::OF_SWEEP, Kind::Csv)?;
        outputs.add(file, kind, false)?;
    }

    let sweep = with_bar(|progress| plan.run(progress))?.ok_or_else(|| Error::new("cancelled"))?;
    let metric = arguments.metric;
    outputs.finish(
        |out, &kind, _| {
            export::sweep_shortfall(kind, &sweep).into_iter().for_each(tell);
            export::write_sweep(out, kind, &sweep, metric)
        },
        |out| match arguments.format {
            Format::Table => {
                let tables: Vec<String> = export::sweep_tables(&sweep, metric).iter().map(Table::text).collect();
                out.write_all(tables.join("\n").as_bytes())
            }
            Format::Markdown => export::write_sweep(out, Kind::Markdown, &sweep, metric),
            Format::Csv => export::write_sweep(out, Kind::Csv, &sweep, metric),
            Format::Json => export::write_sweep(out, Kind::Json, &sweep, metric),
        },
    )
}
