//! The Compare tab, and its full-screen form for presenting.

mod card;
mod chart;
mod counters;
mod inspector;
mod legend;
mod lesson;
mod lesson_editor;
mod panes;
mod pointer;
mod sidebar;
mod timeline;

use egui::{CentralPanel, Panel, Ui};

pub use card::arrange;
use inspector::Inspector;
use panes::Panes;
pub use panes::working;

use crate::app::actions::Outbox;
use crate::app::model::State;
use crate::app::widgets::panel_frame;
use crate::app::widgets::settings::SizeAndSeed;
use crate::app::widgets::theme::palette;
use crate::grid::{Area, Pos};

/// How much larger the type is when presenting, on the smallest projector and on the largest.
const PRESENTING_SCALES: [f32; 2] = [1.35, 1.9];

/// Links the selected pane with the inspector's list: what the pointer is on in one lights up in the other.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pointing {
    tile: Option<Pos>,
    entry: Option<Area>,
}

#[derive(Default)]
pub struct Compare {
    pub panes: Panes,
    inspector: Inspector,
    size_and_seed: SizeAndSeed,
    pointing: Pointing,
}

fn scale(state: &State) -> f32 {
    if state.presenting { (state.width / 1000.0).clamp(PRESENTING_SCALES[0], PRESENTING_SCALES[1]) } else { 1.0 }
}

impl Compare {
    pub fn is_busy(&self) -> bool {
        self.inspector.is_busy()
    }

    pub fn ui(&mut self, ui: &mut Ui, state: &State, outbox: &mut Outbox) {
        let palette = palette(ui);
        let side = |panel: Panel, width: f32| {
            panel.resizable(false).exact_size(width).frame(panel_frame(palette.paper, 12, 8))
        };
        if !state.presenting {
            side(Panel::bottom("timeline"), 62.0).show(ui, |ui| timeline::ui(ui, state, outbox));
            if state.is_writing {
                side(Panel::left("editor"), 284.0).show(ui, |ui| lesson_editor::ui(ui, state, outbox));
            } else if state.shows_settings() {
                side(Panel::left("settings"), 212.0)
                    .show(ui, |ui| sidebar::ui(ui, &mut self.size_and_seed, state, outbox));
            }
        }
        if state.presenting {
            let frame = panel_frame(palette.desk, 6, 6);
            Panel::top("lesson")
                .resizable(false)
                .show_separator_line(false)
                .frame(frame.inner_margin(egui::Margin { bottom: 0, ..frame.inner_margin }))
                .show(ui, |ui| lesson::ui(ui, state, outbox));
            Panel::bottom("legend")
                .resizable(false)
                .frame(panel_frame(palette.paper, 14, 3))
                .show(ui, |ui| legend::lines(ui, state, 12.0 * scale(state)));
        }
        self.pointing.entry = None;
        if state.shows_inspector() {
            let width = if state.presenting { 285.0 * scale(state) } else { 300.0 };
            side(Panel::right("inspector"), width).show(ui, |ui| {
                if !state.presenting {
                    let frame = panel_frame(palette.paper, 0, 4);
                    let height = 36.0 + 24.0 * state.scenario().panes.len() as f32;
                    Panel::bottom("chart")
                        .resizable(false)
                        .exact_size(height)
                        .frame(frame)
                        .show(ui, |ui| chart::ui(ui, state));
                }
                self.pointing.entry = self.inspector.ui(ui, state, self.pointing.tile);
            });
        } else {
            self.inspector.rest();
        }
        CentralPanel::default().frame(panel_frame(palette.desk, 6, 6)).show(ui, |ui| {
            if !state.presenting {
                lesson::ui(ui, state, outbox);
            }
            let tile = self.panes.ui(ui, state, self.pointing.entry, outbox);
            if std::mem::replace(&mut self.pointing.tile, tile) != tile {
                ui.ctx().request_repaint();
            }
        });
    }
}
