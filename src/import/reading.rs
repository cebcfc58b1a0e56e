//! A table of symbols with a legend, which is a maze, and the words that say so.

use std::sync::Arc;

use super::{Meaning, SymbolTable};
use crate::error::{Error, bail};
use crate::grid::{Grid, Maze, Moves, Pos, Tile};
use crate::progress::Progress;
use crate::scenario::{OwnMaze, Scenario};
use crate::solve::Distances;

/// One way to read a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// For each of its symbols.
    pub meanings: Vec<Meaning>,
    /// Start and goal, where no symbol marks them and lines beside the grid do.
    pub ends: [Option<Pos>; 2],
}

/// A maze file, as it was read.
#[derive(Clone, Debug)]
pub struct Imported {
    pub table: Arc<SymbolTable>,
    /// The likeliest first. There are several only in doubt.
    pub readings: Vec<Reading>,
    /// Why the user has to choose.
    pub doubt: Option<String>,
    /// By the first reading.
    pub maze: Result<Arc<OwnMaze>, Error>,
}

impl SymbolTable {
    pub fn maze(&self, reading: &Reading) -> Result<OwnMaze, Error> {
        let tiles: Vec<Tile> = reading.meanings.iter().map(|meaning| meaning.tile()).collect();
        let mark = |end: Meaning| {
            reading.meanings.iter().position(|&meaning| meaning == end).map(|symbol| self.middle_of(symbol))
        };
        let ends = [mark(Meaning::Start).or(reading.ends[0]), mark(Meaning::Goal).or(reading.ends[1])];
        let grid = Grid::from_fn(self.size, |pos| tiles[self.at(pos)]);
        let goal = ends[0]
            .and_then(|start| self.nearest_goal(&grid, start, reading).or(ends[1]).or_else(|| way_out(&grid, start)));
        OwnMaze::new(grid, [ends[0], goal.or(ends[1])])
    }

    /// Of several tiles with the goal's symbol, as in the middle of a micromouse maze. A patch of colour is one mark.
    fn nearest_goal(&self, grid: &Grid, start: Pos, reading: &Reading) -> Option<Pos> {
        let place = reading.meanings.iter().position(|&meaning| meaning == Meaning::Goal)?;
        let symbol = Some(&self.symbols[place]).filter(|symbol| symbol.count > 1 && symbol.colour.is_none())?;
        let distances = Distances::to_goal(&Maze::new(grid.clone(), [start; 2], Moves::Four), &Progress::default())?;
        let goals = symbol.area.positions().filter(|&pos| self.at(pos) == place);
        goals.filter_map(|pos| Some((distances.from(grid.id(pos))?, pos))).min().map(|(_, pos)| pos)
    }

    /// The symbols that have this meaning.
    fn names(&self, reading: &Reading, meaning: Meaning) -> Vec<&str> {
        let symbols = self.symbols.iter().zip(&reading.meanings).filter(|&(_, &its)| its == meaning);
        symbols.map(|(symbol, _)| symbol.name.as_str()).collect()
    }
}

/// The one gap in the outer wall, if there is just one and the start is not in it.
fn way_out(grid: &Grid, start: Pos) -> Option<Pos> {
    let gaps: Vec<Pos> = grid.size().ring().into_iter().filter(|&pos| grid.at(pos) != Tile::WALL).collect();
    gaps.first().copied().filter(|&gap| gaps.len() == 1 && gap != start)
}

impl Imported {
    pub fn new(table: Arc<SymbolTable>, readings: Vec<Reading>, doubt: Option<String>) -> Self {
        Self { maze: table.maze(&readings[0]).map(Arc::new), table, readings, doubt }
    }

    /// The maze, unless that is in doubt. The error then has the options that choose each reading.
    pub fn sure_maze(&self) -> Result<Arc<OwnMaze>, Error> {
        let Some(doubt) = &self.doubt else { return self.maze.clone() };
        if let Some(flaw) = &self.table.flaw {
            return Err(flaw.clone());
        }
        let option = |(symbol, meaning): (&str, Meaning)| {
            let quote = if symbol.chars().all(char::is_alphanumeric) { "" } else { "\"" };
            format!("--legend {quote}{symbol}={meaning}{quote}")
        };
        let options = |reading: &Reading| {
            let ends = ["--start", "--goal"].into_iter().zip(reading.ends).filter(|_| self.differ_in_ends());
            let ends = ends.filter_map(|(option, end)| end.map(|Pos { x, y }| format!("{option} {x},{y}")));
            self.differences(reading).into_iter().map(option).chain(ends).collect::<Vec<_>>().join(" ")
        };
        bail!("{doubt}. Choose with: {}", self.readings.iter().map(options).collect::<Vec<_>>().join("   or: "))
    }

    /// What sets a reading apart from the others, such as "1 is wall, 0 is floor".
    pub fn choice_label(&self, reading: &Reading) -> String {
        let symbols = self.differences(reading).into_iter().map(|(symbol, meaning)| match meaning.tile().cost() {
            2.. => format!("{symbol} costs {meaning}"),
            _ => format!("{symbol} is {meaning}"),
        });
        let ends = ["start", "goal"].into_iter().zip(reading.ends).filter(|_| self.differ_in_ends());
        let ends = ends.filter_map(|(name, end)| end.map(|Pos { x, y }| format!("{name} in column {x}, row {y}")));
        symbols.chain(ends).collect::<Vec<_>>().join("; ")
    }

    fn differ_in_ends(&self) -> bool {
        self.readings.iter().all(|reading| reading.meanings == self.readings[0].meanings)
    }

    /// A few are enough to choose a reading, and the rest then follow.
    fn differences(&self, reading: &Reading) -> Vec<(&str, Meaning)> {
        const MOST: usize = 4;
        let differs =
            |symbol: &usize| self.readings.iter().any(|other| other.meanings[*symbol] != reading.meanings[*symbol]);
        let mut symbols: Vec<usize> = (0..reading.meanings.len()).filter(differs).collect();
        symbols.sort_by_key(|&symbol| reading.meanings[symbol].tile());
        symbols
            .into_iter()
            .take(MOST)
            .map(|symbol| (self.table.symbols[symbol].name.as_str(), reading.meanings[symbol]))
            .collect()
    }

    /// How it was read, with the scenario's ends in place of the file's.
    pub fn summary(&self, scenario: &Scenario) -> String {
        let (table, reading) = (&self.table, &self.readings[0]);
        let Ok(maze) = &self.maze else { return String::new() };
        let is_number = |symbol: usize| table.symbols[symbol].name.parse::<f64>().is_ok();
        let bulk = || (0..table.symbols.len()).filter(|&symbol| matches!(reading.meanings[symbol], Meaning::Tile(_)));
        let format = table.format.as_deref().unwrap_or(match bulk().all(is_number) {
            _ if bulk().any(|symbol| is_number(symbol) && reading.meanings[symbol].tile() > Tile::FLOOR) => {
                "grid of costs"
            }
            true => "digit matrix",
            false => "character map",
        });
        let [walls, floors] = [Meaning::WALL, Meaning::FLOOR].map(|meaning| table.names(reading, meaning));
        let walls = match walls[..] {
            [] => ", no walls".into(),
            ["wall"] => String::new(),
            _ => format!(", wall is {}", walls.join(" or ")),
        };
        let floors = if floors.len() > 1 { format!(", floor is {}", floors.join(" or ")) } else { String::new() };
        let [start, goal] = [(0, Meaning::Start), (1, Meaning::Goal)].map(|(end, mark)| {
            let tile = scenario.axes().of(scenario.ends[end].unwrap_or(maze.ends[end]), table.size);
            let mark = table.names(reading, mark).first().copied().filter(|_| scenario.ends[end].is_none());
            mark.map_or(tile.to_string(), |mark| format!("is {mark} at {tile}"))
        });
        let first = format!("Read as a {format}: {} tiles{walls}{floors}, start {start}, goal {goal}.", table.size);
        let whole = [first].into_iter().chain(table.notes.iter().cloned()).collect::<Vec<_>>().join(" ");
        whole.replace(char::is_control, "\u{fffd}")
    }
}
