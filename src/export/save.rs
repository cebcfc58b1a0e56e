//! Saving. A file is either as it was, or whole and new. Pipes and devices are written to directly.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::error::Error;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;
/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// The temporary files that exist now. A signal runs no destructors, so its handler needs this list.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes Ctrl-C and `kill` remove the files under way. Under `nohup`, signals are left as they are.
pub fn clean_up_on_interrupt() {
    _ = ctrlc::try_set_handler(|| {
        let files = unfinished();
        files.iter().for_each(|file| _ = fs::remove_file(file));
        std::process::exit(INTERRUPTED);
    });
}

/// Where a path leads, however it is spelt.
#[derive(PartialEq)]
enum Destination {
    Stdout,
    /// A pipe, a device, or a file that the shell holds open.
    Stream(PathBuf),
    File(PathBuf),
}

impl Destination {
    fn of(path: &Path) -> io::Result<Self> {
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        if existing.as_ref().is_some_and(fs::Metadata::is_dir) || !path.as_os_str().as_encoded_bytes().ends_with(name) {
            return Err(io::Error::other("it names a folder"));
        } else if path.with_extension("").as_os_str() == "-" {
            return Ok(Self::Stdout);
        }
        let mut target = std::path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            let folder = target.parent().and_then(|folder| folder.canonicalize().ok());
            let folder = folder.ok_or_else(|| io::Error::other("its folder does not exist"))?;
            target = folder.join(target.file_name().unwrap_or_default());
            if Path::new("/dev/fd").canonicalize().is_ok_and(|descriptors| descriptors == folder) {
                return Ok(if target.ends_with("1") { Self::Stdout } else { Self::Stream(target) });
            }
            let Ok(link) = target.read_link() else { break };
            target = folder.join(link);
        }
        match existing {
            Some(old) if !old.is_file() => Ok(Self::Stream(target)),
            Some(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
            // Replacing the file that the shell has opened would cut the shell off from it.
            Some(_) if Handle::from_path(&target).ok().zip(Handle::stdout().ok()).is_some_and(|(a, b)| a == b) => {
                Ok(Self::Stdout)
            }
            _ => Ok(Self::File(target)),
        }
    }
}

/// A file being written beside its destination. Dropping it leaves nothing behind.
pub struct Staged {
    /// As the user gave it.
    path: PathBuf,
    destination: Destination,
    temporary: Option<NamedTempFile>,
}

impl Staged {
    /// Fails at once where the path cannot be written, before any work is spent on it.
    pub fn new(path: &Path) -> Result<Self, Error> {
        let destination = Destination::of(path).map_err(|error| unwritable(path, &error))?;
        if let Destination::File(target) = &destination {
            let _no_interrupt = unfinished();
            temporary_beside(target).map_err(|error| unwritable(path, &error))?;
        }
        Ok(Self { path: path.to_owned(), destination, temporary: None })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_stdout(&self) -> bool {
        self.destination == Destination::Stdout
    }

    pub fn is_stream(&self) -> bool {
        !matches!(self.destination, Destination::File(_))
    }

    /// Whether saving would replace this existing file.
    pub fn replaces(&self, file: &Path) -> bool {
        let Destination::File(target) = &self.destination else { return false };
        // Opening a named pipe to compare it would wait for its other end.
        file.is_file() && same_file::is_same_file(target, file).unwrap_or(false)
    }

    /// Whether the two would end up in one place.
    pub fn collides_with(&self, other: &Self) -> bool {
        match (&self.destination, &other.destination) {
            (Destination::File(a), Destination::File(b)) => {
                let ignores_case = cfg!(any(windows, target_os = "macos"));
                a == b || self.replaces(b) || ignores_case && a.as_os_str().eq_ignore_ascii_case(b)
            }
            _ => self.is_stdout() && other.is_stdout(),
        }
    }

    pub fn fill(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
        let buffered = |out: &mut dyn Write| {
            let mut out = BufWriter::new(out);
            write(&mut out).and_then(|()| out.flush())
        };
        let written = match &self.destination {
            Destination::Stdout => buffered(&mut io::stdout().lock()),
            Destination::Stream(path) => File::options().append(true).open(path).and_then(|mut out| buffered(&mut out)),
            Destination::File(target) => {
                let listed = {
                    let mut files = unfinished();
                    temporary_beside(target).inspect(|file| files.push(file.path().to_owned()))
                };
                listed.and_then(|file| {
                    let file = self.temporary.insert(file).as_file_mut();
                    buffered(file).and_then(|()| file.sync_all())
                })
            }
        };
        match written {
            // A reader that has seen enough, such as `head`, is no error.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(unwritable(&self.path, &error)),
            _ => Ok(()),
        }
    }

    /// Puts it in place of whatever was there.
    pub fn commit(mut self) -> Result<(), Error> {
        let (Some(file), Destination::File(target)) = (self.temporary.take(), &self.destination) else { return Ok(()) };
        let mut files = unfinished();
        files.retain(|listed| listed != file.path());
        file.persist(target).map(drop).map_err(|failure| unwritable(&self.path, &failure.error))
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        if let Some(file) = self.temporary.take() {
            let mut files = unfinished();
            files.retain(|listed| listed != file.path());
            drop(file);
        }
    }
}

fn temporary_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(target);
    // Made by hand, since a temporary file would be readable by its owner alone.
    let file = tempfile::Builder::new().prefix(".mazerace").make_in(folder, |path| File::create_new(path))?;
    fs::metadata(target).map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    Ok(file)
}

pub fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let mut staged = Staged::new(path)?;
    staged.fill(write)?;
    staged.commit()
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::new(format!("cannot write {}: {error}", path.display()))
}
