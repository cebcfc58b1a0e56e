//! Reads other people's maze files, and mazerace's own scenarios and pictures.
//!
//! Every source becomes a [`SymbolTable`], which knows nothing of walls. One function then works out the legend.

mod legend;
mod meaning;
mod picture;
mod png_scenario;
mod printed;
mod reading;
mod table;
mod text;

use std::{fs::File, io::Read, path::Path};

pub use meaning::{LegendItem, Meaning};
pub use picture::MAX_PIXELS_A_SIDE;
pub use png_scenario::scenario_chunks;
pub use printed::read_run;
pub use reading::{Imported, Reading};
pub use table::{Symbol, SymbolTable};

use crate::error::{Error, bail};
use crate::grid::{Axes, MAX_SIDE, Maze, Size};
use crate::progress::Progress;
use crate::scenario::{Link, Scenario};
use crate::solve::Distances;

pub const MAX_FILE_BYTES: usize = 64 << 20;
/// Enough of a text to tell its format.
const HEAD_BYTES: usize = 1 << 16;

/// What a file turned out to be.
#[derive(Clone, Debug)]
pub enum Opened {
    /// With any notice about how it was read.
    Scenario(Box<Scenario>, Option<String>),
    Maze(Imported),
    /// Its place among the lessons.
    Lesson(usize),
}

/// What the user has said about a maze file.
#[derive(Clone, Debug, Default)]
pub struct Given {
    pub legend: Vec<LegendItem>,
    /// Start and goal, as typed.
    pub ends: [Option<[u32; 2]>; 2],
    /// How pairs are read, if that was said.
    pub axes: Option<Axes>,
}

/// Reads a file of any format, or a link that is given in place of one.
pub fn open(path: &Path, given: &Given) -> Result<Opened, Error> {
    if let Some(link) = path.to_str().filter(|text| Link::is_in(text) && !path.exists()) {
        return read_link(link);
    }
    read_file(path).and_then(|bytes| read_bytes(&bytes, given)).map_err(|error| error.about(path.display()))
}

/// Within the limit on size.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Error> {
    let unreadable = |error: std::io::Error| Error::new(format!("cannot be read: {error}"));
    let file = File::open(path).map_err(unreadable)?;
    check_bytes(file.metadata().map_err(unreadable)?.len())?;
    let mut bytes = Vec::new();
    // A pipe has no length to check beforehand.
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_bytes(bytes.len() as u64).map(|()| bytes)
}

/// As UTF-8, unless a byte order mark says otherwise.
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Tells the format from the content, since files get renamed and pasted text has no name.
pub fn read_bytes(bytes: &[u8], given: &Given) -> Result<Opened, Error> {
    check_bytes(bytes.len() as u64)?;
    let table = if let Some(scenario) = png_scenario::read(bytes)? {
        return read_scenario(&scenario);
    } else if let Some(format) = picture::format_of(bytes) {
        picture::read(bytes, format)?
    } else {
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        if text.contains(|symbol| symbol < '\u{7}') {
            bail!("this is neither text nor a PNG, JPEG, GIF, BMP or PGM picture");
        }
        let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text };
        if Link::is_in(&text) {
            return read_link(&text);
        } else if is_scenario(&text) {
            // Around a maze, garbled words do no harm. A scenario's would be shown, and saved.
            if let Some(line) = text.lines().position(|line| line.contains('\u{fffd}')).filter(|_| is_garbled) {
                bail!("line {} is not UTF-8 text: save the scenario with the UTF-8 encoding", line + 1);
            }
            return read_scenario(&text);
        }
        let hint = if is_garbled { "; the file is not UTF-8, so try saving it as that" } else { "" };
        text::read(&text).map_err(|error| Error::new(format!("{error}{hint}")))?
    };
    legend::work_out(table, given).map(Opened::Maze)
}

fn is_scenario(text: &str) -> bool {
    // A program may well set a version, but then to a text.
    let is_key = |line: &str| match line.split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
        Some(("version", value)) => !value.contains('.'),
        other => other.is_some_and(|(key, _)| key == "panes"),
    };
    first_lines(text).any(|line| is_key(line) || line == "[maze]")
}

/// Without blank ones.
fn first_lines(text: &str) -> impl Iterator<Item = &str> {
    text[..text.floor_char_boundary(HEAD_BYTES)].lines().map(str::trim).filter(|line| !line.is_empty())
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
        return Err(no_maze());
    }
    Ok(Size::new(width as u32, height as u32))
}

/// Whether every open tile has a way to the goal.
fn is_connected(maze: &Maze) -> bool {
    let distances = Distances::to_goal(maze, &Progress::default());
    distances.is_some_and(|distances| maze.grid.open_tiles().all(|tile| distances.from(tile).is_some()))
}

fn no_maze() -> Error {
    Error::new("no maze found: expected rows of numbers or symbols, a drawing of walls, a picture or a scenario")
}

fn read_link(text: &str) -> Result<Opened, Error> {
    Ok(match Link::read(text)? {
        Link::Scenario(scenario) => Opened::Scenario(scenario, None),
        Link::Lesson(lesson) => Opened::Lesson(lesson),
    })
}

fn read_scenario(text: &str) -> Result<Opened, Error> {
    Scenario::from_typed_toml(text).map(|(scenario, notice)| Opened::Scenario(Box::new(scenario), notice))
}
