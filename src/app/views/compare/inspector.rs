//! Inside the selected pane: its pseudocode, a sentence on this step, and its stack, queue or heap.

use egui::{self, Align2, FontId, Rect, Response, RichText, Role, ScrollArea, Sense, TextStyle, Ui, WidgetInfo, vec2};

use crate::app::model::State;
use crate::app::platform::Job;
use crate::app::widgets::theme::{colour, palette};
use crate::app::widgets::{canvas, heading};
use crate::grid::{Area, Pos};
use crate::picture::{Anchor, Explanation, Item, Picture, Ran, Shape, Text};
use crate::progress::Progress;
use crate::scenario::{Time, pane_letter};
use crate::words::grouped;

/// Up to this many tiles, the algorithm is run again in every frame. Past it, only while paused, and in the background.
const LIVE_TILES: usize = 70_000;
/// The list ends here, and says how many more there are.
const MOST_ROWS: usize = 2000;

/// The width of a letter of pseudocode, as a share of its size.
const MONOSPACE_ADVANCE: f32 = 0.605;
/// The least room between two columns of the list.
const GUTTER: f32 = 12.0;

/// A replay, a pane and a time.
type Moment = (u64, usize, Time);
type Contents = (Moment, Vec<Item>);

#[derive(Default)]
pub struct Inspector {
    contents: Option<Contents>,
    job: Option<Job<Option<Contents>>>,
    asked: Option<Moment>,
    /// The tile last pointed at, and its place in the list.
    found: Option<(Pos, Option<usize>)>,
}

impl Inspector {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Gives up its work and its memory while it is hidden.
    pub fn rest(&mut self) {
        *self = Self::default();
    }

    /// Lights the entry for `pointed`, and gives the entry that the pointer is on.
    pub fn ui(&mut self, ui: &mut Ui, state: &State, pointed: Option<Pos>) -> Option<Area> {
        let picture = state.picture(state.selected)?;
        let (explanation, scale) =
            (picture.explanation(), super::scale(state) * if state.presenting { 0.93 } else { 1.0 });
        ui.style_mut().text_styles.insert(TextStyle::Small, FontId::proportional(12.5 * scale));
        heading(ui, &format!("INSIDE {} · {}", pane_letter(state.selected), explanation.subject));
        ui.spacing_mut().item_spacing.y = 0.0;
        let line_height = 18.0 * scale;
        // The right end is kept for the cross on a false condition.
        let longest = explanation.code.iter().map(|(line, _)| line.chars().count()).max().unwrap_or(1);
        let size = ((ui.available_width() - line_height) / (MONOSPACE_ADVANCE * longest as f32)).min(13.5 * scale);
        for &(line, ran) in &explanation.code {
            let prefix = match ran {
                Ran::No => "",
                Ran::False => "False: ",
                Ran::Yes => "Ran: ",
            };
            let response = row(ui, line_height, ran, &format!("{prefix}{}", line.trim()));
            let at = response.rect.left_center() + vec2(5.0, 0.0);
            ui.painter().text(
                at,
                Align2::LEFT_CENTER,
                line,
                FontId::monospace((2.0 * size).floor() / 2.0),
                if ran == Ran::No { ui.visuals().weak_text_color() } else { ui.visuals().text_color() },
            );
        }
        ui.add_space(8.0);
        // A steady height keeps the list from jumping as the sentence changes.
        ui.scope(|ui| {
            ui.set_min_height(58.0 * scale);
            ui.label(RichText::new(&explanation.sentence).size(14.5 * scale));
        });

        if explanation.heading.is_empty() {
            return None;
        }
        self.refresh(ui, state, &picture);
        let Some((_, items)) = &self.contents else {
            heading(ui, &explanation.heading.to_uppercase());
            ui.add_space(6.0);
            ui.weak(if state.is_playing() { "Pause to list it: the maze is large." } else { "Working it out…" });
            return None;
        };
        heading(ui, &format!("{} · {}", explanation.heading.to_uppercase(), grouped(items.len() as u64)));
        let is_new = self.found.map(|(pos, _)| pos) != pointed;
        if is_new {
            self.found = pointed.map(|pos| (pos, items.iter().position(|item| item.area.contains(pos))));
        }
        List { picture: &picture, explanation: &explanation, items, scale }.ui(
            ui,
            self.found.and_then(|(_, place)| place),
            is_new,
        )
    }

    fn refresh(&mut self, ui: &Ui, state: &State, picture: &Picture) {
        let moment = (state.racer.serial, state.selected, state.time());
        if let Some(done) = Job::take(&mut self.job) {
            // After a fault the moment stays asked, so that it is not tried again in every frame.
            self.asked.take_if(|_| done.is_ok());
            self.contents = done.unwrap_or_default();
        }
        if self.contents.as_ref().is_some_and(|(of, _)| *of == moment) {
            return;
        }
        (self.contents, self.found) = (None, None);
        if picture.maze.grid.slots() + picture.steps() as usize / 2 <= LIVE_TILES {
            self.contents = Some((moment, picture.contents(&Progress::default())));
        } else if let Some(job) = &self.job {
            // One at a time, so that scrubbing cannot pile them up.
            if self.asked != Some(moment) {
                job.progress.cancel();
            }
        } else if let Some(replay) =
            state.racer.replay.clone().filter(|_| !state.is_playing() && !ui.input(|input| input.pointer.any_down()))
            && self.asked != Some(moment)
        {
            self.asked = Some(moment);
            self.job = Some(Job::spawn(&state.host, move |progress| {
                let items = replay.picture(moment.1, moment.2).contents(progress);
                Ok(progress.check().map(|()| (moment, items)))
            }));
        }
    }
}

/// A line of the panel's width, filled if it ran, and outlined and crossed if it was tested and false.
fn row(ui: &mut Ui, height: f32, ran: Ran, name: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    let (band, palette) = (rect.shrink2(vec2(0.0, 0.5)), palette(ui));
    if ran == Ran::Yes {
        ui.painter().rect_filled(band, 4, colour(palette.alert));
    } else if ran == Ran::False {
        ui.painter().rect_stroke(band, 4, (1.2, colour(palette.frontier)), egui::StrokeKind::Inside);
        let ([x, y], arm) = ([rect.right() - 0.45 * height, rect.center().y], 0.18 * height);
        let stroke =
            |slope: f32| Shape::line([[x - arm, y - slope * arm], [x + arm, y + slope * arm]], 1.8, palette.path);
        canvas::paint_shapes(ui.painter(), [1.0, -1.0].map(stroke));
    }
    response
}

struct List<'a> {
    picture: &'a Picture<'a>,
    explanation: &'a Explanation,
    items: &'a [Item],
    scale: f32,
}

impl List<'_> {
    /// Scrolls to the `found` entry when it `is_new`.
    fn ui(&self, ui: &mut Ui, found: Option<usize>, is_new: bool) -> Option<Area> {
        let (height, palette) = (21.0 * self.scale, palette(ui));
        let listed = self.items.len().min(MOST_ROWS);
        let header = row(ui, if self.explanation.columns.is_empty() { 4.0 } else { height }, Ran::No, "Columns").rect;
        self.cells(ui, header, "", self.explanation.columns.iter().map(|&name| name.to_owned()).collect());
        if let Some(place) = found.filter(|&place| place >= listed) {
            ui.weak(format!("That tile is number {}.", grouped(place as u64 + 1)));
        }
        let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        if is_new && !ui.ui_contains_pointer() {
            let place = found.filter(|&place| place < listed).unwrap_or(0);
            area = area.vertical_scroll_offset(((place + 2) as f32 * height - ui.available_height()).max(0.0));
        }
        let mut hovered = None;
        area.show_rows(ui, height, listed + usize::from(listed < self.items.len()), |ui, places| {
            for place in places {
                if place == listed {
                    ui.weak(format!("and {} more", grouped((self.items.len() - listed) as u64)));
                    continue;
                }
                let (name, numbers) = self.picture.entry(self.items[place]);
                let lit = if found == Some(place) { ", lit" } else { "" };
                let response =
                    row(ui, height, Ran::No, &format!("Entry {}: {name} {}{lit}", place + 1, numbers.join(" ")));
                if response.hovered() || found == Some(place) {
                    ui.painter().rect(
                        response.rect,
                        4,
                        colour(palette.calm),
                        (1.5, colour(palette.accent)),
                        egui::StrokeKind::Inside,
                    );
                }
                hovered = hovered.or(response.hovered().then_some(self.items[place].area));
                self.cells(ui, response.rect, &name, numbers);
            }
        });
        hovered
    }

    fn cells(&self, ui: &Ui, rect: Rect, name: &str, numbers: Vec<String>) {
        let (size, y, width) = (14.0 * self.scale, rect.center().y, 0.215 * rect.width());
        let ink = if name.is_empty() { palette(ui).soft_ink } else { palette(ui).ink };
        let name = Text::new([rect.left() + 5.0, y], name, size, ink)
            .within(rect.width() - 13.0 - numbers.len() as f32 * width);
        let cell = |(from_right, number): (usize, String)| {
            Text::new([rect.right() - 8.0 - from_right as f32 * width, y], number, size, ink)
                .anchored(Anchor::End)
                .within(width - GUTTER)
        };
        canvas::paint_shapes(
            ui.painter(),
            numbers.into_iter().rev().enumerate().map(cell).chain([name]).map(Into::into),
        );
    }
}
