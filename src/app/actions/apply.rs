//! The one place where intents and commands take effect.

use std::{sync::Arc, time::Duration};

use egui::{Context, Theme};

use super::command::*;
use super::{Intent, lesson};
use crate::app::model::{Brush, CameraMove, Dialog, Origin, State, Tab};
use crate::app::platform::{SaveRequest, system};
use crate::error::Error;
use crate::export::{self, Figure, Kind};
use crate::grid::Tile;
use crate::picture::{Labels, Tint};
use crate::scenario::{OwnMaze, Scenario, Source, Time};

/// On a classroom maze, a formula has been tried well within this time, and so applies in the same frame.
const QUICK_CHECK: Duration = Duration::from_millis(10);
const ZOOM_FACTOR: f32 = 1.5;

pub fn apply(state: &mut State, ctx: &Context, intent: Intent) {
    match intent {
        Intent::Run(command) => run(state, ctx, command),
        Intent::Edit(gesture, change) => state.history.edit(gesture, change),
        Intent::TypeFormula(pane, typed) => {
            let maze = state.picture(pane).map(|picture| picture.built.maze.clone());
            state.formulas[pane].retype(&state.host, typed, maze);
            state.accept_formulas(QUICK_CHECK);
        }
        Intent::MudCost(tile) => state.mud = tile,
        Intent::Seek(time) => state.clock.seek(time),
        Intent::Speed(speed) => state.clock.speed = Some(speed),
        Intent::Examine(pane, pos) => {
            (state.selected, state.look.tint, state.look.labels) = (pane, Tint::Truth, Labels::Costs);
            state.follows = false;
            state.camera_moves.push(CameraMove::Read(Some(pos)));
        }
        Intent::Walk(delta) => state.play.walk(delta),
        Intent::Lesson(lesson) => state.open_lesson(lesson),
        Intent::Page(page) => state.show_page(page, false),
        Intent::Open(scenario) => state.open(*scenario, Origin::Nowhere),
        Intent::Import(imported) => state.open_import(imported),
        Intent::OpenFile(path) => state.files.open(path),
        Intent::Read(name, load) => state.files.read(Origin::Nowhere, name, load),
        Intent::Save(request) => ask_for_path(state, Some(request)),
        Intent::Copy(figure) => {
            state
                .fresh_replay()
                .cloned()
                .into_iter()
                .for_each(|replay| state.files.copy_picture(replay, (*figure).clone()));
        }
        Intent::TypePath => (state.files.prompt, state.message) = (state.files.unanswered.take(), None),
        Intent::Answer(typed) => state.files.answer(typed),
        Intent::StopSaving => state.files.stop_saving(),
        Intent::CloseDialog => state.dialog = None,
        Intent::Dismiss => (state.message, state.files.unanswered) = (None, None),
    }
}

fn run(state: &mut State, ctx: &Context, command: Command) {
    if matches!(command, Command::File(_)) {
        // What is saved must be what was typed.
        state.accept_formulas(Duration::MAX);
    }
    // The key that ends a blank screen does nothing else.
    if std::mem::take(&mut state.is_blank) || !command.is_enabled(state) {
        return;
    }
    // Good news has been read by now, and would cover the timeline or the counters.
    state.message.take_if(|message| message.since.is_some());
    state.files.unanswered = None;
    match command {
        Command::File(command) => file(state, ctx, command),
        Command::Edit(command) => edit(state, command),
        Command::View(command) => view(state, ctx, command),
        Command::Playback(command) => playback(state, command),
        Command::Lesson(command) => lesson::run(state, command),
        Command::Help(HelpCommand::Shortcuts) => state.dialog = Some(Dialog::Help),
        Command::Focus(command) => focus(state, ctx, command),
        Command::Game(GameCommand::Larger) => state.play.new_maze(|side| side + (side / 5).max(2)),
        Command::Game(GameCommand::Smaller) => state.play.new_maze(|side| side.saturating_sub((side / 6).max(2))),
        Command::Game(GameCommand::NewMaze) => state.play.new_maze(|side| side),
        Command::Game(GameCommand::Hint) => state.play.toggle_hint(&state.host),
    }
}

fn ask_for_path(state: &mut State, request: Option<SaveRequest>) {
    state.files.ask(request);
    if state.files.unanswered.is_some() {
        state.say("No file was chosen.");
    }
}

fn file(state: &mut State, ctx: &Context, command: FileCommand) {
    // The panes as they are on screen.
    let (title, only) = (state.scenario().title.clone(), state.enlarged.then_some(state.selected));
    let figure = Figure { title, look: state.look, time: state.time(), only, ..Figure::default() };
    match (command, state.fresh_replay().cloned()) {
        (FileCommand::Open, _) => ask_for_path(state, None),
        (FileCommand::Paste, _) => system::request_paste(ctx),
        (FileCommand::CopyLink, _) => state.files.copy_link(state.snapshot()),
        (FileCommand::CheckRun, _) => state.dialog = Some(Dialog::Check(Default::default())),
        (FileCommand::Quit, _) => state.host.close(),
        (FileCommand::SaveScenario, _) => {
            let time = state.scenario().beginning().unwrap_or(state.time());
            ask_for_path(state, Some(SaveRequest::scenario(Scenario { time, ..state.scenario().clone() })))
        }
        (FileCommand::Export, _) => {
            (state.clock.is_playing, state.dialog) = (false, Some(Dialog::Export(figure.into())))
        }
        (FileCommand::SaveTrace, Some(replay)) => ask_for_path(state, Some(SaveRequest::trace(replay))),
        (FileCommand::SaveMatrix, Some(replay)) => {
            ask_for_path(state, Some(SaveRequest::race(Kind::Txt, replay, figure)))
        }
        (FileCommand::CopyPicture, Some(replay)) => state.files.copy_picture(replay, figure),
        (FileCommand::CopyMarkdown, Some(replay)) => {
            ctx.copy_text(export::markdown_report(&figure.title, &[export::race_table(&replay.race)]));
            state.say("Copied the table as Markdown.");
        }
        (FileCommand::CopyCsv, Some(replay)) => {
            let mut csv = Vec::new();
            if let Err(error) = export::rows_csv(&mut csv, &replay.race.rows()) {
                return state.complain(Error::new(error));
            }
            ctx.copy_text(String::from_utf8_lossy(&csv).into_owned());
            state.say("Copied the table as CSV.");
        }
        // These are disabled until the race has been run.
        (_, None) => {}
    }
}

fn edit(state: &mut State, command: EditCommand) {
    let mut next = state.scenario().clone();
    let source = next.panes[state.selected.min(next.panes.len() - 1)].source;
    match command {
        EditCommand::Undo => return state.history.undo(),
        EditCommand::Redo => return state.history.redo(),
        EditCommand::Look => state.brush = None,
        EditCommand::Wall => state.brush = Some(Brush::Wall),
        EditCommand::Erase => state.brush = Some(Brush::Erase),
        EditCommand::Mud => state.brush = Some(Brush::Mud),
        EditCommand::Terrain if next.terrain.is_empty() => next.terrain = [1, 3, 5, 9].map(Tile::costing).into(),
        EditCommand::Terrain => next.terrain.clear(),
        EditCommand::NewSeed => next.seed = Scenario::fresh_seed(),
        EditCommand::SameGenerator => next.panes.iter_mut().for_each(|pane| pane.source = source),
        EditCommand::GeneratedMaze => next.replace_source(Source::File, Source::DEFAULT),
        EditCommand::EmptyField => next = next.with_own_maze(Arc::new(OwnMaze::empty_field(next.size))),
        EditCommand::RemoveDrawing => next.drawing.remove_tiles(),
        EditCommand::ResetEnds => (next.ends, next.drawing.ends, next.random_ends) = ([None; 2], [None; 2], false),
        EditCommand::ClearWalls => {
            state.picture(state.selected).into_iter().for_each(|shown| next.clear_walls(source, shown.maze))
        }
        EditCommand::Reread => state.dialog = state.import().cloned().map(Dialog::Import),
    }
    state.history.edit(None, |scenario| *scenario = next);
}

/// Turns a choice on, or off again.
fn toggle<T: PartialEq + Default>(setting: &mut T, choice: T) {
    *setting = if *setting == choice { T::default() } else { choice };
}

fn view(state: &mut State, ctx: &Context, command: ViewCommand) {
    use ViewCommand as V;
    match command {
        V::ZoomIn => state.camera_moves.push(CameraMove::Zoom(ZOOM_FACTOR)),
        V::ZoomOut => state.camera_moves.push(CameraMove::Zoom(1.0 / ZOOM_FACTOR)),
        V::Fit => state.camera_moves.push(CameraMove::Fit),
        V::Follow => state.follows ^= true,
        V::Blank => state.is_blank = true,
        V::Enlarge => state.enlarged ^= true,
        V::Costs => toggle(&mut state.look.labels, Labels::Costs),
        V::Order => toggle(&mut state.look.labels, Labels::Order),
        V::Arrows => state.look.arrows ^= true,
        V::Heat => toggle(&mut state.look.tint, Tint::Heat),
        V::Truth => toggle(&mut state.look.tint, Tint::Truth),
        V::ThinWalls => {
            state.look.thin_walls ^= true;
            if state.look.thin_walls && state.picture(state.selected).is_some_and(|shown| !shown.can_have_thin_walls())
            {
                state.say("Thin walls need a lattice maze, such as the perfect generators make.");
            }
        }
        V::Settings if state.presenting => {}
        V::Settings => {
            state.is_writing = false;
            state.settings_wish = !state.shows_settings();
            if state.settings_wish && !state.is_roomy() {
                state.inspector_wish[0] = None;
            }
        }
        V::Inspector => state.inspector_wish[usize::from(state.presenting)] = Some(!state.shows_inspector()),
        V::DarkTheme => ctx.set_theme(if state.is_dark { Theme::Light } else { Theme::Dark }),
        V::Present => present(state, ctx, !state.presenting),
    }
    // Otherwise, turning numbers on in a large maze would seem to do nothing.
    if matches!(command, V::Costs | V::Order | V::Arrows) && Command::View(command).is_on(state) {
        state.follows = true;
        state.camera_moves.push(CameraMove::Read(None));
    }
}

fn present(state: &mut State, ctx: &Context, is_on: bool) {
    (state.presenting, state.message) = (is_on, None);
    system::set_fullscreen(ctx, is_on);
    if is_on {
        state.tab = Tab::Compare;
        state.say("Page Down goes on · Page Up goes back · Space plays · B blanks · Esc leaves");
    }
}

fn focus(state: &mut State, ctx: &Context, command: FocusCommand) {
    match command {
        FocusCommand::Compare => state.tab = Tab::Compare,
        FocusCommand::Lab => state.tab = Tab::Lab,
        FocusCommand::Play if state.tab == Tab::Play => {}
        FocusCommand::Play => {
            state.tab = Tab::Play;
            state.play.enter(state.scenario().clone(), state.selected, &state.racer);
        }
        FocusCommand::PaneA => state.selected = 0,
        FocusCommand::PaneB => state.selected = 1,
        FocusCommand::PaneC => state.selected = 2,
        FocusCommand::PaneD => state.selected = 3,
        FocusCommand::Leave if state.tab == Tab::Play => state.tab = Tab::Compare,
        FocusCommand::Leave if state.enlarged => state.enlarged = false,
        FocusCommand::Leave => present(state, ctx, false),
    }
}

fn playback(state: &mut State, command: PlaybackCommand) {
    let (length, has_race) = (state.length(), state.racer.replay.is_some());
    let clock = &mut state.clock;
    match command {
        PlaybackCommand::PlayPause => clock.play_or_pause(length),
        PlaybackCommand::Forward | PlaybackCommand::Back if !has_race => {}
        PlaybackCommand::Forward => clock.step(1, length),
        PlaybackCommand::Back => clock.step(-1, length),
        PlaybackCommand::ToStart => clock.seek(clock.beginning()),
        PlaybackCommand::ToEnd => clock.seek(Time::END),
        PlaybackCommand::SkipGeneration => clock.time = Time::Solve(0),
        PlaybackCommand::WithGeneration => clock.with_generation ^= true,
        PlaybackCommand::Faster => clock.scale_speed(2.0, length),
        PlaybackCommand::Slower => clock.scale_speed(0.5, length),
    }
}
