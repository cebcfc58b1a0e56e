//! The Play tab.

mod board;
mod keys;

use egui::{Align, CentralPanel, Layout, Panel, RichText, Ui};

use board::Board;
use keys::Keys;

use crate::app::actions::{FocusCommand, GameCommand, Intent, Outbox};
use crate::app::model::{Play, State};
use crate::app::views::compare::working;
use crate::app::widgets::theme::{bold, colour, palette};
use crate::app::widgets::{bind, panel_frame};
use crate::grid::Moves;
use crate::race::BuiltMaze;

#[derive(Default)]
pub struct PlayTab {
    keys: Keys,
    board: Board,
}

impl PlayTab {
    pub fn ui(&mut self, ui: &mut Ui, state: &State, takes_keys: bool, outbox: &mut Outbox) {
        let (play, palette) = (&state.play, palette(ui));
        let built = play.replay().map(|replay| &replay.race.mazes[0]);
        if let Some(built) = built.filter(|_| takes_keys) {
            let moves = self.keys.read(ui.ctx(), built.maze.moves == Moves::Eight);
            moves.into_iter().for_each(|delta| outbox.send(Intent::Walk(delta)));
        }
        let bar = |panel: Panel| panel.resizable(false).exact_size(52.0).frame(panel_frame(palette.paper, 16, 8));
        bar(Panel::top("score")).show(ui, |ui| ui.horizontal_centered(|ui| score(ui, play, built)));
        bar(Panel::bottom("keys")).show(ui, |ui| ui.horizontal_centered(|ui| key_guide(ui, built, outbox)));
        CentralPanel::default().frame(panel_frame(palette.desk, 6, 6)).show(ui, |ui| {
            let (room, playing) = (ui.max_rect(), play.replay().zip(play.round.as_ref()));
            if let Some((replay, round)) = playing {
                let shows_solvers = round.is_won() && !play.is_busy();
                self.board.ui(ui, replay, play.racer.serial, round, shows_solvers, state.look.thin_walls);
            }
            if let Some(fraction) = play.racer.progress() {
                working(ui, room, playing.is_some(), fraction);
            }
        });
    }
}

fn score(ui: &mut Ui, play: &Play, built: Option<&BuiltMaze>) {
    let palette = palette(ui);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.label(RichText::new(format!("Score {}", play.total_score)).font(bold(22.0)));
        ui.add_space(10.0);
        ui.label(RichText::new(format!("Rounds won {}", play.rounds_won)).size(16.0).weak());
        let Some((round, BuiltMaze { maze, optimum, .. })) = play.round.as_ref().zip(built) else { return };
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
            Some(_) if play.hint.is_some() => (effort, "Looking for the way…".into()),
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

fn key_guide(ui: &mut Ui, built: Option<&BuiltMaze>, outbox: &mut Outbox) {
    let has_diagonals = built.is_some_and(|built| built.maze.moves == Moves::Eight);
    ui.label(RichText::new("← ↑ ↓ →").font(bold(16.0)));
    ui.label(if has_diagonals { "Walk; two at once for a diagonal" } else { "Walk" });
    ui.add_space(14.0);
    for command in GameCommand::GROUPS.concat().into_iter().chain([FocusCommand::Leave.into()]) {
        let key =
            RichText::new(command.keys_text(ui.ctx()).concat()).font(bold(15.0)).color(colour(palette(ui).accent));
        bind(ui.button((key, command.words().0)), command, outbox);
    }
}
