//! A lesson's words, above the panes: its notes and question, a stop's sentence, or its answer.

use egui::{Align, Label, Layout, RichText, ScrollArea, Sense, Ui, vec2};

use crate::app::actions::{LessonCommand, Outbox};
use crate::app::model::{Origin, Page, State};
use crate::app::widgets::theme::{bold, colour, palette};
use crate::app::widgets::{Named, bind, panel_frame};

/// With more pages than this, their dots would crowd the title.
const MOST_DOTS: usize = 14;

pub fn ui(ui: &mut Ui, state: &State, outbox: &mut Outbox) {
    let (scenario, palette) = (state.scenario(), palette(ui));
    if !scenario.has_lesson() {
        return;
    }
    let scale = super::scale(state) * if state.presenting { 0.95 } else { 1.0 };
    let (tallest, page) = (0.25 * ui.ctx().content_rect().height(), state.pages()[state.page_number()]);
    let (plain, stressed) = match page {
        Page::Question => (&scenario.notes[..], &scenario.question[..]),
        Page::Stop(number) => (&scenario.stops[number].text[..], ""),
        Page::Answer => ("", &scenario.answer[..]),
    };
    let title =
        if page == Page::Answer && !scenario.question.is_empty() { &scenario.question } else { &scenario.title };
    panel_frame(if page == Page::Answer { palette.calm } else { palette.paper }, 14, 8).corner_radius(8).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    if !state.presenting {
                        buttons(ui, state, outbox);
                    }
                    dots(ui, state, scale);
                    let size = if page == Page::Answer { 16.0 } else { 19.0 };
                    ui.vertical(|ui| ui.add(Label::new(RichText::new(title).font(bold(size * scale))).wrap()));
                });
            });
            ScrollArea::vertical().min_scrolled_height(tallest).max_height(tallest).show(ui, |ui| {
                // Room for two lines keeps the mazes still from stop to stop, but four of them need it more.
                ui.set_min_height(if page == Page::Question || scenario.panes.len() > 2 { 0.0 } else { 42.0 * scale });
                if !plain.is_empty() {
                    ui.label(RichText::new(plain).size(if page == Page::Question { 15.5 } else { 17.0 } * scale));
                }
                if !stressed.is_empty() {
                    ui.label(RichText::new(stressed).font(bold(16.0 * scale)).color(colour(palette.accent)));
                }
            });
        },
    );
}

/// One for each page, filled up to this one.
fn dots(ui: &mut Ui, state: &State, scale: f32) {
    let (count, here, palette) = (state.pages().len(), state.page_number(), palette(ui));
    if (2..=MOST_DOTS).contains(&count) {
        let (rect, response) = ui.allocate_exact_size(vec2(12.0 * count as f32, 24.0) * scale, Sense::hover());
        response.accessible_name(format!("Page {} of {count}", here + 1));
        for page in 0..count {
            let centre = rect.left_center() + vec2((12.0 * page as f32 + 6.0) * scale, 0.0);
            ui.painter().circle_filled(
                centre,
                3.5 * scale,
                colour(if page <= here { palette.accent } else { palette.rule }),
            );
        }
    }
}

/// From right to left.
fn buttons(ui: &mut Ui, state: &State, outbox: &mut Outbox) {
    if ui.button("×").named("Remove the text", "Keep the race, without its words and stops").clicked() {
        outbox.edit(None, |scenario| scenario.remove_lesson());
    }
    if state.pages().len() > 1 {
        bind(ui.button("Next"), LessonCommand::Onward, outbox);
        bind(ui.button("Back"), LessonCommand::Back, outbox);
    } else if state.origin != Origin::Nowhere {
        bind(ui.button("Next"), LessonCommand::Next, outbox);
        bind(ui.button("Previous"), LessonCommand::Previous, outbox);
    }
}
