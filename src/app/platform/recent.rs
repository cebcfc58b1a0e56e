//! The folder of scenarios that were replaced, which the Recent menu lists.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use web_time::SystemTime;

use super::system;

use crate::error::Error;
use crate::scenario::{Scenario, Time};

const FOLDER: &str = "set-aside";

#[derive(Clone)]
pub struct Recent {
    pub path: PathBuf,
    pub description: String,
    modified: SystemTime,
}

impl Recent {
    /// Such as "3 hours ago".
    pub fn age(&self) -> String {
        let minutes = self.modified.elapsed().map_or(0, |age| age.as_secs() / 60);
        let mut units = [(minutes / (24 * 60), "day"), (minutes / 60, "hour"), (minutes, "minute")].into_iter();
        units.find(|&(count, _)| count > 0).map_or("just now".into(), |(count, unit)| {
            format!("{count} {unit}{} ago", if count == 1 { "" } else { "s" })
        })
    }
}

/// Those that open, one at a time, since each may be large.
fn scenarios(store: &Path) -> impl Iterator<Item = (PathBuf, SystemTime, Scenario)> {
    system::list_stored(&store.join(FOLDER)).into_iter().filter_map(|(path, modified)| {
        let scenario = Scenario::from_toml(&read(&path)?).ok()?;
        Some((path, modified, scenario))
    })
}

pub fn read(path: &Path) -> Option<String> {
    String::from_utf8(system::read_stored(path).ok()?).ok()
}

/// The newest first.
pub fn list(store: &Path) -> Vec<Recent> {
    let entry =
        |(path, modified, scenario): (_, _, Scenario)| Recent { path, description: scenario.description(), modified };
    let mut entries: Vec<Recent> = scenarios(store).map(entry).collect();
    entries.sort_by_key(|entry| std::cmp::Reverse(entry.modified));
    entries
}

/// Keeps a scenario's handiwork once: it takes the place of its own earlier states.
pub fn add(store: &Path, scenario: Scenario) -> Result<(), Error> {
    if !scenario.has_handiwork() {
        return Ok(());
    }
    let text = Scenario { time: Time::END, ..scenario }.to_toml()?;
    // Saving may merge a drawing into its maze, so like is compared with like.
    let scenario = Scenario::from_toml(&text)?;
    let mut earlier = Vec::new();
    for (path, _, kept) in scenarios(store) {
        if scenario.supersedes(&kept) {
            earlier.push(path);
        } else if kept.supersedes(&scenario) {
            return Ok(());
        }
    }
    let file = add_bytes(store, text.as_bytes())?;
    earlier.into_iter().filter(|path| *path != file).for_each(|path| system::remove_stored(&path));
    Ok(())
}

/// Named by its content, so that it replaces nothing but its own twin.
pub fn add_bytes(store: &Path, bytes: &[u8]) -> Result<PathBuf, Error> {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes);
    write(&store.join(FOLDER), &format!("{hash:016x}.toml"), bytes)
}

pub fn write(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
    let file = folder.join(name);
    system::write_stored(&file, bytes).map(|()| file)
}
