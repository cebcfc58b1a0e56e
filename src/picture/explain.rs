//! A step in words: the pseudocode that ran, a sentence about it, and the data structure after it.

use super::{Phase, Picture};
use crate::event::{Line, Side, When};
use crate::generate::{self, Highlight};
use crate::grid::{Area, Coordinates, Cost, Direction, Pos, Tile, TileId};
use crate::progress::Progress;
use crate::race::{BuildRecord, Built, SearchRecord, Searched};
use crate::solve::{self, Ending, Motion, Path, Priority, Topic, Values};
use crate::words::{counted, grouped};

pub struct Explanation {
    /// The algorithm at work.
    pub subject: String,
    /// Each line of its pseudocode, and what became of it in this step.
    pub code: Vec<(&'static str, Ran)>,
    pub sentence: String,
    /// The name of its data structure.
    pub heading: &'static str,
    /// The names of the numbers in [`Picture::entry`].
    pub columns: &'static [&'static str],
}

/// One item of an algorithm's stack, queue or list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub area: Area,
    pub side: Side,
    /// On a stack that is a path, the way to the next entry.
    pub onward: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ran {
    No,
    /// A condition that was tested, and did not hold.
    False,
    Yes,
}

fn lit<Rules>(code: &[Line<Rules>], rules: &Rules, kinds: &[When]) -> Vec<(&'static str, Ran)> {
    let ran = |line: &Line<Rules>| match (line.runs.is_among(kinds), line.holds.is_among(kinds)) {
        (false, _) => Ran::No,
        (true, false) => Ran::False,
        (true, true) => Ran::Yes,
    };
    code.iter().filter(|line| (line.applies)(rules)).map(|line| (line.text, ran(line))).collect()
}

impl Picture<'_> {
    pub fn explanation(&self) -> Explanation {
        let (solver, about) = (&self.run.solver, self.run.solver.about());
        let (ran, sentence) = match (self.phase, &self.run.outcome.ending) {
            (Phase::Building(record, step), _) => return self.explain_building(record, step),
            (Phase::Searching(record, step), _) => self.explain_search(record, step),
            (Phase::Waiting, Ending::Refused(error)) => (Vec::new(), format!("{error}.")),
            (Phase::Waiting, _) if self.run.record.is_none() => (Vec::new(), "The search is not ready yet.".into()),
            (Phase::Waiting, _) => (Vec::new(), "Waiting for the other mazes to be generated.".into()),
        };
        let columns: &[_] = match about.priority {
            Priority::None if self.holds_a_path() => &["going", "g"],
            Priority::None => &["g"],
            _ => &["g", "h", "f"],
        };
        Explanation {
            subject: solver.label(),
            // Nobody knows what someone else's code looks like.
            code: lit(if solver.printed.is_some() { &[] } else { about.pseudocode }, &solver.rules, &ran),
            sentence,
            heading: if solver.printed.is_some() { "Waiting, the due ones first" } else { about.holds },
            columns,
        }
    }

    fn explain_building(&self, record: &BuildRecord, step: u32) -> Explanation {
        let (about, action) = (record.generator.about(), record.action(step));
        let mut sentence = match (action, self.sets()) {
            (None, Some(sets)) => format!("Each of the {} is a set of its own.", counted(sets.count(0), "cell")),
            (None, None) => "Ready for the first step.".into(),
            (Some((action, tile)), _) => (about.sentence)(&generate::Step {
                action,
                tile: self.coordinates(tile),
                finds: record.finds(step).unwrap_or_default(),
                held: [step - 1, step].map(|step| record.held_cells(step).map_or(0, |cells| cells.len())),
            }),
        };
        if step == record.steps() {
            sentence += " That was the last step.";
        }
        let ran = action.map_or(vec![When::Setup], |(action, _)| vec![When::Always, When::Does(action)]);
        Explanation {
            subject: about.label.into(),
            code: lit(about.pseudocode, &(), &ran),
            sentence,
            heading: about.holds,
            columns: match record.highlight {
                Highlight::Sets => &["a", "b"],
                Highlight::Row => &["set"],
                _ => &[],
            },
        }
    }

    fn explain_search(&self, record: &SearchRecord, step: u32) -> (Vec<When>, String) {
        let (maze, about, [start, goal]) =
            (self.maze, self.run.solver.about(), [self.maze.start, self.maze.goal].map(|end| self.coordinates(end)));
        let Some((done, values)) =
            record.step(step).and_then(|done| Some((done, self.values(done.side(), done.tile())?)))
        else {
            let sentence = match record.is_bidirectional() {
                _ if self.is_finished() && self.path().is_some() => format!("The start, {start}, is the goal."),
                _ if self.is_finished() => format!("There is no way out of the start, {start}."),
                true => format!("Only the start, {start}, and the goal, {goal}, are in the frontiers."),
                false => format!("Only the start, {start}, is {}.", self.in_frontier()),
            };
            return (vec![When::Setup], sentence);
        };
        let (side, restart) = (done.side(), record.restart(step));
        let parent = record.parent(maze, side, done.tile(), step).map(|parent| self.coordinates(parent));
        let ((h, f), bound) = (values.h_and_f.unwrap_or_default(), restart.unwrap_or_default().1);
        let (tile, g, backed_out, is_pop) = (self.coordinates(done.tile()), values.g, done.backed_out(), done.is_pop());
        let is_walker = about.motion == Motion::Walks;
        let headings = [step - 1, step].map(|step| record.heading(maze, step).filter(|_| is_walker));
        let from = record.position(maze, step - 1);
        let marks = if is_walker { record.passes(maze, [from, done.tile()], step) } else { 0 };
        let turned_back = headings[0].is_some_and(|before| Some(before.opposite()) == headings[1])
            && record.times_entered(from, step) + u32::from(from == maze.start) > 1;
        let facts =
            solve::Step { side, tile, parent, g, h, f, backed_out, is_pop, bound, headings, marks, turned_back };
        let mut sentence = match self.run.fault() {
            Some(fault) if fault.step == step => return (Vec::new(), fault.reason.clone()),
            Some(fault) if fault.step < step => {
                return (Vec::new(), format!("Took {tile}. It went wrong at step {}.", grouped(fault.step)));
            }
            _ if self.run.marking.is_some() => format!("Took {tile}, as it may."),
            _ => (about.sentence)(&facts),
        };
        if done.opened() > 0 {
            let kind = if about.motion == Motion::Jumps { "jump point" } else { "neighbour" };
            sentence += &format!(" Added {}.", counted(done.opened() as usize, kind));
        }

        let ending = Some(&self.run.outcome.ending).filter(|_| self.is_finished());
        sentence += &match ending {
            Some(Ending::Found(Path { meeting: Some(meeting), .. })) => {
                format!(" The two searches meet at {}.", maze.coordinates(*meeting))
            }
            Some(Ending::Found(_)) if tile == goal => " It is the goal.".into(),
            Some(Ending::Found(_)) if self.run.solver.rules.tests_goal_early => {
                " That found the goal, which ends it.".into()
            }
            Some(Ending::Found(_)) => " The goal comes next, and is no step.".into(),
            Some(Ending::NoPath) => " Nothing is left to try, so there is no path.".into(),
            Some(Ending::Stopped { sentence, .. }) => format!(" {sentence}"),
            Some(Ending::Refused(_)) | None => String::new(),
        };
        let (has_found, is_exhausted) = (self.path().is_some(), ending == Some(&Ending::NoPath));
        let has_entered = !is_pop && record.opened_at(side, done.tile(), step) == Some(step);
        let has_emptied_its_stack = ending.is_some() && !is_walker && record.frontier_size(step) == 0;
        let kinds = [
            (When::Always, true),
            (When::Goal, has_found),
            (When::NotGoal, tile != goal),
            (When::Opens, done.opened() > 0 || has_entered && parent.is_some()),
            (When::BacksOut, backed_out || is_pop || is_exhausted || has_emptied_its_stack),
            (When::Restarts, restart.is_some_and(|(first, _)| first == step)),
            (When::TurnsBack, turned_back),
            (When::WalksOn, !turned_back),
            (When::Exhausted, is_exhausted),
        ];
        (kinds.into_iter().filter_map(|(when, ran)| ran.then_some(when)).collect(), sentence)
    }

    fn coordinates(&self, tile: TileId) -> Coordinates {
        self.maze.coordinates(self.maze.grid.pos(tile))
    }

    fn holds_a_path(&self) -> bool {
        self.run.marking.is_none()
            && (self.about.heeds.contains(&Topic::CountPops) || self.about.motion == Motion::Walks)
    }

    fn in_frontier(&self) -> &'static str {
        match self.about.frontier {
            "Stack" => "on the stack",
            "Trail" => "on the trail",
            _ => "in the frontier",
        }
    }

    /// What the algorithm holds, the next to be served first. This runs it again, up to the step.
    pub fn contents(&self, progress: &Progress) -> Vec<Item> {
        match self.phase {
            Phase::Building(record, step) => record
                .worklist_after(step, progress)
                .into_iter()
                .map(|area| Item { area, side: Side::Start, onward: None })
                .collect(),
            Phase::Searching(record, step) => {
                // The last step includes DFS's backing out of a failed search.
                let mut held = self.run.solver.frontier_after(
                    self.maze,
                    if self.is_finished() { u32::MAX } else { step },
                    progress,
                );
                let next_side = record.step(step + 1).map_or(Side::Start, |next| next.side());
                held.sort_by_key(|&(side, _)| side != next_side);
                let mut above = None;
                let item = |(side, tile): (Side, TileId)| {
                    let pos = self.maze.grid.pos(tile);
                    let onward =
                        above.replace(pos).filter(|_| self.holds_a_path()).map(|next| Direction::between(pos, next));
                    Item { area: Area::tile(pos), side, onward }
                };
                held.into_iter().map(item).collect()
            }
            Phase::Waiting => Vec::new(),
        }
    }

    /// The name of one item of [`Self::contents`], and its numbers.
    pub fn entry(&self, Item { area, side, onward }: Item) -> (String, Vec<String>) {
        let pos = self.maze.coordinates(area.top_left());
        if area != Area::tile(pos.pos) {
            return (format!("{}×{} at {pos}", area.width(), area.height()), Vec::new());
        }
        if let Phase::Building(record, step) = self.phase
            && let Some(forest) = &record.forest
        {
            let numbers = match record.cells_beside(pos.pos) {
                Some(cells) => cells.map(|cell| record.cell_number(cell)).into(),
                None => forest.roots(vec![record.cell_number(pos.pos)], step),
            };
            return (pos.to_string(), numbers.iter().map(u32::to_string).collect());
        }
        let numbers =
            |values: Values| [values.g].into_iter().chain(values.h_and_f.into_iter().flat_map(<[Cost; 2]>::from));
        let values = self.values(side, self.maze.grid.id(pos.pos));
        let name = if side == Side::Goal { format!("{pos} from goal") } else { pos.to_string() };
        let has_direction = values.is_some_and(|values| values.h_and_f.is_none()) && self.holds_a_path();
        let direction = has_direction.then(|| onward.map_or("–", Direction::compass).to_owned());
        (
            name,
            direction
                .into_iter()
                .chain(values.into_iter().flat_map(numbers).map(|cost| format!("{cost:.2}")))
                .collect(),
        )
    }

    /// The solver's numbers for a tile that one side has reached.
    pub(super) fn values(&self, side: Side, tile: TileId) -> Option<Values> {
        let Phase::Searching(record, step) = self.phase else { return None };
        Some(self.run.solver.values(self.maze, side, tile, record.cost(self.maze, side, tile, step)?))
    }

    /// A few lines on one tile.
    pub fn describe(&self, pos: Pos) -> String {
        let (maze, tile) = (self.maze, self.maze.grid.id(pos));
        let kind = match (self.phase, maze.grid.get(tile)) {
            (Phase::Building(record, step), _) => match record.state(tile, pos, step) {
                Built::Wall => "wall",
                Built::Floor => "floor",
                Built::Held if record.generator.about().highlight == Highlight::Trail => "on the stack",
                Built::Held => "on the list",
            },
            _ if tile == maze.start => "start",
            _ if tile == maze.goal => "goal",
            (_, Tile::FLOOR) => "floor",
            (_, Tile::WALL) => "wall",
            (_, Tile::MUD) if self.costs.is_mud() => "mud",
            _ => "terrain",
        };
        let mut lines = vec![format!("{} {kind}", maze.coordinates(pos))];
        let cost =
            Some(maze.grid.get(tile).cost()).filter(|&cost| cost > 1 && !matches!(self.phase, Phase::Building(..)));
        lines.extend(cost.map(|cost| format!("Costs {cost} to enter")));
        if let Phase::Searching(record, step) = self.phase {
            let (state, times) = (record.state(tile, step), record.expansions(tile, step).count() as u64);
            lines.extend(record.scanned_at(tile, step).map(|at| format!("Scanned at step {}", grouped(at))));
            let repeats = if times > 1 { format!(", and {} times in all", grouped(times)) } else { String::new() };
            lines.extend(
                record.expansions(tile, step).min().map(|at| format!("Expanded at step {}{repeats}", grouped(at))),
            );
            lines.extend(matches!(state, Searched::Frontier(_)).then(|| format!("Now {}", self.in_frontier())));
            if let Some(side) = state.side() {
                lines.extend((side == Side::Goal).then(|| "Reached from the goal".into()));
                lines.extend(self.values(side, tile).map(|Values { g, h_and_f }| match h_and_f {
                    Some((h, f)) => format!("g = {g}, h = {h}, f = {f}"),
                    None => format!("g = {g}"),
                }));
                lines.extend(
                    record.parent(maze, side, tile, step).map(|parent| format!("Parent {}", self.coordinates(parent))),
                );
            }
            let distance = self.built.distances.as_ref().and_then(|distances| distances.from(tile));
            lines.extend(distance.zip(self.run.solver.guide(maze.moves)).map(|(distance, heuristic)| {
                format!("True distance {distance}, against h = {}", heuristic.estimate(pos, maze.ends()[1]))
            }));
        }
        lines.join("\n")
    }
}
