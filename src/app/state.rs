//! What all the views read.

use std::{path::PathBuf, sync::Arc, time::Instant};

use egui::Context;

use super::clock::{Clock, Length};
use super::{Command, history::History, racer::Racer};
use crate::error::Error;
use crate::grid::Tile;
use crate::import::{Imported, Reading};
use crate::picture::{Labels, Look, Picture, Replay, Tint};
use crate::race::RunOptions;
use crate::scenario::{Scenario, Source, Time};

/// The gesture of painting tiles or dragging an end.
pub const STROKE: &str = "stroke";
/// From this width up, there is room for the inspector beside the settings and the mazes.
const ROOMY_WINDOW: f32 = 1280.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Compare,
    Lab,
    Play,
}

/// Where the scenario came from, which decides what the next lesson is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Nowhere,
    Lesson(usize),
    File(PathBuf),
}

pub struct Message {
    pub text: String,
    /// When good news was given. Bad news stays until it is dismissed.
    pub since: Option<Instant>,
    /// A button beside it.
    pub offer: Option<Command>,
}

pub struct State {
    /// Its scenario's time is always the end. The clock has the real one.
    pub(super) history: History,
    pub(super) racer: Racer,
    pub(super) clock: Clock,
    pub(super) origin: Origin,
    pub(super) imported: Option<Imported>,
    pub(super) message: Option<Message>,
    pub tab: Tab,
    pub look: Look,
    /// What the pointer paints. With `None`, it pans.
    pub(super) brush: Option<Tile>,
    pub(super) selected: usize,
    pub(super) enlarged: bool,
    pub presenting: bool,
    /// Opened before its search began, and not yet played to the end.
    pub(super) unspoilt: bool,
    pub(super) settings_wish: bool,
    /// The user's wish, in the plain window and when presenting. `None` goes by the room there is.
    pub(super) inspector_wish: [Option<bool>; 2],
    pub(super) is_roomy: bool,
    pub(super) is_dark: bool,
}

impl State {
    pub(super) fn new(look: Look) -> Self {
        Self {
            history: History::new(Scenario::showcase()),
            racer: Racer::default(),
            clock: Clock::default(),
            origin: Origin::Nowhere,
            imported: None,
            message: None,
            tab: Tab::Compare,
            look,
            brush: None,
            selected: 0,
            enlarged: false,
            presenting: false,
            unspoilt: false,
            settings_wish: true,
            inspector_wish: [None, Some(false)],
            is_roomy: true,
            is_dark: false,
        }
    }

    pub fn scenario(&self) -> &Scenario {
        self.history.present()
    }

    /// The scenario as it would be saved: at the step on screen.
    pub fn snapshot(&self) -> Scenario {
        Scenario { time: self.time(), ..self.scenario().clone() }
    }

    /// The replay, unless a newer one is on its way.
    pub fn fresh_replay(&self) -> Option<&Arc<Replay>> {
        self.racer.replay_of(self.scenario())
    }

    pub(super) fn length(&self) -> Length {
        self.racer.replay.as_ref().map_or_else(Length::default, |replay| Length::of(&replay.race))
    }

    pub fn time(&self) -> Time {
        if self.fresh_replay().is_some() { self.length().clamp(self.clock.time) } else { self.clock.time }
    }

    pub fn is_playing(&self) -> bool {
        self.clock.is_playing
    }

    /// What a pane shows. It lags behind the scenario while a race is under way.
    pub fn picture(&self, pane: usize) -> Option<Picture<'_>> {
        self.racer
            .replay
            .as_ref()
            .filter(|replay| pane < replay.race.runs.len())
            .map(|replay| replay.picture(pane, self.time()))
    }

    /// Whether results are kept back until their pane finishes.
    pub(super) fn hides_results(&self) -> bool {
        self.presenting || self.unspoilt
    }

    /// In a narrow window, the settings make way for the inspector.
    pub(super) fn shows_settings(&self) -> bool {
        self.settings_wish && !self.presenting && (self.is_roomy || !self.shows_inspector())
    }

    pub(super) fn shows_inspector(&self) -> bool {
        self.inspector_wish[usize::from(self.presenting)].unwrap_or(self.is_roomy)
    }

    /// How the scenario's own maze was read, and the other way to read it.
    pub(super) fn readings(&self) -> Option<(&Reading, Option<&Reading>)> {
        let own = self.scenario().own_maze.as_ref().filter(|_| self.scenario().sources().contains(&Source::File))?;
        let Imported { reading, swapped, .. } = self.imported.as_ref()?;
        match swapped {
            Some(swapped) if Arc::ptr_eq(own, &swapped.maze) => Some((swapped, Some(reading))),
            _ => Arc::ptr_eq(own, &reading.maze).then_some((reading, swapped.as_ref())),
        }
    }

    /// Brings the race and the clock up to date.
    pub(super) fn advance(&mut self, ctx: &Context) {
        self.is_roomy = ctx.content_rect().width() >= ROOMY_WINDOW;
        self.is_dark = ctx.theme() == egui::Theme::Dark;
        self.selected = self.selected.min(self.scenario().panes.len() - 1);
        let options = RunOptions { distances: self.look.tint == Tint::Truth, ..RunOptions::PLAYBACK };
        self.racer.follow(ctx, self.history.present(), options, self.history.gesture() == Some(STROKE));
        self.racer.failure.take().into_iter().for_each(|error| self.complain(error));
        if self.clock.is_playing && self.tab == Tab::Compare && self.fresh_replay().is_some() {
            self.clock.tick(ctx.input(|input| input.stable_dt.min(0.5)).into(), self.length());
            ctx.request_repaint();
        }
        self.unspoilt &= self.time() != Time::END;
    }

    /// Sets the first scenario, with nothing to undo.
    pub(super) fn start_with(&mut self, scenario: Scenario) {
        self.open(scenario, Origin::Nowhere);
        self.history = History::new(self.scenario().clone());
    }

    /// Replaces the scenario, as a change that can be undone, and goes to its step.
    pub(super) fn open(&mut self, scenario: Scenario, origin: Origin) {
        self.clock.seek(scenario.time);
        self.unspoilt = scenario.time.is_before_search();
        self.history.edit(None, |present| *present = Scenario { time: Time::END, ..scenario });
        (self.origin, self.tab, self.enlarged) = (origin, Tab::Compare, false);
    }

    /// Says how the maze just opened was read, unless the settings panel does.
    pub(super) fn note_import(&mut self, imported: Option<Imported>) {
        let Some(imported) = imported else { return };
        let summary = imported.reading.summary(self.scenario().ends);
        self.imported = Some(imported);
        if !self.shows_settings() {
            self.say(summary);
        }
    }

    pub fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|message| message.text.as_str())
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Message { text: text.into(), since: Some(Instant::now()), offer: None });
    }

    pub(super) fn offer(&mut self, text: &str, command: Command) {
        self.message = Some(Message { text: text.into(), since: Some(Instant::now()), offer: Some(command) });
    }

    pub(super) fn complain(&mut self, error: Error) {
        self.message = Some(Message { text: error.to_string(), since: None, offer: None });
    }

    /// Whether a command would do anything now.
    pub(super) fn allows(&self, command: Command) -> bool {
        use Command as C;
        let scenario = self.scenario();
        match command {
            C::Undo => self.history.can_undo() && self.tab != Tab::Play,
            C::Redo => self.history.can_redo() && self.tab != Tab::Play,
            C::NewSeed => scenario.uses_seed(),
            C::SameGenerator => scenario.sources().len() > 1,
            C::GeneratedMaze => scenario.sources().contains(&Source::File),
            C::RemoveDrawing => scenario.drawing.has_tiles(),
            C::ResetEnds => scenario.random_ends || scenario.ends != [None; 2] || scenario.drawing.ends != [None; 2],
            C::SwapWalls => self.readings().is_some_and(|(_, other)| other.is_some()),
            C::SkipGeneration => self.time() < Time::Solve(0),
            C::Enlarge => scenario.panes.len() > 1,
            C::Select(pane) => pane < scenario.panes.len(),
            C::Export
            | C::CopyPicture
            | C::CopyMarkdown
            | C::CopyCsv
            | C::SaveTrace
            | C::SaveMatrix
            | C::ClearWalls => self.fresh_replay().is_some(),
            _ => true,
        }
    }

    /// For a command that is a switch or one of several choices, whether it is on.
    pub(super) fn is_on(&self, command: Command) -> Option<bool> {
        use Command as C;
        Some(match command {
            C::Show(tab) => self.tab == tab,
            C::Brush(brush) => self.brush == brush,
            C::Enlarge => self.enlarged,
            C::Settings => self.shows_settings(),
            C::Inspector => self.shows_inspector(),
            C::ThinWalls => self.look.thin_walls,
            C::Arrows => self.look.arrows,
            C::Heat => self.look.tint == Tint::Heat,
            C::Truth => self.look.tint == Tint::Truth,
            C::Costs => self.look.labels == Labels::Costs,
            C::Order => self.look.labels == Labels::Order,
            C::DarkTheme => self.is_dark,
            C::WithGeneration => self.clock.with_generation,
            _ => return None,
        })
    }
}
