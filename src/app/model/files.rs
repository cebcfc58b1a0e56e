//! Opening and saving. The work is done off the UI thread, and ends in a report.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::Origin;
use crate::app::platform::{self, Host, Job, SaveRequest, system};
use crate::error::Error;
use crate::export::Figure;
use crate::grid::Maze;
use crate::import::{self, Opened};
use crate::picture::Replay;
use crate::progress::Progress;
use crate::scenario::Scenario;

/// Where the system has no file dialog, asking for one gives "cancelled" sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// A question to the user.
pub enum Prompt {
    /// Where to save or, with no request, what to open. It comes with a suggestion.
    Path(PathBuf, Option<SaveRequest>),
    Overwrite(PathBuf, SaveRequest),
}

/// What a file or the clipboard turned out to hold.
pub enum Read {
    Opened(Opened, Origin),
    Run(RunText),
}

/// What someone's program printed.
#[derive(Clone, Default, PartialEq)]
pub struct RunText {
    pub name: String,
    pub text: Arc<str>,
}

pub struct Files {
    host: Host,
    folder: PathBuf,
    pub prompt: Option<Prompt>,
    /// What to ask, should the user choose to type the path that the system's dialog did not give.
    pub unanswered: Option<Prompt>,
    pub opening: Option<Job<Read>>,
    /// The maze on show, by which a run of it is told from other texts, and whether nothing but a run is expected.
    pub maze: Option<Arc<Maze>>,
    pub expects_run: bool,
    /// Each with what it is doing.
    saving: Vec<(String, Job<String>)>,
    /// The user has asked to quit, and the window waits for the saves.
    is_closing: bool,
}

impl Files {
    pub fn new(host: Host) -> Self {
        let (prompt, unanswered, opening, maze, expects_run, saving, is_closing) = Default::default();
        Self {
            host,
            folder: platform::first_folder(),
            prompt,
            unanswered,
            opening,
            maze,
            expects_run,
            saving,
            is_closing,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.opening.is_some() || !self.saving.is_empty()
    }

    pub fn work_under_way(&self) -> Option<(String, &Progress)> {
        let then = if self.is_closing { ", then closing" } else { "" };
        self.saving.first().map(|(doing, job)| (format!("{doing}{then}"), &*job.progress))
    }

    /// The reports of the saves that end within this time.
    pub fn reports(&mut self, patience: Duration) -> Vec<Result<String, Error>> {
        let mut reports = Vec::new();
        self.saving.retain(|(_, job)| job.wait(patience).map(|report| reports.push(report)).is_none());
        // The window stays, so that a failure can be read.
        self.is_closing &= reports.iter().all(Result::is_ok);
        reports
    }

    /// Call once a frame, after the reports are in. Puts off closing the window until all is saved.
    pub fn close_when_saved(&mut self) {
        if !self.saving.is_empty() {
            self.is_closing |= self.host.put_off_closing();
        } else if std::mem::take(&mut self.is_closing) {
            self.host.close();
        }
    }

    /// Cancels the save on show, and with it any wish to close.
    pub fn stop_saving(&mut self) {
        self.is_closing = false;
        if let Some((doing, job)) = self.saving.first_mut() {
            job.progress.cancel();
            *doing = "Cancelling".into();
        }
    }

    /// Asks where to save or, with no request, what to open.
    pub fn ask(&mut self, request: Option<SaveRequest>) {
        if request.is_none() && system::ask_to_open() {
            return;
        }
        let (name, began) = (request.as_ref().map(|request| PathBuf::from(request.file_name())), Instant::now());
        self.unanswered = None;
        match (self.host.file_dialog.and_then(|dialog| dialog(&self.folder, name.as_deref())), request) {
            (Some(path), None) => self.open(path),
            // The system has asked about overwriting the name that it returned, but not about a longer one.
            (Some(path), Some(request)) if request.complete(&path) == path => self.save(path, request),
            (Some(path), Some(request)) => self.save_unless_taken(request.complete(&path), request),
            (None, request) => {
                let slot = if began.elapsed() > QUICKEST_CANCEL { &mut self.unanswered } else { &mut self.prompt };
                *slot = Some(Prompt::Path(self.folder.join(name.unwrap_or_default()), request));
            }
        }
    }

    /// Goes ahead with the prompt and what was typed into it or, with `None`, cancels it.
    pub fn answer(&mut self, typed: Option<String>) {
        match (self.prompt.take(), typed.map(|typed| platform::resolve(&typed, &self.folder))) {
            (Some(Prompt::Path(_, None)), Some(path)) => self.open(path),
            (Some(Prompt::Path(_, Some(request))), Some(path)) => {
                let path = if path.is_dir() { path.join(request.file_name()) } else { request.complete(&path) };
                self.save_unless_taken(path, request);
            }
            (Some(Prompt::Overwrite(path, request)), Some(_)) => self.save(path, request),
            (Some(Prompt::Overwrite(path, request)), None) => self.prompt = Some(Prompt::Path(path, Some(request))),
            (Some(Prompt::Path(..)), None) | (None, _) => {}
        }
    }

    fn remember_folder(&mut self, path: &Path) {
        if let Some(folder) = path.parent().filter(|folder| folder.is_dir()) {
            self.folder = folder.to_owned();
        }
    }

    fn save_unless_taken(&mut self, path: PathBuf, request: SaveRequest) {
        if path.exists() { self.prompt = Some(Prompt::Overwrite(path, request)) } else { self.save(path, request) }
    }

    fn save(&mut self, path: PathBuf, request: SaveRequest) {
        self.remember_folder(&path);
        self.begin(format!("Saving {}", path.file_name().unwrap_or_default().display()), move |progress| {
            system::save(&path, |out| (request.write)(out, progress).and_then(|()| progress.check_io()))?;
            Ok(format!("Saved {}{}", path.display(), request.warning.map_or(String::new(), |text| format!("\n{text}"))))
        });
    }

    pub fn copy_picture(&mut self, replay: Arc<Replay>, figure: Figure) {
        let host = self.host.clone();
        self.begin("Copying the picture".into(), move |progress| {
            let pixels = figure.pixels(&replay, 0, progress).map_err(Error::new)?;
            host.copy_picture(&pixels);
            Ok(format!("Copied the picture, {}×{} pixels.", pixels.width, pixels.height))
        });
    }

    pub fn copy_link(&mut self, scenario: Scenario) {
        let host = self.host.clone();
        self.begin("Copying the link".into(), move |_| Ok(host.copy_link(&scenario.to_link()?).into()));
    }

    fn begin(&mut self, doing: String, work: impl FnOnce(&Progress) -> Result<String, Error> + Send + 'static) {
        let job = Job::spawn(&self.host, |progress| match work(progress) {
            Err(_) if progress.is_cancelled() => Ok("Cancelled. Nothing was written.".into()),
            report => report,
        });
        self.saving.push((doing, job));
    }

    pub fn open(&mut self, path: PathBuf) {
        if path.exists() {
            self.remember_folder(&path);
        }
        self.read(Origin::File(path.clone()), path.display().to_string(), move || import::read_file(&path));
    }

    pub fn read(
        &mut self,
        origin: Origin,
        name: String,
        load: impl FnOnce() -> Result<Vec<u8>, Error> + Send + 'static,
    ) {
        let (maze, expects_run) = (self.maze.clone(), self.expects_run);
        let read = move |name: &str| {
            let bytes = load()?;
            let opened = import::read_bytes(&bytes, &Default::default());
            let is_surely_other = match &opened {
                Ok(Opened::Scenario(..) | Opened::Lesson(_)) => true,
                // A run's two columns may well pass for a grid of costs, and so may a trace's.
                Ok(Opened::Maze(imported)) => imported
                    .sure_maze()
                    .is_ok_and(|own| own.grid.size().width > 2 && !own.grid.tiles().iter().any(|tile| tile.cost() > 1)),
                Err(_) => false,
            };
            let is_run = |maze: &Arc<Maze>| {
                import::read_run(name, &import::decode(&bytes)).is_ok_and(|run| run.resembles_a_search_of(maze))
            };
            if expects_run || !is_surely_other && maze.as_ref().is_some_and(is_run) {
                let name = Path::new(name).file_name().unwrap_or_default().to_string_lossy().into();
                return Ok(Read::Run(RunText { name, text: import::decode(&bytes).into() }));
            }
            Ok(Read::Opened(opened?, origin))
        };
        self.opening = Some(Job::spawn(&self.host, move |_| read(&name).map_err(|error: Error| error.about(&name))));
    }
}
