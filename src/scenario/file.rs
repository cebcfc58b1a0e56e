//! A scenario as a TOML file that a person can edit.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::drawing::Strokes;
use super::rows::Symbols;
use super::run_table::RunTable;
use super::{Drawing, Pane, RuleWord, Scenario, Show, Source, Stop, Time, pane_letter, parse_pane_letter, rows};
use crate::error::{Error, bail};
use crate::grid::{Pos, Size};

/// Each version so far has only added keys, so older files need no migration.
const VERSION: u32 = 2;

/// Words and signs. A scenario has a few hundred, and the parser takes some 80 bytes for each.
const MAX_TOKENS: usize = 100_000;

/// Read as a list, because the parser would let a longer one pass for an array of two.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>")]
struct Pair([u32; 2]);

impl TryFrom<Vec<u32>> for Pair {
    type Error = String;

    fn try_from(numbers: Vec<u32>) -> Result<Self, String> {
        numbers.try_into().map(Self).map_err(|numbers: Vec<u32>| format!("expected two numbers, not {}", numbers.len()))
    }
}

impl From<Pos> for Pair {
    fn from(pos: Pos) -> Self {
        Self(pos.into())
    }
}

impl From<Pair> for Pos {
    fn from(Pair(pair): Pair) -> Self {
        pair.into()
    }
}

/// Read first, since a newer file may have keys that this version has never heard of.
#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

/// A key that is left out takes its default.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u32,
    title: Option<String>,
    notes: Option<String>,
    question: Option<String>,
    answer: Option<String>,
    panes: Option<Vec<String>>,
    rules: Option<Vec<String>>,
    size: Option<Pair>,
    /// A number or, past what TOML's integers hold, a string.
    seed: Option<toml::Value>,
    loops: Option<f64>,
    density: Option<f64>,
    mud: Option<f64>,
    terrain: Option<Vec<u32>>,
    moves: Option<u8>,
    allow_blocked: Option<bool>,
    random_ends: Option<bool>,
    start: Option<Pair>,
    goal: Option<Pair>,
    dragged_start: Option<Pair>,
    dragged_goal: Option<Pair>,
    step: Option<u32>,
    generation_step: Option<u32>,
    costs: Option<BTreeMap<char, u32>>,
    maze: Option<MazeTable>,
    drawn: Option<BTreeMap<String, DrawnTable>>,
    /// By the letters of their panes.
    runs: Option<BTreeMap<String, RunTable>>,
    stops: Option<Vec<StopTable>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StopTable {
    step: Option<u32>,
    generation_step: Option<u32>,
    text: Option<String>,
    pane: Option<String>,
    show: Option<Vec<Show>>,
}

impl StopTable {
    fn of(stop: &Stop) -> Self {
        let (generation_step, step) = write_time(stop.time);
        let (text, pane) = (Some(stop.text.clone()), (stop.pane > 0).then(|| pane_letter(stop.pane).into()));
        Self { step, generation_step, text, pane, show: (!stop.show.is_empty()).then(|| stop.show.clone()) }
    }

    fn read(self) -> Result<Stop, Error> {
        let (time, pane) =
            (read_time(self.generation_step, self.step)?, self.pane.as_deref().map_or(Ok(0), parse_pane_letter)?);
        Ok(Stop { time, text: self.text.unwrap_or_default(), pane, show: self.show.unwrap_or_default() })
    }
}

/// As `generation_step` and `step`.
fn write_time(time: Time) -> (Option<u32>, Option<u32>) {
    match time {
        Time::END => (None, None),
        Time::Generate(step) => (Some(step), None),
        Time::Solve(step) => (None, Some(step)),
    }
}

fn read_time(generation_step: Option<u32>, step: Option<u32>) -> Result<Time, Error> {
    match (generation_step, step) {
        (None, None) => Ok(Time::END),
        (Some(step), None) => Ok(Time::Generate(step)),
        (None, Some(step)) => Ok(Time::Solve(step)),
        (Some(_), Some(_)) => bail!("give step or generation_step, not both"),
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MazeTable {
    start: Option<Pair>,
    goal: Option<Pair>,
    rows: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DrawnTable {
    at: Pair,
    rows: String,
}

impl Scenario {
    pub fn to_toml(&self) -> Result<String, Error> {
        fn unless<T: PartialEq + Clone>(value: &T, default: T) -> Option<T> {
            (*value != default).then(|| value.clone())
        }
        let plain = Self::new(0);
        let mut drawing = self.drawing.clone();
        let painted = self.drawing.tiles.values().flat_map(|strokes| strokes.values().copied());
        let symbols = Symbols::covering(self.own_maze.iter().flat_map(|own| own.grid.terrain()).chain(painted));
        let maze = self.own_maze.as_ref().map(|own| {
            let mut grid = own.grid.clone();
            // Terrain and random ends are drawn from the floor as it was before any drawing. Without
            // them, the drawing can go straight into the rows, where a reader expects it.
            if !self.has_seeded_stages() {
                drawing.apply(Source::File, &mut grid);
                drawing.remove_tiles_of(Source::File);
            }
            let [start, goal] = own.ends.map(|end| Some(end.into()));
            MazeTable { start, goal, rows: rows::write_grid(&grid, &symbols) }
        });
        let drawn = drawing.tiles.iter().map(|(source, strokes)| {
            let (corner, rows) = rows::write_strokes(strokes, &symbols);
            (source.name().to_owned(), DrawnTable { at: corner.into(), rows })
        });
        let (generation_step, step) = write_time(self.time);
        let runs = self
            .panes
            .iter()
            .enumerate()
            .filter_map(|(pane, its)| Some((pane_letter(pane).into(), RunTable::of(its.solver.printed.as_ref()?))));
        let file = File {
            runs: Some(BTreeMap::from_iter(runs)).filter(|runs| !runs.is_empty()),
            version: VERSION,
            title: unless(&self.title, plain.title),
            notes: unless(&self.notes, plain.notes),
            question: unless(&self.question, plain.question),
            answer: unless(&self.answer, plain.answer),
            stops: (!self.stops.is_empty()).then(|| self.stops.iter().map(StopTable::of).collect()),
            panes: Some(self.panes.iter().map(Pane::to_string).collect()),
            size: Some(Pair([self.size.width, self.size.height])),
            seed: Some(i64::try_from(self.seed).map_or_else(|_| self.seed.to_string().into(), Into::into)),
            loops: unless(&self.loops, plain.loops),
            density: unless(&self.density, plain.density),
            mud: unless(&self.mud, plain.mud),
            terrain: unless(&self.terrain.iter().map(|tile| tile.cost()).collect(), Vec::new()),
            rules: unless(&self.rules.iter().map(RuleWord::to_string).collect(), Vec::new()),
            costs: unless(
                &symbols.costs.iter().map(|(&symbol, tile)| (symbol, tile.cost())).collect(),
                BTreeMap::new(),
            ),
            moves: Some(self.moves as u8),
            allow_blocked: self.allow_blocked.then_some(true),
            random_ends: self.random_ends.then_some(true),
            start: self.ends[0].map(Into::into),
            goal: self.ends[1].map(Into::into),
            dragged_start: drawing.ends[0].map(Into::into),
            dragged_goal: drawing.ends[1].map(Into::into),
            step,
            generation_step,
            maze,
            drawn: drawing.has_tiles().then(|| drawn.collect()),
        };
        toml::to_string(&file).map_err(|error| Error::new(format!("the scenario cannot be written: {error}")))
    }

    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Self::from_typed_toml(text).map(|(scenario, _)| scenario)
    }

    /// Also gives a notice, if the scenario is not quite what the text asks for.
    pub fn from_typed_toml(text: &str) -> Result<(Self, Option<String>), Error> {
        if toml_parser::Source::new(text).lex().nth(MAX_TOKENS).is_some() {
            bail!("this is no scenario: outside its texts, it is over the limit of 100,000 words and signs");
        }
        match parse::<Header>(text)?.version {
            Some(1..=VERSION) => {}
            Some(newer) if newer > VERSION => {
                bail!(
                    "this is a version {newer} scenario, and this mazerace reads up to version {VERSION}: please upgrade"
                )
            }
            _ => bail!("a scenario begins with the line: version = {VERSION}"),
        }
        let file: File = parse(text)?;
        let plain = Self::new(0);
        let ends = |start: Option<Pair>, goal: Option<Pair>| [start, goal].map(|end| end.map(Pos::from));

        let symbols = Symbols::read(file.costs.unwrap_or_default()).map_err(|error| error.about("[costs]"))?;
        let terrain: Vec<String> = file.terrain.iter().flatten().map(u32::to_string).collect();
        let own_maze = file.maze.map(|maze| rows::read_maze(&maze.rows, ends(maze.start, maze.goal), &symbols));
        let own_maze = own_maze.transpose().map_err(|error| error.about("[maze]"))?.map(Arc::new);
        let source = if own_maze.is_some() { Source::File } else { Source::DEFAULT };
        let panes = match file.panes {
            Some(panes) => panes.iter().map(|pane| Pane::parse(pane, source)).collect::<Result<_, _>>()?,
            None => Pane::defaults(source).into(),
        };
        let drawing = Drawing { ends: ends(file.dragged_start, file.dragged_goal), ..Drawing::default() };
        let size = file.size.map_or(plain.size, |Pair([width, height])| Size::new(width, height));
        let mut scenario = Self {
            title: file.title.unwrap_or_default(),
            notes: file.notes.unwrap_or_default(),
            question: file.question.unwrap_or_default(),
            answer: file.answer.unwrap_or_default(),
            stops: file
                .stops
                .into_iter()
                .flatten()
                .map(StopTable::read)
                .collect::<Result<_, _>>()
                .map_err(|error| error.about("[[stops]]"))?,
            size,
            seed: file.seed.as_ref().map_or(Ok(plain.seed), read_seed)?,
            loops: file.loops.unwrap_or(plain.loops),
            density: file.density.unwrap_or(plain.density),
            mud: file.mud.unwrap_or(plain.mud),
            terrain: Self::parse_terrain(&terrain.join(","))?,
            rules: RuleWord::parse_all(&file.rules.unwrap_or_default())?,
            moves: file.moves.map_or(Ok(plain.moves), |moves| moves.to_string().parse())?,
            allow_blocked: file.allow_blocked.unwrap_or_default(),
            random_ends: file.random_ends.unwrap_or_default(),
            ends: ends(file.start, file.goal),
            panes,
            own_maze,
            drawing,
            time: read_time(file.generation_step, file.step)?,
        };
        scenario.size = scenario.typed_size(size)?;
        scenario.check()?;
        for (letter, table) in file.runs.unwrap_or_default() {
            let name_table = |error: Error| error.about(format_args!("[runs.{letter:.20}]"));
            let pane = scenario.panes.get_mut(parse_pane_letter(&letter).map_err(name_table)?);
            let pane = pane.ok_or_else(|| name_table(Error::new("there is no such pane")))?;
            pane.solver.printed = Some(Arc::new(table.read().map_err(name_table)?));
        }
        // A large drawing takes long to build, so all are checked before any is.
        let drawn = file.drawn.unwrap_or_default();
        let mut drawings = Vec::new();
        for (name, table) in &drawn {
            let name_table = |error: Error| error.about(format_args!("[drawn.{name:.40}]"));
            let source = Source::parse(name).map_err(name_table)?;
            drawings.push((source, rows::read_strokes(table.at.into(), &table.rows, &symbols).map_err(name_table)?));
        }
        let drawings = drawings.into_iter().map(|(source, strokes)| (source, Arc::new(Strokes::from_iter(strokes))));
        scenario.drawing.tiles = drawings.filter(|(_, strokes)| !strokes.is_empty()).collect();
        let notice = scenario.rounding_notice(size).filter(|_| scenario.size != size);
        Ok((scenario, notice))
    }
}

fn read_seed(value: &toml::Value) -> Result<u64, Error> {
    let number = value.as_integer().and_then(|number| number.try_into().ok());
    let seed = number.or_else(|| value.as_str()?.parse().ok());
    seed.ok_or_else(|| Error::new(format!("seed is a whole number from 0 to {}", u64::MAX)))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    toml::from_str(text).map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let index = before.filter(|&byte| byte == b'\n').count();
        // The parser quotes keys and values whole.
        let message: Vec<String> = error.message().split('`').take(99).map(|part| format!("{part:.60}")).collect();
        let line = text.lines().nth(index).unwrap_or_default();
        Error::new(format!("line {}, \"{line:.40}\": {}", index + 1, message.join("`")))
    })
}
