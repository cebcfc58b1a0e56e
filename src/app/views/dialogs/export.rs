//! The export dialog, with a preview that the exporter itself draws.

use std::sync::Arc;

use egui::{self, ColorImage, Context, Rect, RichText, Sense, TextureHandle, TextureOptions, Ui, Vec2, vec2};

use super::sheets::Sheets;
use crate::app::actions::{Intent, Outbox};
use crate::app::model::State;
use crate::app::platform::{Host, Job, SaveRequest, check_pdf, image_of};
use crate::app::widgets::theme::{colour, palette};
use crate::app::widgets::{Field, Named, choice, choices, dialog, heading, notice, slider, text_field};
use crate::error::Error;
use crate::export::{self, Figure, Kind, Paper, Span, Steps, Style, Worksheets};
use crate::picture::{Labels, Replay, Tint};
use crate::scenario::{MAX_TITLE, Time};
use crate::words::counted;

const OPTIONS_WIDTH: f32 = 290.0;
/// The longest side of the preview's texture.
const PREVIEW_PIXELS: f32 = 2000.0;

/// What a preview is of.
#[derive(Clone)]
enum Subject {
    Figure(Figure, Kind),
    /// On this paper, and whether its key.
    FirstSheet(Arc<Worksheets>, Paper, bool),
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Figure(a, kind), Self::Figure(b, other)) => (a, kind) == (b, other),
            (Self::FirstSheet(a, paper, side), Self::FirstSheet(b, other, its)) => {
                Arc::ptr_eq(a, b) && (paper, side) == (other, its)
            }
            _ => false,
        }
    }
}

pub struct ExportDialog {
    figure: Figure,
    /// The step on screen.
    opened_at: Time,
    kind: Kind,
    tile_px: Field,
    steps: Field,
    typed_steps: String,
    sheets: Sheets,
    preview: Option<TextureHandle>,
    asked: Option<Subject>,
    job: Option<Job<ColorImage>>,
}

impl ExportDialog {
    pub fn new(figure: Figure) -> Self {
        Self {
            opened_at: figure.time,
            figure,
            kind: Kind::Png,
            tile_px: Field::default(),
            steps: Field::default(),
            typed_steps: String::new(),
            sheets: Sheets::default(),
            preview: None,
            asked: None,
            job: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || self.makes_sheets() && self.sheets.is_busy()
    }

    fn makes_sheets(&self) -> bool {
        (self.kind, self.figure.style) == (Kind::Pdf, Style::Worksheet)
    }

    /// The steps of a PDF's pages, in the phase on screen.
    fn slides(&mut self, ui: &mut Ui) {
        let is_building = self.opened_at < Time::Solve(0);
        ui.horizontal(|ui| {
            ui.label(if is_building { "Slides of build steps" } else { "Slides of steps" });
            let parse = |text: &str| {
                Some(text)
                    .filter(|text| !text.is_empty())
                    .map(str::parse::<Steps>)
                    .transpose()
                    .map(|_| text.to_owned())
                    .map_err(|error| error.to_string())
            };
            let words = ["Steps of the slides", "A page for each, such as 1..6 or 1,5,end"];
            if let Some(typed) = self.steps.ui(ui, self.typed_steps.clone(), ui.available_width(), words, parse) {
                self.typed_steps = typed;
            }
        });
        self.steps.mistake.iter().for_each(|mistake| notice(ui, mistake));
        let steps = self.typed_steps.parse().map_or(Vec::new(), |Steps(steps)| steps);
        self.figure.slides = steps.into_iter().map(if is_building { Time::Generate } else { Time::Solve }).collect();
    }

    /// Says whether it stays open.
    pub fn ui(&mut self, ctx: &Context, state: &State, outbox: &mut Outbox) -> bool {
        let Some(replay) = state.fresh_replay() else { return false };
        let room = (ctx.content_rect().size() - vec2(80.0, 120.0)).min(vec2(1320.0, 700.0));
        let response = dialog(ctx, "Export a figure", |ui| {
            let row = ui.horizontal_top(|ui| {
                let column = ui.vertical(|ui| {
                    ui.set_width(OPTIONS_WIDTH);
                    let options = egui::ScrollArea::vertical()
                        .auto_shrink(false)
                        .min_scrolled_height(room.y - 40.0)
                        .max_height(room.y - 40.0);
                    options.show(ui, |ui| self.options(ui, replay));
                    self.buttons(ui, replay, outbox)
                });
                ui.add_space(10.0);
                ui.vertical(|ui| {
                    self.show_preview(ui, &state.host, replay, vec2(room.x - OPTIONS_WIDTH - 16.0, room.y))
                });
                column.inner
            });
            row.inner
        });
        !(response.inner || response.should_close())
    }

    fn options(&mut self, ui: &mut Ui, replay: &Replay) {
        let figure = &mut self.figure;
        let kinds = [
            (Kind::Png, "PNG", "A picture that also reopens the race"),
            (Kind::Svg, "SVG", "Sharp at any size, with real text"),
            (Kind::Pdf, "PDF", "One figure, slides of several steps, or worksheets for a class"),
            (Kind::Gif, "GIF", "An animation"),
        ];
        pick(ui, &mut self.kind, &kinds);
        let styles = [
            (Style::Colour, "Colour", "As in the window"),
            (Style::Print, "Print", "For a photocopier; also a worksheet's answer key"),
            (Style::Worksheet, "Worksheet", "The bare maze, to be solved on paper"),
        ];
        pick(ui, &mut figure.style, &styles);
        let panes = ["A", "B", "C", "D"]
            .into_iter()
            .zip(0..replay.race.runs.len())
            .map(|(letter, pane)| (Some(pane), letter, "This pane alone"));
        pick(ui, &mut figure.only, &[(None, "All", "Every pane")].into_iter().chain(panes).collect::<Vec<_>>());

        if self.opened_at != Time::END && self.kind != Kind::Gif && figure.style != Style::Worksheet {
            pick(
                ui,
                &mut figure.time,
                &[(self.opened_at, "This step", "The step on screen"), (Time::END, "The end", "The finished race")],
            );
        }

        heading(ui, "TITLE");
        if text_field(ui, &mut figure.title, ui.available_width(), false)
            .named("Title", "A heading, in any script")
            .changed()
        {
            figure.title = figure.title.chars().take(MAX_TITLE).collect();
        }
        figure.slides.clear();
        if self.makes_sheets() {
            ui.checkbox(&mut self.figure.look.thin_walls, "Thin walls").on_hover_text("Line walls, as in puzzle books");
            return self.sheets.ui(ui);
        } else if self.kind == Kind::Pdf {
            self.slides(ui);
        }
        let figure = &mut self.figure;
        ui.horizontal(|ui| {
            ui.label("Pixels to a tile");
            let parse = |text: &str| match text.parse() {
                _ if text.is_empty() || text == "auto" => Ok(None),
                Ok(pixels @ 1..=16_384) => Ok(Some(pixels)),
                _ => Err("Type a whole number from 1 up, or auto.".to_owned()),
            };
            let shown = figure.tile_px.map_or("auto".into(), |pixels| pixels.to_string());
            let words = ["Tile size", "Larger tiles make a larger, sharper picture"];
            figure.tile_px = self.tile_px.ui(ui, shown, 70.0, words, parse).unwrap_or(figure.tile_px);
        });
        self.tile_px.mistake.iter().for_each(|mistake| notice(ui, mistake));
        ui.horizontal(|ui| {
            ui.checkbox(&mut figure.look.thin_walls, "Thin walls").on_hover_text("Line walls, as in puzzle books");
            ui.checkbox(&mut figure.coordinates, "Coordinates").on_hover_text("Number the columns and rows");
        });

        if figure.style != Style::Worksheet {
            heading(ui, "FROM THE INSPECTOR");
            let labels = [
                (Labels::None, "Plain", "No numbers on the tiles"),
                (Labels::Costs, "g, h, f", "Costs on the tiles"),
                (Labels::Order, "Order", "The step that expanded each tile"),
            ];
            pick(ui, &mut figure.look.labels, &labels);
            ui.horizontal(|ui| {
                ui.checkbox(&mut figure.look.arrows, "Arrows").on_hover_text("From each tile to its parent");
                let mut heat = figure.look.tint == Tint::Heat;
                if ui.checkbox(&mut heat, "Heat").on_hover_text("Colour expanded tiles by when").changed() {
                    figure.look.tint = if heat { Tint::Heat } else { Tint::State };
                }
                ui.checkbox(&mut figure.contents, "Queue or stack")
                    .on_hover_text("The stack, queue or heap, beside each maze");
            });
        }
        if self.kind == Kind::Gif {
            heading(ui, "ANIMATION");
            let spans = [
                (Span::Generation, "Generation", "Building the maze"),
                (Span::Solving, "Solving", "The search"),
                (Span::Both, "Both", "One, then the other"),
            ];
            pick(ui, &mut figure.animation.span, &spans);
            ui.horizontal(|ui| {
                slider(ui, &mut figure.animation.seconds, 1.0..=60.0, 1.0, 190.0)
                    .named("Duration", "How long it plays, before the held last frame");
                ui.label(format!("{} seconds", figure.animation.seconds));
            });
        }
    }

    fn measure(&self, replay: &Replay, kind: Kind) -> Result<[u32; 2], Error> {
        if kind == Kind::Pdf {
            check_pdf(self.figure.tiles(&replay.race.scenario, kind))?;
        }
        self.figure.measure(&replay.race.scenario, kind)
    }

    /// Says whether to close.
    fn buttons(&self, ui: &mut Ui, replay: &Arc<Replay>, outbox: &mut Outbox) -> bool {
        let is_possible = |kind: Kind| self.measure(replay, kind).is_ok();
        let row = ui.horizontal(|ui| {
            let mut button = |text: &str, tooltip: &str, is_enabled: bool| {
                ui.add_enabled_ui(is_enabled, |ui| choice(ui, text, text == "Save…", 92.0))
                    .inner
                    .named(text, tooltip)
                    .clicked()
            };
            if self.makes_sheets() {
                let is_clicked = button("Save…", "Choose where the file goes", self.sheets.ready().is_some());
                if let Some(sheets) = self.sheets.ready().filter(|_| is_clicked) {
                    outbox.send(Intent::Save(SaveRequest::worksheets(
                        sheets.clone(),
                        self.sheets.paper,
                        self.sheets.shows_key,
                    )));
                }
                return button("Close", "Back to the race (Esc)", true);
            }
            if button("Save…", "Choose where the file goes", is_possible(self.kind)) {
                outbox.send(Intent::Save(SaveRequest::race(self.kind, replay.clone(), self.figure.clone())));
            }
            if button("Copy", "Put it on the clipboard as a still picture", is_possible(Kind::Png)) {
                outbox.send(Intent::Copy(Box::new(self.figure.clone())));
            }
            button("Close", "Back to the race (Esc)", true)
        });
        row.inner
    }

    fn show_preview(&mut self, ui: &mut Ui, host: &Host, replay: &Arc<Replay>, size: Vec2) {
        ui.set_width(size.x);
        let report = self.report(host, replay);
        self.refresh(ui.ctx(), host, replay, size * ui.pixels_per_point());
        let (rect, _) = ui.allocate_exact_size(size - vec2(0.0, 40.0), Sense::hover());
        ui.painter().rect_filled(rect, 6, colour(palette(ui).desk));
        if let Some(texture) = self.preview.as_ref().filter(|_| report.is_ok()) {
            let shown =
                texture.resolution_vec2() * ((rect.size() - Vec2::splat(16.0)) / texture.resolution_vec2()).min_elem();
            let image = egui::Image::new((texture.id(), shown)).alt_text("Preview");
            ui.place(Rect::from_center_size(rect.center(), shown), image);
        } else if self.job.is_some() && report.is_ok() {
            ui.place(rect, egui::Label::new(RichText::new("Drawing the preview…").weak()));
        }
        match report {
            Ok((_, Some(warning))) | Err(warning) => notice(ui, &warning),
            Ok((facts, None)) => _ = ui.label(RichText::new(facts).weak()),
        }
    }

    /// What the file will be, with any warning, or why there is none.
    fn report(&mut self, host: &Host, replay: &Replay) -> Result<(String, Option<String>), String> {
        if self.makes_sheets() {
            self.sheets.refresh(host, &replay.race.scenario, &self.figure);
            let sheets = self.sheets.made.clone().ok_or("Choosing the mazes…")?.map_err(|error| error.to_string())?;
            return Ok((sheets.summary(), sheets.shortfall()));
        }
        let [width, height] = self.measure(replay, self.kind).map_err(|error| error.to_string())?;
        let facts = match self.kind {
            Kind::Gif => format!("{width} × {height} pixels. The preview is its last frame."),
            Kind::Pdf => format!("{}.", counted(self.figure.slides.len().max(1), "page")),
            _ => format!("{width} × {height} pixels."),
        };
        Ok((facts, export::shortfall(self.kind, replay, &self.figure)))
    }

    /// Draws a new preview when the options have changed and the last one is done.
    fn refresh(&mut self, ctx: &Context, host: &Host, replay: &Arc<Replay>, room: Vec2) {
        if let Some(image) = Job::take(&mut self.job) {
            self.preview = image.ok().map(|image| ctx.load_texture("preview", image, TextureOptions::LINEAR));
        }
        let time = match (self.kind, self.figure.animation.span) {
            (Kind::Gif, Span::Generation) => Time::Generate(u32::MAX),
            (Kind::Gif, _) => Time::END,
            _ => self.figure.slides.first().copied().unwrap_or(self.figure.time),
        };
        let wanted = match self.sheets.ready().filter(|_| self.makes_sheets()) {
            Some(sheets) => Subject::FirstSheet(sheets.clone(), self.sheets.paper, self.sheets.shows_key),
            None => Subject::Figure(Figure { time, ..self.figure.clone() }, self.kind),
        };
        if self.job.is_none() && self.asked.as_ref() != Some(&wanted) {
            let (subject, replay) = (self.asked.insert(wanted).clone(), replay.clone());
            self.job = Some(Job::spawn(host, move |progress| {
                let sheet = match subject {
                    Subject::Figure(figure, kind) => figure.sheet(&replay, kind, progress).map_err(Error::new)?,
                    Subject::FirstSheet(sheets, paper, is_key) => sheets.page(0, paper, is_key),
                };
                // Twice the size on screen, which the texture filter averages down.
                let scale = ((2.0 * room).min(Vec2::splat(PREVIEW_PIXELS)) / Vec2::from(sheet.size)).min_elem();
                sheet.pixels(scale, progress).map(|pixels| image_of(&pixels)).map_err(Error::new)
            }));
        }
    }
}

fn pick<T: Copy + PartialEq>(ui: &mut Ui, setting: &mut T, options: &[(T, &str, &str)]) {
    *setting = choices(ui, *setting, options).unwrap_or(*setting);
}
