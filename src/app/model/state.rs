//! What all the views read.

use std::time::Duration;
use std::{path::PathBuf, sync::Arc};

use web_time::Instant;

use super::clock::{Clock, Length};
use super::files::{Files, Read, RunText};
use super::{Page, Play, formula_draft::FormulaDraft, history::History, racer::Racer};
use crate::app::platform::{self, Host, Job, Store};
use crate::error::Error;
use crate::export::Figure;
use crate::grid::{Pos, Tile};
use crate::import::{Imported, Opened};
use crate::picture::{Look, Picture, Replay, Tint};
use crate::race::RunOptions;
use crate::scenario::{LESSONS, MAX_PANES, Scenario, Source, Time};
use crate::solve::Heuristic;

/// A frame that took longer than this many seconds was a pause, and the race does not leap ahead.
const LONGEST_FRAME: f32 = 0.5;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Erase,
    Mud,
}

pub enum Dialog {
    Help,
    Export(Box<Figure>),
    /// How to read a maze file.
    Import(Imported),
    Check(RunText),
}

/// A change of view. Only the panes know where their mazes lie, so they carry it out.
pub enum CameraMove {
    Zoom(f32),
    Fit,
    /// Zoom in on this tile or, if the tiles are too small for what is written on them, on where the search is.
    Read(Option<Pos>),
}

pub struct Message {
    pub text: String,
    /// When good news was given. Bad news stays until it is dismissed.
    pub since: Option<Instant>,
}

pub struct State {
    /// Its scenario's time is always the end. The clock has the real one.
    pub history: History,
    pub racer: Racer,
    pub clock: Clock,
    pub host: Host,
    pub store: Store,
    pub files: Files,
    pub play: Play,
    pub formulas: [FormulaDraft; MAX_PANES],
    pub dialog: Option<Dialog>,
    pub camera_moves: Vec<CameraMove>,
    pub origin: Origin,
    pub imported: Option<Imported>,
    pub message: Option<Message>,
    pub tab: Tab,
    pub look: Look,
    /// With `None`, the pointer pans.
    pub brush: Option<Brush>,
    /// What the mud brush paints.
    pub mud: Tile,
    pub selected: usize,
    pub enlarged: bool,
    pub presenting: bool,
    pub is_blank: bool,
    /// Whether a pane that is zoomed in keeps its current tile in view.
    pub follows: bool,
    pub page: Page,
    /// Whether the lesson's editor takes the place of the settings.
    pub is_writing: bool,
    /// Opened before its search began, and not yet played to the end.
    pub unspoilt: bool,
    pub settings_wish: bool,
    /// The user's wish, in the plain window and when presenting. `None` goes by the room there is.
    pub inspector_wish: [Option<bool>; 2],
    /// Of the window, in points.
    pub width: f32,
    pub is_dark: bool,
}

impl State {
    pub fn new(host: Host, store: Store, look: Look) -> Self {
        Self {
            files: Files::new(host.clone()),
            host,
            store,
            play: Play::default(),
            formulas: Default::default(),
            dialog: None,
            camera_moves: Vec::new(),
            history: History::new(Scenario::showcase()),
            racer: Racer::default(),
            clock: Clock::default(),
            origin: Origin::Nowhere,
            imported: None,
            message: None,
            tab: Tab::Compare,
            look,
            brush: None,
            mud: Tile::MUD,
            selected: 0,
            enlarged: false,
            presenting: false,
            is_blank: false,
            follows: false,
            page: Page::Question,
            is_writing: false,
            unspoilt: false,
            settings_wish: true,
            inspector_wish: [None, Some(false)],
            width: ROOMY_WINDOW,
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

    pub fn length(&self) -> Length {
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

    /// What the pointer paints.
    pub fn paint(&self) -> Option<Tile> {
        self.brush.map(|brush| match brush {
            Brush::Wall => Tile::WALL,
            Brush::Erase => Tile::FLOOR,
            Brush::Mud => self.mud,
        })
    }

    /// Whether results are kept back until their pane finishes.
    pub fn hides_results(&self) -> bool {
        self.presenting || self.unspoilt
    }

    pub fn is_roomy(&self) -> bool {
        self.width >= ROOMY_WINDOW
    }

    /// In a narrow window, the settings make way for the inspector.
    pub fn shows_settings(&self) -> bool {
        self.settings_wish && !self.presenting && !self.is_writing && (self.is_roomy() || !self.shows_inspector())
    }

    pub fn shows_inspector(&self) -> bool {
        self.inspector_wish[usize::from(self.presenting)].unwrap_or(self.is_roomy())
    }

    /// How the scenario's own maze was read, if it came from a file just as it is.
    pub fn import(&self) -> Option<&Imported> {
        let own = self.scenario().own_maze.as_ref().filter(|_| self.scenario().sources().contains(&Source::File))?;
        self.imported.as_ref().filter(|imported| imported.maze.as_ref().is_ok_and(|maze| Arc::ptr_eq(own, maze)))
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some() || self.files.prompt.is_some()
    }

    pub fn is_busy(&self) -> bool {
        let is_checking = self.formulas.iter().any(|draft| draft.check.is_some());
        self.racer.progress().is_some()
            || is_checking
            || self.play.is_busy()
            || self.files.is_busy()
            || self.store.is_busy()
    }

    /// Takes in the work that has ended in the background.
    pub fn poll(&mut self) {
        self.accept_formulas(Duration::ZERO);
        self.files.maze = self.picture(self.selected).map(|picture| picture.built.maze.clone());
        self.files.expects_run = matches!(self.dialog, Some(Dialog::Check(_)));
        match Job::take(&mut self.files.opening) {
            Some(Ok(Read::Opened(opened, origin))) => self.show(opened, origin),
            Some(Ok(Read::Run(run))) => self.dialog = Some(Dialog::Check(run)),
            Some(Err(error)) => self.complain(error),
            None => {}
        }
        for report in self.files.reports(Duration::ZERO) {
            report.map(|news| self.say(news)).unwrap_or_else(|error| self.complain(error));
        }
        self.play.poll(&self.host).unwrap_or_else(|error| self.complain(error));
    }

    /// Applies the typed formulas that pass their checks within this time.
    pub fn accept_formulas(&mut self, patience: Duration) {
        for (pane, draft) in self.formulas.iter_mut().enumerate() {
            draft.follow(self.history.present().panes.get(pane).and_then(|pane| pane.solver.formula()));
            if let Some(new) = draft.accepted(patience).map(Heuristic::Formula) {
                self.history.edit(Some("formula"), |scenario| scenario.panes[pane].solver.heuristic = Some(new));
            }
        }
    }

    /// Call in each frame with no button down: it ends a gesture, and stores the scenario.
    pub fn rest(&mut self, is_typing: bool) {
        if !is_typing {
            self.history.end_gesture();
        }
        let kept = self.store.keep(&self.host, self.snapshot(), self.is_playing(), &mut self.history.displaced);
        kept.unwrap_or_else(|error| self.complain(error));
    }

    /// Lets all that must be saved end before the program does.
    pub fn close(&mut self) {
        self.accept_formulas(Duration::MAX);
        let stored = self.store.close(self.snapshot(), std::mem::take(&mut self.history.displaced));
        let failures = self.files.reports(Duration::MAX).into_iter().filter_map(Result::err);
        failures.chain(stored.err()).for_each(|error| error.report());
    }

    /// Brings the races and the clock up to date, for a window of this width and a frame of this length.
    pub fn advance(&mut self, width: f32, is_dark: bool, seconds: f32) {
        (self.width, self.is_dark) = (width, is_dark);
        self.accept_formulas(Duration::ZERO);
        if self.tab == Tab::Play {
            self.play.advance(&self.host);
        }
        self.selected = self.selected.min(self.scenario().panes.len() - 1);
        let options = RunOptions { distances: self.look.tint == Tint::Truth, ..RunOptions::PLAYBACK };
        self.racer.follow(&self.host, self.history.present(), options, self.history.gesture() == Some(STROKE));
        self.racer.failure.take().into_iter().for_each(|error| self.complain(error));
        if self.clock.is_playing && self.tab == Tab::Compare && self.fresh_replay().is_some() {
            let last = self.scenario().stops.last().map_or(Time::END, |stop| stop.time);
            self.clock.tick(seconds.min(LONGEST_FRAME).into(), self.length(), last);
            self.host.wake_after(Duration::ZERO);
        }
        self.unspoilt &= self.time() != Time::END;
    }

    /// Sets the first scenario, with nothing to undo.
    pub fn start_with(&mut self, scenario: Scenario) {
        self.open(scenario, Origin::Nowhere);
        self.history = History::new(self.scenario().clone());
    }

    /// Replaces the scenario, as a change that can be undone, and goes to its step.
    pub fn open(&mut self, scenario: Scenario, origin: Origin) {
        if let Err(error) =
            scenario.sources().into_iter().try_for_each(|source| platform::check_size(scenario.size_of(source)))
        {
            return self.complain(error);
        }
        self.clock.seek(scenario.time);
        self.unspoilt = scenario.time.is_before_search();
        let is_at_beginning = scenario.beginning() == Some(scenario.time);
        let passed = scenario.stops.iter().rposition(|stop| stop.time <= scenario.time);
        self.page = passed.filter(|_| !is_at_beginning).map_or(Page::Question, Page::Stop);
        self.history.edit(None, |present| *present = Scenario { time: Time::END, ..scenario });
        (self.origin, self.tab, self.enlarged) = (origin, Tab::Compare, false);
        self.camera_moves.push(CameraMove::Fit);
        if is_at_beginning {
            self.show_page(Page::Question, false);
        }
    }

    pub fn open_lesson(&mut self, lesson: usize) {
        match LESSONS[lesson].scenario() {
            Ok(scenario) => self.open(scenario, Origin::Lesson(lesson)),
            Err(error) => self.complain(error),
        }
    }

    fn show(&mut self, opened: Opened, origin: Origin) {
        self.message = None;
        match opened {
            Opened::Scenario(scenario, notice) => {
                self.open(*scenario, origin);
                notice.into_iter().for_each(|notice| self.say(notice));
            }
            Opened::Lesson(lesson) => self.open_lesson(lesson),
            Opened::Maze(imported) => self.open_import(imported),
        }
    }

    pub fn open_import(&mut self, imported: Imported) {
        if let Err(error) = platform::check_size(imported.table.size) {
            return self.complain(error);
        } else if let Ok(maze) = imported.sure_maze() {
            self.open(self.scenario().with_own_maze(maze), Origin::Nowhere);
        }
        self.note_import(imported);
    }

    /// Asks how a doubtful maze is to be read. Of one just opened, it says so, unless the settings panel does.
    pub fn note_import(&mut self, imported: Imported) {
        if imported.sure_maze().is_err() {
            return self.dialog = Some(Dialog::Import(imported));
        }
        let summary = imported.summary(self.scenario());
        self.imported = Some(imported);
        if !self.shows_settings() {
            self.say(summary);
        }
    }

    pub fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|message| message.text.as_str())
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.message = Some(Message { text: text.into(), since: Some(Instant::now()) });
    }

    pub fn complain(&mut self, error: Error) {
        self.message = Some(Message { text: error.to_string(), since: None });
    }
}
