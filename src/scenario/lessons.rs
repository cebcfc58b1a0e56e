//! The built-in lessons. Each is an ordinary scenario file in `lessons/`.

use super::Scenario;
use crate::error::{Error, bail};

pub struct Lesson {
    pub name: &'static str,
    toml: &'static str,
}

macro_rules! lessons {
    ($($name:literal),*) => {
        &[$(Lesson { name: $name, toml: include_str!(concat!("lessons/", $name, ".toml")) }),*]
    };
}

/// In teaching order.
pub const LESSONS: &[Lesson] = lessons![
    "stack-maze",
    "stack-vs-queue",
    "one-way-through",
    "iterative-deepening",
    "bidirectional",
    "mud",
    "early-goal-test",
    "greedy-trap",
    "two-heuristics",
    "ties",
    "terrain",
    "overestimate",
    "consistency",
    "weighted-astar",
    "no-path",
    "jump-points",
    "wall-follower",
    "spanning-trees",
    "union-find"
];

impl Lesson {
    /// Its place in [`LESSONS`].
    pub fn find(name: &str) -> Result<usize, Error> {
        match LESSONS.iter().position(|lesson| lesson.name == name) {
            Some(place) => Ok(place),
            None => {
                let names: Vec<&str> = LESSONS.iter().map(|lesson| lesson.name).collect();
                bail!("\"{name}\" is not a lesson; choose from {}", names.join(", "))
            }
        }
    }

    pub fn scenario(&self) -> Result<Scenario, Error> {
        Scenario::from_toml(self.toml)
    }
}
