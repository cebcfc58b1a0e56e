//! What surrounds one pane's maze: its pickers and badge above, and its counters below.

use egui::{Label, Rect, RichText, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::counters;
use crate::app::actions::{Intent, Outbox, SELECT_PANE};
use crate::app::model::State;
use crate::app::widgets::theme::{bold, colour, palette};
use crate::app::widgets::{announce, bind, canvas, notice, pickers, row_in};
use crate::grid::Size;
use crate::picture::{Anchor, Picture, Shape, Text};
use crate::scenario::{Time, pane_letter};
use crate::solve::{Ending, Verdict};
use crate::words::duration_text;

const GAP: f32 = 6.0;
const PADDING: f32 = 10.0;
/// The width that the pickers need. Where the badge would not fit beside them, it goes under the maze.
const PICKERS: f32 = 336.0;
/// The width kept free for the badge, so that the pickers do not jump when it comes.
const BADGE: f32 = 130.0;

/// Shares a rectangle among cards, in the grid that makes their mazes largest. `chrome` is a card's height less its maze.
pub fn arrange(room: Rect, count: usize, maze: Size, chrome: f32) -> Vec<Rect> {
    let card = |columns: usize| {
        (room.size() + Vec2::splat(GAP)) / vec2(columns as f32, count.div_ceil(columns) as f32) - Vec2::splat(GAP)
    };
    let tile = |columns: usize| {
        let fit = ((card(columns).x - 2.0 * PADDING) / maze.width as f32)
            .min((card(columns).y - chrome) / maze.height as f32);
        if card(columns).x < 260.0 && columns > 2 { 0.0 } else { fit }
    };
    let columns = (1..=count)
        .filter(|&columns| (count, columns) != (4, 3))
        .max_by(|&a, &b| tile(a).total_cmp(&tile(b)))
        .unwrap_or(1);
    let size = card(columns).floor().max(Vec2::splat(40.0));
    let corner =
        |place: usize| room.min + vec2((place % columns) as f32, (place / columns) as f32) * (size + Vec2::splat(GAP));
    (0..count).map(|place| Rect::from_min_size(corner(place), size)).collect()
}

/// The heights of a card's rows. All cards share them, so that their mazes are equally large.
#[derive(Clone, Copy)]
pub struct Rows {
    header: f32,
    rules: f32,
    formula: f32,
    counters: f32,
    remarks: f32,

    stacks_counters: bool,
    badge_below: bool,
}

impl Rows {
    pub fn new(state: &State, panes: &[usize], width: f32) -> Self {
        let scale = super::scale(state);
        let has_formula = panes.iter().any(|&pane| {
            let solver = state.scenario().solver(pane);
            solver.formula().is_some() || solver.takes_depth()
        });
        let needed =
            panes.iter().filter_map(|&pane| state.picture(pane)).map(|picture| counters::inline_width(&picture, scale));
        let stacks_counters = needed.fold(0.0, f32::max) * 0.86 > width - 2.0 * PADDING;

        let badge_below = width < if state.presenting { 220.0 } else { PICKERS } + BADGE * scale;
        let has_fault = |pane: &usize| {
            state.picture(*pane).is_some_and(|picture| {
                picture.caveat().is_some() || picture.run.verdict.is_some_and(|verdict| verdict != Verdict::Consistent)
            })
        };
        let remarks = match (badge_below, state.presenting && !panes.iter().any(has_fault)) {
            (true, _) => 27.0,
            (false, true) => 3.0,
            (false, false) => 19.0,
        };
        Self {
            header: if state.presenting { 44.0 } else { 38.0 },
            rules: if panes.iter().any(|&pane| !state.scenario().own_rules(pane).is_empty()) {
                19.0 * scale
            } else {
                0.0
            },
            formula: if has_formula && !state.presenting { 30.0 } else { 0.0 },
            counters: scale * if stacks_counters { 40.0 } else { 27.0 },
            remarks: scale * remarks,
            stacks_counters,
            badge_below,
        }
    }
}

pub struct Card<'a> {
    pub state: &'a State,
    pub pane: usize,
    pub rect: Rect,
    pub rows: Rows,
}

impl Card<'_> {
    fn strip(&self, top: f32, height: f32) -> Rect {
        Rect::from_x_y_ranges(self.rect.x_range().shrink(PADDING), top..=top + height.max(1.0))
    }

    pub fn maze_rect(&self) -> Rect {
        let Rows { header, rules, formula, counters, remarks, .. } = self.rows;
        let above = header + rules + formula;
        self.strip(self.rect.top() + above, self.rect.height() - above - counters - remarks)
    }

    /// Draws all but the maze. Gives any mistake in the formula, and whether the pointer is on the heuristic's verdict.
    pub fn frame(&self, ui: &mut Ui, outbox: &mut Outbox) -> (Option<String>, bool) {
        let (state, rows, palette) = (self.state, self.rows, palette(ui));
        let is_inspected = self.pane == state.selected
            && state.scenario().panes.len() > 1
            && (state.shows_inspector() || !state.presenting);
        let edge = if is_inspected { Stroke::new(2.0, colour(palette.accent)) } else { Stroke::NONE };
        ui.painter().rect(self.rect, 8, colour(palette.paper), edge, StrokeKind::Inside);

        let mut header = self.strip(self.rect.top() + 1.0, rows.header);
        let counters = self.strip(self.maze_rect().bottom(), rows.counters);
        let mut remarks = self.strip(counters.bottom() - 3.0, rows.remarks);
        let picture = state.picture(self.pane);
        let badge_width =
            picture.map_or(0.0, |picture| self.badge(ui, &picture, if rows.badge_below { remarks } else { header }));
        if rows.badge_below {
            remarks.max.x -= badge_width;
        } else {
            header.max.x -= if state.presenting { badge_width } else { badge_width.max(BADGE) };
        }
        self.header(&mut row_in(ui, header, "header"), outbox);

        if rows.rules > 0.0 {
            let (row, words) = (self.strip(header.bottom() - 5.0, rows.rules), state.scenario().own_rules(self.pane));
            announce(ui, row, "rules", &format!("{}: {words}", pane_letter(self.pane)));
            let indent = 22.0 * super::scale(state);
            let text = Text::new([row.left() + indent, row.center().y], words, 0.76 * rows.rules, palette.accent);
            canvas::paint_shapes(ui.painter(), [text.bold().within(row.width() - indent).into()]);
        }
        let mut mistake = None;
        if rows.formula > 0.0 {
            let ui = &mut row_in(ui, self.strip(header.bottom() + rows.rules - 3.0, rows.formula - 2.0), "formula");
            let solver = state.scenario().solver(self.pane);
            match solver.formula() {
                Some(_) => mistake = pickers::formula(ui, state, self.pane, outbox),
                None if solver.takes_depth() => pickers::depth(ui, solver.depth, self.pane, outbox),
                None => _ = ui.add(Label::new(RichText::new(solver.summary()).weak()).truncate()),
            }
        }
        let Some(picture) = picture else { return (mistake, false) };
        if let Ending::Refused(error) = &picture.run.outcome.ending {
            mistake = mistake.or(Some(format!("{error}.")));
        }
        counters::ui(ui, counters, &picture, super::scale(state), rows.stacks_counters);
        (mistake, rows.remarks > 10.0 && self.remarks(&mut row_in(ui, remarks, "remarks"), &picture, outbox))
    }

    fn header(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let (scenario, pane) = (self.state.scenario(), self.pane);
        if self.state.presenting {
            let mut name = scenario.solver(pane).label();
            let generator = scenario.panes[pane].source.label();
            if self.state.time() < Time::Solve(0) {
                name = generator.into();
            } else if scenario.sources().len() > 1 {
                name = format!("{generator} · {name}");
            }
            let rect = ui.max_rect();
            let [left, y] = rect.left_center().into();
            let letter = Text::new([left, y], pane_letter(pane), 25.0, palette(ui).accent);
            announce(ui, rect, "name", &format!("{}: {name}", letter.text));
            let name = Text::new([left + 32.0, y], name, 25.0, palette(ui).ink).bold().within(rect.width() - 32.0);
            return canvas::paint_shapes(ui.painter(), [letter.bold().into(), name.into()]);
        }
        let letter = Label::new(RichText::new(pane_letter(pane)).font(bold(16.0))).sense(Sense::click());
        bind(ui.add_sized([16.0, 24.0], letter), SELECT_PANE[pane], outbox);
        let room = ui.available_width() - GAP;
        let generator = (0.41 * room).min(150.0);
        ui.allocate_ui(vec2(generator, 26.0), |ui| pickers::generator(ui, scenario, pane, generator, outbox));
        pickers::solver(ui, scenario, pane, (room - generator).min(210.0), outbox);
    }

    /// At the right end of a row. Returns the width that it took.
    fn badge(&self, ui: &Ui, picture: &Picture, row: Rect) -> f32 {
        let Some(standing) = picture.standing() else { return 0.0 };
        let (palette, scale) = (palette(ui), super::scale(self.state));
        let text = Text::new([0.0; 2], standing.to_string(), 13.5 * scale, palette.ink).bold().anchored(Anchor::Middle);
        let size = vec2(text.width() + 18.0, 22.0 * scale);
        let rect = Rect::from_min_size(row.right_center() - vec2(size.x, size.y / 2.0), size);
        let name = format!("{}: {standing}", pane_letter(self.pane));
        announce(ui, rect, "badge", &name).on_hover_text(match &picture.run.outcome.ending {
            Ending::Stopped { sentence, .. } => sentence,
            _ => "This path's cost, against the cheapest there is",
        });
        let pill = Shape::block(rect.min.into(), size.into(), size.y / 2.0, palette.badge(standing));
        canvas::paint_shapes(ui.painter(), [pill, Text { at: rect.center().into(), ..text }.into()]);
        size.x + GAP
    }

    /// The time, and the verdict on the heuristic. Says whether the pointer is on the verdict.
    fn remarks(&self, ui: &mut Ui, picture: &Picture, outbox: &mut Outbox) -> bool {
        let small = |text: String| RichText::new(text).size(12.5 * super::scale(self.state));
        ui.spacing_mut().interact_size.y = 14.0;
        let is_cramped = self.rows.badge_below && picture.run.verdict.and_then(Verdict::counterexample).is_some();
        if picture.is_finished() && !self.state.presenting {
            let time = ui.label(
                small(format!("{}{}", if is_cramped { "" } else { "Time " }, duration_text(picture.run.time))).weak(),
            );
            time.on_hover_text("The algorithm alone, without recording or drawing");
            ui.add_space(6.0);
        }
        if let Some(caveat) = picture.caveat() {
            ui.add(Label::new(small(caveat.into())).truncate());
        }
        let is_due =
            if self.state.hides_results() { picture.is_finished() } else { self.state.time() >= Time::Solve(0) };
        let Some(verdict) = picture.run.verdict.filter(|_| is_due) else { return false };
        let Some(tile) = verdict.counterexample() else {
            if !self.state.presenting {
                ui.add(Label::new(small(format!("h is {verdict}")).weak()).truncate());
            }
            return false;
        };
        let fitted = Text::new([0.0; 2], verdict.fault(), 12.5 * super::scale(self.state), palette(ui).ink)
            .within(ui.available_width());
        let text = RichText::new(fitted.text)
            .size((fitted.size * 2.0).floor().max(21.0) / 2.0)
            .color(ui.visuals().error_fg_color);
        let response = ui.add(Label::new(text).truncate().show_tooltip_when_elided(false).sense(Sense::click()));
        let response = response.on_hover_text(format!("The heuristic is {verdict}. Click to see the tile."));
        if response.clicked() {
            outbox.send(Intent::Examine(self.pane, tile));
        }
        response.hovered()
    }

    /// Over the top of the maze, right under the formula.
    pub fn explain_mistake(&self, ui: &mut Ui, mistake: Option<String>) {
        if let Some(mistake) = mistake {
            notice(&mut ui.new_child(UiBuilder::new().max_rect(self.maze_rect())), &mistake);
        }
    }
}
