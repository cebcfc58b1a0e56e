//! The menus, the tabs and the buttons beside them.

use egui::containers::menu::SubMenuButton;
use egui::{self, Align, Button, Layout, Panel, Rect, Ui};

use crate::app::actions::{Command, FileCommand, Intent, MENUS, Outbox, TABS, ViewCommand};
use crate::app::model::{State, Tab};
use crate::app::platform::{Recent, system};
use crate::app::widgets::theme::palette;
use crate::app::widgets::{Named, bind, canvas, command_button, icon_button, panel_frame, row_in};
use crate::picture::Shape;
use crate::scenario::LESSONS;

const TAB_WIDTH: f32 = 84.0;

pub fn ui(ui: &mut Ui, state: &State, outbox: &mut Outbox) {
    Panel::top("top bar").exact_size(42.0).frame(panel_frame(palette(ui).paper, 8, 7)).show(ui, |ui| {
        let bar = ui.max_rect();
        let menus_end = egui::MenuBar::new().ui(ui, |ui| menus(ui, state, outbox)).inner;

        let left = (bar.center().x - 1.5 * TAB_WIDTH - 6.0).min(bar.right() - 3.0 * TAB_WIDTH - 280.0).max(menus_end);
        let mut tabs = row_in(ui, Rect::from_x_y_ranges(left..=bar.right(), bar.y_range()), "tabs");
        for &tab in TABS {
            command_button(&mut tabs, tab, TAB_WIDTH, state, outbox);
        }
        if state.tab == Tab::Compare {
            tabs.with_layout(Layout::right_to_left(Align::Center), |ui| {
                command_button(ui, FileCommand::Export, 0.0, state, outbox);
                command_button(ui, ViewCommand::Present, 0.0, state, outbox);
                panel_button(ui, ViewCommand::Inspector.into(), 3.0, state, outbox);
                panel_button(ui, ViewCommand::Settings.into(), -9.0, state, outbox);
            });
        }
    });
}

/// Returns where they end.
fn menus(ui: &mut Ui, state: &State, outbox: &mut Outbox) -> f32 {
    ui.spacing_mut().button_padding.x = 7.0;
    ui.spacing_mut().item_spacing.x = 2.0;
    for (title, groups) in MENUS {
        // These act on what only the Compare tab shows.
        let applies = match title {
            "View" | "Playback" => state.tab == Tab::Compare,
            "Edit" => state.tab != Tab::Play,
            _ => true,
        };
        ui.add_enabled_ui(applies, |ui| {
            let menu = ui.menu_button(title, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for (index, group) in groups.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    for &command in *group {
                        entry(ui, command, state, outbox);
                        if command == FileCommand::Open.into() {
                            recent_menu(ui, state.store.recent(), outbox);
                        }
                    }
                }
                if title == "Lessons" {
                    ui.separator();
                    let height = ui.ctx().content_rect().height() - 210.0;
                    egui::ScrollArea::vertical()
                        .min_scrolled_height(height)
                        .max_height(height)
                        .show(ui, |ui| lessons(ui, outbox));
                }
            });
            menu.response.on_hover_text(format!("The {title} menu"));
        });
    }
    ui.cursor().left() + 6.0
}

fn entry(ui: &mut Ui, command: Command, state: &State, outbox: &mut Outbox) {
    let keys = command.keys_text(ui.ctx()).into_iter().next().unwrap_or_default();
    let button = Button::new(("     ", command.words().0)).shortcut_text(keys);
    let response = ui.add_enabled(command.is_enabled(state), button);
    if command.is_on(state) {
        let [x, y] = [response.rect.left() + 11.0, response.rect.center().y];
        canvas::paint_shapes(
            ui.painter(),
            [Shape::line([[x - 5.0, y], [x - 1.5, y + 4.0], [x + 5.0, y - 4.5]], 2.0, palette(ui).accent)],
        );
    }
    bind(response, command, outbox);
}

fn recent_menu(ui: &mut Ui, recent: &[Recent], outbox: &mut Outbox) {
    let (response, _) = SubMenuButton::new(("     ", "Recent")).ui(ui, |ui| {
        if recent.is_empty() {
            ui.weak("When something replaces your work, a copy is kept here.");
        }
        egui::ScrollArea::vertical().max_height(0.7 * ui.ctx().content_rect().height()).show(ui, |ui| {
            for entry in recent {
                let button =
                    Button::new(&entry.description).shortcut_text(entry.age()).wrap_mode(egui::TextWrapMode::Extend);
                if ui.add(button).named(&entry.description, entry.path.display().to_string()).clicked() {
                    let path = entry.path.clone();
                    outbox.send(Intent::Read(path.display().to_string(), Box::new(move || system::read_stored(&path))));
                }
            }
        });
    });
    response.accessible_name("Recent");
}

fn lessons(ui: &mut Ui, outbox: &mut Outbox) {
    for (index, scenario) in
        LESSONS.iter().enumerate().filter_map(|(index, lesson)| Some((index, lesson.scenario().ok()?)))
    {
        let response = ui.add(Button::new(("     ", scenario.title.as_str()))).on_hover_text(&scenario.question);
        if response.accessible_name(scenario.title).clicked() {
            outbox.send(Intent::Lesson(index));
        }
    }
}

/// A window with one side marked, filled while that panel shows.
fn panel_button(ui: &mut Ui, command: Command, side: f32, state: &State, outbox: &mut Outbox) {
    let (palette, is_open) = (palette(ui), command.is_on(state));
    let response = icon_button(ui, false, |[x, y], ink| {
        let fill = if is_open { palette.accent } else { palette.rule };
        vec![
            Shape::block([x + side, y - 6.0], [6.0, 12.0], 0.0, fill),
            Shape::outline([x - 9.0, y - 6.0], [18.0, 12.0], 1.2, ink),
        ]
    });
    bind(response, command, outbox);
}
