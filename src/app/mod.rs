//! The window. Views read the [`State`] and emit intents, and actions carry them out.
//!
//! Each folder uses only those listed before it.

mod platform;

mod model;

mod actions;

mod widgets;

mod views;

use std::path::PathBuf;

use egui::{Context, Ui};

pub use actions::{
    Command, EditCommand, FileCommand, FocusCommand, GameCommand, LessonCommand, PlaybackCommand, ViewCommand,
};
use actions::{Intent, Outbox};
pub use model::{Origin, Page, State, Tab};
use platform::{FileDialog, Host, Store, system};
use views::Views;
use widgets::theme;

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

/// Opens the window. On the desktop, it returns when that is closed.
pub fn open(launch: Launch) -> Result<(), Error> {
    let launch = Launch { store: system::storage_folder(), file_dialog: Some(system::file_dialog), ..launch };
    system::run(theme::icon(), |ctx| App::new(ctx, launch))
}

pub struct App {
    pub state: State,
    views: Views,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        theme::install(ctx);
        let (store, last) = Store::open(launch.store);
        let mut state = State::new(Host::new(ctx, launch.file_dialog), store, launch.look);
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
            state.look = launch.look;
            launch.imported.into_iter().for_each(|imported| state.note_import(imported));
        }
        Self { state, views: Views::default() }
    }

    /// Whether anything is being worked out in the background.
    pub fn is_busy(&self) -> bool {
        self.state.is_busy() || self.views.is_busy()
    }

    /// Where a pane's tiles were last drawn in the Compare tab.
    pub fn placement(&self, pane: usize) -> Option<Placement> {
        self.views.compare.panes.placements[pane]
    }

    /// Does what the command's menu entry does, if that is enabled.
    pub fn run(&mut self, ctx: &Context, command: impl Into<Command>) {
        self.apply(ctx, [Intent::Run(command.into())]);
    }

    /// Reads the input and draws everything, once.
    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if !self.state.presenting {
            system::fit_to_screen(&ctx);
        }
        if !theme::is_installed(&ctx) {
            return ctx.request_repaint();
        }
        let mut outbox = Outbox::default();
        self.state.poll();
        let is_covered = |state: &State| state.has_dialog() || egui::Popup::is_any_open(&ctx);
        let has_dialog = is_covered(&self.state);
        if !has_dialog {
            actions::read_input(&ctx, self.state.tab, &mut outbox);
        }
        actions::read_arrival(&ctx, !has_dialog || self.state.files.expects_run, &mut outbox);
        // Keys take effect in this frame, and clicks in the next.
        self.apply(&ctx, outbox.drain());
        let (width, is_dark) = (ctx.content_rect().width(), ctx.theme() == egui::Theme::Dark);
        self.state.advance(width, is_dark, ctx.input(|input| input.stable_dt));
        self.views.ui(ui, &self.state, !has_dialog, &mut outbox);
        self.apply(&ctx, outbox.drain());
        if has_dialog && !is_covered(&self.state) {
            // egui lets clicks through only after a frame without the dialog.
            ctx.request_repaint();
        }
        self.state.files.close_when_saved();
        if !ctx.input(|input| input.pointer.any_down()) {
            self.state.rest(ctx.text_edit_focused());
        }
    }

    fn apply(&mut self, ctx: &Context, intents: impl IntoIterator<Item = Intent>) {
        for intent in intents {
            actions::apply(&mut self.state, ctx, intent);
            ctx.request_repaint();
        }
        for change in std::mem::take(&mut self.state.camera_moves) {
            self.views.compare.panes.move_camera(change);
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.state.close();
    }
}
