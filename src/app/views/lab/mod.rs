//! The Lab tab: the panes over many seeds and sizes.

mod results;

use std::sync::Arc;

use egui::{CentralPanel, Panel, RichText, ScrollArea, Ui, vec2};

use results::Results;

use crate::app::actions::{EditCommand, Outbox};
use crate::app::model::State;
use crate::app::platform::{Host, Job, TICK, check_size, system};
use crate::app::widgets::theme::{bold, palette};
use crate::app::widgets::{
    Named, choice, heading, notice, offer, panel_frame, pickers, progress_bar, settings, text_field,
};
use crate::error::Error;
use crate::grid::Size;
use crate::lab::{Plan, Sweep};
use crate::scenario::{Scenario, pane_letter};

/// A sweep over no more tiles than this runs by itself, whenever a setting changes.
const INSTANT_TILES: usize = 4_000_000;

pub struct Lab {
    seeds: String,
    sizes: String,

    /// The plan last begun, and how it failed if it did.
    asked: Option<Plan>,
    error: Option<Error>,
    job: Option<Job<Option<Sweep>>>,
    sweep: Option<Arc<Sweep>>,
    results: Results,
}

impl Default for Lab {
    fn default() -> Self {
        let (seeds, sizes) = ("1..200".into(), "21x13, 41x25, 61x37".into());
        Self { seeds, sizes, asked: None, error: None, job: None, sweep: None, results: Results::default() }
    }
}

impl Lab {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Call once a frame, whichever tab shows.
    pub fn poll(&mut self) {
        match Job::take(&mut self.job) {
            Some(Ok(sweep)) => self.sweep = sweep.map(Arc::new).or(self.sweep.take()),
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
    }

    fn typed_sizes(&self) -> Result<Vec<Size>, Error> {
        self.sizes.split([',', ';']).map(str::trim).filter(|size| !size.is_empty()).map(str::parse).collect()
    }

    fn plan(&self, state: &State) -> Result<Plan, Error> {
        let sizes = self.typed_sizes()?;
        sizes.iter().try_for_each(|&size| state.scenario().typed_size(size).and_then(check_size))?;
        // A sweep sets its own seed, and opening one of its races must not make it look out of date.
        let scenario = state.scenario();
        let size = sizes.first().map_or(Ok(scenario.size), |&size| scenario.typed_size(size))?;
        Plan::new(&Scenario { seed: 0, size, ..scenario.clone() }, &sizes, Plan::parse_seeds(&self.seeds)?)
    }

    fn begin(&mut self, host: &Host, plan: &Plan) {
        let plan = self.asked.insert(plan.clone()).clone();
        (self.job, self.error) =
            (Some(Job::spawn(host, move |progress| system::run_apart(|| plan.run(progress)))), None);
    }

    pub fn ui(&mut self, ui: &mut Ui, state: &State, outbox: &mut Outbox) {
        let palette = palette(ui);
        let plan = self.plan(state);
        if let Some(plan) = plan.as_ref().ok().filter(|&plan| self.asked.as_ref() != Some(plan)) {
            (self.job, self.error, self.asked) = (None, None, None);
            if plan.sizes().iter().map(|size| size.tiles()).sum::<usize>() * plan.seed_count() <= INSTANT_TILES {
                self.begin(&state.host, plan);
            }
        }
        Panel::left("lab").resizable(false).exact_size(298.0).frame(panel_frame(palette.paper, 12, 8)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.sweep_controls(ui, state, &plan);
                offer(ui, EditCommand::GeneratedMaze, state, outbox);
                offer(ui, EditCommand::ResetEnds, state, outbox);
                heading(ui, "PANES");
                (0..state.scenario().panes.len()).for_each(|pane| self.pane_controls(ui, state, pane, outbox));
                heading(ui, "MAZES");
                settings::race(ui, state.scenario(), outbox);
            });
        });
        CentralPanel::default().frame(panel_frame(palette.desk, 6, 6)).show(ui, |ui| match &self.sweep {
            Some(sweep) => self.results.ui(ui, sweep, self.job.is_none() && plan.as_ref() != Ok(&sweep.plan), outbox),
            None => {
                _ = ui.centered_and_justified(|ui| {
                    ui.weak("One maze is an anecdote. Run a sweep to compare the panes over many.")
                })
            }
        });
    }

    fn sweep_controls(&mut self, ui: &mut Ui, state: &State, plan: &Result<Plan, Error>) {
        heading(ui, "SWEEP");
        let mut fields = vec![("Seeds", "The first and last seed, such as 1..1000", &mut self.seeds)];
        if state.scenario().generates(|_| true) {
            fields.push(("Sizes", "With commas between, such as 21, 41x25, 101", &mut self.sizes));
        }
        for (name, tooltip, text) in fields {
            settings::labelled(ui, name, |ui| {
                text_field(ui, text, ui.available_width(), false).named(format!("{name} to sweep"), tooltip)
            });
        }
        let sizes = self.typed_sizes().ok().filter(|_| state.scenario().generates(|_| true)).unwrap_or_default();
        if let Some(rounding) = sizes.into_iter().find_map(|size| state.scenario().rounding_notice(size)) {
            ui.label(RichText::new(rounding).small().weak());
        }
        let width = ui.available_width();
        ui.horizontal(|ui| match &self.job {
            Some(job) => {
                progress_bar(ui, job.progress.fraction(), width - 86.0);
                ui.ctx().request_repaint_after(TICK);
                if choice(ui, "Cancel", false, 80.0).named("Cancel sweep", "Stop, and keep the last results").clicked()
                {
                    self.job = None;
                }
            }
            None => {
                let button = ui.add_enabled_ui(plan.is_ok(), |ui| choice(ui, "Run sweep", true, width)).inner;
                if let (true, Ok(plan)) =
                    (button.named("Run sweep", "Race the panes on every seed and size").clicked(), plan)
                {
                    self.begin(&state.host, plan);
                }
            }
        });
        let warning = plan.as_ref().ok().and_then(Plan::notice);
        plan.as_ref()
            .err()
            .or(self.error.as_ref())
            .map(Error::to_string)
            .or(warning.map(String::from))
            .into_iter()
            .for_each(|text| notice(ui, &text));
    }

    fn pane_controls(&mut self, ui: &mut Ui, state: &State, pane: usize, outbox: &mut Outbox) {
        let scenario = state.scenario();
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 4.0);
            ui.add_sized([12.0, 24.0], egui::Label::new(RichText::new(pane_letter(pane)).font(bold(14.5))));
            ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
            ui.allocate_ui(vec2(98.0, 26.0), |ui| pickers::generator(ui, scenario, pane, 98.0, outbox));
            pickers::solver(ui, scenario, pane, ui.available_width(), outbox);
        });
        if scenario.solver(pane).takes_depth() {
            ui.horizontal(|ui| pickers::depth(ui, scenario.solver(pane).depth, pane, outbox));
        } else if scenario.solver(pane).formula().is_some() {
            let mistake = ui.horizontal(|ui| pickers::formula(ui, state, pane, outbox)).inner;
            mistake.iter().for_each(|mistake| notice(ui, mistake));
        }
    }
}
