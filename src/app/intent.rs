//! What views ask for.

use super::files::SaveRequest;
use super::history::Gesture;
use super::{Command, Origin};
use crate::error::Error;
use crate::grid::Pos;
use crate::import::Opened;
use crate::scenario::{Scenario, Time};

pub enum Intent {
    Run(Command),
    Edit(Gesture, Box<dyn FnOnce(&mut Scenario) + Send>),
    Seek(Time),
    Speed(f64),
    Lesson(usize),
    /// Zoom in on a tile of a pane, with h against the true distance.
    Examine(usize, Pos),
    /// With any advice on how it was read.
    Open(Opened, Origin, Option<String>),
    OpenRecent(std::path::PathBuf),
    Save(SaveRequest),
    Copy(Box<crate::export::Figure>),
    Report(Result<String, Error>),
    StopSaving,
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
