//! `mazerace check`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use rayon::prelude::*;

use super::options::{Format, RaceOptions};
use super::{Setup, print, with_bar};
use crate::error::{Error, bail};
use crate::export::{self, Marked};
use crate::import;
use crate::race::build_maze;
use crate::scenario::RuleWord;
use crate::solve::{PrintedRun, Rule};

/// A folder may hold one for each student, and so on to this depth.
const DEEPEST_FOLDER: usize = 4;

#[derive(clap::Args)]
#[command(mut_arg("file", |file| file.index(1).required(true).value_name("MAZE")), mut_arg("lesson", |lesson| lesson.hide(true)))]
pub struct Arguments {
    /// Allow only the rules given, where otherwise any order, tie and kind of DFS is legal
    #[arg(long)]
    strict: bool,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    race: RaceOptions,
    /// What a program printed, or a folder of such files: the expanded tiles in order, and after the word "path" its path
    #[arg(value_name = "RUN", index = 2, required = true)]
    runs: Vec<PathBuf>,
}

/// The status is 0 if all runs are legal, 1 if one is not, and 2 if something cannot be read.
pub fn run(arguments: &Arguments) -> ExitCode {
    let status = |mark: &Marked| u8::from(!mark.legal) + u8::from(mark.steps.is_none());
    check(arguments)
        .map(|marks| marks.iter().map(status).max().unwrap_or(0))
        .inspect_err(Error::report)
        .unwrap_or(2)
        .into()
}

fn check(arguments: &Arguments) -> Result<Vec<Marked>, Error> {
    let scenario = Setup::for_one_race(&arguments.race, false)?.scenario;
    if scenario.panes.len() > 1 {
        bail!("say which solver the runs are of, with one --pane, such as --pane astar");
    }
    let (solver, maze) = (
        scenario.solver(0),
        build_maze(&scenario, scenario.panes[0].source).ok_or_else(|| Error::new("there is no maze"))?,
    );
    PrintedRun::check_solver(&solver, arguments.strict)?;
    solver.formula().map_or(Ok(()), |formula| formula.check(&maze, &Default::default()))?;
    // A preset's axes are only the first guess, unless its rules are to hold to the letter.
    let names_axes = |word: &RuleWord| matches!(word, RuleWord::Rule(Rule::Axes(_)));
    let is_given = scenario.rules.iter().any(names_axes) || arguments.strict && scenario.axes() != Default::default();

    let is_maze =
        |file: &PathBuf| arguments.race.file.iter().any(|maze| same_file::is_same_file(maze, file).unwrap_or(false));
    let files: Vec<PathBuf> = arguments
        .runs
        .iter()
        .flat_map(|path| files_in(path, 0))
        .filter(|file| arguments.runs.contains(file) || !is_maze(file))
        .collect();
    if files.is_empty() {
        bail!("there are no runs in {}", arguments.runs[0].display());
    }
    let marks: Vec<Marked> = with_bar(|progress| {
        progress.begin(files.len());
        let mark = |file: &PathBuf| {
            let name = file.display().to_string();
            let marked =
                match import::read_file(file).and_then(|bytes| import::read_run(&name, &import::decode(&bytes))) {
                    Ok(run) => {
                        let run = PrintedRun {
                            axes: run.axes.or(is_given.then_some(maze.axes)),
                            is_strict: arguments.strict,
                            ..run
                        };
                        Marked::new(&run, &run.mark(&solver, &maze, progress))
                    }
                    Err(error) => Marked::unreadable(&name, &error),
                };
            progress.finish_part();
            marked
        };
        files.par_iter().map(mark).collect()
    });
    print(|out| match arguments.format {
        Format::Table => out.write_all(export::marks_table(&marks, &solver).text().as_bytes()),
        Format::Markdown => {
            out.write_all(export::markdown_report(&scenario.title, &[export::marks_table(&marks, &solver)]).as_bytes())
        }
        Format::Csv => export::marks_csv(out, &marks),
        Format::Json => export::marks_json(out, &marks),
    })?;
    Ok(marks)
}

/// By name, and without hidden ones.
fn files_in(path: &Path, depth: usize) -> Vec<PathBuf> {
    let Some(entries) = path.read_dir().ok().filter(|_| depth < DEEPEST_FOLDER) else { return vec![path.to_owned()] };
    let shown = entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().flat_map(|path| files_in(path, depth + 1)).collect()
}
