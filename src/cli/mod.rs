//! The command line. Standard output holds only the result; notices and progress go to standard error.

mod check;
mod options;
mod outputs;
mod run;
mod setup;
mod sweep;
mod worksheets;

use std::io::{self, BufWriter, Write};
use std::{process::ExitCode, time::Duration};

use clap::{Parser, Subcommand};

use options::{RaceOptions, ViewOptions};
pub use setup::Setup;

use crate::error::{Error, bail};
use crate::generate::Generator;
use crate::picture::Look;
use crate::progress::Progress;
use crate::scenario::{LESSONS, PRESETS};
use crate::solve::Solver;

const EXAMPLES: &str = "\
Examples:
  mazerace                                    open the window
  mazerace --lesson greedy-trap               open a lesson
  mazerace maze.txt                           open your own maze
  mazerace run --seed 7 --loops 10 --out race.png --out race.gif
  mazerace run maze.txt --pane bfs --pane \"astar=1.5*(dx+dy)\" --trace steps.csv
  mazerace check maze.txt homework --pane astar
  mazerace worksheets --count 30 --pane bfs --pane astar --out sheets.pdf --key keys.pdf
  mazerace sweep --seeds 1..1000 --size 21 --size 41 --loops 10 --out plots.png";

/// Race maze generators and search algorithms side by side. With no command, opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    race: RaceOptions,
    #[command(flatten)]
    view: ViewOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Run a race with no display, print a table and save figures
    #[command(after_help = EXAMPLES)]
    Run(Box<run::Arguments>),
    /// Run the same panes over many seeds and sizes, and summarise them
    #[command(after_help = EXAMPLES)]
    Sweep(Box<sweep::Arguments>),
    /// Say whether what a program printed is a legal run of a solver, and where it first goes wrong
    #[command(after_help = EXAMPLES)]
    Check(Box<check::Arguments>),
    /// Make a PDF of different, equally hard worksheets, and one of their keys
    #[command(after_help = EXAMPLES)]
    Worksheets(Box<worksheets::Arguments>),
    /// List the generators, solvers and lessons
    List,
}

/// What the window was asked to show.
pub struct WindowRequest {
    /// `None` asks for whatever was open last.
    pub setup: Option<Setup>,
    pub look: Look,
}

/// Carries out the program's arguments.
pub fn run(open_window: impl FnOnce(WindowRequest) -> Result<(), Error>) -> Result<ExitCode, Error> {
    let Arguments { command, race, view } = Arguments::parse();
    match command {
        Some(Command::Run(arguments)) => run::run(&arguments)?,
        Some(Command::Sweep(arguments)) => sweep::run(&arguments)?,
        Some(Command::Check(arguments)) => return Ok(check::run(&arguments)),
        Some(Command::Worksheets(arguments)) => worksheets::run(*arguments)?,
        Some(Command::List) => list()?,
        None => {
            let time = view.times().first().copied();
            let is_asked_for = race != RaceOptions::default() || time.is_some();
            let mut setup = is_asked_for.then(|| Setup::for_one_race(&race, true)).transpose()?;
            if let Some((setup, time)) = setup.as_mut().zip(time) {
                setup.scenario.time = time;
            }
            open_window(WindowRequest { setup, look: view.look() })?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn list() -> Result<(), Error> {
    let line = |name: &str, kind: &str, about: &str| format!("{name:<21}{kind:<11}{about}\n");
    let mut text = String::new();
    text.extend(
        Generator::ALL.iter().map(|generator| line(generator.about().name, "generator", generator.about().summary)),
    );
    text.extend(Solver::choices().iter().map(|(name, summary)| line(name, "solver", summary)));
    text.extend(PRESETS.iter().map(|preset| line(preset.name, "rules", preset.summary)));
    for lesson in LESSONS {
        text += &line(lesson.name, "lesson", &lesson.scenario()?.title);
    }
    print(|out| out.write_all(text.as_bytes()))
}

/// A reader that has seen enough, such as `head`, is no error.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => bail!("cannot print the result: {error}"),
        _ => Ok(()),
    }
}

fn tell(notice: impl std::fmt::Display) {
    // With nowhere to say it, the work is still worth doing.
    _ = writeln!(io::stderr(), "{notice}");
}

/// Shows a bar while the work lasts, if standard error is a terminal.
fn with_bar<T>(work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Progress::default();
    let (finished, wait) = std::sync::mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let progress = &progress;
        scope.spawn(move || {
            let style = indicatif::ProgressStyle::with_template("{wide_bar} {percent:>3} %  {elapsed}");
            let bar = indicatif::ProgressBar::new(1000)
                .with_style(style.unwrap_or_else(|_| indicatif::ProgressStyle::default_bar()));
            while wait.recv_timeout(Duration::from_millis(150)) == Err(std::sync::mpsc::RecvTimeoutError::Timeout) {
                bar.set_position((1000.0 * progress.fraction()) as u64);
            }
            bar.finish_and_clear();
        });
        let _ends_the_bar_when_dropped = finished;
        work(progress)
    })
}
