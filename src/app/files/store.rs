//! Keeps the scenario on disk as it changes, so that the window reopens on it even after a crash.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{fs, time::Duration};

use eframe::egui::Context;

use crate::app::{State, job::Job};
use crate::export;
use crate::refusal::Refusal;
use crate::scenario::{Scenario, Time};

const LAST: &str = "last.toml";

pub struct Store {
    folder: Option<PathBuf>,
    /// What is on disk, or on its way there.
    kept: Option<Scenario>,
    job: Option<Job<Result<(), Refusal>>>,
}

impl Store {
    /// Also gives the last scenario. One that does not open is set aside.
    pub fn open(folder: Option<PathBuf>) -> (Self, Result<Option<Scenario>, Refusal>) {
        let read = |folder: &Path| {
            let Ok(bytes) = fs::read(folder.join(LAST)) else { return Ok(None) };
            Scenario::from_toml(&String::from_utf8_lossy(&bytes)).map(Some).or_else(|refusal| {
                let copy = set_aside(folder, &bytes)?;
                Err(refusal.about(format_args!("The last scenario did not open, and is kept as {}", copy.display())))
            })
        };
        let last = folder.as_deref().map_or(Ok(None), read);
        (Self { folder, kept: last.clone().ok().flatten(), job: None }, last)
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Call once a frame. A failure is reported once, and ends the keeping.
    pub fn keep(&mut self, ctx: &Context, state: &State) -> Result<(), Refusal> {
        Job::take(&mut self.job).transpose().inspect_err(|_| self.folder = None)?;
        let Some(folder) = self.folder.clone().filter(|_| self.job.is_none()) else { return Ok(()) };
        let mut scenario = state.snapshot();
        if state.is_playing() {
            scenario.time = self.kept.as_ref().map_or(Time::END, |kept| kept.time);
        }
        if self.kept.as_ref() != Some(&scenario) {
            let old = self.kept.replace(scenario.clone());
            let advice = "Your work will not reopen by itself, so save it before you quit";
            self.job = Some(Job::spawn(ctx, move |_| {
                replace(&folder, old, &scenario).map_err(|refusal| refusal.about(advice))
            }));
        }
        Ok(())
    }

    pub fn close(&mut self, state: &State) {
        self.job.take().map(|job| job.wait(Duration::from_secs(30)));
        if let Some(Err(refusal)) =
            self.folder.as_ref().map(|folder| replace(folder, self.kept.take(), &state.snapshot()))
        {
            eprintln!("error: {refusal}");
        }
    }
}

/// Undo ends with the window, so handiwork that the new scenario lacks is first set aside.
fn replace(folder: &Path, old: Option<Scenario>, new: &Scenario) -> Result<(), Refusal> {
    // Another window may have written since this one did.
    let ours = old.as_ref().map(Scenario::to_toml).transpose()?;
    let foreign = fs::read_to_string(folder.join(LAST)).ok().filter(|text| Some(text) != ours.as_ref());
    let foreign = foreign.and_then(|text| Scenario::from_toml(&text).ok());
    let is_lost = |old: &Scenario| old.own_maze != new.own_maze || !new.drawing.covers(&old.drawing);
    for old in old.into_iter().chain(foreign).filter(|old| is_lost(old) && old.has_handiwork()) {
        set_aside(folder, Scenario { time: Time::END, ..old }.to_toml()?.as_bytes())?;
    }
    write(folder, LAST, new.to_toml()?.as_bytes()).map(drop)
}

/// Named by its content, so that it replaces nothing but its own twin.
fn set_aside(folder: &Path, bytes: &[u8]) -> Result<PathBuf, Refusal> {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes);
    write(&folder.join("set-aside"), &format!("{hash:016x}.toml"), bytes)
}

fn write(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf, Refusal> {
    // If this fails, saving does too, and says why.
    _ = fs::create_dir_all(folder);
    let file = folder.join(name);
    export::save(&file, |out| out.write_all(bytes)).map(|()| file)
}
