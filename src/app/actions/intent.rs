//! What views ask for.

use std::path::PathBuf;

use super::Command;
use crate::app::model::{Gesture, Page};
use crate::app::platform::SaveRequest;
use crate::error::Error;
use crate::export::Figure;
use crate::grid::{Pos, Tile};
use crate::import::Imported;
use crate::scenario::{Scenario, Time};

pub enum Intent {
    Run(Command),
    Edit(Gesture, Box<dyn FnOnce(&mut Scenario) + Send>),
    TypeFormula(usize, String),
    MudCost(Tile),
    Seek(Time),
    Speed(f64),
    /// Zoom in on a tile of a pane, with h against the true distance.
    Examine(usize, Pos),
    /// In the game, by columns and rows.
    Walk((i32, i32)),
    Lesson(usize),
    Page(Page),
    Open(Box<Scenario>),
    Import(Imported),
    OpenFile(PathBuf),
    /// Open, under this name, what this gives, which has no place among the user's files.
    Read(String, Box<dyn FnOnce() -> Result<Vec<u8>, Error> + Send>),
    Save(SaveRequest),
    Copy(Box<Figure>),
    /// Ask for the path that the system's dialog did not give.
    TypePath,
    /// To the prompt: what was typed, or `None` for Cancel.
    Answer(Option<String>),
    StopSaving,
    CloseDialog,
    Dismiss,
}

#[derive(Default)]
pub struct Outbox(Vec<Intent>);

impl Outbox {
    pub fn send(&mut self, intent: Intent) {
        self.0.push(intent);
    }

    pub fn run(&mut self, command: Command) {
        self.send(Intent::Run(command));
    }

    pub fn edit(&mut self, gesture: Gesture, change: impl FnOnce(&mut Scenario) + Send + 'static) {
        self.send(Intent::Edit(gesture, Box::new(change)));
    }

    pub fn drain(&mut self) -> Vec<Intent> {
        std::mem::take(&mut self.0)
    }
}
