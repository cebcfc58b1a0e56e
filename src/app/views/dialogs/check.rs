//! Checks what a program printed against the selected pane's maze, and makes it a pane.

use egui::{Context, RichText, ScrollArea, TextEdit, Ui};

use crate::app::actions::{FileCommand, Intent, Outbox};
use crate::app::model::{RunText, State};
use crate::app::platform::Job;
use crate::app::widgets::theme::palette;
use crate::app::widgets::{Named, choice, dialog, heading, panel_frame};
use crate::error::Error;
use crate::import;
use crate::scenario::{Scenario, Time};
use crate::solve::{Marking, PrintedRun, Solver};
use crate::words::{counted, grouped};

const WIDTH: f32 = 600.0;
/// A longer text would make typing slow, and nobody reads it here.
const MOST_SHOWN_BYTES: usize = 30_000;

/// A text, the solver that it claims to be of, and whether strictly.
type Question = (RunText, Solver, bool);
/// The scenario with the run as its last pane.
type Answer = (Scenario, Marking);

pub struct CheckDialog {
    /// As it was opened or pasted.
    given: RunText,
    question: Question,
    asked: Option<Question>,
    job: Option<Job<Answer>>,
    answer: Option<Result<Answer, Error>>,
}

impl CheckDialog {
    pub fn new(given: &RunText, state: &State) -> Self {
        let selected = Solver {
            printed: None,
            ..state.scenario().panes[state.selected].solver.with_moves(state.scenario().moves)
        };
        Self { given: given.clone(), question: (given.clone(), selected, false), asked: None, job: None, answer: None }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Says whether it stays open.
    pub fn ui(&mut self, ctx: &Context, given: &RunText, state: &State, outbox: &mut Outbox) -> bool {
        if self.given != *given {
            (self.given, self.question.0) = (given.clone(), given.clone());
        }
        let response = dialog(ctx, "Check a run", |ui| {
            ui.set_width(WIDTH);
            ui.label("Paste what the program printed for this maze: the tiles that it expanded, in order, and after the word “path” its path.");
            self.text(ui);
            heading(ui, "IT SHOULD BE A RUN OF");
            self.solvers(ui, state);
            ui.checkbox(&mut self.question.2, "Only by the rules in force")
                .on_hover_text("Otherwise any order of neighbours, tie and kind of DFS is legal");
            self.refresh(state);
            self.verdict(ui);
            ui.horizontal(|ui| self.buttons(ui, outbox)).inner
        });
        !(response.inner || response.should_close())
    }

    fn text(&mut self, ui: &mut Ui) {
        let RunText { name, text } = &mut self.question.0;
        if text.len() > MOST_SHOWN_BYTES {
            ui.label(RichText::new(format!("{name}: {} bytes", grouped(text.len() as u64))).monospace());
            return;
        }
        let mut typed = text.to_string();
        ScrollArea::vertical().min_scrolled_height(150.0).max_height(150.0).show(ui, |ui| {
            let field =
                TextEdit::multiline(&mut typed).font(egui::TextStyle::Monospace).hint_text("(1, 1) (1, 2) (1, 3) …");
            let response = ui.add(field.desired_rows(9).desired_width(f32::INFINITY)).accessible_name("Printed run");
            if text.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
                response.request_focus();
            }
            if response.changed() {
                *text = typed.into();
            }
        });
    }

    fn solvers(&mut self, ui: &mut Ui, state: &State) {
        let own = Solver {
            printed: None,
            ..state.scenario().panes[state.selected].solver.with_moves(state.scenario().moves)
        };
        let mut solvers: Vec<Solver> =
            Solver::listed().filter(|solver| PrintedRun::check_solver(solver, false).is_ok()).collect();
        solvers.extend(Some(own).filter(|own| !solvers.contains(own)));
        ui.horizontal_wrapped(|ui| {
            for solver in solvers {
                if choice(ui, &solver.label(), solver == self.question.1, 0.0).on_hover_text(solver.summary()).clicked()
                {
                    self.question.1 = solver;
                }
            }
        });
    }

    fn refresh(&mut self, state: &State) {
        self.answer = Job::take(&mut self.job).or(self.answer.take());
        let Some(maze) = state.files.maze.clone().filter(|_| self.asked.as_ref() != Some(&self.question)) else {
            return;
        };
        let (RunText { name, text }, solver, is_strict) = self.asked.insert(self.question.clone()).clone();
        let (mut scenario, pane) = (Scenario { time: Time::END, ..state.scenario().clone() }, state.selected);
        self.answer = None;
        self.job = (!text.trim().is_empty()).then(|| {
            Job::spawn(&state.host, move |progress| {
                PrintedRun::check_solver(&solver, is_strict)?;
                let run = PrintedRun {
                    is_strict,
                    ..import::read_run(if name.is_empty() { "Pasted run" } else { &name }, &text)?
                };
                scenario.add_run(pane, solver, run.clone());
                let marking = run.mark(&scenario.solver(scenario.panes.len() - 1), &maze, progress);
                Ok((scenario, marking))
            })
        });
    }

    fn verdict(&self, ui: &mut Ui) {
        let steps = |scenario: &Scenario| {
            scenario.panes.last().and_then(|pane| pane.solver.printed.as_ref()).map_or(0, |run| run.steps.len())
        };
        let (words, fill) = match &self.answer {
            Some(Ok((scenario, marking))) => {
                let fill = if marking.fault.is_some() { palette(ui).alert } else { palette(ui).calm };
                (format!("{}. {}", counted(steps(scenario), "step"), marking.reason()), fill)
            }
            Some(Err(error)) => (format!("Not checked: {error}."), palette(ui).alert),
            None => (String::new(), palette(ui).paper),
        };
        panel_frame(fill, 10, 6).corner_radius(6).show(ui, |ui| {
            ui.set_min_size([WIDTH - 20.0, 40.0].into());
            ui.label(words);
        });
    }

    /// Says whether to close.
    fn buttons(&self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let answer = self.answer.as_ref().and_then(|answer| answer.as_ref().ok());
        let show = ui.add_enabled_ui(answer.is_some(), |ui| choice(ui, "Show it", true, 100.0)).inner;
        let shows = show.named("Show it", "Play it beside the real solver").clicked();
        if let Some((scenario, marking)) = answer.filter(|_| shows) {
            let panes = scenario.panes.clone();
            outbox.edit(None, |scenario| scenario.panes = panes);
            outbox.run(crate::app::actions::SELECT_PANE[scenario.panes.len() - 1]);
            outbox.send(Intent::Seek(marking.fault.as_ref().map_or(Time::END, |fault| Time::Solve(fault.step))));
        }
        if choice(ui, "Open a file…", false, 100.0).on_hover_text("Read the run from a file").clicked() {
            outbox.run(FileCommand::Open.into());
        }
        shows | choice(ui, "Cancel", false, 100.0).on_hover_text("Change nothing (Esc)").clicked()
    }
}
