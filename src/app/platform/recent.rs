//! The folder of scenarios that were replaced, which the Recent menu lists.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::error::Error;
use crate::export;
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
fn scenarios(store: &Path) -> impl Iterator<Item = (PathBuf, Scenario)> {
    let paths = store.join(FOLDER).read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter_map(|path| Scenario::from_toml(&fs::read_to_string(&path).ok()?).ok().map(|scenario| (path, scenario)))
}

/// The newest first.
pub fn list(store: &Path) -> Vec<Recent> {
    let entry = |(path, scenario): (PathBuf, Scenario)| {
        let modified = path.metadata().and_then(|file| file.modified()).ok()?;
        Some(Recent { path, description: scenario.description(), modified })
    };
    let mut entries: Vec<Recent> = scenarios(store).filter_map(entry).collect();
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
    for (path, kept) in scenarios(store) {
        if scenario.supersedes(&kept) {
            earlier.push(path);
        } else if kept.supersedes(&scenario) {
            return Ok(());
        }
    }
    let file = add_bytes(store, text.as_bytes())?;
    earlier.into_iter().filter(|path| *path != file).for_each(|path| _ = fs::remove_file(path));
    Ok(())
}

/// Named by its content, so that it replaces nothing but its own twin.
pub fn add_bytes(store: &Path, bytes: &[u8]) -> Result<PathBuf, Error> {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes);
    write(&store.join(FOLDER), &format!("{hash:016x}.toml"), bytes)
}

pub fn write(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
    // If this fails, saving does too, and says why.
    _ = fs::create_dir_all(folder);
    let file = folder.join(name);
    export::save(&file, |out| out.write_all(bytes)).map(|()| file)
}
