//! A lesson's stops: the moments that a clicker goes through.

use serde::{Deserialize, Serialize};

use super::{Scenario, Time};

pub const MAX_STOPS: usize = 100;

/// One part of a stop's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Show {
    /// The stop's pane, and no other.
    Alone,
    Inspector,
    Costs,
    Order,
    Arrows,
    Heat,
    Truth,
    ThinWalls,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub time: Time,
    pub text: String,
    /// The one that is selected.
    pub pane: usize,
    pub show: Vec<Show>,
}

impl Scenario {
    /// The title, the notes, the question and the answer.
    pub fn texts(&self) -> [&String; 4] {
        [&self.title, &self.notes, &self.question, &self.answer]
    }

    pub fn has_lesson(&self) -> bool {
        !self.stops.is_empty() || self.texts().iter().any(|text| !text.is_empty())
    }

    pub fn remove_lesson(&mut self) {
        (self.title, self.notes, self.question, self.answer, self.stops) = Default::default();
    }

    /// Where a lesson with stops opens, so that it gives nothing away.
    pub fn beginning(&self) -> Option<Time> {
        Some(if self.stops.first()?.time < Time::Solve(0) { Time::Generate(0) } else { Time::Solve(0) })
    }
}
