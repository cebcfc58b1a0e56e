//! Joins the two front ends: the command line runs first, and may ask for the window. A browser has only the window.

// Windows gives a program a console or none, so its download has one build of each kind.
#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

use mazerace::app::{self, Launch};

#[cfg(target_family = "wasm")]
fn main() {
    // The page itself says so if it cannot start.
    _ = app::open(Launch::default());
}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    mazerace::export::clean_up_on_interrupt();
    mazerace::cli::run(open_window).unwrap_or_else(|error| {
        error.report();
        if cfg!(feature = "no-console") {
            rfd::MessageDialog::new().set_title("mazerace").set_description(error.to_string()).show();
        }
        std::process::ExitCode::FAILURE
    })
}

#[cfg(not(target_family = "wasm"))]
fn open_window(request: mazerace::cli::WindowRequest) -> Result<(), mazerace::error::Error> {
    let mut launch = Launch { look: request.look, ..Launch::default() };
    if let Some(setup) = request.setup {
        launch.origin = setup.lesson.map(app::Origin::Lesson).or(setup.file.map(app::Origin::File)).unwrap_or_default();
        (launch.scenario, launch.imported) = (Some(setup.scenario), setup.imported);
    }
    app::open(launch)
}
