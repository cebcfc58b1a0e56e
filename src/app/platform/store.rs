//! Keeps the scenario on disk as it changes, so that the window reopens on it even after a crash.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::recent::{self, Recent};
use super::{Host, Job, system};
use crate::error::Error;
use crate::scenario::Scenario;

const LAST: &str = "last.toml";

pub struct Store {
    folder: Option<PathBuf>,
    /// What is on disk, or on its way there.
    kept: Option<Scenario>,
    /// The text of the file as this window last saw it.
    written: String,
    job: Option<Job<Written>>,
    /// `None` until the folder has been read.
    recent: Option<Vec<Recent>>,
}

/// The file's new text, and the recent scenarios if they have changed.
type Written = (String, Option<Vec<Recent>>);

impl Store {
    /// Also gives the last scenario. One that does not open is set aside.
    pub fn open(folder: Option<PathBuf>) -> (Self, Result<Option<Scenario>, Error>) {
        let mut written = String::new();
        let read = |folder: &Path| {
            let Ok(bytes) = system::read_stored(&folder.join(LAST)) else { return Ok(None) };
            let text = str::from_utf8(&bytes).map_err(Error::new).inspect(|text| written = (*text).into());
            text.and_then(Scenario::from_toml).map(Some).or_else(|error| {
                let copy = recent::add_bytes(folder, &bytes)?;
                Err(error.about(format_args!("The last scenario did not open, and is kept as {}", copy.display())))
            })
        };
        let last = folder.as_deref().map_or(Ok(None), read);
        (Self { folder, kept: None, written, job: None, recent: None }, last)
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn recent(&self) -> &[Recent] {
        self.recent.as_deref().unwrap_or_default()
    }

    /// Call once a frame. A failure is reported once, and ends the keeping.
    ///
    /// While the race `is_playing`, its step is not worth a write in every frame.
    pub fn keep(
        &mut self,
        host: &Host,
        mut scenario: Scenario,
        is_playing: bool,
        displaced: &mut Vec<Scenario>,
    ) -> Result<(), Error> {
        let advice = "Your work will not reopen by itself, so save it before you quit";
        let ended = Job::take(&mut self.job);
        self.take_in(ended).inspect_err(|_| self.folder = None).map_err(|error| error.about(advice))?;
        if let Some(kept) = self.kept.as_ref().filter(|_| is_playing) {
            scenario.time = kept.time;
        }
        if self.job.is_none() && (self.kept.as_ref() != Some(&scenario) || !displaced.is_empty()) {
            self.job = self.writer(scenario, std::mem::take(displaced)).map(|write| Job::spawn(host, |_| write()));
        }
        Ok(())
    }

    pub fn close(&mut self, scenario: Scenario, displaced: Vec<Scenario>) -> Result<(), Error> {
        let ended = self.job.take().and_then(|job| job.wait(Duration::MAX));
        self.take_in(ended)?;
        self.writer(scenario, displaced).map_or(Ok(()), |write| write().map(drop))
    }

    fn take_in(&mut self, ended: Option<Result<Written, Error>>) -> Result<(), Error> {
        if let Some((text, recent)) = ended.transpose()? {
            (self.written, self.recent) = (text, recent.or(self.recent.take()));
        }
        Ok(())
    }

    fn writer(
        &mut self,
        scenario: Scenario,
        mut displaced: Vec<Scenario>,
    ) -> Option<impl FnOnce() -> Result<Written, Error> + use<>> {
        self.kept = Some(scenario.clone());
        let (folder, written, is_listed) =
            (self.folder.clone()?, std::mem::take(&mut self.written), self.recent.is_some());
        Some(move || {
            // Another window may have written since this one did.
            let foreign = recent::read(&folder.join(LAST)).filter(|text| *text != written);
            let foreign = foreign.and_then(|text| Scenario::from_toml(&text).ok());
            displaced.extend(foreign.filter(|foreign| !scenario.supersedes(foreign)));
            let needs_list = !is_listed || !displaced.is_empty();
            displaced.into_iter().try_for_each(|old| recent::add(&folder, old))?;
            let text = scenario.to_toml()?;
            recent::write(&folder, LAST, text.as_bytes())?;
            Ok((text, needs_list.then(|| recent::list(&folder))))
        })
    }
}
