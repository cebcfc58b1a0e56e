//! What surrounds one pane's maze: its pickers and badge above, and its counters below.

use egui::{Label, Pos2, Rect, RichText, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::counters;
use crate::app::actions::{Intent, Outbox, SELECT_PANE};
use crate::app::model::State;
use crate::app::widgets::theme::{bold, colour, palette};
use crate::app::widgets::{announce, bind, canvas, notice, pickers, row_in};
use crate::grid::Size;
use crate::picture::{Anchor, Palette, Picture, Shape, Text};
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
    warning: f32,
    /// Above the maze and to its left.
    pub rulers: f32,
    /// The width of the counters, where they stand beside the maze and not under it.
    beside: f32,
    stacks_counters: bool,
    badge_below: bool,
}

/// The mark of a printed run, what is wrong with a pane's heuristic, or what its solver ignores, in lines of this width.
fn warning(picture: &Picture, scale: f32, width: f32) -> Vec<Text> {
    let fault = picture.run.verdict.filter(|&verdict| verdict != Verdict::Consistent).map(Verdict::fault);
    let words =
        picture.run.marking.as_ref().map(|marking| marking.reason()).or(fault).or(picture.caveat().map(String::from));
    words.map_or(Vec::new(), |words| Text::new([0.0; 2], words, 13.0 * scale, Palette::LIGHT.ink).wrapped(width))
}

impl Rows {
    pub fn new(state: &State, panes: &[usize], card: Vec2, maze: Size) -> Self {
        let (scale, width) = (super::scale(state), card.x - 2.0 * PADDING);
        let solvers = || panes.iter().map(|&pane| state.scenario().solver(pane));
        let pictures = || panes.iter().filter_map(|&pane| state.picture(pane));
        let has_field = solvers().any(|solver| solver.formula().is_some() || solver.takes_depth());
        let has_rules = panes.iter().any(|&pane| !state.scenario().own_rules(pane).is_empty());
        // Large type may shrink further before it takes a second line from the maze.
        let least_share = if state.presenting && panes.len() > 2 { 0.68 } else { 0.86 };
        let stacks_counters = pictures().any(|picture| least_share * counters::inline_width(&picture, scale) > width);
        let badge_below = card.x < if state.presenting { 150.0 } else { PICKERS } + BADGE * scale;
        let warning_lines = pictures().map(|picture| warning(&picture, scale, width).len()).max().unwrap_or(0);
        let remarks = if state.presenting { 3.0 } else { 19.0 };
        let under = Self {
            header: if state.presenting { 27.0 * scale } else { 38.0 },
            rules: if has_rules { 19.0 * scale } else { 0.0 },
            formula: if has_field && !state.presenting { 30.0 } else { 0.0 },
            counters: scale * if stacks_counters { 40.0 } else { 27.0 },
            remarks: scale * if badge_below { 27.0 } else { remarks },
            warning: 17.0 * scale * warning_lines as f32,
            rulers: if state.presenting && state.shows_inspector() { 19.0 * scale } else { 0.0 },
            beside: 0.0,
            stacks_counters,
            badge_below,
        };
        let beside = Self { counters: 3.0, beside: 92.0 * scale, ..under };
        let tile = |rows: Self| {
            (rows.maze_in(Rect::from_min_size(Pos2::ZERO, card)).size() / vec2(maze.width as f32, maze.height as f32))
                .min_elem()
        };
        if state.presenting && tile(beside) > tile(under) { beside } else { under }
    }

    fn maze_in(self, card: Rect) -> Rect {
        let min = card.min + vec2(PADDING + 1.2 * self.rulers, self.header + self.rules + self.formula + self.rulers);
        let max = card.max - vec2(PADDING + self.beside, self.counters + self.remarks + self.warning);
        Rect::from_min_max(min, max.max(min + Vec2::splat(1.0)))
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
        self.rows.maze_in(self.rect)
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
        let warning = self.strip(counters.bottom(), rows.warning);
        let mut remarks = self.strip(counters.bottom() + rows.warning - 3.0, rows.remarks);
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
        if rows.beside > 0.0 {
            let column = self.maze_rect().with_min_x(self.maze_rect().right() + PADDING).with_max_x(counters.right());
            counters::column(ui, column, &picture, super::scale(state));
        } else {
            counters::ui(ui, counters, &picture, super::scale(state), rows.stacks_counters);
        }
        if !state.presenting {
            self.remarks(&mut row_in(ui, remarks, "remarks"), &picture);
        }
        (mistake, self.warning(ui, warning, &picture, outbox))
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
            let size = 17.5 * super::scale(self.state);
            let letter = Text::new([left, y], pane_letter(pane), size, palette(ui).accent);
            announce(ui, rect, "name", &format!("{}: {name}", letter.text));
            let name =
                Text::new([left + 1.2 * size, y], name, size, palette(ui).ink).bold().within(rect.width() - 1.2 * size);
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

    /// Whether it is time for the verdict on the heuristic.
    fn is_judged(&self, picture: &Picture) -> bool {
        if self.state.hides_results() { picture.is_finished() } else { self.state.time() >= Time::Solve(0) }
    }

    /// The time, and the verdict on a heuristic that is sound.
    fn remarks(&self, ui: &mut Ui, picture: &Picture) {
        let small = |text: &str| RichText::new(text).size(12.5).weak();
        ui.spacing_mut().interact_size.y = 14.0;
        if let Some(time) = picture.run.time.filter(|_| picture.is_finished()) {
            let time = ui.label(small(&format!("Time {}", duration_text(time))));
            time.on_hover_text("The algorithm alone, without recording or drawing");
            ui.add_space(6.0);
        }
        let fits = |words: &&str| Text::new([0.0; 2], *words, 12.5, palette(ui).ink).width() <= ui.available_width();
        let words = ["h is admissible, consistent", "h is consistent"].into_iter().find(fits);
        if let Some(words) =
            words.filter(|_| picture.run.verdict == Some(Verdict::Consistent) && self.is_judged(picture))
        {
            ui.label(small(words));
        }
    }

    /// Says whether the pointer is on a verdict.
    fn warning(&self, ui: &Ui, row: Rect, picture: &Picture, outbox: &mut Outbox) -> bool {
        let lines = warning(picture, super::scale(self.state), row.width());
        let fault = picture.run.verdict.and_then(|verdict| Some((verdict, verdict.counterexample()?)));
        if lines.is_empty() || fault.is_some() && !self.is_judged(picture) {
            return false;
        }
        let words: String = lines.iter().map(|line| line.text.as_str()).collect();
        let colour =
            if fault.is_some() || picture.run.fault().is_some() { palette(ui).path } else { palette(ui).soft_ink };
        let placed =
            |line: Text| Text { at: [row.left(), row.top() + line.at[1] + 0.6 * line.size], colour, ..line }.into();
        canvas::paint_shapes(ui.painter(), lines.into_iter().map(placed));
        let response = announce(ui, row, "warning", &words);
        let Some((verdict, tile)) = fault else { return false };
        let response = response
            .interact(Sense::click())
            .on_hover_text(format!("The heuristic is {verdict}. Click to see the tile."));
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
