//! Figures, tables and the other files that mazerace writes.

mod animation;
mod figure;
mod fonts;
mod layout;
mod listing;
mod marks_table;
mod pdf;
mod pixels;
mod plot;
mod race_table;
#[cfg(not(target_family = "wasm"))]
mod save;
mod sheet;
mod svg;
mod sweep_table;
mod table;
mod worksheet;

use std::io::{self, Write};
use std::path::Path;

pub use animation::{Animation, MAX_SECONDS, Span};
pub use figure::{Figure, Steps, Style};
pub use listing::write_trace;
pub use marks_table::{Marked, marks_csv, marks_json, marks_table};
pub use pixels::Pixels;
pub use plot::{Plot, sweep_sheet};
pub use race_table::{race_json, race_table};
#[cfg(not(target_family = "wasm"))]
pub use save::{Staged, clean_up_on_interrupt, save};
pub use sheet::Sheet;
pub use sweep_table::{number, sweep_tables, wins_table};
pub use table::{Table, markdown_report, rows_csv, rows_json};
pub use worksheet::{Paper, Worksheets};

use crate::error::{Error, bail};
use crate::lab::{Metric, Sweep};
use crate::picture::Replay;
use crate::progress::Progress;

/// Of a figure's page, in points. It is that of a wide slide.
const PAGE_WIDTH: f32 = 960.0;

/// A kind of file, known by its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Png,
    Svg,
    Pdf,
    Gif,
    Toml,
    Txt,
    Csv,
    Json,
    Markdown,
}

impl Kind {
    /// What a race and a sweep can be saved as.
    pub const OF_RACE: &[Self] = &[Self::Png, Self::Svg, Self::Pdf, Self::Gif, Self::Toml, Self::Txt];
    pub const OF_SWEEP: &[Self] = &[Self::Csv, Self::Json, Self::Markdown, Self::Png, Self::Svg, Self::Pdf];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
            Self::Toml => "toml",
            Self::Txt => "txt",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Markdown => "md",
        }
    }

    pub fn is_figure(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf | Self::Gif)
    }

    pub fn of(path: &Path, choices: &[Self]) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default();
        match choices.iter().find(|kind| extension.eq_ignore_ascii_case(kind.extension())) {
            Some(&kind) => Ok(kind),
            None => {
                let endings: Vec<&str> = choices.iter().map(|kind| kind.extension()).collect();
                bail!("{}: the name must end in one of .{}", path.display(), endings.join(", ."))
            }
        }
    }
}

/// Writes a race as one of [`Kind::OF_RACE`].
pub fn write_race(
    out: &mut dyn Write,
    kind: Kind,
    replay: &Replay,
    figure: &Figure,
    progress: &Progress,
) -> io::Result<()> {
    let scenario = || figure.carried_scenario(&replay.race.scenario).to_toml().map_err(io::Error::other);

    match kind {
        Kind::Png => figure.pixels(replay, 1, progress)?.write_png(out, Some(&scenario()?), progress),
        Kind::Svg => out.write_all(figure.sheet(replay, kind, progress)?.svg()?.as_bytes()),
        Kind::Pdf => {
            let times = if figure.slides.is_empty() { &[figure.time] } else { &figure.slides[..] };
            progress.begin(times.len());
            let page = |&time: &_| {
                Figure { time, ..figure.clone() }.sheet(replay, kind, progress).inspect(|_| progress.finish_part())
            };
            pdf::write_pdf(out, times.iter().map(page), PAGE_WIDTH)
        }
        Kind::Gif => animation::write_gif(out, replay, figure, progress),
        Kind::Toml => out.write_all(scenario()?.as_bytes()),
        _ => listing::write_matrix(out, &replay.race.maze_of(0).maze.grid),
    }
}

/// A warning, if that file does not hold all that the user may expect of it.
pub fn shortfall(kind: Kind, replay: &Replay, figure: &Figure) -> Option<String> {
    match kind {
        Kind::Txt => listing::matrix_omissions(&replay.race.maze_of(0).maze)
            .map(|lost| format!("A matrix of 0 and 1 leaves out {lost}. A .toml scenario keeps everything.")),
        _ if kind.is_figure() => {
            let names = replay.race.runs.iter().filter_map(|run| Some(&run.solver.printed.as_ref()?.name));
            let missing = fonts::missing_letters(names.chain([&figure.title])).filter(|_| kind != Kind::Svg);
            missing.or(figure.shortfall(replay, kind).map(String::from))
        }
        _ => None,
    }
}

/// The same for a sweep.
pub fn sweep_shortfall(kind: Kind, sweep: &Sweep) -> Option<String> {
    fonts::missing_letters([&sweep.plan.scenario().title]).filter(|_| matches!(kind, Kind::Png | Kind::Pdf))
}

/// Writes a sweep as one of [`Kind::OF_SWEEP`]. Plots and wins are about `metric`.
pub fn write_sweep(out: &mut dyn Write, kind: Kind, sweep: &Sweep, metric: Metric) -> io::Result<()> {
    let unwatched = Progress::default();
    match kind {
        Kind::Csv => rows_csv(out, &sweep.rows),
        Kind::Json => rows_json(out, &sweep.rows),
        Kind::Png => sweep_sheet(sweep, metric).pixels(2.0, &unwatched)?.write_png(out, None, &unwatched),
        Kind::Svg => out.write_all(sweep_sheet(sweep, metric).svg()?.as_bytes()),
        Kind::Pdf => pdf::write_pdf(out, [Ok(sweep_sheet(sweep, metric))].into_iter(), PAGE_WIDTH),
        _ => out.write_all(markdown_report(&sweep.plan.scenario().title, &sweep_tables(sweep, metric)).as_bytes()),
    }
}
