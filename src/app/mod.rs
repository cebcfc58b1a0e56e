//! The window. Views read the [`State`] and emit intents, and `apply` carries them out.

mod apply;
mod camera;
mod canvas;
mod clock;
mod command;
mod compare;
mod export_dialog;
mod files;
mod help;
mod history;
mod intent;
mod job;
mod lab;
mod pickers;
mod play;
mod racer;
mod settings;
mod state;
mod theme;
mod toast;
mod top_bar;
mod widgets;

use std::{path::PathBuf, time::Duration};

use egui::{self, Context, Ui, ViewportCommand};

pub use command::Command;
use compare::Compare;
use export_dialog::ExportDialog;
use files::{FileDialog, Files, Store};
use intent::{Intent, Outbox};
use lab::Lab;
use play::Play;
pub use state::{Origin, State, Tab};

use crate::error::Error;
use crate::import::Imported;
use crate::picture::{Look, Placement};
use crate::scenario::Scenario;

/// How the window starts.
#[derive(Default)]
pub struct Launch {
    /// `None` reopens the last scenario.
    pub scenario: Option<Scenario>,
    pub origin: Origin,
    pub imported: Option<Imported>,
    pub look: Look,
    /// Where the last scenario is kept, if anywhere.
    pub store: Option<PathBuf>,
    /// What to try before asking for a typed path.
    pub file_dialog: Option<FileDialog>,
}

/// Opens the window, and returns when it is closed.
pub fn open(launch: Launch) -> Result<(), Error> {
    const NAME: &str = "mazerace";
    let viewport = egui::ViewportBuilder::default()
        .with_app_id(NAME)
        .with_icon(theme::icon())
        .with_inner_size([1600.0, 900.0])
        .with_min_inner_size([800.0, 420.0]);
    let launch = Launch { store: eframe::storage_dir(NAME), file_dialog: Some(files::system_dialog), ..launch };
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(NAME, options, Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, launch))))).map_err(
        |error| {
            let cause = match error {
                eframe::Error::WinitEventLoop(_) => "there is no display".into(),
                other => other.to_string(),
            };
            Error::new(format!("cannot open a window: {cause}. `mazerace run` works without one"))
        },
    )
}

/// eframe restores the window's last size and state over this many frames.
const SETTLING_FRAMES: u64 = 4;
/// Room for a title bar and a task bar, in points.
const SCREEN_FURNITURE: egui::Vec2 = egui::vec2(0.0, 90.0);

/// eframe reopens a window that was closed in full screen the same way, and lets one be as high as the whole monitor.
fn fit_to_screen(ctx: &Context) {
    let (viewport, size) = (ctx.input(|input| input.viewport().clone()), ctx.content_rect().size());
    let room = viewport.monitor_size.map_or(size, |monitor| monitor - SCREEN_FURNITURE);
    if viewport.fullscreen == Some(true) {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(false));
    } else if viewport.maximized != Some(true) && size.min(room) != size {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size.min(room)));
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    ctx.request_repaint();
}

pub struct App {
    pub state: State,
    compare: Compare,
    lab: Lab,
    pub play: Play,
    export: Option<ExportDialog>,
    files: Files,
    store: Store,
    shows_help: bool,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        theme::install(ctx);
        let (store, last) = Store::open(launch.store);
        let mut state = State::new(launch.look);
        match last {
            Ok(Some(last)) if launch.scenario.is_some() && last.has_handiwork() => {
                state.start_with(last);
                state.say("What you had open last time is under File › Recent.");
            }
            Ok(Some(last)) if launch.scenario.is_none() => state.start_with(last),
            Ok(_) => state.start_with(launch.scenario.clone().unwrap_or_else(Scenario::showcase)),
            Err(error) => state.complain(error),
        }
        if let Some(scenario) = launch.scenario {
            state.open(scenario, launch.origin);
            state.note_import(launch.imported);
        }
        let (compare, lab, play) = Default::default();
        Self {
            state,
            compare,
            lab,
            play,
            export: None,
            files: Files::new(launch.file_dialog),
            store,
            shows_help: false,
        }
    }

    /// Whether anything is being worked out in the background.
    pub fn is_busy(&self) -> bool {
        let export = self.export.as_ref().is_some_and(ExportDialog::is_busy);
        let views = self.compare.is_busy() || self.lab.is_busy() || self.play.is_busy();
        self.state.racer.progress().is_some() || views || export || self.files.is_busy() || self.store.is_busy()
    }

    /// Where a pane's tiles were last drawn in the Compare tab.
    pub fn placement(&self, pane: usize) -> Option<Placement> {
        self.compare.panes.placements[pane]
    }

    /// Reads the input and draws everything, once.
    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if ctx.cumulative_frame_nr() < SETTLING_FRAMES && !self.state.presenting {
            fit_to_screen(&ctx);
        }
        if !theme::is_installed(&ctx) {
            return ctx.request_repaint();
        }
        let mut outbox = Outbox::default();
        self.files.poll(&mut outbox);
        self.compare.panes.poll(Duration::ZERO, &mut outbox);
        self.lab.poll(Duration::ZERO, &mut outbox);
        self.play.poll(&ctx, &mut outbox);
        let has_dialog = self.has_dialog(&ctx);
        if !has_dialog {
            command::read_keys(&ctx, self.state.tab, &mut outbox);
            self.files.read_drops_and_pastes(&ctx);
        }
        // Keys take effect in this frame, and clicks in the next.
        self.apply_all(&ctx, &mut outbox);
        self.state.advance(&ctx);

        if !self.state.presenting {
            top_bar::ui(ui, &self.state, self.store.recent(), &mut outbox);
        }
        match self.state.tab {
            Tab::Compare => self.compare.ui(ui, &self.state, &mut outbox),
            Tab::Lab => self.lab.ui(ui, &self.state, &mut outbox),
            Tab::Play => self.play.ui(ui, &self.state, !has_dialog, &mut outbox),
        }
        self.shows_help = self.shows_help && help::ui(&ctx);
        self.export.take_if(|dialog| !dialog.ui(&ctx, &self.state, &mut outbox));
        self.files.ui(&ctx);
        if has_dialog && !self.has_dialog(&ctx) {
            // egui lets clicks through only after a frame without the dialog.
            ctx.request_repaint();
        }
        toast::ui(&ctx, &self.state, &self.files, &mut outbox);
        self.apply_all(&ctx, &mut outbox);
        self.files.close_when_saved(&ctx);

        if !ctx.input(|input| input.pointer.any_down()) {
            if !ctx.text_edit_focused() {
                self.state.history.end_gesture();
            }
            let state = &mut self.state;
            let kept = self.store.keep(&ctx, state.snapshot(), state.is_playing(), &mut state.history.displaced);
            kept.unwrap_or_else(|error| state.complain(error));
        }
    }

    fn has_dialog(&self, ctx: &Context) -> bool {
        self.shows_help || self.export.is_some() || self.files.is_asking() || ctx.any_popup_open()
    }

    fn apply_all(&mut self, ctx: &Context, outbox: &mut Outbox) {
        for intent in outbox.drain() {
            self.apply(ctx, intent);
            ctx.request_repaint();
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn on_exit(&mut self) {
        self.finish_typing();
        let displaced = std::mem::take(&mut self.state.history.displaced);
        self.store.close(self.state.snapshot(), displaced).unwrap_or_else(|error| error.report());
        self.files.finish();
    }
}
