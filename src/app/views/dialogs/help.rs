//! The list of shortcuts.

use egui::{self, Context, Key, RichText, Ui};

use crate::app::actions::{Command, FocusCommand, GameCommand, MENUS};
use crate::app::widgets::theme::bold;
use crate::app::widgets::{dialog, heading};

const MOUSE: [(&str, &str); 4] =
    [("Wheel", "Zoom"), ("Right drag", "Pan"), ("Drag an end", "Move it"), ("Double click", "Go to that tile's step")];

/// Says whether it stays open.
pub fn ui(ctx: &Context) -> bool {
    let menu = |index: usize| (MENUS[index].0, keyed(ctx, &MENUS[index].1.concat()));
    let mouse = MOUSE.map(|(action, effect)| (action.to_owned(), effect)).into();
    let game = [vec![("Arrows".to_owned(), "Walk")], keyed(ctx, GameCommand::GROUPS[0])].concat();
    let columns = [
        vec![menu(3), menu(4), ("Game", game), menu(5)],
        vec![menu(2), ("Panes", keyed(ctx, &FocusCommand::GROUPS.concat()))],
        vec![menu(0), menu(1), ("Mouse", mouse)],
    ];
    let response = dialog(ctx, "Keyboard shortcuts", |ui| {
        let height = ctx.content_rect().height() - 150.0;
        egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                for (index, sections) in columns.iter().enumerate() {
                    ui.vertical(|ui| column(ui, index, sections));
                    ui.add_space(14.0);
                }
            });
        });
        ui.add_space(6.0);
        ui.button("Close").on_hover_text("Close this list (Esc)").clicked()
    });
    !(response.inner || response.should_close() || ctx.input(|input| input.key_pressed(Key::F1)))
}

fn keyed(ctx: &Context, commands: &[Command]) -> Vec<(String, &'static str)> {
    let rows = commands.iter().map(|command| (command.keys_text(ctx).join(", "), command.words().0));
    rows.filter(|(keys, _)| !keys.is_empty()).collect()
}

fn column(ui: &mut Ui, index: usize, sections: &[(&str, Vec<(String, &str)>)]) {
    egui::Grid::new(("shortcuts", index)).min_row_height(18.0).min_col_width(60.0).spacing([12.0, 3.0]).show(
        ui,
        |ui| {
            for (title, rows) in sections {
                ui.vertical(|ui| heading(ui, &title.to_uppercase()));
                ui.end_row();
                for (keys, label) in rows {
                    ui.label(*label);
                    ui.label(RichText::new(keys).font(bold(13.0)));
                    ui.end_row();
                }
            }
        },
    );
}
