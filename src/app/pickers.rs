//! Choosing a pane's generator and solver, and typing its formula.

use std::time::Duration;

use egui::{ComboBox, Id, Ui};

use super::job::Job;
use super::widgets::{Named, select_all, text_field};
use super::{Outbox, State};
use crate::error::Error;
use crate::generate::Generator;
use crate::grid::Moves;
use crate::scenario::{Scenario, Source, pane_letter};
use crate::solve::{Formula, Heuristic, Solver};

const OWN_FORMULA: &str = "A* with your formula";
/// On a classroom maze, a formula has been tried well within this time, and so applies in the same frame.
const QUICK_CHECK: Duration = Duration::from_millis(10);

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

/// A mistake stays in the field, with its explanation, while the pane keeps its last good formula.
#[derive(Default)]
pub struct FormulaField {
    typed: String,
    /// The pane's formula, as this field last knew it.
    known: String,
    mistake: Option<Error>,
    /// Tries what was typed on every tile of the maze.
    check: Option<Job<Formula>>,
}

impl FormulaField {
    pub fn is_busy(&self) -> bool {
        self.check.is_some()
    }

    /// Call once a frame for each set of fields, whichever tab shows, so that nothing typed is lost.
    pub fn poll_all(fields: &mut [Self], patience: Duration, outbox: &mut Outbox) {
        for (pane, field) in fields.iter_mut().enumerate() {
            let checked = field.check.as_ref().and_then(|check| check.wait(patience));
            field.check.take_if(|_| checked.is_some());
            field.take_up(checked, pane, outbox);
        }
    }

    fn take_up(&mut self, checked: Option<Result<Formula, Error>>, pane: usize, outbox: &mut Outbox) {
        let Some(checked) = checked else { return };
        self.mistake = checked.as_ref().err().cloned();
        let Ok(new) = checked else { return };
        let old = std::mem::replace(&mut self.known, new.text().into());
        outbox.edit(Some("formula"), move |scenario| {
            // The pane may have gone, or been given another solver, during the check.
            let solver = scenario.panes.get_mut(pane).map(|pane| &mut pane.solver);
            if let Some(solver) = solver.filter(|solver| solver.formula().is_some_and(|now| now.text() == old)) {
                solver.heuristic = Some(Heuristic::Formula(new));
            }
        });
    }

    /// Gives the explanation of any mistake.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        state: &State,
        pane: usize,
        formula: &Formula,
        outbox: &mut Outbox,
    ) -> Option<String> {
        if self.known != formula.text() {
            *self = Self { typed: formula.text().into(), known: formula.text().into(), ..Self::default() };
        }
        ui.label("h =");
        let tooltip = "Use dx and dy (distances to the goal), x, y, + - * / ^, min, max, abs and sqrt";
        let response = text_field(ui, &mut self.typed, ui.available_width(), self.mistake.is_some());
        if ui.data_mut(|data| data.remove_temp::<()>(focus_request(pane))).is_some() {
            response.request_focus();
            select_all(ui, &response, &self.typed);
        }
        if response.named(format!("Formula of pane {}", pane_letter(pane)), tooltip).changed() {
            let (typed, maze) = (self.typed.clone(), state.picture(pane).map(|picture| picture.built.maze.clone()));
            let check = Job::spawn(ui.ctx(), move |progress| {
                let new: Formula = typed.parse()?;
                maze.map_or(Ok(()), |maze| new.check(&maze, progress)).map(|()| new)
            });
            let checked = check.wait(QUICK_CHECK);
            self.check = checked.is_none().then_some(check);
            self.take_up(checked, pane, outbox);
        }
        self.mistake.as_ref().map(|mistake| format!("Still using {}, because {mistake}.", self.known))
    }
}
