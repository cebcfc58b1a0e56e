//! A step in words: the pseudocode that ran, a sentence about it, and the data structure after it.

use super::{Phase, Picture, grouped};
use crate::event::{Deed, Pseudocode, When};
use crate::generate::Lit;
use crate::grid::{Area, Cost, Pos, Tile, TileId};
use crate::progress::Progress;
use crate::race::{BuildRecord, Built, SearchRecord, Searched, generator_contents, solver_contents};
use crate::solve::{Ending, Solver, Values, reopening_limit};

pub struct Explanation {
    /// The algorithm at work.
    pub subject: String,
    /// Each line of its pseudocode, and whether it ran in this step.
    pub code: Vec<(&'static str, bool)>,
    pub sentence: String,
    /// The name of its data structure.
    pub heading: &'static str,
    /// The names of the numbers in [`Picture::entry`].
    pub columns: &'static [&'static str],
}

fn lit(code: Pseudocode, ran: &[When]) -> Vec<(&'static str, bool)> {
    code.iter().map(|(when, line)| (*line, ran.contains(when))).collect()
}

impl Picture<'_> {
    pub fn explanation(&self) -> Explanation {
        let solver = &self.run.solver;
        let (ran, sentence) = match (self.phase, &self.run.outcome.ending) {
            (Phase::Building(record, step), _) => return self.explain_building(record, step),
            (Phase::Searching(record, step), _) => self.explain_search(record, step),
            (Phase::Waiting, Ending::Refused(refusal)) => (Vec::new(), format!("{refusal}.")),
            (Phase::Waiting, _) if self.run.record.is_none() => (Vec::new(), "The search is not ready yet.".into()),
            (Phase::Waiting, _) => (Vec::new(), "Waiting for the other mazes to be generated.".into()),
        };
        let (heading, columns): (_, &[_]) = match solver {
            Solver::Dfs => ("Stack, top first", &["g"]),
            Solver::Bfs => ("Queue, front first", &["g"]),
            _ => ("Priority queue, next first", &["g", "h", "f"]),
        };
        Explanation { subject: solver.label(), code: lit(solver.pseudocode(), &ran), sentence, heading, columns }
    }

    fn explain_building(&self, record: &BuildRecord, step: u32) -> Explanation {
        let about = record.generator.about();
        let deed = record.deed(step).map(|(deed, tile)| (deed, self.maze.grid.pos(tile)));
        let sets = record.set_count(step);
        let mut sentence = match (deed, sets) {
            (None, Some(sets)) => format!("Each of the {} cells is a set of its own.", grouped(sets as u64)),
            (None, None) => "Ready for the first step.".into(),
            (Some((Deed::Carve, pos)), _) => format!("Carved into {pos} and pushed it."),
            (Some((Deed::Backtrack, pos)), _) => format!("Popped {pos}: it has no uncarved neighbour."),
            (Some((Deed::Join, pos)), Some(sets)) => {
                format!("Wall {pos} parted two sets: joined. Sets left: {}.", grouped(sets as u64))
            }
            (Some((Deed::Keep, pos)), Some(_)) => format!("Wall {pos} has one set on both sides: same set, kept."),
            (Some((Deed::Join, pos)), None) => format!("Drew wall {pos} and opened it: the cell behind was uncarved."),
            (Some((Deed::Keep, pos)), None) => {
                format!("Drew wall {pos} and kept it: the cell behind is carved already.")
            }
            (Some((Deed::Split, pos)), _) if pos.x % 2 == 0 => {
                format!("Built a wall down column {}, with a gap at {pos}.", pos.x)
            }
            (Some((Deed::Split, pos)), _) => format!("Built a wall along row {}, with a gap at {pos}.", pos.y),
            (Some((Deed::Scatter, pos)), _) => format!("Scattered walls over row {}.", pos.y),
        };
        if step == record.steps() {
            sentence += " That was the last step.";
        }
        let ran = deed.map_or(vec![When::Setup], |(deed, _)| vec![When::Always, When::Does(deed)]);
        Explanation {
            subject: about.label.into(),
            code: lit(about.pseudocode, &ran),
            sentence,
            heading: about.holds,
            columns: &[],
        }
    }

    fn explain_search(&self, record: &SearchRecord, step: u32) -> (Vec<When>, String) {
        let Some((tile, values)) = record.tile_of_step(step).and_then(|tile| Some((tile, self.values(tile)?))) else {
            return (vec![When::Setup], format!("Only the start, {}, is {}.", self.maze.ends()[0], self.in_frontier()));
        };
        let (pos, g) = (self.maze.grid.pos(tile), values.g);
        let is_goal = tile == self.maze.goal;
        let mut ran = vec![When::Always, if is_goal { When::Goal } else { When::NotGoal }];
        let mut sentence = match (&self.run.solver, values.h_and_f) {
            (Solver::Dfs, _) if step == 1 => format!("Looked at the start, {pos}."),
            (Solver::Dfs, _) => {
                ran.push(When::Opens);
                let parent = record.way_in(tile, step).map(|way_in| self.maze.origin(way_in));
                if parent == record.tile_of_step(step - 1) {
                    format!("Pushed {pos}, the top's first new neighbour.")
                } else {
                    ran.push(When::BacksOut);
                    format!(
                        "Backed out of a dead end to {}, then pushed {pos}.",
                        self.maze.grid.pos(parent.unwrap_or(tile))
                    )
                }
            }
            (Solver::Dijkstra, _) => format!("Took {pos}: its g = {g:.2} was the least."),
            (Solver::Greedy, Some((h, _))) => format!("Took {pos}: its h = {h:.2} was the least."),
            (_, Some((h, f))) => format!("Took {pos}: its f = {g:.2} + {h:.2} = {f:.2} was the least."),
            (_, None) => format!("Took {pos}: it had waited the longest."),
        };

        let opened = self.maze.moves_from(tile).filter(|next| record.was_opened_by(next.to, step)).count();
        if opened > 0 {
            ran.push(When::Opens);
            sentence += &format!(" Added {opened} neighbour{}.", if opened == 1 { "" } else { "s" });
        }
        match self.run.outcome.ending {
            _ if !self.is_finished() => {}
            Ending::NoPath => {
                ran.extend([When::BacksOut, When::Exhausted]);
                sentence += " Nothing is left to try, so there is no path.";
            }
            Ending::Stopped => {
                sentence += &format!(" Stopped at the limit of {} reopenings.", grouped(reopening_limit(self.maze)))
            }
            _ => sentence += " It is the goal.",
        }
        (ran, sentence)
    }

    fn in_frontier(&self) -> &'static str {
        if self.run.solver == Solver::Dfs { "on the stack" } else { "in the frontier" }
    }

    /// What the algorithm holds, the next to be served first. This runs it again, up to the step.
    pub fn contents(&self, progress: &Progress) -> Vec<Area> {
        match self.phase {
            Phase::Building(record, step) => generator_contents(record, step, progress),
            Phase::Searching(record, step) => {
                solver_contents(&self.run.solver, self.maze, step, record.steps(), progress)
            }
            Phase::Waiting => Vec::new(),
        }
    }

    /// The name of one item of [`Self::contents`], and its numbers.
    pub fn entry(&self, item: Area) -> (String, Vec<String>) {
        let pos = item.top_left();
        if item != Area::tile(pos) {
            return (format!("{}×{} at {pos}", item.width(), item.height()), Vec::new());
        }
        let numbers =
            |values: Values| [values.g].into_iter().chain(values.h_and_f.into_iter().flat_map(<[Cost; 2]>::from));
        let values = self.values(self.maze.grid.id(pos));
        (pos.to_string(), values.into_iter().flat_map(numbers).map(|cost| format!("{cost:.2}")).collect())
    }

    /// The solver's numbers for a tile that it has reached.
    fn values(&self, tile: TileId) -> Option<Values> {
        let Phase::Searching(record, step) = self.phase else { return None };
        Some(self.run.solver.values(self.maze, tile, record.cost(self.maze, tile, step)?))
    }

    /// A few lines on one tile.
    pub fn describe(&self, pos: Pos) -> String {
        let tile = self.maze.grid.id(pos);
        let kind = match (self.phase, self.maze.grid.get(tile)) {
            (Phase::Building(record, step), _) => match record.state(tile, pos, step) {
                Built::Wall => "wall",
                Built::Floor => "floor",
                Built::Held if record.generator.about().lit == Lit::Trail => "on the stack",
                Built::Held => "on the list",
            },
            _ if tile == self.maze.start => "start",
            _ if tile == self.maze.goal => "goal",
            (_, Tile::Floor) => "floor",
            (_, Tile::Wall) => "wall",
            (_, Tile::Mud) => "mud",
        };
        let mut lines = vec![format!("{pos} {kind}")];
        if let Phase::Searching(record, step) = self.phase {
            let expanded = record.expanded_at(tile).filter(|&at| at <= step);
            lines.extend(expanded.map(|at| format!("Expanded at step {}", grouped(at))));
            lines.extend(
                (record.state(tile, step) == Searched::Frontier).then(|| format!("Now {}", self.in_frontier())),
            );
            lines.extend(self.values(tile).map(|Values { g, h_and_f }| match h_and_f {
                Some((h, f)) => format!("g = {g}, h = {h}, f = {f}"),
                None => format!("g = {g}"),
            }));
            let parent = record.way_in(tile, step).map(|way_in| self.maze.grid.pos(self.maze.origin(way_in)));
            lines.extend(parent.map(|parent| format!("Parent {parent}")));
            let distance = self.course.distances.as_ref().and_then(|distances| distances.from(tile));
            lines.extend(distance.zip(self.run.solver.heuristic(self.maze.moves)).map(|(distance, heuristic)| {
                format!("True distance {distance}, against h = {}", heuristic.estimate(pos, self.maze.ends()[1]))
            }));
        }
        lines.join("\n")
    }

    /// For Kruskal, the wall under test and what became of it.
    pub fn wall_test(&self) -> Option<(Pos, &'static str)> {
        let Phase::Building(record, step) = self.phase else { return None };
        record.set_count(step)?;
        let (deed, wall) = record.deed(step)?;
        Some((self.maze.grid.pos(wall), if deed == Deed::Join { "joined" } else { "same set, kept" }))
    }
}
