//! Keeps the scenario on disk as it changes, so that the window reopens on it even after a crash.

use std::path::{Path, PathBuf};
use std::{fs, io, time::Duration};

use eframe::egui::Context;

use crate::app::{State, job::Job};
use crate::export;
use crate::refusal::Refusal;
use crate::scenario::{Scenario, Time};

pub struct Store {
    file: Option<PathBuf>,
    kept: Option<Scenario>,
    job: Option<Job<Result<(), Refusal>>>,
}

impl Store {
    /// Also gives the last scenario. One that is unreadable, or has handiwork and `is_being_replaced`, is set aside in a copy.
    pub fn open(folder: Option<PathBuf>, is_being_replaced: bool) -> (Self, Result<Option<Scenario>, Refusal>) {
        let file = folder.map(|folder| folder.join("last.toml"));
        let last = file.as_deref().filter(|file| file.exists()).map(|file| {
            let last = fs::read_to_string(file)
                .map_err(|error| Refusal(error.to_string()))
                .and_then(|text| Scenario::from_toml(&text));
            let aside = file.with_file_name("set-aside.toml");
            if last.as_ref().map_or(true, |last| is_being_replaced && last.has_handiwork()) {
                fs::copy(file, &aside)
                    .map_err(|error| Refusal(format!("cannot keep a copy of {}: {error}", file.display())))?;
            }
            last.map_err(|refusal| {
                refusal.about(format_args!("The last scenario did not open, and is kept as {}", aside.display()))
            })
        });
        (Self { file, kept: None, job: None }, last.transpose())
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Call once a frame. A failure is reported once, and ends the keeping.
    pub fn keep(&mut self, ctx: &Context, state: &State) -> Result<(), Refusal> {
        Job::take(&mut self.job).transpose().inspect_err(|_| self.file = None)?;
        let Some(file) = self.file.clone().filter(|_| self.job.is_none()) else { return Ok(()) };
        let mut scenario = state.snapshot();
        if state.is_playing() {
            scenario.time = self.kept.as_ref().map_or(Time::END, |kept| kept.time);
        }
        if self.kept.as_ref() != Some(&scenario) {
            self.kept = Some(scenario.clone());
            self.job = Some(Job::spawn(ctx, move |_| write(&file, &scenario)));
        }
        Ok(())
    }

    pub fn close(&mut self, state: &State) {
        self.job.take().map(|job| job.wait(Duration::from_secs(30)));
        if let Some(Err(refusal)) = self.file.as_ref().map(|file| write(file, &state.snapshot())) {
            eprintln!("error: {refusal}");
        }
    }
}

fn write(file: &Path, scenario: &Scenario) -> Result<(), Refusal> {
    // If this fails, saving does too, and says why.
    _ = file.parent().map(fs::create_dir_all);
    let saved = export::save(file, |out| out.write_all(scenario.to_toml().map_err(io::Error::other)?.as_bytes()));
    saved.map_err(|refusal| refusal.about("Your work will not reopen by itself, so save it before you quit"))
}
