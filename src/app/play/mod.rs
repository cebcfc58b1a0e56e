//! The Play tab. It races a copy of the scenario, so playing never changes the Compare tab.

mod board;
mod keys;

use egui::{Align, CentralPanel, Context, Layout, Panel, RichText, Ui};

use board::Board;
use keys::Keys;

use super::command::IN_GAME;
use super::job::Job;
use super::racer::Racer;
use super::theme::{bold, colour, palette};
use super::widgets::{bind, panel_frame};
use super::{Command, Intent, Outbox, State, compare};
use crate::game::Round;
use crate::grid::{MAX_SIDE, Maze, Moves, Pos, Size};
use crate::race::{BuiltMaze, RunOptions};
use crate::scenario::{Drawing, Scenario, Source};

#[derive(Default)]
pub struct Play {
    scenario: Option<Scenario>,
    racer: Racer,
    /// `None` until its maze is built.
    pub round: Option<Round>,
    pub total_score: u32,
    pub rounds_won: u32,
    /// The search for the way on from where the player stood.
    hint: Option<Job<Option<Vec<Pos>>>>,
    keys: Keys,
    board: Board,
}

impl Play {
    pub(super) fn is_busy(&self) -> bool {
        self.racer.progress().is_some() || self.hint.is_some()
    }

    /// Call once a frame, whichever tab shows, so that what the race borrowed is given back.
    pub(super) fn poll(&mut self, ctx: &Context, outbox: &mut Outbox) {
        self.racer.poll();
        match Job::take(&mut self.hint).transpose() {
            Ok(way) => {
                if way.flatten().zip(self.round.as_mut()).is_some_and(|(way, round)| !round.show_hint(way)) {
                    self.search_for_hint(ctx);
                }
            }
            Err(error) => outbox.send(Intent::Report(Err(error))),
        }
        self.racer.failure.take().into_iter().for_each(|error| outbox.send(Intent::Report(Err(error))));
    }

    fn search_for_hint(&mut self, ctx: &Context) {
        let replay = self.scenario.as_ref().and_then(|scenario| self.racer.replay_of(scenario));
        self.hint = self.round.as_ref().filter(|round| !round.is_won()).zip(replay).map(|(round, replay)| {
            let search = round.hint_search(replay.race.mazes[0].maze.clone());
            Job::spawn(ctx, |progress| Ok(search(progress)))
        });
    }

    /// The maze being played.
    pub fn maze(&self) -> Option<&Maze> {
        Some(&self.racer.replay_of(self.scenario.as_ref()?)?.race.mazes[0].maze)
    }

    fn is_won(&self) -> bool {
        self.round.as_ref().is_some_and(Round::is_won)
    }

    /// Takes up the selected pane's maze or the unfinished round on it.
    pub(super) fn enter(&mut self, state: &State) {
        let mut scenario = state.scenario().clone();
        let source = scenario.panes[state.selected].source;
        scenario.panes.iter_mut().for_each(|pane| pane.source = source);
        if self.is_won() || self.scenario.as_ref() != Some(&scenario) {
            (self.scenario, self.round, self.hint) = (Some(scenario), None, None);
            self.racer.borrow_from(&state.racer);
        }
    }

    pub(super) fn run(&mut self, ctx: &Context, command: Command) {
        let Some(scenario) = &mut self.scenario else { return };
        let resize: fn(u32) -> u32 = match command {
            Command::LargerMaze => |side| side + (side / 5).max(2),
            Command::SmallerMaze => |side| side.saturating_sub((side / 6).max(2)),
            Command::NewMaze => |side| side,
            Command::Hint => {
                let was_shown = self.round.as_mut().and_then(|round| round.hint.take()).is_some();
                if self.hint.take().is_none() && !was_shown {
                    self.search_for_hint(ctx);
                }
                return;
            }
            _ => return,
        };
        let old = scenario.size_of(scenario.panes[0].source);
        let [width, height] = [old.width, old.height].map(|side| (resize(side) | 1).clamp(5, MAX_SIDE));
        scenario.replace_source(Source::File, Source::DEFAULT);
        (scenario.size, scenario.seed) = (Size::new(width, height), Scenario::fresh_seed());
        (scenario.ends, scenario.drawing, scenario.allow_blocked) = ([None; 2], Drawing::default(), false);
        (self.round, self.hint) = (None, None);
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, state: &State, takes_keys: bool, outbox: &mut Outbox) {
        let Some(scenario) = &self.scenario else { return };
        let scenario = scenario.clone();
        // Walking comes first, since a win changes what the race must record.
        if let Some(replay) = self.racer.replay_so_far(&scenario).cloned() {
            self.walk(ui, &replay.race.mazes[0], takes_keys);
        }
        // The solvers' searches show only after a win, and on a huge maze their records are large.
        self.racer.follow(
            ui.ctx(),
            &scenario,
            RunOptions { search_record: self.is_won(), ..RunOptions::default() },
            false,
        );
        let replay = self.racer.replay_so_far(&scenario).cloned();
        let built = replay.as_ref().map(|replay| &replay.race.mazes[0]);
        if let Some(built) = built.filter(|_| self.round.is_none()) {
            self.round = Some(Round::new(&built.maze));
            ui.ctx().request_repaint();
        }

        let palette = palette(ui);
        let bar = |panel: Panel| panel.resizable(false).exact_size(52.0).frame(panel_frame(palette.paper, 16, 8));
        bar(Panel::top("score")).show(ui, |ui| ui.horizontal_centered(|ui| self.score(ui, built)));
        bar(Panel::bottom("keys")).show(ui, |ui| ui.horizontal_centered(|ui| key_guide(ui, built, outbox)));
        CentralPanel::default().frame(panel_frame(palette.desk, 6, 6)).show(ui, |ui| {
            let (room, playing) = (ui.max_rect(), replay.as_ref().zip(self.round.as_ref()));
            if let Some((replay, round)) = playing {
                let shows_solvers = round.is_won() && !self.is_busy();
                self.board.ui(ui, replay, self.racer.serial, round, shows_solvers, state.look.thin_walls);
            }
            if let Some(fraction) = self.racer.progress() {
                compare::working(ui, room, playing.is_some(), fraction);
            }
        });
    }

    fn walk(&mut self, ui: &Ui, built: &BuiltMaze, takes_keys: bool) {
        let maze = &built.maze;
        let Some(round) = self.round.as_mut().filter(|_| takes_keys) else { return };
        for (dx, dy) in self.keys.read(ui.ctx(), maze.moves == Moves::Eight) {
            // A blocked diagonal slides along the wall.
            let has_moved = [(dx, dy), (dx, 0), (0, dy)].into_iter().any(|delta| round.walk(maze, delta));
            if has_moved && round.is_won() {
                self.total_score += round.score(built.optimum.unwrap_or_default());
                self.rounds_won += 1;
            }
        }
    }

    fn score(&self, ui: &mut Ui, built: Option<&BuiltMaze>) {
        let palette = palette(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(format!("Score {}", self.total_score)).font(bold(22.0)));
            ui.add_space(10.0);
            ui.label(RichText::new(format!("Rounds won {}", self.rounds_won)).size(16.0).weak());
            let Some((round, BuiltMaze { maze, optimum, .. })) = self.round.as_ref().zip(built) else { return };
            let effort = if maze.is_weighted() {
                format!("Moves {} · cost {:.2}", round.moves(), round.cost)
            } else {
                format!("Moves {}", round.moves())
            };
            let (headline, detail) = match *optimum {
                None => ("No path".into(), "The goal cannot be reached. Press X for a new maze.".into()),
                Some(optimum) if round.is_won() => {
                    let halved = if round.was_helped { " · halved for the hint" } else { "" };
                    (
                        format!("You won {} points", round.score(optimum)),
                        format!("{effort} · the optimum is {optimum:.2}{halved}"),
                    )
                }
                Some(_) if self.hint.is_some() => (effort, "Looking for the way…".into()),
                Some(_) => (effort, format!("Walk to the star · {} tiles", maze.grid.size())),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.label(RichText::new(headline).font(bold(22.0)).color(colour(if round.is_won() {
                    palette.accent
                } else {
                    palette.ink
                })));
                ui.add_space(10.0);
                ui.add(egui::Label::new(RichText::new(detail).size(16.0).weak()).truncate());
            });
        });
    }
}

fn key_guide(ui: &mut Ui, built: Option<&BuiltMaze>, outbox: &mut Outbox) {
    let has_diagonals = built.is_some_and(|built| built.maze.moves == Moves::Eight);
    ui.label(RichText::new("← ↑ ↓ →").font(bold(16.0)));
    ui.label(if has_diagonals { "Walk; two at once for a diagonal" } else { "Walk" });
    ui.add_space(14.0);
    for command in IN_GAME {
        let key =
            RichText::new(command.keys_text(ui.ctx()).concat()).font(bold(15.0)).color(colour(palette(ui).accent));
        bind(ui.button((key, command.words().0)), command, outbox);
    }
}
