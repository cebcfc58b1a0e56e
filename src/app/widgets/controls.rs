//! Small controls that several views share. Each gets an accessible name and a tooltip.

use std::ops::RangeInclusive;

use egui::{
    self, Align, Button, Color32, Frame, Layout, Margin, Rect, Response, RichText, Role, Sense, Stroke, TextEdit, Ui,
    UiBuilder, WidgetInfo, vec2,
};

use crate::app::actions::{Command, Outbox};
use crate::app::model::State;
use crate::app::widgets::canvas;
use crate::app::widgets::theme::{bold, colour, palette};
use crate::picture::{Rgb, Shape};

pub trait Named {
    fn named(self, name: impl Into<String>, tooltip: impl Into<String>) -> Self;
}

impl Named for Response {
    fn named(self, name: impl Into<String>, tooltip: impl Into<String>) -> Self {
        let tooltip = tooltip.into();
        self.on_hover_text(&tooltip).on_disabled_hover_text(tooltip).accessible_name(name)
    }
}

/// A panel's background, with this much room at the sides and at the top and bottom.
pub fn panel_frame(fill: Rgb, sides: i8, ends: i8) -> Frame {
    Frame::NONE.fill(colour(fill)).inner_margin(Margin::symmetric(sides, ends))
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.add(
        egui::Label::new(
            RichText::new(text).font(bold(ui.style().text_styles[&egui::TextStyle::Small].size + 0.5)).weak(),
        )
        .truncate(),
    );
}

/// A note on a tinted background.
pub fn notice(ui: &mut Ui, text: &str) {
    panel_frame(palette(ui).alert, 8, 5)
        .corner_radius(6)
        .show(ui, |ui| ui.add(egui::Label::new(RichText::new(text).small()).wrap()));
}

/// A row within a rectangle, centred from top to bottom.
pub fn row_in(ui: &mut Ui, rect: Rect, salt: &str) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(salt).max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

/// Tells screen readers about text that was painted by hand.
pub fn announce(ui: &Ui, rect: Rect, salt: impl std::hash::Hash + std::fmt::Debug, text: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(salt), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// A button that is filled while it is `on`.
pub fn choice(ui: &mut Ui, text: &str, on: bool, width: f32) -> Response {
    let palette = palette(ui);
    let [ink, fill] = [palette.paper, palette.accent].map(colour);
    let text = if on { RichText::new(text).color(ink) } else { RichText::new(text) };
    let button = Button::new((egui::Atom::grow(), text, egui::Atom::grow())).gap(0.0).min_size(vec2(width, 0.0));
    ui.add(if on { button.selected(true).fill(fill).stroke(Stroke::new(1.0, fill)) } else { button })
}

/// A row of choices that share the width. Gives the one that was clicked.
pub fn choices<T: Copy + PartialEq>(ui: &mut Ui, current: T, options: &[(T, &str, &str)]) -> Option<T> {
    let width = share_of_width(ui, options.len());
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 3.0;
        let clicked = options.iter().filter(|(value, text, tooltip)| {
            choice(ui, text, *value == current, width).on_hover_text(*tooltip).clicked()
        });
        clicked.fold(None, |_, option| Some(option.0))
    });
    row.inner
}

pub fn share_of_width(ui: &Ui, parts: usize) -> f32 {
    ((ui.available_width() + ui.spacing().item_spacing.x) / parts as f32 - ui.spacing().item_spacing.x).floor()
}

/// Names a control after its command, and runs the command when it is clicked.
pub fn bind(response: Response, command: impl Into<Command>, outbox: &mut Outbox) {
    let command = command.into();
    let (label, tooltip) = command.words();
    let keys = command.keys_text(&response.ctx);
    let tooltip = if keys.is_empty() { tooltip.into() } else { format!("{tooltip} ({})", keys.join(" or ")) };
    if response.named(label, tooltip).clicked() {
        outbox.run(command);
    }
}

pub fn command_button(ui: &mut Ui, command: impl Into<Command>, width: f32, state: &State, outbox: &mut Outbox) {
    let command = command.into();
    let button = |ui: &mut Ui| choice(ui, command.words().0, command.is_on(state), width);
    bind(ui.add_enabled_ui(command.is_enabled(state), button).inner, command, outbox);
}

/// A button of the full width, while the command would do something.
pub fn offer(ui: &mut Ui, command: impl Into<Command>, state: &State, outbox: &mut Outbox) {
    let command = command.into();
    if command.is_enabled(state) {
        command_button(ui, command, ui.available_width(), state, outbox);
    }
}

/// A button whose picture is painted, since fonts lack these glyphs. `icon` gets the centre and the ink.
pub fn icon_button(ui: &mut Ui, on: bool, icon: impl FnOnce([f32; 2], Rgb) -> Vec<Shape>) -> Response {
    let response = choice(ui, "", on, 36.0);
    let ink = if on { palette(ui).paper } else { palette(ui).ink };
    canvas::paint_shapes(ui.painter(), icon(response.rect.center().into(), ink));
    response
}

pub fn slider(ui: &mut Ui, value: &mut f64, range: RangeInclusive<f64>, step: f64, width: f32) -> Response {
    let palette = palette(ui);
    let scope = ui.scope(|ui| {
        (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.y) = (width, 18.0);
        let visuals = ui.visuals_mut();
        (visuals.selection.bg_fill, visuals.widgets.inactive.bg_fill) = (colour(palette.accent), colour(palette.rule));
        visuals.widgets.inactive.fg_stroke = Stroke::new(2.0, colour(palette.accent));
        ui.add(egui::Slider::new(value, range).show_value(false).step_by(step).clamping(egui::SliderClamping::Edits))
    });
    scope.inner
}

pub fn progress_bar(ui: &mut Ui, fraction: f32, width: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 8.0), Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, format!("{:.0} % done", 100.0 * fraction)));
    ui.painter().rect_filled(rect, 4, colour(palette(ui).rule));
    ui.painter().rect_filled(rect.with_max_x(rect.left() + (fraction * width).max(8.0)), 4, colour(palette(ui).accent));
}

pub fn text_field(ui: &mut Ui, text: &mut String, width: f32, is_wrong: bool) -> Response {
    let ink: Option<Color32> = is_wrong.then(|| ui.visuals().error_fg_color);
    ui.add_sized(
        [width, 26.0],
        TextEdit::singleline(text).margin(Margin::symmetric(6, 4)).align(egui::Align2::LEFT_CENTER).text_color_opt(ink),
    )
}

/// A text field for a value that lives elsewhere. What is typed stays while the field has the focus.
#[derive(Clone, Default)]
pub struct Field {
    typed: Option<String>,
    /// Why the typed text is no value.
    pub mistake: Option<String>,
}

impl Field {
    /// Gives the value whenever the text changes to a valid one.
    pub fn ui<T>(
        &mut self,
        ui: &mut Ui,
        shown: String,
        width: f32,
        [name, tooltip]: [&str; 2],
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let mut text = self.typed.take().unwrap_or(shown);
        let response = text_field(ui, &mut text, width, self.mistake.is_some()).named(name, tooltip);
        if response.gained_focus() {
            select_all(ui, &response, &text);
        }
        let parsed = response.changed().then(|| parse(text.trim()));
        if let Some(parsed) = &parsed {
            self.mistake = parsed.as_ref().err().cloned();
        }
        self.typed = response.has_focus().then_some(text);
        self.mistake.take_if(|_| self.typed.is_none());
        parsed?.ok()
    }
}

/// So that typing replaces the text.
pub fn select_all(ui: &Ui, field: &Response, text: &str) {
    use egui::text::{CCursor, CCursorRange};
    let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), field.id);
}

/// The frame and the heading of a dialog.
pub fn dialog<T>(ctx: &egui::Context, title: &str, content: impl FnOnce(&mut Ui) -> T) -> egui::ModalResponse<T> {
    // egui ends a layer's tooltips when it has a popup open, but not when a modal covers it.
    egui::Popup::new(
        egui::Id::unique((title, "no tooltips")),
        ctx.clone(),
        egui::Pos2::ZERO,
        egui::LayerId::background(),
    )
    .frame(Frame::NONE)
    .interactable(false)
    .show(|_| ());
    let frame = Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(10);
    egui::Modal::new(egui::Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.label(RichText::new(title).font(bold(18.0)));
        ui.add_space(4.0);
        content(ui)
    })
}
