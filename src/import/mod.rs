//! Reads other people's maze files, and mazerace's own scenarios and pictures.
//!
//! What fits no format is refused with the line or the cause, never guessed at.

mod bitmap;
mod character_map;
mod digit_rows;
mod matrix;
mod moving_ai;
mod picture;
mod png_scenario;

use std::{fs::File, io::Read, path::Path, sync::Arc};

pub use picture::MAX_PIXELS_A_SIDE;
pub use png_scenario::scenario_chunks;

use crate::error::{Error, bail};
use crate::grid::{MAX_SIDE, Maze, Moves, Pos, Size, Tile};
use crate::progress::Progress;
use crate::scenario::{OwnMaze, Scenario};
use crate::solve::cheapest_path;

pub const MAX_FILE_BYTES: usize = 64 << 20;

/// What a file turned out to be.
#[derive(Clone, Debug)]
pub enum Opened {
    /// With any notice about how it was read.
    Scenario(Box<Scenario>, Option<String>),
    Maze(Imported),
}

/// A maze file, as it was read.
#[derive(Clone, Debug)]
pub struct Imported {
    pub reading: Reading,
    /// For a digit matrix, the reading with walls and floor swapped.
    pub swapped: Option<Reading>,
    /// A line such as `start = (0, 3)`. It is not used, since it may mean row, column or column, row.
    ends_line: Option<usize>,
}

/// One way to read a maze file.
#[derive(Clone, Debug)]
pub struct Reading {
    pub maze: Arc<OwnMaze>,
    /// Such as "digit matrix".
    pub format: String,
    /// What was taken for a wall.
    pub wall: String,
}

impl Reading {
    fn new(maze: OwnMaze, format: impl Into<String>, wall: impl ToString) -> Self {
        Self { maze: Arc::new(maze), format: format.into(), wall: wall.to_string() }
    }

    /// The ends, with those that the user gave in place of the file's.
    fn ends(&self, given: [Option<Pos>; 2]) -> [Pos; 2] {
        [0, 1].map(|end| given[end].unwrap_or(self.maze.ends[end]))
    }

    pub fn summary(&self, scenario: &Scenario) -> String {
        let size = self.maze.grid.size();
        let [start, goal] = self.ends(scenario.ends).map(|end| scenario.axes().of(end, size));
        format!("Read as a {}: {size} tiles, wall is {}, start {start}, goal {goal}.", self.format, self.wall)
    }

    fn trouble(&self, given: [Option<Pos>; 2]) -> Option<&'static str> {
        let (grid, ends) = (&self.maze.grid, self.ends(given));
        if ends.iter().any(|&end| grid.at(end) == Tile::WALL) {
            return Some("an end lies in a wall");
        }
        // A diagonal needs the tiles beside it open, so 4-way moves reach all that 8-way moves do.
        let maze = Maze::new(grid.clone(), ends, Moves::Four);
        cheapest_path(&maze, &Progress::default()).is_none().then_some("there is no path")
    }
}

impl From<Reading> for Opened {
    fn from(reading: Reading) -> Self {
        Self::Maze(Imported { reading, swapped: None, ends_line: None })
    }
}

impl Imported {
    /// A warning, if the file may have meant something else.
    pub fn advice(&self, given: [Option<Pos>; 2]) -> Option<String> {
        let about_ends = self.ends_line.filter(|_| given == [None; 2]).map(|line| {
            format!(
                "Line {line} is not used, as it may give a row or a column first: \
                 set the ends with --start X,Y and --goal X,Y (column, row), or drag them in the window."
            )
        });
        about_ends.into_iter().chain(self.advice_on_walls(given)).reduce(|first, second| format!("{first} {second}"))
    }

    /// Says so if this reading fails where the swapped one would not.
    fn advice_on_walls(&self, given: [Option<Pos>; 2]) -> Option<String> {
        let swapped = self.swapped.as_ref()?;
        let trouble = self.reading.trouble(given)?;
        let (this, other) = (&self.reading.wall, &swapped.wall);
        swapped.trouble(given).is_none().then(|| {
            format!(
                "With {this} as the wall {trouble}; if {other} is the wall in this file, use --wall {other}, \
 or \"Swap wall and floor\" in the window."
            )
        })
    }
}

/// Reads a file of any format. `wall` names the wall character of a text maze.
pub fn open(path: &Path, wall: Option<char>) -> Result<Opened, Error> {
    let read = || {
        let unreadable = |error: std::io::Error| Error::new(format!("cannot be read: {error}"));
        let file = File::open(path).map_err(unreadable)?;
        check_bytes(file.metadata().map_err(unreadable)?.len())?;
        let mut bytes = Vec::new();
        // A pipe has no length to check beforehand.
        file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        read_bytes(&bytes, wall)
    };
    read().map_err(|error| error.about(path.display()))
}

/// Tells the format from the content, since files get renamed and pasted text has no name.
pub fn read_bytes(bytes: &[u8], wall: Option<char>) -> Result<Opened, Error> {
    check_bytes(bytes.len() as u64)?;
    if bytes.starts_with(b"\x89PNG") {
        return picture::read(bytes);
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        bail!("this is neither text nor a PNG picture");
    }
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text };
    if is_scenario(&text) {
        // Around a maze, garbled words do no harm. A scenario's would be shown, and saved.
        if let Some(line) = text.lines().position(|line| line.contains('\u{fffd}')).filter(|_| is_garbled) {
            bail!("line {} is not UTF-8 text: save the scenario with the UTF-8 encoding", line + 1);
        }
        read_scenario(&text)
    } else if moving_ai::recognises(&text) {
        moving_ai::read(&text).map(Opened::from)
    } else if character_map::recognises(&text, wall) {
        character_map::read(&text, wall).map(Opened::from)
    } else {
        matrix::read(&text, wall).map(Opened::Maze)
    }
}

fn is_scenario(text: &str) -> bool {
    let key = |line: &str| line.split_once('=').is_some_and(|(key, _)| matches!(key.trim(), "version" | "panes"));
    first_lines(text).any(|line| key(line) || line == "[maze]")
}

/// Enough of a text to tell its format, without blank lines.
fn first_lines(text: &str) -> impl Iterator<Item = &str> {
    text[..text.floor_char_boundary(1 << 16)].lines().map(str::trim).filter(|line| !line.is_empty())
}

fn check_bytes(length: u64) -> Result<(), Error> {
    if length > MAX_FILE_BYTES as u64 {
        bail!("the file is over the limit of 64 MiB");
    }
    Ok(())
}

fn checked_size(width: usize, height: usize) -> Result<Size, Error> {
    if width.max(height) > MAX_SIDE as usize {
        bail!("the maze is over the limit of 4,097 tiles a side");
    } else if width.min(height) == 0 {
        bail!("no maze found: expected rows of digits, a map with # or % walls (or see --wall), a PNG or a scenario");
    }
    Ok(Size::new(width as u32, height as u32))
}

fn read_scenario(text: &str) -> Result<Opened, Error> {
    Scenario::from_typed_toml(text).map(|(scenario, notice)| Opened::Scenario(Box::new(scenario), notice))
}
