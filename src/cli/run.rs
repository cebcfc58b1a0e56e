//! `mazerace run`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::options::{Extra, Format, RaceOptions, ViewOptions};
use super::outputs::{Outputs, kind_of};
use super::{Setup, tell, with_bar};
use crate::error::{Error, bail};
use crate::export::{self, Animation, Figure, Kind, MAX_SECONDS, Span, Staged, Style};
use crate::picture::{Replay, Tint};
use crate::progress::Progress;
use crate::race::{Race, RunOptions};
use crate::scenario::{Scenario, Time, parse_pane_letter};

#[derive(clap::Args)]
pub struct Arguments {
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Save a .png, .svg, .pdf or .gif figure, the .toml scenario, or the first pane's maze as .txt. May be repeated
    #[arg(long, value_name = "PATH", allow_hyphen_values = true)]
    out: Vec<PathBuf>,
    /// Save every step of every pane as CSV. `-` is standard output
    #[arg(long, value_name = "PATH")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    race: RaceOptions,
    #[command(flatten)]
    view: ViewOptions,
    /// How a figure looks
    #[arg(long, value_enum, default_value_t)]
    style: Style,
    /// Pixels to a tile [default: whatever suits a slide]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16_384))]
    tile_px: Option<u32>,
    /// Show one pane alone
    #[arg(long, value_name = "A-D", value_parser = parse_pane_letter)]
    only: Option<usize>,
    /// Number the columns and rows
    #[arg(long)]
    coordinates: bool,
    /// What a GIF shows
    #[arg(long, value_enum, default_value_t)]
    animate: Span,
    /// How long a GIF plays, before it holds its last frame
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value_t = Animation::default().seconds)]
    duration: f64,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.5..=MAX_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("a duration is from 0.5 to {MAX_SECONDS} seconds"))
}

impl Arguments {
    /// One or, for several steps as PNG or SVG, a numbered one for each.
    fn files(&self, path: &Path, scenario: &Scenario) -> Result<Vec<(Staged, Kind, Figure)>, Error> {
        let file = Staged::new(path)?;
        let kind = kind_of(&file, Kind::OF_RACE, Kind::Toml)?;
        let figure = self.figure(scenario, kind);
        if figure.slides.is_empty() || !matches!(kind, Kind::Png | Kind::Svg) {
            return Ok(vec![(file, kind, figure)]);
        } else if file.is_stream() {
            bail!("several steps need several files, or one PDF");
        }
        let numbered = |(number, &time): (usize, &Time)| {
            let (mut name, digits) =
                (path.file_stem().unwrap_or_default().to_owned(), figure.slides.len().to_string().len());
            name.push(format!("-{number:0digits$}.{}", kind.extension()));
            Ok((Staged::new(&path.with_file_name(name))?, kind, Figure { time, ..figure.clone() }))
        };
        (1..).zip(&figure.slides).map(numbered).collect()
    }

    fn figure(&self, scenario: &Scenario, kind: Kind) -> Figure {
        // Lessons and worksheets are saved before their first step, which would make an empty picture.
        let is_picture_of_nothing = kind != Kind::Toml && matches!(scenario.time, Time::Generate(0) | Time::Solve(0));
        let times = self.view.times();
        Figure {
            slides: if times.len() > 1 && kind != Kind::Gif { times.clone() } else { Vec::new() },
            title: scenario.title.clone(),
            style: self.style,
            look: self.view.look(),
            only: self.only,
            time: times.first().copied().unwrap_or(if is_picture_of_nothing { Time::END } else { scenario.time }),
            tile_px: self.tile_px,
            coordinates: self.coordinates,
            contents: self.view.show.contains(&Extra::Frontier),
            animation: Animation { span: self.animate, seconds: self.duration },
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let Setup { scenario, imported, .. } = Setup::for_one_race(&arguments.race, false)?;

    // Whatever can be refused is refused before the race, and nothing is recorded that no output needs.
    let search_record = arguments.trace.is_some();
    let mut options = RunOptions {
        search_record,
        generator_times: true,
        verdicts: true,
        steady_times: true,
        ..RunOptions::default()
    };
    let mut outputs = Outputs::new(arguments.race.file.as_deref());
    let files = arguments.out.iter().map(|path| arguments.files(path, &scenario)).collect::<Result<Vec<_>, _>>()?;
    for (file, kind, figure) in files.into_iter().flatten() {
        if kind.is_figure() {
            figure.measure(&scenario, kind)?;
        }
        if kind.is_figure() && figure.style != Style::Worksheet {
            let (builds, searches) = match kind {
                Kind::Gif => (arguments.animate != Span::Solving, arguments.animate != Span::Generation),
                _ => {
                    let times = || figure.slides.iter().chain([&figure.time]);
                    (times().any(|&time| time < Time::Solve(0)), times().any(|&time| time >= Time::Solve(0)))
                }
            };
            options.build_record |= builds;
            options.search_record |= searches;
            options.distances |= figure.look.tint == Tint::Truth;
        }
        let carried = figure.carried_scenario(&scenario);
        let keeps_notes = Scenario { title: scenario.title.clone(), ..carried }.keeps_handiwork_of(&scenario);
        let keeps_input = imported.is_none() && matches!(kind, Kind::Toml | Kind::Png) && keeps_notes;
        outputs.add(file, Some((kind, figure)), keeps_input)?;
    }
    if let Some(path) = &arguments.trace {
        outputs.add(Staged::new(path)?, None, false)?;
    }

    let race = with_bar(|progress| Race::run(&scenario, options, progress)).ok_or_else(|| Error::new("cancelled"))?;
    race.check()?;
    race.moved_ends().into_iter().for_each(tell);
    let replay = Replay::new(race);
    let race = &replay.race;

    let write = |out: &mut dyn Write, content: &Option<(Kind, Figure)>, progress: &Progress| match content {
        Some((kind, figure)) => {
            export::shortfall(*kind, &replay, figure).into_iter().for_each(tell);
            export::write_race(out, *kind, &replay, figure, progress)
        }
        None => export::write_trace(out, race, progress),
    };
    outputs.finish(write, |out| match arguments.format {
        Format::Table => out.write_all(export::race_table(race).text().as_bytes()),
        Format::Markdown => {
            out.write_all(export::markdown_report(&scenario.title, &[export::race_table(race)]).as_bytes())
        }
        Format::Csv => export::rows_csv(out, &race.rows()),
        Format::Json => export::race_json(out, race),
    })
}
