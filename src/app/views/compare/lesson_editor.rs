//! The panel in which a lesson is written. The race beside it stays live, so that a stop is made by going there.

use egui::{RichText, ScrollArea, TextEdit, Ui};

use crate::app::actions::{FileCommand, Intent, LessonCommand, Outbox};
use crate::app::model::{Page, State};
use crate::app::widgets::{Named, bind, choice, heading, share_of_width};
use crate::scenario::{MAX_NOTES, MAX_STOPS, MAX_TITLE, Scenario, Stop, Time, pane_letter};
use crate::words::grouped;

pub fn ui(ui: &mut Ui, state: &State, outbox: &mut Outbox) {
    let scenario = state.scenario();
    ScrollArea::vertical().auto_shrink(false).max_height(ui.available_height() - 34.0).show(ui, |ui| {
        let titled = |ui: &mut Ui,
                      outbox: &mut Outbox,
                      name: &'static str,
                      hint,
                      text,
                      limit,
                      field: fn(&mut Scenario) -> &mut String| {
            heading(ui, &name.to_uppercase());
            if let Some(text) = words(ui, [name, hint], text, limit, false) {
                outbox.edit(Some(name), move |scenario| *field(scenario) = text);
            }
        };
        titled(ui, outbox, "Title", "", &scenario.title, MAX_TITLE, |scenario| &mut scenario.title);
        titled(ui, outbox, "Notes", "What the class needs to know", &scenario.notes, MAX_NOTES, |scenario| {
            &mut scenario.notes
        });
        titled(ui, outbox, "Question", "What it is to predict", &scenario.question, MAX_NOTES, |scenario| {
            &mut scenario.question
        });
        heading(ui, "STOPS");
        let new = ui.data_mut(|data| data.remove_temp::<usize>(egui::Id::unique("new stop")));
        for (number, stop) in scenario.stops.iter().enumerate() {
            ui.push_id(number, |ui| stop_controls(ui, state, number, stop, new == Some(number), outbox));
        }
        let add = ui.add_enabled_ui(scenario.stops.len() < MAX_STOPS, |ui| {
            choice(ui, "Add a stop here", false, ui.available_width())
        });
        if add.inner.on_hover_text("At the step on screen, with this pane and view").clicked() {
            // Whatever is typed next is its sentence, and no shortcut.
            let number = place(state, None, outbox);
            ui.data_mut(|data| data.insert_temp(egui::Id::unique("new stop"), number));
        }
        titled(ui, outbox, "Answer", "Shown after the last stop", &scenario.answer, MAX_NOTES, |scenario| {
            &mut scenario.answer
        });
    });
    let half = share_of_width(ui, 2);
    ui.horizontal(|ui| {
        bind(choice(ui, "Save…", true, half), FileCommand::SaveScenario, outbox);
        if choice(ui, "Done", false, half).on_hover_text("Close this panel; the lesson stays").clicked() {
            outbox.run(LessonCommand::Write.into());
        }
    });
}

/// Gives the text whenever it changes.
fn words(ui: &mut Ui, [name, hint]: [&str; 2], text: &str, limit: usize, takes_focus: bool) -> Option<String> {
    let mut text = text.to_owned();
    let field = if limit == MAX_TITLE {
        TextEdit::singleline(&mut text)
    } else {
        TextEdit::multiline(&mut text).desired_rows(2)
    };
    let response = ui.add(field.char_limit(limit).hint_text(hint).desired_width(f32::INFINITY)).accessible_name(name);
    if takes_focus {
        response.request_focus();
    }
    response.changed().then_some(text)
}

/// Makes a stop of what is on screen, in the order of the steps. It takes the words of the one that it `replaces`.
/// Gives its place.
fn place(state: &State, replaces: Option<usize>, outbox: &mut Outbox) -> usize {
    let mut stops = state.scenario().stops.clone();
    let stop = state.stop_here(replaces.map(|old| stops.remove(old).text).unwrap_or_default());
    let is_in_place = |&old: &usize| state.scenario().stops[old].time == stop.time;
    let number = replaces.filter(is_in_place).unwrap_or_else(|| stops.partition_point(|other| other.time <= stop.time));
    stops.insert(number, stop);
    outbox.edit(Some("stop"), |scenario| scenario.stops = stops);
    outbox.send(Intent::Page(Page::Stop(number)));
    number
}

fn stop_controls(ui: &mut Ui, state: &State, number: usize, stop: &Stop, is_new: bool, outbox: &mut Outbox) {
    let moment = match stop.time {
        Time::END => "The end".into(),
        Time::Generate(step) => format!("Build {}", grouped(step)),
        Time::Solve(step) => format!("Step {}", grouped(step)),
    };
    let name = format!("stop {}", number + 1);
    ui.horizontal(|ui| {
        let label = format!("{moment} · {}", pane_letter(stop.pane));
        let go = choice(ui, &label, state.page == Page::Stop(number), ui.available_width() - 106.0);
        if go.named(format!("Go to {name}"), "Show this stop").clicked() {
            outbox.send(Intent::Page(Page::Stop(number)));
        }
        let update = ui.button(RichText::new("Update").small());
        if update.named(format!("Update {name}"), "Give it the step, pane and view on screen").clicked() {
            place(state, Some(number), outbox);
        }
        if ui.button("×").named(format!("Remove {name}"), "Undo brings it back").clicked() {
            outbox.edit(None, move |scenario| _ = scenario.stops.remove(number));
        }
    });
    if let Some(text) = words(ui, [&format!("Sentence of {name}"), "What to see here"], &stop.text, MAX_NOTES, is_new) {
        outbox.edit(Some("sentence"), move |scenario| scenario.stops[number].text = text);
    }
}
