//! The preview of a maze file: the maze as it is read, and what each symbol means.

use egui::{
    ColorImage, ComboBox, Context, Grid, Rect, RichText, ScrollArea, Sense, TextureHandle, TextureOptions, Ui, Vec2,
    vec2,
};

use crate::app::actions::{Intent, Outbox};
use crate::app::widgets::theme::{bold, colour, palette};
use crate::app::widgets::{Named, canvas, choice, dialog, notice};
use crate::grid::{Pos, Tile};
use crate::import::{Imported, Meaning, Reading, Symbol};
use crate::picture::{CostScale, Palette, Rgb, goal_mark, start_mark};
use crate::words::grouped;

const COLUMN_WIDTH: f32 = 320.0;
/// A larger maze shows every second or third tile.
const MOST_TEXELS: u32 = 1400;

pub struct ImportDialog {
    /// The file by the reading chosen so far.
    chosen: Imported,
    texture: Option<TextureHandle>,
}

impl ImportDialog {
    pub fn new(ctx: &Context, imported: &Imported) -> Self {
        let chosen = Imported { readings: vec![imported.readings[0].clone()], doubt: None, ..imported.clone() };
        Self { texture: texture(ctx, &chosen), chosen }
    }

    /// Says whether it stays open.
    pub fn ui(&mut self, ctx: &Context, imported: &Imported, outbox: &mut Outbox) -> bool {
        let room = (ctx.content_rect().size() - vec2(80.0, 130.0)).min(vec2(1000.0, 560.0));
        let mut reading = self.chosen.readings[0].clone();
        let response = dialog(ctx, "How should this file be read?", |ui| {
            let row = ui.horizontal_top(|ui| {
                let column = ui.vertical(|ui| {
                    ui.set_width(COLUMN_WIDTH);
                    let list = ScrollArea::vertical()
                        .auto_shrink(false)
                        .min_scrolled_height(room.y - 40.0)
                        .max_height(room.y - 40.0);
                    list.show(ui, |ui| meanings(ui, imported, &mut reading));
                    self.buttons(ui, outbox)
                });
                self.preview(ui, vec2(room.x - COLUMN_WIDTH, room.y));
                column.inner
            });
            row.inner
        });
        if reading != self.chosen.readings[0] {
            self.chosen = Imported::new(imported.table.clone(), vec![reading], None);
            self.texture = texture(ctx, &self.chosen);
            ctx.request_repaint();
        }
        !(response.inner || response.should_close())
    }

    /// Says whether to close.
    fn buttons(&self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let row = ui.horizontal(|ui| {
            let open = ui.add_enabled_ui(self.chosen.maze.is_ok(), |ui| choice(ui, "Open", true, 100.0)).inner;
            let opens = open.on_hover_text("Race on the maze as it is shown").clicked();
            if opens {
                outbox.send(Intent::Import(self.chosen.clone()));
            }
            opens | choice(ui, "Cancel", false, 100.0).on_hover_text("Change nothing (Esc)").clicked()
        });
        row.inner
    }

    fn preview(&self, ui: &mut Ui, size: Vec2) {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect_filled(rect, 6, colour(palette(ui).desk));
        let (Ok(maze), Some(texture)) = (&self.chosen.maze, &self.texture) else {
            ui.place(rect, egui::Label::new("Read this way, it is all wall."));
            return;
        };
        let tiles = vec2(maze.grid.size().width as f32, maze.grid.size().height as f32);
        let tile = ((size - Vec2::splat(28.0)) / tiles).min_elem().min(64.0);
        let shown = Rect::from_center_size(rect.center(), tile * tiles);
        ui.place(
            shown,
            egui::Image::new((texture.id(), shown.size())).alt_text(format!("Preview of {} tiles", maze.grid.size())),
        );
        ui.painter().rect_stroke(shown, 0, (1.0, colour(Palette::LIGHT.wall)), egui::StrokeKind::Outside);
        let [start, goal] =
            maze.ends.map(|Pos { x, y }| (shown.min + tile * vec2(x as f32 + 0.5, y as f32 + 0.5)).into());
        let radius = (0.4 * tile).max(6.0);
        canvas::paint_shapes(
            ui.painter(),
            [start_mark(start, radius, &Palette::LIGHT), goal_mark(goal, radius, &Palette::LIGHT)].concat(),
        );
    }
}

fn texture(ctx: &Context, imported: &Imported) -> Option<TextureHandle> {
    let grid = &imported.maze.as_ref().ok()?.grid;
    let (size, costs) = (grid.size(), CostScale::new(grid.terrain()));
    // An odd stride meets cells and walls alike.
    let stride = (size.width.max(size.height).div_ceil(MOST_TEXELS) | 1) as usize;
    let [xs, ys] = [size.width, size.height].map(|side| (0..side).step_by(stride));
    let pixels = ys.clone().flat_map(|y| xs.clone().map(move |x| Pos::new(x, y)));
    let image = ColorImage::new(
        [xs.len(), ys.len()],
        pixels.map(|pos| colour(costs.ground(grid.at(pos), &Palette::LIGHT))).collect(),
    );
    Some(ctx.load_texture(
        "import",
        image,
        TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST },
    ))
}

fn meanings(ui: &mut Ui, imported: &Imported, reading: &mut Reading) {
    if let Some(doubt) = &imported.doubt {
        notice(ui, &format!("{}{}.", doubt[..1].to_uppercase(), &doubt[1..]));
        for option in imported.readings.iter().filter(|_| imported.readings.len() > 1) {
            let button = egui::Button::selectable(option == reading, imported.choice_label(option))
                .frame_when_inactive(true)
                .wrap();
            if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).on_hover_text("Read it this way").clicked() {
                reading.clone_from(option);
            }
        }
        ui.add_space(6.0);
    }
    Grid::new("symbols").spacing([18.0, 6.0]).show(ui, |ui| {
        ["Symbol", "Tiles", "Means"]
            .into_iter()
            .for_each(|header| _ = ui.label(RichText::new(header).font(bold(13.0)).weak()));
        ui.end_row();
        for (place, symbol) in imported.table.symbols.iter().enumerate() {
            if let Some(meaning) = symbol_row(ui, symbol, reading.meanings[place]) {
                // There is one start, and one goal.
                let rivals = reading
                    .meanings
                    .iter_mut()
                    .filter(|other| **other == meaning && !matches!(meaning, Meaning::Tile(_)));
                rivals.for_each(|other| *other = Meaning::FLOOR);
                reading.meanings[place] = meaning;
            }
            ui.end_row();
        }
    });
}

/// Gives the meaning that was chosen.
fn symbol_row(ui: &mut Ui, symbol: &Symbol, current: Meaning) -> Option<Meaning> {
    ui.horizontal(|ui| {
        if let Some(fill) = symbol.colour {
            let (swatch, _) = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover());
            ui.painter().rect(swatch, 3, colour(Rgb(fill)), ui.visuals().window_stroke, egui::StrokeKind::Inside);
        }
        ui.label(RichText::new(&symbol.name).monospace().size(16.0));
    });
    ui.label(grouped(symbol.count as u64));
    let is_cost = current.tile() > Tile::FLOOR;
    let cost = if is_cost {
        current.tile()
    } else {
        symbol.name.parse().ok().filter(|&tile| tile > Tile::FLOOR).unwrap_or(Tile::MUD)
    };
    let options = [
        ("Wall", Meaning::WALL),
        ("Floor", Meaning::FLOOR),
        ("Start", Meaning::Start),
        ("Goal", Meaning::Goal),
        ("Cost", Meaning::Tile(cost)),
    ];
    let mut chosen = current;
    ui.horizontal(|ui| {
        let shown = options.iter().find(|option| option.1 == current).map_or("", |option| option.0);
        let combo =
            ComboBox::from_id_salt(("meaning", &symbol.name)).width(84.0).selected_text(shown).show_ui(ui, |ui| {
                options.into_iter().for_each(|(name, meaning)| _ = ui.selectable_value(&mut chosen, meaning, name));
            });
        combo.response.named(format!("Meaning of {}", symbol.name), "What these tiles are");
        let mut value = cost.cost() as u8;
        if is_cost
            && ui
                .add(egui::DragValue::new(&mut value).range(2..=u8::MAX))
                .named(format!("Cost of {}", symbol.name), "To enter it")
                .changed()
        {
            chosen = Meaning::Tile(Tile::costing(value));
        }
    });
    (chosen != current).then_some(chosen)
}
