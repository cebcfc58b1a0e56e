//! The controls that shape the mazes. Each change applies at once.

use egui::{Align, Layout, RichText, Ui};

use crate::app::actions::{EditCommand, Intent, Outbox};
use crate::app::model::State;
use crate::app::platform::system::MAX_SIDE;
use crate::app::widgets::{Field, Named, bind, choices, command_button, notice, share_of_width, slider};
use crate::generate::Generator;
use crate::grid::{Moves, Size, Tile};
use crate::scenario::{Pane, Scenario};
use crate::words::grouped;

const LABEL_WIDTH: f32 = 48.0;

#[derive(Default)]
pub struct SizeAndSeed {
    sides: [Field; 2],
    seed: Field,
    /// Says that an even side was rounded up.
    rounded: Option<u32>,
}

pub fn labelled<T>(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal(|ui| {
        let width = ui.label(label).rect.width();
        ui.add_space(LABEL_WIDTH - width);
        controls(ui)
    });
    row.inner
}

impl SizeAndSeed {
    pub fn ui(&mut self, ui: &mut Ui, state: &State, outbox: &mut Outbox) {
        let scenario = state.scenario();
        self.rounded.take_if(|side| ![scenario.size.width, scenario.size.height].contains(side));
        if scenario.generates(|_| true) {
            labelled(ui, "Size", |ui| self.size(ui, scenario, outbox));
        }
        if scenario.uses_seed() {
            labelled(ui, "Seed", |ui| {
                let words = ["Seed", "The same seed always gives the same maze"];
                let parse = |text: &str| text.parse().map_err(|_| "A seed is a whole number, 0 or more.".to_owned());
                if let Some(seed) =
                    self.seed.ui(ui, scenario.seed.to_string(), ui.available_width() - 56.0, words, parse)
                {
                    outbox.edit(Some("seed"), move |scenario| scenario.seed = seed);
                }
                bind(ui.button("New"), EditCommand::NewSeed, outbox);
            });
        }
        if let Some(mistake) = self.sides.iter().chain([&self.seed]).find_map(|field| field.mistake.as_ref()) {
            notice(ui, mistake);
        } else if let Some(side) = self.rounded {
            ui.label(RichText::new(format!("Sizes are odd, so {} became {side}.", side - 1)).small().weak());
        }
    }

    fn size(&mut self, ui: &mut Ui, scenario: &Scenario, outbox: &mut Outbox) {
        let size = scenario.size;
        let [least, most] = [0, MAX_SIDE].map(|side| grouped(scenario.nearest_size(Size::new(side, side)).width));
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = (ui.available_width() - 16.0) / 2.0;
        for (axis, (name, side)) in [("Width", size.width), ("Height", size.height)].into_iter().enumerate() {
            if axis == 1 {
                ui.label("×");
            }
            let parse = |text: &str| {
                let side = text
                    .parse()
                    .ok()
                    .filter(|&side| side <= MAX_SIDE)
                    .and_then(|side| Some((side, scenario.typed_size(Size::new(side, side)).ok()?.width)));
                side.ok_or_else(|| format!("A side has {least} to {most} tiles."))
            };
            let words = [name, &format!("In tiles, any outer wall included: from {least} to {most}")];
            if let Some((typed, side)) = self.sides[axis].ui(ui, side.to_string(), width, words, parse) {
                self.rounded = (typed != side).then_some(side);
                outbox.edit(Some(name), move |scenario| {
                    *[&mut scenario.size.width, &mut scenario.size.height][axis] = side
                });
            }
        }
    }
}

/// The cost that the mud brush paints.
pub fn mud_cost(ui: &mut Ui, state: &State, outbox: &mut Outbox) {
    let mut cost = state.mud.cost() as u8;
    labelled(ui, "Cost", |ui| {
        let field = ui.add_sized([48.0, 26.0], egui::DragValue::new(&mut cost).range(1..=u8::MAX).speed(0.1));
        if field.named("Cost to paint", "From 1 to 255. Type it, or drag").changed() {
            outbox.send(Intent::MudCost(Tile::costing(cost)));
        }
        command_button(ui, EditCommand::Terrain, ui.available_width(), state, outbox);
    });
}

fn terrain(ui: &mut Ui, scenario: &Scenario, outbox: &mut Outbox) {
    let id = ui.scope_id().with("terrain");
    let mut field: Field = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let parse = |text: &str| match Scenario::parse_terrain(text) {
        Ok(tiles) if tiles.is_empty() => Err("Type costs such as 1, 3, 5, 9.".into()),
        parsed => parsed.map_err(|error| error.to_string()),
    };
    labelled(ui, "Terrain", |ui| {
        let words = ["Costs of the terrain", "Each patch gets one of these, from 1 to 255"];
        if let Some(tiles) = field.ui(ui, scenario.terrain_text(), ui.available_width() - 36.0, words, parse) {
            outbox.edit(Some("terrain"), |scenario| scenario.terrain = tiles);
        }
        if ui.button("×").named("Remove the terrain", "Back to plain floor").clicked() {
            outbox.edit(None, |scenario| scenario.terrain.clear());
        }
    });
    field.mistake.iter().for_each(|mistake| notice(ui, mistake));
    ui.data_mut(|data| data.insert_temp(id, field));
}

/// Loops, density, costs, moves, rules, ends and the number of panes. Those that would change nothing are left out.
pub fn race(ui: &mut Ui, scenario: &Scenario, outbox: &mut Outbox) {
    if scenario.generates(Generator::is_perfect) {
        percent(
            ui,
            ["Loops", "Share of the walls between cells to open"],
            scenario.loops,
            |scenario| &mut scenario.loops,
            outbox,
        );
    }
    if scenario.generates(|generator| !generator.is_perfect()) {
        percent(
            ui,
            ["Density", "Share of inner tiles that are obstacles"],
            scenario.density,
            |scenario| &mut scenario.density,
            outbox,
        );
        let words = ["Allow no path", "Do not open a way through the obstacles"];
        switch(ui, words, scenario.allow_blocked, outbox, |scenario, on| scenario.allow_blocked = on);
    }
    percent(
        ui,
        ["Mud share", "Share of the floor that costs 5 to enter"],
        scenario.mud,
        |scenario| &mut scenario.mud,
        outbox,
    );

    if !scenario.terrain.is_empty() {
        terrain(ui, scenario, outbox);
    }
    let moves = [(Moves::Four, "4-way", "Up, right, down and left"), (Moves::Eight, "8-way", "Diagonals too, at √2")];
    if let Some(moves) = labelled(ui, "Moves", |ui| choices(ui, scenario.moves, &moves)) {
        outbox.edit(None, move |scenario| scenario.moves = moves);
    }
    scenario.diagonals_notice().into_iter().for_each(|text| notice(ui, text));
    labelled(ui, "Rules", |ui| super::rules::button(ui, scenario, outbox));
    let counts = [(1, "1", "One pane"), (2, "2", "Two panes"), (3, "3", "Three panes"), (4, "4", "Four panes")];
    let count = labelled(ui, "Panes", |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().interact_size.x = share_of_width(ui, 4);
        choices(ui, scenario.panes.len(), &counts)
    });
    if let Some(count) = count {
        outbox.edit(None, move |scenario| {
            // New panes get solvers that are not racing yet.
            let mut spare = Vec::from(Pane::defaults(scenario.panes[0].source));
            spare.sort_by_key(|new| {
                scenario
                    .panes
                    .iter()
                    .any(|old| old.solver.with_moves(scenario.moves) == new.solver.with_moves(scenario.moves))
            });
            scenario.panes.extend(spare);
            scenario.panes.truncate(count);
        });
    }
    switch(ui, ["Random ends", "Draw start and goal from the seed"], scenario.random_ends, outbox, |scenario, on| {
        (scenario.random_ends, scenario.ends, scenario.drawing.ends) = (on, [None; 2], [None; 2]);
    });
}

fn switch(ui: &mut Ui, [label, tooltip]: [&str; 2], mut on: bool, outbox: &mut Outbox, set: fn(&mut Scenario, bool)) {
    if ui.checkbox(&mut on, label).on_hover_text(tooltip).changed() {
        outbox.edit(None, move |scenario| set(scenario, on));
    }
}

fn percent(
    ui: &mut Ui,
    [name, tooltip]: [&'static str; 2],
    mut value: f64,
    field: fn(&mut Scenario) -> &mut f64,
    outbox: &mut Outbox,
) {
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (18.0, 2.0);
        ui.horizontal(|ui| {
            ui.label(name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.weak(format!("{value} %")));
        });
        if slider(ui, &mut value, 0.0..=100.0, 1.0, ui.available_width())
            .named(format!("{name} percentage"), tooltip)
            .changed()
        {
            outbox.edit(Some(name), move |scenario| *field(scenario) = value);
        }
    });
}
