//! The part of the export dialog that makes a set of worksheets.

use std::sync::Arc;

use egui::{DragValue, Ui};

use crate::app::platform::{Host, Job, TICK};
use crate::app::widgets::{Named, choices, heading};
use crate::error::Error;
use crate::export::{Figure, Paper, Worksheets};
use crate::lab::exam::MAX_SHEETS;
use crate::scenario::Scenario;

pub struct Sheets {
    count: usize,
    pub paper: Paper,
    pub shows_key: bool,
    /// A scenario, a count, and whether the walls are thin.
    asked: Option<(Scenario, usize, bool)>,
    job: Option<Job<Worksheets>>,
    pub made: Option<Result<Arc<Worksheets>, Error>>,
}

impl Default for Sheets {
    fn default() -> Self {
        Self { count: 30, paper: Paper::default(), shows_key: false, asked: None, job: None, made: None }
    }
}

impl Sheets {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn ready(&self) -> Option<&Arc<Worksheets>> {
        self.made.as_ref()?.as_ref().ok()
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        heading(ui, "A SHEET FOR EACH STUDENT");
        ui.horizontal(|ui| {
            ui.label("Sheets");
            let field = DragValue::new(&mut self.count).range(1..=MAX_SHEETS).update_while_editing(false);
            ui.add(field).named("Number of sheets", "Each gets another maze, and all are about equally hard");
        });
        let papers = [(Paper::A4, "A4", "210 × 297 mm"), (Paper::Letter, "Letter", "8½ × 11 inches")];
        self.paper = choices(ui, self.paper, &papers).unwrap_or(self.paper);
        let sides =
            [(false, "Sheets", "Preview and save the questions"), (true, "Keys", "Preview and save the answers")];
        self.shows_key = choices(ui, self.shows_key, &sides).unwrap_or(self.shows_key);
    }

    /// Chooses the mazes anew when what they depend on has changed.
    pub fn refresh(&mut self, host: &Host, scenario: &Scenario, figure: &Figure) {
        self.made = Job::take(&mut self.job).map(|made| made.map(Arc::new)).or(self.made.take());
        let panes = figure.only.map_or_else(|| scenario.panes.clone(), |only| vec![scenario.panes[only].clone()]);
        let wanted =
            (Scenario { title: figure.title.clone(), panes, ..scenario.clone() }, self.count, figure.look.thin_walls);
        if self.asked.as_ref() != Some(&wanted) {
            let (scenario, count, thin_walls) = self.asked.insert(wanted).clone();
            (self.made, self.job) =
                (None, Some(Job::spawn(host, move |progress| Worksheets::new(&scenario, count, thin_walls, progress))));
        }
        self.job.iter().for_each(|_| host.wake_after(TICK));
    }
}
