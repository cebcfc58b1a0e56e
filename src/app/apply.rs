//! The one place where intents and commands take effect.

use std::{sync::Arc, time::Duration};

use egui::{Context, Theme, ViewportCommand};

use super::files::{self, SaveRequest};
use super::{App, Command, ExportDialog, Intent, Origin, Outbox, Tab};
use crate::error::Error;
use crate::export::{self, Figure, Kind};
use crate::import::Opened;
use crate::picture::{Labels, Tint};
use crate::scenario::{LESSONS, OwnMaze, Scenario, Source, Time};

/// Turns a choice on, or off again.
fn toggle<T: PartialEq + Default>(setting: &mut T, choice: T) {
    *setting = if *setting == choice { T::default() } else { choice };
}

impl App {
    pub(super) fn apply(&mut self, ctx: &Context, intent: Intent) {
        let state = &mut self.state;
        match intent {
            Intent::Run(command) => self.run(ctx, command),
            Intent::Edit(gesture, change) => state.history.edit(gesture, change),
            Intent::Seek(time) => state.clock.seek(time),
            Intent::Speed(speed) => state.clock.speed = Some(speed),
            Intent::Lesson(lesson) => match LESSONS[lesson].scenario() {
                Ok(scenario) => self
                    .apply(ctx, Intent::Open(Opened::Scenario(Box::new(scenario), None), Origin::Lesson(lesson), None)),
                Err(error) => state.complain(error),
            },
            Intent::Examine(pane, pos) => {
                (state.selected, state.look.tint, state.look.labels) = (pane, Tint::Truth, Labels::Costs);
                self.compare.panes.zoom_to_read(state, Some(pos));
            }
            Intent::Open(opened, origin, advice) => {
                state.message = None;
                match opened {
                    Opened::Scenario(scenario, notice) => {
                        state.open(*scenario, origin);
                        notice.into_iter().for_each(|notice| state.say(notice));
                    }
                    Opened::Maze(imported) => {
                        state.open(state.scenario().with_own_maze(imported.reading.maze.clone()), Origin::Nowhere);
                        state.note_import(Some(imported));
                    }
                }
                if let Some(advice) = advice {
                    let summary = state.message().map_or(String::new(), |summary| format!("{summary} "));
                    state.complain(Error::new(summary + &advice));
                }
                self.compare.panes.camera = Default::default();
            }
            Intent::OpenRecent(path) => self.files.open_recent(ctx, path),
            Intent::Save(request) => self.ask_for_path(ctx, Some(request)),
            Intent::Copy(figure) => state
                .fresh_replay()
                .into_iter()
                .for_each(|replay| self.files.copy_picture(ctx, replay.clone(), (*figure).clone())),
            Intent::Report(Ok(news)) => state.say(news),
            Intent::Report(Err(error)) => state.complain(error),
            Intent::StopSaving => self.files.stop_saving(),
            Intent::Dismiss => {
                state.message = None;
                self.files.withdraw_offer();
            }
        }
    }

    /// Does what the command's menu entry does, if that is enabled.
    pub fn run(&mut self, ctx: &Context, command: Command) {
        if command.writes_scenario() {
            self.finish_typing();
        }
        if self.state.allows(command) {
            // Good news has been read by now, and would cover the timeline or the counters.
            self.state.message.take_if(|message| message.since.is_some());
            self.run_file_command(ctx, command);
            self.run_edit_command(command);
            self.run_view_command(ctx, command);
            self.run_clock_command(command);
            self.play.run(ctx, command);
        }
    }

    fn ask_for_path(&mut self, ctx: &Context, request: Option<SaveRequest>) {
        if self.files.ask(ctx, request) {
            self.state.offer("No file was chosen.", Command::TypePath);
        }
    }

    /// Waits for formulas that are still being checked, so that what is saved is what was typed.
    pub(super) fn finish_typing(&mut self) {
        let mut outbox = Outbox::default();
        self.compare.panes.poll(Duration::MAX, &mut outbox);
        self.lab.poll(Duration::MAX, &mut outbox);
        for intent in outbox.drain() {
            if let Intent::Edit(gesture, change) = intent {
                self.state.history.edit(gesture, change);
            }
        }
    }

    /// The panes as they are on screen.
    fn figure(&self) -> Figure {
        let state = &self.state;
        let only = state.enlarged.then_some(state.selected);
        Figure {
            title: state.scenario().title.clone(),
            look: state.look,
            time: state.time(),
            only,
            ..Figure::default()
        }
    }

    fn run_file_command(&mut self, ctx: &Context, command: Command) {
        let replay = self.state.fresh_replay().cloned();
        match (command, replay) {
            (Command::Open, _) => self.ask_for_path(ctx, None),
            (Command::TypePath, _) => self.files.ask_for_typed_path(),
            (Command::Paste, _) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            (Command::Quit, _) => ctx.send_viewport_cmd(ViewportCommand::Close),
            (Command::SaveScenario, _) => self.ask_for_path(ctx, Some(SaveRequest::scenario(self.state.snapshot()))),
            (Command::SaveTrace, Some(replay)) => self.ask_for_path(ctx, Some(SaveRequest::trace(replay))),
            (Command::SaveMatrix, Some(replay)) => {
                self.ask_for_path(ctx, Some(SaveRequest::race(Kind::Txt, replay, self.figure())))
            }
            (Command::CopyPicture, Some(replay)) => self.files.copy_picture(ctx, replay, self.figure()),
            (Command::Export, _) => {
                self.state.clock.is_playing = false;
                self.export = Some(ExportDialog::new(self.figure()));
            }
            (Command::CopyMarkdown, Some(replay)) => {
                ctx.copy_text(export::markdown_report(
                    &replay.race.scenario.title,
                    &[export::race_table(&replay.race)],
                ));
                self.state.say("Copied the table as Markdown.");
            }
            (Command::CopyCsv, Some(replay)) => {
                let mut csv = Vec::new();
                match export::rows_csv(&mut csv, &replay.race.rows()) {
                    Ok(()) => self.state.say("Copied the table as CSV."),
                    Err(error) => return self.state.complain(Error::new(error)),
                }
                ctx.copy_text(String::from_utf8_lossy(&csv).into_owned());
            }
            (Command::NextLesson, _) => self.turn_to_lesson(ctx, 1),
            (Command::PreviousLesson, _) => self.turn_to_lesson(ctx, -1),
            _ => {}
        }
    }

    fn turn_to_lesson(&mut self, ctx: &Context, by: isize) {
        match self.state.origin.clone() {
            Origin::Nowhere => self.apply(ctx, Intent::Lesson(0)),
            Origin::Lesson(lesson) => {
                self.apply(ctx, Intent::Lesson((lesson as isize + by).rem_euclid(LESSONS.len() as isize) as usize))
            }
            Origin::File(path) => match files::neighbour(&path, by) {
                Some(next) => {
                    // So that a file which fails to open can be stepped past.
                    self.state.origin = Origin::File(next.clone());
                    self.files.open(ctx, next);
                }
                None => self.state.say("There is no other scenario file in this folder."),
            },
        }
    }

    fn run_edit_command(&mut self, command: Command) {
        let state = &mut self.state;
        let source = state.scenario().panes[state.selected.min(state.scenario().panes.len() - 1)].source;
        let mut next = state.scenario().clone();
        match command {
            Command::Undo => return state.history.undo(),
            Command::Redo => return state.history.redo(),
            Command::Brush(brush) => state.brush = brush,
            Command::NewSeed => next.seed = Scenario::fresh_seed(),
            Command::SameGenerator => next.panes.iter_mut().for_each(|pane| pane.source = source),
            Command::GeneratedMaze => next.replace_source(Source::File, Source::DEFAULT),
            Command::EmptyField => next = next.with_own_maze(Arc::new(OwnMaze::empty_field(next.size))),
            Command::RemoveDrawing => next.drawing.remove_tiles(),
            Command::ResetEnds => (next.ends, next.drawing.ends, next.random_ends) = ([None; 2], [None; 2], false),
            Command::ClearWalls => {
                state.picture(state.selected).into_iter().for_each(|picture| next.clear_walls(source, picture.maze))
            }
            Command::SwapWalls => {
                let Some((_, Some(other))) = state.readings() else { return };
                next.own_maze = Some(other.maze.clone());
                state.say(other.summary(next.ends));
            }
            _ => return,
        }
        state.history.edit(None, |scenario| *scenario = next);
    }

    fn run_view_command(&mut self, ctx: &Context, command: Command) {
        let (state, panes) = (&mut self.state, &mut self.compare.panes);
        let was_presenting = state.presenting;
        match command {
            Command::Show(Tab::Play) if state.tab != Tab::Play => {
                state.tab = Tab::Play;
                self.play.enter(state);
            }
            Command::Show(tab) => state.tab = tab,
            Command::ZoomIn => panes.zoom(1.5),
            Command::ZoomOut => panes.zoom(1.0 / 1.5),
            Command::Fit => panes.camera = Default::default(),
            Command::Enlarge => state.enlarged ^= true,
            Command::Select(pane) => state.selected = pane,
            Command::Costs => toggle(&mut state.look.labels, Labels::Costs),
            Command::Order => toggle(&mut state.look.labels, Labels::Order),
            Command::Arrows => state.look.arrows ^= true,
            Command::Heat => toggle(&mut state.look.tint, Tint::Heat),
            Command::Truth => toggle(&mut state.look.tint, Tint::Truth),
            Command::ThinWalls => state.look.thin_walls ^= true,
            Command::Settings if !state.presenting => {
                state.settings_wish = !state.shows_settings();
                state.inspector_wish[0].take_if(|_| state.settings_wish && !state.is_roomy);
            }
            Command::Inspector => state.inspector_wish[usize::from(state.presenting)] = Some(!state.shows_inspector()),
            Command::DarkTheme => ctx.set_theme(if state.is_dark { Theme::Light } else { Theme::Dark }),
            Command::Help => self.shows_help = true,
            Command::Present => (state.presenting, state.tab) = (!state.presenting, Tab::Compare),
            Command::Leave if state.tab == Tab::Play => state.tab = Tab::Compare,
            Command::Leave if state.enlarged => state.enlarged = false,
            Command::Leave => (state.presenting, state.message) = (false, None),
            _ => {}
        }
        // Otherwise, turning numbers on in a large maze would seem to do nothing.
        if matches!(command, Command::Costs | Command::Order | Command::Arrows) && state.is_on(command) == Some(true) {
            panes.zoom_to_read(state, None);
        }
        if command == Command::ThinWalls
            && state.look.thin_walls
            && state.picture(state.selected).is_some_and(|picture| !picture.can_have_thin_walls())
        {
            state.say("Thin walls need a lattice maze, such as the four perfect generators make.");
        }
        // Esc also leaves a full screen that the window was put in some other way.
        if state.presenting != was_presenting || command == Command::Leave && !state.presenting {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(state.presenting));
            if state.presenting {
                state.say("Space plays · Page Down steps · I inspector · Z one pane · ] next lesson · Esc leaves");
            }
        }
    }

    fn run_clock_command(&mut self, command: Command) {
        let (length, has_race) = (self.state.length(), self.state.racer.replay.is_some());
        let clock = &mut self.state.clock;
        match command {
            Command::PlayPause => clock.play_or_pause(length),
            Command::Forward if has_race => clock.step(1, length),
            Command::Back if has_race => clock.step(-1, length),
            Command::ToStart => clock.seek(clock.beginning()),
            Command::ToEnd => clock.seek(Time::END),
            Command::SkipGeneration => clock.time = Time::Solve(0),
            Command::WithGeneration => clock.with_generation ^= true,
            Command::Faster => clock.scale_speed(2.0, length),
            Command::Slower => clock.scale_speed(0.5, length),
            _ => {}
        }
    }
}
