//! Joins the two front ends: the command line runs first, and may ask for the window.

use std::process::ExitCode;

use mazerace::app::{self, Launch, Origin};
use mazerace::cli::{self, WindowRequest};
use mazerace::error::Error;

fn main() -> ExitCode {
    mazerace::export::clean_up_on_interrupt();
    cli::run(open_window).inspect_err(Error::report).unwrap_or(ExitCode::FAILURE)
}

fn open_window(WindowRequest { setup, look }: WindowRequest) -> Result<(), Error> {
    let mut launch = Launch { look, ..Launch::default() };
    if let Some(setup) = setup {
        launch.origin = setup.lesson.map(Origin::Lesson).or(setup.file.map(Origin::File)).unwrap_or_default();
        (launch.scenario, launch.imported) = (Some(setup.scenario), setup.imported);
    }
    app::open(launch)
}
