//! Choosing a pane's generator and solver, and typing its formula.

use egui::{ComboBox, Id, Ui};

use crate::app::actions::{Intent, Outbox};
use crate::app::model::State;
use crate::app::widgets::{Named, select_all, text_field};
use crate::generate::Generator;
use crate::grid::Moves;
use crate::scenario::{Scenario, Source, pane_letter};
use crate::solve::Solver;

const OWN_FORMULA: &str = "A* with your formula";

pub fn generator(ui: &mut Ui, scenario: &Scenario, pane: usize, width: f32, outbox: &mut Outbox) {
    let current = scenario.panes[pane].source;
    let generated = Generator::ALL.iter().map(|&generator| (Source::Generator(generator), generator.about().summary));
    let own = scenario.own_maze.is_some().then_some((Source::File, "The maze that you opened or drew"));
    let combo = ComboBox::from_id_salt(("generator", pane))
        .width(width)
        .truncate()
        .selected_text(current.label())
        .show_ui(ui, |ui| {
            for (source, summary) in generated.chain(own) {
                if ui.selectable_label(source == current, source.label()).on_hover_text(summary).clicked() {
                    outbox.edit(None, move |scenario| scenario.panes[pane].source = source);
                }
            }
        });
    combo.response.named(format!("Generator of pane {}", pane_letter(pane)), "How this pane's maze is made");
}

pub fn solver(ui: &mut Ui, scenario: &Scenario, pane: usize, width: f32, outbox: &mut Outbox) {
    let current = scenario.solver(pane);
    let has_formula = current.formula().is_some();
    let shown = if has_formula { OWN_FORMULA.into() } else { current.label() };
    let combo =
        ComboBox::from_id_salt(("solver", pane)).width(width).truncate().selected_text(shown).show_ui(ui, |ui| {
            let mut chosen = None;
            for listed in Solver::listed() {
                if ui.selectable_label(listed == current, listed.label()).on_hover_text(listed.summary()).clicked() {
                    chosen = Some(listed);
                }
            }
            if ui.selectable_label(has_formula, OWN_FORMULA).on_hover_text("Type your own heuristic").clicked()
                && !has_formula
            {
                chosen = if scenario.moves == Moves::Four { "astar=dx+dy" } else { "astar=max(dx, dy)" }.parse().ok();
                ui.data_mut(|data| data.insert_temp(focus_request(pane), ()));
            }
            if let Some(chosen) = chosen {
                outbox.edit(None, move |scenario| scenario.panes[pane].solver = chosen);
            }
        });
    combo.response.named(format!("Solver of pane {}", pane_letter(pane)), "What searches this pane's maze");
}

/// Under this id, the picker asks the formula's field to take the keyboard as soon as it shows.
fn focus_request(pane: usize) -> Id {
    Id::unique(("focus formula", pane))
}

/// The field for a pane's formula. Gives the explanation of any mistake.
pub fn formula(ui: &mut Ui, state: &State, pane: usize, outbox: &mut Outbox) -> Option<String> {
    let draft = &state.formulas[pane];
    let mut typed = draft.typed.clone();
    ui.label("h =");
    let tooltip = "Use dx and dy (distances to the goal), x, y, + - * / ^, min, max, abs and sqrt";
    let response = text_field(ui, &mut typed, ui.available_width(), draft.mistake.is_some());
    if ui.data_mut(|data| data.remove_temp::<()>(focus_request(pane))).is_some() {
        response.request_focus();
        select_all(ui, &response, &typed);
    }
    if response.named(format!("Formula of pane {}", pane_letter(pane)), tooltip).changed() {
        outbox.send(Intent::TypeFormula(pane, typed));
    }
    draft.mistake.as_ref().map(|mistake| format!("Still using {}, because {mistake}.", draft.known))
}
