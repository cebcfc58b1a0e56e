//! `mazerace worksheets`.

use std::path::PathBuf;

use super::options::RaceOptions;
use super::outputs::{Outputs, kind_of};
use super::{Setup, tell, with_bar};
use crate::error::Error;
use crate::export::{Kind, Paper, Staged, Worksheets};
use crate::grid::Size;

#[derive(clap::Args)]
#[command(
    mut_arg("size", |size| size.help("Tiles, outer wall included: WxH or N [default: 9]")),
    mut_arg("seed", |seed| seed.help("The first of the seeds to choose from [default: 1, or the scenario's]")),
)]
pub struct Arguments {
    /// How many different sheets
    #[arg(long, value_name = "N")]
    count: usize,
    /// The PDF of the sheets, a page for each student
    #[arg(long, value_name = "PATH", allow_hyphen_values = true)]
    out: PathBuf,
    /// The PDF of their keys
    #[arg(long, value_name = "PATH", allow_hyphen_values = true)]
    key: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: Paper,
    /// Draw lattice mazes with line walls
    #[arg(long)]
    thin_walls: bool,
    /// What the sheets ask [default: the scenario's, or for the order of expansion, the path and its cost]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    question: Option<String>,
    #[command(flatten)]
    race: RaceOptions,
}

pub fn run(arguments: Arguments) -> Result<(), Error> {
    let mut race = arguments.race;
    if race.file.is_none() && race.lesson.is_none() && race.size.is_empty() {
        race.size.push(Size::new(9, 9));
    }
    let Setup { mut scenario, imported, .. } = Setup::for_one_race(&race, false)?;
    // The same command must give the same papers.
    if race.seed.is_none() && race.lesson.is_none() && (race.file.is_none() || imported.is_some()) {
        scenario.seed = 1;
    }
    scenario.question = arguments.question.unwrap_or(scenario.question);
    scenario.check()?;
    let mut outputs = Outputs::new(race.file.as_deref());
    for (path, are_keys) in [(arguments.out, false)].into_iter().chain(arguments.key.map(|path| (path, true))) {
        let file = Staged::new(&path)?;
        kind_of(&file, &[Kind::Pdf], Kind::Pdf)?;
        outputs.add(file, are_keys, false)?;
    }

    let sheets = with_bar(|progress| Worksheets::new(&scenario, arguments.count, arguments.thin_walls, progress))?;
    sheets.shortfall().into_iter().for_each(tell);
    outputs.finish(
        |out, &are_keys, progress| sheets.write(out, arguments.paper, are_keys, progress),
        |out| {
            let seeds: Vec<String> = sheets.races().map(|race| race.scenario.seed.to_string()).collect();
            writeln!(out, "Seeds: {}\n{}", seeds.join(" "), sheets.summary())
        },
    )
}
