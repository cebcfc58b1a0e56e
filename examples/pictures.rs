//! Remakes every picture in the docs: `cargo run --release --example pictures`.
//!
//! Screenshots are of the real window, rendered off screen, which needs a GPU or Mesa's software Vulkan driver.

use std::error::Error;
use std::path::{Path, PathBuf};

use egui::Theme;
use egui_kittest::Harness;
use mazerace::app::{App, Command, FocusCommand, GameCommand, Launch, LessonCommand, Origin, ViewCommand};
use mazerace::export::{self, Animation, Figure, Kind, Paper, Pixels, Worksheets};
use mazerace::grid::Size;
use mazerace::lab::{Metric, Plan};
use mazerace::picture::{Labels, Look, Replay};
use mazerace::progress::Progress;
use mazerace::race::{Race, RunOptions};
use mazerace::scenario::{LESSONS, Lesson, Pane, Scenario, Source, Time};

type Done = Result<(), Box<dyn Error>>;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images").join(name)
}

fn screenshot(name: &str, size: [f32; 2], launch: Launch, commands: &[Command]) -> Done {
    let builder = Harness::builder().with_size(size).with_theme(Theme::Light).wgpu();
    let mut harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, launch));
    let ctx = harness.ctx.clone();
    for command in [None].into_iter().chain(commands.iter().map(Some)) {
        command.into_iter().for_each(|&command| harness.state_mut().run(&ctx, command));
        harness.run_steps(3);
        while harness.state().is_busy() || harness.state().state.is_playing() {
            harness.step();
        }
    }
    harness.run_steps(3);
    let image = harness.render()?;
    let pixels = Pixels { width: image.width(), height: image.height(), rgba: image.into_raw() };
    Ok(export::save(&path(name), |out| pixels.write_png(out, None, &Progress::default()))?)
}

fn lesson(name: &str, time: Time) -> Result<Launch, Box<dyn Error>> {
    let place = Lesson::find(name)?;
    Ok(Launch {
        scenario: Some(Scenario { time, ..LESSONS[place].scenario()? }),
        origin: Origin::Lesson(place),
        ..Launch::default()
    })
}

fn figure(name: &str, scenario: &Scenario, figure: &Figure) -> Done {
    let (kind, progress) = (Kind::of(&path(name), Kind::OF_RACE)?, Progress::default());
    let replay = Replay::new(Race::run(scenario, RunOptions::PLAYBACK, &progress).ok_or("cancelled")?);
    Ok(export::save(&path(name), |out| export::write_race(out, kind, &replay, figure, &progress))?)
}

fn with_panes(scenario: Scenario, panes: &[&str]) -> Result<Scenario, Box<dyn Error>> {
    Ok(Scenario {
        panes: panes.iter().map(|pane| Pane::parse(pane, Source::DEFAULT)).collect::<Result<_, _>>()?,
        ..scenario
    })
}

fn main() -> Done {
    let (wide, projector) = ([1600.0, 900.0], [1024.0, 768.0]);
    let mid_race =
        Launch { scenario: Some(Scenario { time: Time::Solve(245), ..Scenario::showcase() }), ..Launch::default() };
    screenshot("window.png", wide, mid_race, &[FocusCommand::PaneD.into()])?;
    screenshot("union-find.png", wide, lesson("union-find", Time::Generate(30))?, &[ViewCommand::ThinWalls.into()])?;
    screenshot(
        "present.png",
        projector,
        lesson("jump-points", Time::Solve(0))?,
        &[&[ViewCommand::Present.into()][..], &[LessonCommand::Onward.into(); 2], &[ViewCommand::Fit.into()]].concat(),
    )?;
    screenshot("lab.png", wide, Launch::default(), &[FocusCommand::Lab.into()])?;
    screenshot("play.png", projector, Launch::default(), &[FocusCommand::Play.into(), GameCommand::Hint.into()])?;

    let animation = Animation { seconds: 9.0, ..Animation::default() };
    figure("race.gif", &Scenario::showcase(), &Figure { tile_px: Some(10), animation, ..Figure::default() })?;
    let small = with_panes(Scenario { size: Size::new(9, 9), ..Scenario::new(1) }, &["bfs", "astar"])?;
    let sheets = Worksheets::new(&small, 30, false, &Progress::default())?;
    for (name, is_key) in [("worksheet.png", false), ("answer-key.png", true)] {
        let pixels = sheets.page(0, Paper::A4, is_key).pixels(0.5, &Progress::default())?;
        export::save(&path(name), |out| pixels.write_png(out, None, &Progress::default()))?;
    }
    let tiny = with_panes(
        Scenario { size: Size::new(11, 7), density: 20.0, ..Scenario::new(3) },
        &["random:astar-euclidean"],
    )?;
    let look = Look { labels: Labels::Costs, arrows: true, ..Look::default() };
    figure(
        "costs.png",
        &tiny,
        &Figure { look, contents: true, time: Time::Solve(14), tile_px: Some(60), ..Figure::default() },
    )?;

    let assignment = with_panes(
        Scenario { loops: 10.0, ..Scenario::new(0) },
        &["astar=dx+dy", "astar=max(dx,dy)", "astar=1.5*(dx+dy)"],
    )?;
    let plan = Plan::new(&assignment, &[21, 41, 81].map(|side| Size::new(side, side)), 1..=200)?;
    let sweep = plan.run(&Progress::default())?.ok_or("cancelled")?;
    Ok(export::save(&path("plots.svg"), |out| export::write_sweep(out, Kind::Svg, &sweep, Metric::Steps))?)
}
