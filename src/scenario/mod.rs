//! The document: everything that a race depends on.

mod drawing;
mod file;
mod handiwork;
mod lessons;
mod link;
mod own_maze;
mod pane;
mod rows;
mod rule_words;
mod run_table;
mod sizes;
mod stop;

use std::sync::Arc;

pub use drawing::Drawing;
pub use lessons::{LESSONS, Lesson};
pub use link::Link;
pub use own_maze::OwnMaze;
pub use pane::{MAX_PANES, Pane, Source, pane_letter, parse_pane_letter};
pub use rule_words::{PRESETS, RuleWord};
pub use stop::{MAX_STOPS, Show, Stop};

use crate::error::{Error, bail};
use crate::generate::Generator;
use crate::grid::{Grid, Maze, Moves, Pos, Size, Tile};
use crate::solve::{PrintedRun, Rule, Solver};

pub const MAX_TITLE: usize = 200;
const MAX_TERRAIN_COSTS: usize = 255;
pub const MAX_NOTES: usize = 2000;

/// A moment of a race, as the number of steps done. All panes finish generating before any solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Time {
    Generate(u32),
    Solve(u32),
}

impl Time {
    /// After the last step, however long the race is.
    pub const END: Self = Self::Solve(u32::MAX);

    /// Whether no search has taken a step yet.
    pub fn is_before_search(self) -> bool {
        self <= Self::Solve(0)
    }
}

/// The only input of a race. The same scenario gives the same result on any machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub title: String,
    /// A lesson's few sentences.
    pub notes: String,
    /// A lesson's question for the class.
    pub question: String,
    /// Shown after the last stop.
    pub answer: String,
    pub stops: Vec<Stop>,
    /// Of generated mazes.
    pub size: Size,
    pub seed: u64,
    pub loops: f64,
    pub density: f64,
    pub mud: f64,
    /// The tiles of which patches are laid, if any.
    pub terrain: Vec<Tile>,
    pub moves: Moves,
    /// For all panes. A pane's own come after these.
    pub rules: Vec<RuleWord>,
    pub allow_blocked: bool,
    pub random_ends: bool,
    /// Start and goal, where they are given. `random` joins these.
    pub ends: [Option<Pos>; 2],
    pub panes: Vec<Pane>,
    /// What [`Source::File`] shows.
    pub own_maze: Option<Arc<OwnMaze>>,
    pub drawing: Drawing,
    pub time: Time,
}

impl Scenario {
    /// The defaults of the command line.
    pub fn new(seed: u64) -> Self {
        Self {
            title: String::new(),
            notes: String::new(),
            question: String::new(),
            answer: String::new(),
            stops: Vec::new(),
            size: Size::new(41, 25),
            seed,
            loops: 0.0,
            density: 30.0,
            mud: 0.0,
            terrain: Vec::new(),
            moves: Moves::Four,
            rules: Vec::new(),
            allow_blocked: false,
            random_ends: false,
            ends: [None; 2],
            panes: Pane::defaults(Source::DEFAULT).into(),
            own_maze: None,
            drawing: Drawing::default(),
            time: Time::END,
        }
    }

    /// What the window shows on its first launch: a maze with loops on which the four solvers differ.
    pub fn showcase() -> Self {
        Self { loops: 10.0, ..Self::new(745) }
    }

    /// Reads costs such as `1,3,5,9`.
    pub fn parse_terrain(text: &str) -> Result<Vec<Tile>, Error> {
        let costs = text.split([',', ' ']).filter(|cost| !cost.is_empty());
        if costs.clone().count() > MAX_TERRAIN_COSTS {
            bail!("terrain is over the limit of {MAX_TERRAIN_COSTS} costs");
        }
        costs.map(str::parse).collect()
    }

    pub fn terrain_text(&self) -> String {
        self.terrain.iter().map(|tile| tile.cost().to_string()).collect::<Vec<_>>().join(", ")
    }

    /// A seed short enough to read out to a class.
    pub fn fresh_seed() -> u64 {
        rand::random_range(0..1_000_000)
    }

    /// The same solvers on a maze from elsewhere, exactly as it came.
    pub fn with_own_maze(&self, maze: Arc<OwnMaze>) -> Self {
        let panes = self
            .panes
            .iter()
            .map(|pane| Pane {
                source: Source::File,
                solver: Solver { printed: None, ..pane.solver.clone() },
                ..pane.clone()
            })
            .collect();
        let (size, moves, rules) = (self.size, self.moves, self.rules.clone());
        Self { own_maze: Some(maze), panes, size, moves, rules, ..Self::new(self.seed) }
    }

    /// Puts a printed run beside the real solver, on the maze of `pane`. The latest runs before it stay, as far as there is room.
    pub fn add_run(&mut self, pane: usize, solver: Solver, run: PrintedRun) {
        let real = Pane { solver: Solver { printed: None, ..solver }, ..self.panes[pane].clone() };
        let printed = Pane { solver: Solver { printed: Some(Arc::new(run)), ..real.solver.clone() }, ..real.clone() };
        self.panes.retain(|pane| pane.solver.printed.is_some());
        self.panes.drain(..self.panes.len().saturating_sub(MAX_PANES - 2));
        self.panes.insert(0, real);
        self.panes.push(printed);
    }

    /// Makes the panes that show `old` show `new`.
    pub fn replace_source(&mut self, old: Source, new: Source) {
        self.panes.iter_mut().filter(|pane| pane.source == old).for_each(|pane| pane.source = new);
    }

    /// Turns `maze`, which `source` now gives, into the scenario's own maze with its mud and ends but no inner walls.
    pub fn clear_walls(&mut self, source: Source, maze: &Maze) {
        let (grid, size) = (&maze.grid, maze.grid.size());
        // A ring that is mostly floor is no outer wall.
        let is_walled = size.ring().iter().filter(|&&pos| grid.at(pos) == Tile::WALL).count() * 2 > size.ring().len();
        let is_kept = |pos: Pos| grid.at(pos) > Tile::FLOOR || is_walled && !size.inner().contains(pos);
        let grid = Grid::from_fn(size, |pos| if is_kept(pos) { grid.at(pos) } else { Tile::FLOOR });
        self.own_maze = Some(Arc::new(OwnMaze { grid, ends: maze.ends() }));
        self.drawing.remove_tiles_of(Source::File);
        self.replace_source(source, Source::File);
        (self.mud, self.terrain, self.random_ends) = Default::default();
    }

    /// Whether another seed would give another race.
    pub fn uses_seed(&self) -> bool {
        self.generates(|_| true) || self.has_seeded_stages()
    }

    /// Whether the seed is used after a maze is built or read.
    fn has_seeded_stages(&self) -> bool {
        self.mud > 0.0 || !self.terrain.is_empty() || self.random_ends
    }

    /// Refuses a typed or dragged end that lies outside one of its mazes.
    pub fn check_ends_are_inside(&self) -> Result<(), Error> {
        for size in self.sources().into_iter().map(|source| self.size_of(source)) {
            for (end, name) in ["start", "goal"].into_iter().enumerate() {
                if let Some(pos) = self.drawing.ends[end].or(self.ends[end]).filter(|&pos| !size.area().contains(pos)) {
                    bail!("the {name} {} is outside the {size} maze", self.axes().of(pos, size));
                }
            }
        }
        Ok(())
    }

    /// The mazes that the panes show, each once, in the panes' order.
    pub fn sources(&self) -> Vec<Source> {
        let mut sources = Vec::new();
        for pane in &self.panes {
            if !sources.contains(&pane.source) {
                sources.push(pane.source);
            }
        }
        sources
    }

    /// The panes that show this maze.
    pub fn panes_of(&self, source: Source) -> impl Iterator<Item = usize> {
        (0..self.panes.len()).filter(move |&pane| self.panes[pane].source == source)
    }

    /// The scenario less what has no bearing on this maze. Where two of these are equal, so are the mazes.
    pub fn maze_only(&self, source: Source) -> Self {
        let (title, notes, question, answer, stops, panes) = Default::default();
        let own_maze = self.own_maze.clone().filter(|_| source == Source::File);
        let (terrain, rules) = (self.terrain.clone(), vec![RuleWord::Rule(Rule::Axes(self.axes()))]);
        Self {
            title,
            notes,
            question,
            answer,
            stops,
            panes,
            own_maze,
            terrain,
            rules,
            drawing: self.drawing.on(source),
            time: Time::END,
            ..*self
        }
    }

    /// Whether any pane shows a maze from such a generator.
    pub fn generates(&self, kind: impl Fn(Generator) -> bool) -> bool {
        self.panes.iter().any(|pane| matches!(pane.source, Source::Generator(generator) if kind(generator)))
    }

    pub fn solver(&self, pane: usize) -> Solver {
        let Pane { solver, rules, .. } = &self.panes[pane];
        solver.with_moves(self.moves).under(RuleWord::resolve(self.rules.iter().chain(rules), solver.about().name))
    }

    /// A warning, if 8-way moves are on where they can change nothing.
    pub fn diagonals_notice(&self) -> Option<&'static str> {
        (self.moves == Moves::Eight && self.generates(Generator::is_perfect)).then_some(
            "A diagonal needs both tiles beside it open, so perfect mazes offer none, even with loops. \
             Try the random obstacles generator.",
        )
    }

    /// Refuses whatever lies outside the limits.
    pub fn check(&self) -> Result<(), Error> {
        self.typed_size(self.size)?;
        for (name, percent) in [("loops", self.loops), ("density", self.density), ("mud", self.mud)] {
            if !(0.0..=100.0).contains(&percent) {
                bail!("{name} is a percentage from 0 to 100, not {percent}");
            }
        }
        let texts = [
            ("title", &self.title, MAX_TITLE),
            ("notes", &self.notes, MAX_NOTES),
            ("question", &self.question, MAX_NOTES),
            ("answer", &self.answer, MAX_NOTES),
        ];
        if self.stops.len() > MAX_STOPS {
            bail!("a lesson is over the limit of {MAX_STOPS} stops");
        }
        for (name, text, limit) in
            texts.into_iter().chain(self.stops.iter().map(|stop| ("a stop's text", &stop.text, MAX_NOTES)))
        {
            if text.chars().count() > limit {
                bail!("{name} is over the limit of {limit} characters");
            }
        }
        if !(1..=MAX_PANES).contains(&self.panes.len()) {
            bail!("a race has one to four panes, not {}", self.panes.len());
        }
        if self.own_maze.is_none() && self.sources().contains(&Source::File) {
            bail!("a pane shows the file's maze, but there is none");
        }
        Ok(())
    }
}
