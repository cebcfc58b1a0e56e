//! Worksheets and their keys, a page for each student.

use std::io::{self, Write};

use super::{Sheet, fonts, pdf, race_table};
use crate::error::Error;
use crate::grid::{Maze, Pos, Size};
use crate::lab::exam;
use crate::picture::{
    Anchor, Labels, Look, Palette, Picture, Placement, Point, Replay, Shape, Text, goal_mark, start_mark,
};
use crate::progress::Progress;
use crate::race::Race;
use crate::scenario::{Scenario, Time};
use crate::solve::{Heuristic, Memory, Motion};

// Lengths are in half points.
const MARGIN: f32 = 90.0;
const TYPE: f32 = 21.0;
const WRITING_LINE: f32 = 42.0;
const LARGEST_TILE: f32 = 76.0;
/// In reading order, which is also the order of `ties=row`. Small letters that look like a capital are left out.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabdefghnqrt";
const INK: &Palette = &Palette::PRINT;
const USUAL_QUESTION: &str = "Search from the start to the goal with each method below. Write down the squares in the order \
    that they are expanded, then the path found and its cost.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => [1190.0, 1684.0],
            Self::Letter => [1224.0, 1584.0],
        }
    }
}

pub struct Worksheets {
    replays: Vec<Replay>,
    thin_walls: bool,
}

impl Worksheets {
    pub fn new(scenario: &Scenario, count: usize, thin_walls: bool, progress: &Progress) -> Result<Self, Error> {
        let replay = |scenario: &Scenario| Race::run(scenario, exam::SOLVING, progress).map(Replay::new);
        let replays: Option<_> = exam::choose_mazes(scenario, count, progress)?.iter().map(replay).collect();
        Ok(Self { replays: replays.ok_or_else(|| Error::new("cancelled"))?, thin_walls })
    }

    pub fn races(&self) -> impl Iterator<Item = &Race> {
        self.replays.iter().map(|replay| &replay.race)
    }

    /// The least and the most steps of a pane.
    fn range(&self, pane: usize) -> [u32; 2] {
        let steps = || self.races().map(|race| race.runs[pane].outcome.counts.steps);
        [steps().min(), steps().max()].map(Option::unwrap_or_default)
    }

    /// How alike they are.
    pub fn summary(&self) -> String {
        let range = |run: &crate::race::Run| {
            let [least, most] = self.range(run.pane);
            format!(
                "{} {least}{}",
                run.solver.label(),
                if least < most { format!(" to {most}") } else { String::new() }
            )
        };
        format!("Steps: {}.", self.replays[0].race.runs.iter().map(range).collect::<Vec<_>>().join(", "))
    }

    pub fn shortfall(&self) -> Option<String> {
        let scenario = &self.replays[0].race.scenario;
        let is_uneven = (0..scenario.panes.len())
            .map(|pane| self.range(pane))
            .any(|[least, most]| most > least + (least / 3).max(3));
        let uneven = "Too few mazes fit for the sheets to be equally hard: try another size, loops or fewer solvers.";
        fonts::missing_letters([&scenario.title, &scenario.question]).or(is_uneven.then(|| uneven.into()))
    }

    pub fn write(&self, out: &mut dyn Write, paper: Paper, are_keys: bool, progress: &Progress) -> io::Result<()> {
        progress.begin(self.replays.len());
        let page = |number| {
            progress.check_io().map(|()| self.page(number, paper, are_keys)).inspect(|_| progress.finish_part())
        };
        pdf::write_pdf(out, (0..self.replays.len()).map(page), paper.size()[0] / 2.0)
    }

    /// Counting from 0.
    pub fn page(&self, number: usize, paper: Paper, is_key: bool) -> Sheet {
        let replay = &self.replays[number];
        let (first, scenario) = (replay.picture(0, Time::END), &replay.race.scenario);
        let is_thin = self.thin_walls && first.can_have_thin_walls();
        // All sheets name their squares in the same way. Between thin walls, passages have no room for a letter.
        let has_letters =
            !is_thin && self.races().all(|race| race.mazes[0].maze.grid.open_tiles().count() <= LETTERS.len());
        let mut page =
            Page { sheet: Sheet::blank(paper.size(), INK.paper), y: MARGIN, maze: first.maze, is_thin, has_letters };

        page.heading(scenario, number + 1, is_key);
        page.paragraph(if scenario.question.is_empty() { USUAL_QUESTION } else { &scenario.question }, TYPE, 9.0);
        page.paragraph(&page.terms(scenario), 0.9 * TYPE, 6.0);
        // The more there is to write, the less of the page the maze gets.
        page.puzzle(&first, [0.6, 0.48, 0.4, 0.34][scenario.panes.len() - 1] * if is_key { 0.75 } else { 1.0 });
        let height = (paper.size()[1] - 0.8 * MARGIN - page.y) / scenario.panes.len() as f32;
        for pane in 0..scenario.panes.len() {
            let (picture, top) = (replay.picture(pane, Time::END), page.y);
            page.write([MARGIN, top + 0.7 * TYPE], &method(scenario, pane), true);
            if let Some(words) = Some(reminder(&picture)).filter(|words| !is_key && !words.is_empty()) {
                page.y += 1.3 * TYPE;
                page.write([MARGIN, page.y + 0.7 * TYPE], &words, false);
            }
            if is_key {
                page.answer(&picture, height)
            } else {
                page.room_to_answer(steps_label(&picture), top + height - page.y)
            }
            page.y = top + height;
        }
        if is_key {
            let caption = Text::new([MARGIN, page.y + TYPE], race_table::caption(scenario), 0.8 * TYPE, INK.ink);
            page.sheet.shapes.push(caption.within(page.width()).into());
        }
        page.sheet
    }
}

/// With its h, which a student needs.
fn method(scenario: &Scenario, pane: usize) -> String {
    let h = match scenario.solver(pane).guide(scenario.moves) {
        Some(Heuristic::Manhattan) => ", h = dx + dy",
        Some(Heuristic::Euclidean) => ", h = √(dx² + dy²)",
        Some(Heuristic::Octile) => ", h = max(dx, dy) + (√2 − 1) min(dx, dy)",
        Some(Heuristic::Formula(_)) | None => "",
    };
    scenario.pane_title(pane) + h
}

/// How a less usual solver works, and what any solver ignores.
fn reminder(picture: &Picture) -> String {
    let about = picture.run.solver.about();
    let is_usual = (about.motion, about.memory) == (Motion::Spreads, Memory::Reached);
    (!is_usual).then_some(about.summary).into_iter().chain(picture.caveat()).map(|words| format!("{words}. ")).collect()
}

/// A walker's steps are its moves, so the start is none of them.
fn steps_label(picture: &Picture) -> &'static str {
    if picture.run.solver.about().motion == Motion::Walks { "Moves to" } else { "Expanded" }
}

/// Filled from the top down.
struct Page<'a> {
    sheet: Sheet,
    y: f32,
    maze: &'a Maze,
    is_thin: bool,
    has_letters: bool,
}

impl Page<'_> {
    fn width(&self) -> f32 {
        self.sheet.size[0] - 2.0 * MARGIN
    }

    /// Gives where it ends.
    fn write(&mut self, at: Point, words: &str, is_bold: bool) -> f32 {
        let text = Text { bold: is_bold, ..Text::new(at, words, TYPE, INK.ink) }.within(MARGIN + self.width() - at[0]);
        let end = at[0] + text.width();
        self.sheet.shapes.push(text.into());
        end
    }

    /// A label, and a line to write on that ends at `right`.
    fn blank(&mut self, [left, right]: [f32; 2], y: f32, label: &str) {
        let from = self.write([left, y - 0.45 * TYPE], label, false) + if label.is_empty() { 0.0 } else { 10.0 };
        self.sheet.shapes.push(Shape::line([[from, y], [right, y]], 1.0, INK.ink));
    }

    fn paragraph(&mut self, words: &str, size: f32, most_lines: f32) {
        let text = Text::new([MARGIN, self.y + 0.5 * size], words.replace('\n', " "), size, INK.ink);
        let lines = text.fitted([self.width(), 1.3 * size * most_lines]);
        self.y = lines.last().map_or(self.y, |line| line.at[1]) + 1.3 * size;
        self.sheet.shapes.extend(lines.into_iter().map(Shape::from));
    }

    fn heading(&mut self, scenario: &Scenario, number: usize, is_key: bool) {
        let (right, y) = (MARGIN + self.width(), self.y);
        let name = format!("{} {number}", if is_key { "Key to sheet" } else { "Sheet" });
        let name = Text::new([right, y], name, 1.5 * TYPE, INK.ink).bold().anchored(Anchor::End);
        let title = Text::new(
            [MARGIN, y],
            if scenario.title.is_empty() { "Search by hand" } else { &scenario.title },
            1.5 * TYPE,
            INK.ink,
        );
        let lines = title.bold().fitted([self.width() - name.width() - 2.0 * TYPE, 4.0 * TYPE]);
        self.y = lines.last().map_or(y, |line| line.at[1]) + 1.6 * TYPE;
        self.sheet.shapes.extend(lines.into_iter().chain([name]).map(Shape::from));
        if !is_key {
            self.blank([MARGIN, MARGIN + 0.65 * self.width()], self.y + 1.5 * TYPE, "Name");
            self.y += 2.7 * TYPE;
        }
    }

    fn name(&self, pos: Pos) -> String {
        let place =
            self.maze.grid.open_tiles().position(|tile| tile == self.maze.grid.id(pos)).filter(|_| self.has_letters);
        place.map_or_else(
            || self.maze.coordinates(pos).to_string().replace(' ', ""),
            |place| LETTERS[place..=place].into(),
        )
    }

    /// The ends, the costs and the rules.
    fn terms(&self, scenario: &Scenario) -> String {
        let [start, goal] = self.maze.ends().map(|end| self.name(end));
        let walls = if self.is_thin { "From one cell to the next is two moves" } else { "Hatched squares are walls" };
        let cost = match (self.maze.has_terrain(), self.has_letters || self.maze.terrain() != [crate::grid::Tile::MUD])
        {
            (false, _) => "A move costs 1",
            (true, true) => "A move costs the number in the square entered, or 1",
            (true, false) => "A move costs 1, or 5 into a square with a wave",
        };
        let diagonals = match scenario.moves {
            crate::grid::Moves::Four => "; there are no diagonals",
            crate::grid::Moves::Eight => ", times √2 on a diagonal, which needs both squares beside it open",
        };
        let mut rules = scenario.shared_rules(true);
        // The last is the axes.
        rules.truncate(rules.len() - usize::from(self.has_letters));
        format!(
            "The start (ring) is {start}, and the goal (star) is {goal}. {walls}. {cost}{diagonals}. North is up. Rules: {}.",
            rules.join(" · ")
        )
    }

    /// Centred in a room.
    fn placement(&self, corner: Point, room: Point) -> Placement {
        let size @ Size { width, height } = self.maze.grid.size();
        let tile = (room[0] / width as f32).min(room[1] / height as f32).min(LARGEST_TILE).floor().max(1.0);
        Placement::new(
            [(corner[0] + (room[0] - tile * width as f32) / 2.0).round(), corner[1].round()],
            tile,
            size,
            self.is_thin,
        )
    }

    fn puzzle(&mut self, picture: &Picture, share: f32) {
        let top = self.y + if self.has_letters { 0.3 } else { 1.5 } * TYPE;
        let placement = self.placement(
            [MARGIN + 2.0 * TYPE, top],
            [self.width() - 4.0 * TYPE, share * (self.sheet.size[1] - MARGIN - top)],
        );
        let (look, area, side) = (
            Look { bare: true, has_letters: self.has_letters, ..Look::default() },
            placement.size.area(),
            placement.tile,
        );
        self.sheet.add_maze(picture, placement, look, INK);
        let (corner, size) = placement.bounds(area);
        self.y = corner[1] + size[1] + TYPE;
        if !self.has_letters {
            return self.sheet.shapes.extend(picture.rulers(
                &placement,
                area,
                corner,
                Text::new([0.0; 2], "", 0.75 * TYPE, INK.ink),
            ));
        }
        for pos in self.maze.grid.open_tiles().map(|tile| self.maze.grid.pos(tile)) {
            let letter =
                Text::new(placement.centre(pos), self.name(pos), 0.46 * side, INK.ink).anchored(Anchor::Middle);
            self.sheet.shapes.push(letter.into());
        }
        let [start, goal] = self.maze.ends().map(|end| placement.centre(end).map(|middle| middle - 0.3 * side));
        self.sheet.shapes.extend([start_mark(start, 0.13 * side, INK), goal_mark(goal, 0.13 * side, INK)].concat());
    }

    fn room_to_answer(&mut self, steps_label: &str, height: f32) {
        let right = MARGIN + self.width();
        let lines = (((height - 1.8 * TYPE) / WRITING_LINE) as usize).clamp(2, 9);
        let gap = ((height - 1.8 * TYPE) / lines as f32).min(WRITING_LINE);
        for line in 0..lines {
            let (y, is_last) = (self.y + 1.2 * TYPE + (line + 1) as f32 * gap, line + 1 == lines);
            let label = if line == 0 {
                steps_label
            } else if line == lines - lines.div_ceil(4) {
                "Path"
            } else {
                ""
            };
            self.blank([MARGIN, if is_last { right - 8.0 * TYPE } else { right }], y, label);
            if is_last {
                self.blank([right - 7.0 * TYPE, right], y, "Cost");
            }
        }
    }

    fn answer(&mut self, picture: &Picture, height: f32) {
        let room = [0.3 * self.width(), height - 0.9 * TYPE];
        let placement = self.placement([MARGIN + self.width() - room[0], self.y + 0.2 * TYPE], room);
        let labels = if placement.cell() >= (Look { labels: Labels::Order, ..Look::default() }).least_cell() {
            Labels::Order
        } else {
            Labels::None
        };
        self.sheet.add_maze(picture, placement, Look { labels, ..Look::default() }, INK);

        let list = |tiles: &[Pos]| tiles.iter().map(|&pos| self.name(pos)).collect::<Vec<_>>().join(" ");
        let order: Vec<Pos> = exam::expansions(picture.run).into_iter().map(|tile| self.maze.grid.pos(tile)).collect();
        let path = picture.path().map_or("Path: none is found".into(), |path| format!("Path: {}", list(&path.tiles)));
        let cost = picture.path().map(|path| format!("Cost: {:.2}", path.cost));
        let restarts = picture.run.record.iter().flat_map(|record| record.restarts()).skip(1);
        let cuts = restarts.map(|&(first, _)| (first as usize - 1).min(order.len()));
        let cuts: Vec<usize> = [0].into_iter().chain(cuts).chain([order.len()]).collect();
        let rounds: Vec<String> = cuts.array_windows().map(|&[from, to]| list(&order[from..to])).collect();
        let parts: Vec<String> = [format!("{} ({}): {}", steps_label(picture), order.len(), rounds.join(" | ")), path]
            .into_iter()
            .chain(cost)
            .collect();
        let (width, mut y) = (placement.origin[0] - MARGIN - TYPE, self.y + 2.1 * TYPE);
        let lines =
            |size: f32| parts.iter().flat_map(move |part| Text::new([MARGIN, 0.0], part, size, INK.ink).wrapped(width));
        let fits = |&size: &f32| 1.35 * size * lines(size).count() as f32 <= height - 2.0 * TYPE;
        let size = (8..=TYPE as u32).rev().map(|size| size as f32).find(fits).unwrap_or(7.0);
        for line in lines(size) {
            self.sheet.shapes.push(Text { at: [MARGIN, y], ..line }.into());
            y += 1.35 * size;
        }
    }
}
