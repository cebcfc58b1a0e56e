//! Choosing a pane's generator and solver, and typing its formula.

use egui::{Align2, Button, ComboBox, DragValue, FontId, Id, Ui, vec2};

use crate::app::actions::{Intent, Outbox};
use crate::app::model::State;
use crate::app::widgets::{Named, heading, select_all, text_field};
use crate::generate::Generator;
use crate::grid::Moves;
use crate::scenario::{Scenario, Source, pane_letter};
use crate::solve::{Algorithm, Solver};

/// Of a menu's labels, and of the lines beside them.
const COLUMNS: [f32; 2] = [196.0, 384.0];

struct Entry<T> {
    family: &'static str,
    label: String,
    summary: &'static str,
    value: T,
}

/// A menu with a heading for each family, and a line on each entry. Gives the value that was chosen.
fn menu<T>(
    ui: &mut Ui,
    [name, tooltip]: [&str; 2],
    shown: &str,
    width: f32,
    entries: impl FnOnce() -> Vec<Entry<T>>,
) -> Option<T> {
    let combo = ComboBox::from_id_salt(name).width(width).height(ui.ctx().content_rect().height() - 130.0);
    let combo = combo.truncate().selected_text(shown).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (22.0, 1.0);
        let (mut family, mut chosen) = ("", None);
        for entry in entries() {
            if std::mem::replace(&mut family, entry.family) != entry.family {
                heading(ui, &entry.family.to_uppercase());
            }
            let button = Button::selectable(entry.label == shown, (&entry.label, egui::Atom::grow()));
            let response = ui.add(button.min_size(vec2(COLUMNS[0] + COLUMNS[1], 0.0)));
            let (at, ink) = (response.rect.left_center() + vec2(COLUMNS[0], 0.0), ui.visuals().weak_text_color());
            ui.painter().text(at, Align2::LEFT_CENTER, entry.summary, FontId::proportional(13.0), ink);
            chosen = chosen.or(response.clicked().then_some(entry.value));
        }
        chosen
    });
    combo.response.named(name, tooltip);
    combo.inner?
}

pub fn generator(ui: &mut Ui, scenario: &Scenario, pane: usize, width: f32, outbox: &mut Outbox) {
    let entries = || {
        let mut generators = Generator::ALL.to_vec();
        generators.sort_by_key(|generator| generator.about().family);
        let entry = |family, summary, value: Source| Entry { family, label: value.label().into(), summary, value };
        let generated = generators
            .into_iter()
            .map(|its| entry(its.about().family.label(), its.about().summary, Source::Generator(its)));
        let own = scenario.own_maze.is_some().then(|| entry("Yours", "The maze that you opened or drew", Source::File));
        generated.chain(own).collect()
    };
    let words = [&format!("Generator of pane {}", pane_letter(pane)), "How this pane's maze is made"];
    if let Some(source) = menu(ui, words, scenario.panes[pane].source.label(), width, entries) {
        outbox.edit(None, move |scenario| scenario.panes[pane].source = source);
    }
}

/// Without the argument, which has a field of its own.
fn menu_label(solver: &Solver) -> String {
    match solver.formula() {
        _ if let Some(run) = &solver.printed => run.name.clone(),
        Some(_) => format!("{} with your formula", solver.about().label),
        None if solver.takes_depth() => solver.about().label.into(),
        None => solver.label(),
    }
}

pub fn solver(ui: &mut Ui, scenario: &Scenario, pane: usize, width: f32, outbox: &mut Outbox) {
    let entries = || {
        let formula = if scenario.moves == Moves::Four { "dx+dy" } else { "max(dx, dy)" };
        let typed = Algorithm::ALL.iter().map(|&algorithm| Solver::from(algorithm)).filter(Solver::takes_formula);
        let typed = typed.filter_map(|solver| format!("{}={formula}", solver.name()).parse().ok());
        let mut solvers: Vec<Solver> = Solver::listed().chain(typed).collect();
        solvers.sort_by_key(|solver| solver.about().family);
        let entry = |value: Solver| Entry {
            family: value.about().family.label(),
            label: menu_label(&value),
            summary: if value.formula().is_some() { "Type your own heuristic" } else { value.summary() },
            value,
        };
        solvers.into_iter().map(entry).collect()
    };
    let words = [&format!("Solver of pane {}", pane_letter(pane)), "What searches this pane's maze"];
    let shown = menu_label(&scenario.solver(pane));
    if let Some(chosen) = menu(ui, words, &shown, width, entries).filter(|chosen| menu_label(chosen) != shown) {
        if chosen.formula().is_some() {
            ui.data_mut(|data| data.insert_temp(focus_request(pane), ()));
        }
        outbox.edit(None, move |scenario| scenario.panes[pane].solver = chosen);
    }
}

pub fn depth(ui: &mut Ui, mut depth: u32, pane: usize, outbox: &mut Outbox) {
    ui.label("At most");
    let field = ui.add(DragValue::new(&mut depth).range(0..=Solver::MAX_DEPTH).speed(0.2).update_while_editing(false));
    if field.named(format!("Depth limit of pane {}", pane_letter(pane)), "Type it, or drag").changed() {
        outbox.edit(Some("depth"), move |scenario| scenario.panes[pane].solver.depth = depth);
    }
    ui.label("moves");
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
