//! Where everything in a figure goes: the title, the panes with their counters, the legend and the caption.

use super::sheet::Sheet;
use super::{Figure, Kind, Style, race_table};
use crate::grid::Size;
use crate::picture::{Anchor, LegendEntry, Look, Palette, Pen, Picture, Placement, Point, Replay, Shape, Text};
use crate::progress::Progress;
use crate::scenario::{Scenario, Time, pane_letter};
use crate::solve::{Solver, Verdict};
use crate::words::grouped;

// Lengths in units, which grow with the maze so that a figure looks the same at any tile size.
const MAZE_WIDTH: f32 = 540.0;
const MARGIN: f32 = 22.0;
const HEADER: f32 = 34.0;
const COUNTERS: f32 = 36.0;
const LINE: f32 = 22.0;
const CONTENTS: Point = [250.0, 170.0];
const RULER: f32 = 26.0;
const REMARK: f32 = 19.0;

/// In pixels.
const SLIDE: Point = [1920.0, 1080.0];
/// A slide takes the first of these pixels to a unit that leaves its mazes room. The first makes the counters' names 17 pt.
const SLIDE_UNITS: [f32; 5] = [2.4, 2.1, 1.8, 1.5, 1.2];
/// The counters need this much, in units.
const LEAST_SLIDE_PANE_WIDTH: f32 = 340.0;

/// The choices that the rest of a layout follows from.
#[derive(Clone, Copy)]
struct Scale {
    columns: usize,
    tile: f32,
    unit: f32,
    is_slide: bool,
}

pub(super) struct Layout<'a> {
    figure: &'a Figure,
    palette: &'static Palette,
    look: Look,
    panes: Vec<usize>,
    columns: usize,
    tile: f32,
    /// Pixels to a unit.
    unit: f32,
    title: Vec<Text>,
    /// The lines that state the rules.
    rules: Vec<Text>,
    /// Where the first pane begins, and the room for one.
    top: f32,
    pane: Point,
    /// The room in a pane for its header, and for its maze.
    header: f32,
    maze: Point,
    ruler: f32,
    /// The lines under the counters: for the verdict on a heuristic, and for the step in words.
    verdict_lines: usize,
    sentence_lines: usize,
    pub size: Point,
}

impl<'a> Layout<'a> {
    pub fn new(figure: &'a Figure, scenario: &Scenario, kind: Kind) -> Self {
        let (panes, largest) = (figure.panes(scenario).len().max(1), largest_maze(figure, scenario));
        let slide =
            (!figure.slides.is_empty() && figure.tile_px.is_none()).then(|| Self::slide(figure, scenario)).flatten();
        slide.unwrap_or_else(|| {
            let columns = if panes == 4 { 2 } else { panes };
            let tile = figure
                .tile_px
                .map_or_else(|| usual_tile(largest, columns, figure.effective_look(), kind), |pixels| pixels as f32);
            let unit = (tile * (largest.width as f32).max(0.7 * largest.height as f32) / MAZE_WIDTH).max(0.8);
            Self::at(Scale { columns, tile, unit, is_slide: false }, figure, scenario)
        })
    }

    /// `None` if the mazes have more tiles than a slide has pixels for them.
    fn slide(figure: &'a Figure, scenario: &Scenario) -> Option<Self> {
        let (panes, largest) = (figure.panes(scenario).len().max(1), largest_maze(figure, scenario));
        let fitted = |unit: f32, columns: usize| {
            let scale = Scale { columns, tile: 0.0, unit, is_slide: true };
            let (bare, rows) = (Self::at(scale, figure, scenario), panes.div_ceil(columns) as f32);
            let room = [bare.maze[0], (SLIDE[1] - bare.size[1]) / rows];
            let tile = (room[0] / largest.width as f32).min(room[1] / largest.height as f32).floor();
            let is_roomy = bare.pane[0] >= LEAST_SLIDE_PANE_WIDTH * unit
                && room[0] >= 0.45 * bare.pane[0]
                && rows * room[1] >= 0.5 * SLIDE[1];
            (is_roomy && tile >= 1.0).then_some(Scale { tile, ..scale })
        };
        let best =
            |unit| (1..=panes).filter_map(|columns| fitted(unit, columns)).max_by(|a, b| a.tile.total_cmp(&b.tile));
        let layout = Self::at(SLIDE_UNITS.into_iter().find_map(best)?, figure, scenario);
        Some(Self { top: layout.top + (SLIDE[1] - layout.size[1]) / 2.0, size: SLIDE, ..layout })
    }

    fn at(Scale { columns, tile, unit, is_slide }: Scale, figure: &'a Figure, scenario: &Scenario) -> Self {
        let (panes, palette, look) = (figure.panes(scenario), figure.palette(), figure.effective_look());
        let (rows, margin, height) =
            (panes.len().div_ceil(columns), MARGIN * unit, largest_maze(figure, scenario).height as f32 * tile);
        let [ruler, header, counters] =
            [(figure.coordinates, RULER), (!look.bare || panes.len() > 1, HEADER), (!look.bare, COUNTERS)]
                .map(|(is_shown, length)| if is_shown { length * unit } else { 0.0 });
        let contents = CONTENTS.map(|length| if figure.contents && !look.bare { length * unit } else { 0.0 });
        let maze = match is_slide {
            true => [(SLIDE[0] - margin) / columns as f32 - margin - ruler - contents[0], height],
            false => [MAZE_WIDTH * unit, height.max(contents[1])],
        };
        // A slide has no room to say what theory promises anyway.
        let lines_of_verdict = |solver: Solver| match solver.guide(scenario.moves).filter(|_| solver.takes_formula()) {
            _ if solver.printed.is_some() => 2,
            heuristic => usize::from(
                heuristic.is_some_and(|heuristic| !is_slide || !heuristic.is_always_consistent(scenario.moves)),
            ),
        };
        let verdict_lines =
            panes.iter().filter(|_| !look.bare).map(|&pane| lines_of_verdict(scenario.solver(pane))).max().unwrap_or(0);
        let sentence_lines = if is_slide && !look.bare && panes.len() <= 2 { 2 } else { 0 };
        let remarks = (verdict_lines + sentence_lines) as f32 * REMARK * unit;
        let pane = [ruler + maze[0] + contents[0], header + ruler + maze[1] + counters + remarks];
        let width = margin + columns as f32 * (pane[0] + margin);
        let heading = Text::new([margin, margin + 12.0 * unit], &figure.title, 24.0 * unit, palette.ink).bold();
        let title = if figure.title.is_empty() { Vec::new() } else { heading.wrapped(width - 2.0 * margin) };
        let top = title.last().map_or(0.7 * margin, |line| line.at[1] + 26.0 * unit);
        // On paper, a pupil needs every rule, and there are no titles to say how the panes differ.
        let own_rules = (0..scenario.panes.len()).filter(|&pane| look.bare && !scenario.own_rules(pane).is_empty());
        let own_rules = own_rules.map(|pane| format!("{}: {}", pane_letter(pane), scenario.pane_title(pane)));
        let rules = race_table::rules_line(scenario, figure.style != Style::Colour).into_iter().chain(own_rules);
        let wrapped =
            |line| Text::new([0.0; 2], line, 13.0 * unit, palette.soft_ink).wrapped(width - 2.0 * margin - ruler);
        let rules: Vec<Text> = rules.flat_map(wrapped).collect();
        let foot = (2.0 + f32::from(look.labels_key().is_some()) + rules.len() as f32) * LINE * unit;
        let size = [width, top + rows as f32 * (pane[1] + 0.5 * margin) + foot + 0.6 * margin].map(f32::ceil);
        Self {
            figure,
            palette,
            look,
            panes,
            columns,
            tile,
            unit,
            title,
            rules,
            top,
            pane,
            header,
            maze,
            ruler,
            verdict_lines,
            sentence_lines,
            size,
        }
    }

    /// Centres a maze in its room, on whole pixels.
    pub fn placement(&self, picture: &Picture, room: Point) -> Placement {
        let size = picture.maze.grid.size();
        let spare = [self.maze[0] - size.width as f32 * self.tile, self.maze[1] - size.height as f32 * self.tile];
        let origin = [0, 1].map(|axis| (room[axis] + spare[axis] / 2.0).round());
        Placement::new(origin, self.tile, size, self.look.thin_walls && picture.can_have_thin_walls())
            .emphasised(self.unit)
    }

    /// The rows of pixels that its mazes take, added up.
    pub fn maze_rows(&self, scenario: &Scenario) -> usize {
        let rows = |&pane: &usize| scenario.size_of(scenario.panes[pane].source).height as f32 * self.tile;
        self.panes.iter().map(rows).sum::<f32>() as usize
    }

    pub fn draw(self, replay: &Replay, progress: &Progress) -> std::io::Result<Sheet> {
        let (palette, margin) = (self.palette, MARGIN * self.unit);
        let mut shapes: Vec<Shape> = self.title.iter().cloned().map(Shape::from).collect();
        let mut sheet = Sheet::blank(self.size, palette.paper);
        let mut bottom = 0.0;
        for (place, &pane) in self.panes.iter().enumerate() {
            progress.check_io()?;
            let picture = replay.picture(pane, self.figure.time);
            let left = margin + (place % self.columns) as f32 * (self.pane[0] + margin) + self.ruler;
            let top = self.top + (place / self.columns) as f32 * (self.pane[1] + 0.5 * margin);
            let room = [left, top + self.header + self.ruler];
            bottom = top + self.pane[1] + 0.5 * margin;

            let placement = self.placement(&picture, room);
            let area = placement.size.area();
            sheet.add_maze(&picture, placement, self.look, palette);

            if self.header > 0.0 {
                self.header(&mut shapes, &picture, [left, top + 0.45 * self.header]);
            }
            if self.figure.coordinates {
                shapes.extend(picture.rulers(
                    &placement,
                    area,
                    placement.bounds(area).0,
                    self.soft_text([0.0; 2], "", 9.0),
                ));
            }
            if !self.look.bare {
                self.counters(&mut shapes, &picture, [left, room[1] + self.maze[1] + 0.55 * COUNTERS * self.unit]);
                self.remarks(
                    &mut shapes,
                    &picture,
                    [left, room[1] + self.maze[1] + (COUNTERS + 0.35 * REMARK) * self.unit],
                );
            }
            if self.figure.contents && !self.look.bare {
                self.contents(&mut shapes, &picture, [left + self.maze[0] + 16.0 * self.unit, room[1]]);
            }
        }
        self.foot(&mut shapes, replay, bottom + 0.5 * LINE * self.unit);
        sheet.shapes.extend(shapes);
        Ok(sheet)
    }

    fn text(&self, at: Point, words: impl Into<String>, size: f32) -> Text {
        Text::new(at, words, size * self.unit, self.palette.ink)
    }

    fn soft_text(&self, at: Point, words: impl Into<String>, size: f32) -> Text {
        Text { colour: self.palette.soft_ink, ..self.text(at, words, size) }
    }

    fn header(&self, shapes: &mut Vec<Shape>, picture: &Picture, [left, y]: Point) {
        let (unit, mut right) = (self.unit, left + self.pane[0] - self.ruler);
        let mut name = picture.built.source.label().to_owned();
        if !self.look.bare {
            name += &format!(" · {}", picture.race.scenario.pane_title(picture.run.pane));
        }
        if let Some(caveat) = picture.caveat().filter(|_| !self.look.bare) {
            name += &format!(" ({})", caveat.to_lowercase());
        }
        if let Some(standing) = picture.standing().filter(|_| !self.look.bare) {
            let badge = self.text([0.0, y], standing.to_string(), 14.0).bold().anchored(Anchor::Middle);
            let width = badge.width() + 22.0 * unit;
            right -= width;
            let (fill, pen) = (
                Some(self.palette.badge(standing)),
                self.palette.is_print.then_some(Pen { width: unit, colour: self.palette.ink }),
            );
            shapes.push(Shape::Rect {
                corner: [right, y - 12.0 * unit],
                size: [width, 24.0 * unit],
                radius: 12.0 * unit,
                fill,
                pen,
            });
            shapes.push(Text { at: [right + width / 2.0, y], ..badge }.into());
        }
        shapes.push(self.text([left, y], pane_letter(picture.run.pane), 18.0).bold().into());
        shapes.push(self.text([left + 24.0 * unit, y], name, 18.0).within(right - left - 32.0 * unit).into());
    }

    /// Counters keep their places as they grow, so that a GIF does not jitter.
    fn counters(&self, shapes: &mut Vec<Shape>, picture: &Picture, [mut x, y]: Point) {
        let widest = grouped(picture.maze.grid.size().tiles() as u64);
        let pair = |(name, value): (&str, String)| {
            let (name, value) = (self.soft_text([0.0, y], name, 14.0), self.text([0.0, y], value, 18.0).bold());
            let room = value.width().max(self.text([0.0, y], &widest, 18.0).bold().width());
            ([name.width() + 7.0 * self.unit, room + 16.0 * self.unit], [name, value])
        };
        let pairs: Vec<_> = picture.counters().into_iter().map(pair).collect();
        let squeeze = ((self.pane[0] - self.ruler) / pairs.iter().flat_map(|(widths, _)| widths).sum::<f32>()).min(1.0);
        for (width, text) in pairs.into_iter().flat_map(|(widths, texts)| widths.into_iter().zip(texts)) {
            shapes.push(Text { at: [x, y], size: text.size * squeeze, ..text }.into());
            x += width * squeeze;
        }
    }

    fn remarks(&self, shapes: &mut Vec<Shape>, picture: &Picture, [left, mut y]: Point) {
        let verdict = picture.run.verdict.map(|verdict| match verdict {
            Verdict::Consistent => format!("h is {verdict}"),
            _ => verdict.fault(),
        });
        let verdict = picture
            .run
            .marking
            .as_ref()
            .map(|marking| marking.reason())
            .or(verdict)
            .filter(|_| self.figure.time >= Time::Solve(0));
        let sentence = (self.sentence_lines > 0).then(|| picture.explanation().sentence);
        for (words, lines) in
            [(verdict, self.verdict_lines), (sentence, self.sentence_lines)].into_iter().filter(|(_, lines)| *lines > 0)
        {
            let text = self.text([left, y], words.unwrap_or_default(), 14.0);
            shapes.extend(
                text.fitted([self.pane[0] - self.ruler, lines as f32 * REMARK * self.unit])
                    .into_iter()
                    .map(Shape::from),
            );
            y += lines as f32 * REMARK * self.unit;
        }
    }

    fn contents(&self, shapes: &mut Vec<Shape>, picture: &Picture, [left, top]: Point) {
        let (explanation, items) = (picture.explanation(), picture.contents(&Progress::default()));
        if explanation.heading.is_empty() {
            return;
        }
        let (line, width) = (18.0 * self.unit, (CONTENTS[0] - 16.0) * self.unit);
        let y = |row: usize| top + (row as f32 + 0.5) * line;
        let cell = |row: usize, column: usize, words: &str| {
            let right = left + width - (explanation.columns.len() - 1 - column) as f32 * 50.0 * self.unit;
            self.text([right, y(row)], words, 12.5).anchored(Anchor::End).within(47.0 * self.unit)
        };
        shapes.push(self.text([left, y(0)], explanation.heading, 13.0).bold().into());
        shapes.extend(explanation.columns.iter().enumerate().map(|(column, name)| cell(1, column, name).bold().into()));
        let room = ((self.maze[1] / line) as usize).max(4) - 2;
        let shown = if items.len() > room { room - 1 } else { items.len() };
        for (row, &item) in (2..).zip(&items[..shown]) {
            let (name, numbers) = picture.entry(item);
            let name_room = width - numbers.len() as f32 * 50.0 * self.unit;
            shapes.push(self.text([left, y(row)], name, 12.5).within(name_room).into());
            shapes.extend(numbers.iter().enumerate().map(|(column, number)| cell(row, column, number).into()));
        }
        if shown < items.len() || items.is_empty() {
            let rest = if items.is_empty() {
                "empty".into()
            } else {
                format!("and {} more", grouped((items.len() - shown) as u64))
            };
            shapes.push(self.soft_text([left, y(shown + 2)], rest, 12.5).into());
        }
    }

    fn foot(&self, shapes: &mut Vec<Shape>, replay: &Replay, mut y: f32) {
        let (left, race) = (MARGIN * self.unit + self.ruler, &replay.race);
        let room = self.size[0] - left - MARGIN * self.unit;
        let mut keys = LegendEntry::all_for(
            &Vec::from_iter(self.panes.iter().map(|&pane| replay.picture(pane, self.figure.time))),
            self.look,
        );
        keys.retain(|&key| !self.palette.is_print || key.is_printed(self.tile, self.look));
        let width = |key: &LegendEntry| self.text([0.0; 2], key.label(), 14.0).width() + 36.0 * self.unit;
        let squeeze = (room / keys.iter().map(width).sum::<f32>()).min(1.0);
        let mut x = left;
        for key in keys {
            let side = 14.0 * self.unit * squeeze;
            shapes.extend(key.swatch(
                [x + side / 2.0, y],
                side,
                self.look,
                &replay.costs,
                &self.palette.at_tile_size(self.tile),
            ));
            shapes.push(self.text([x + 1.45 * side, y], key.label(), 14.0 * squeeze).into());
            x += width(&key) * squeeze;
        }

        // On paper, a pupil counts cells.
        let has_cells = self.look.thin_walls
            && !self.look.bare
            && replay.picture(self.panes[0], self.figure.time).can_have_thin_walls();
        let unit = if has_cells { " · 2 moves from cell to cell" } else { "" };
        let moment = match self.figure.time {
            _ if self.look.bare => String::new(),
            Time::Generate(step) => format!(" · generation step {}", grouped(step.min(race.generation_steps()))),
            Time::Solve(step) if step < race.search_steps() => format!(" · step {}", grouped(step)),
            Time::Solve(_) => String::new(),
        };
        let (labels, rules) =
            (self.look.labels_key().map(String::from), self.rules.iter().map(|line| line.text.clone()));
        for line in labels.into_iter().chain(rules).chain([race_table::caption(&race.scenario) + unit + &moment]) {
            y += LINE * self.unit;
            shapes.push(self.soft_text([left, y], line, 13.0).within(room).into());
        }
    }
}

/// The least size that holds each of its mazes.
fn largest_maze(figure: &Figure, scenario: &Scenario) -> Size {
    let sizes = figure.panes(scenario).into_iter().map(|pane| scenario.size_of(scenario.panes[pane].source));
    sizes.fold(Size::new(1, 1), |a, b| Size::new(a.width.max(b.width), a.height.max(b.height)))
}

/// A tile size that makes the figure about as wide as a slide, or larger if its tiles have more to show.
fn usual_tile(maze: Size, columns: usize, look: Look, kind: Kind) -> f32 {
    let side = (maze.width as f32).max(0.7 * maze.height as f32);
    let width = if kind == Kind::Gif { 1000.0 } else { 2000.0 } / (columns as f32).max(1.4);
    let plain = width / side;
    let needed = (1.6 * look.least_cell()).max(if look.thin_walls { 4.0 } else { 1.0 });
    match kind {
        // A GIF of millions of tiles shows them in blocks, as the window does.
        Kind::Gif if plain < 1.0 => plain.log2().floor().exp2(),
        _ if needed * side * columns as f32 <= if kind == Kind::Gif { 2000.0 } else { 9000.0 } => {
            plain.max(needed).floor()
        }
        _ => plain.floor().max(1.0),
    }
}
