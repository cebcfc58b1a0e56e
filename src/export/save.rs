//! Atomic saves: a file is either as it was, or whole and new.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::refusal::Refusal;

/// A file being written beside its destination. Dropping it leaves nothing behind.
pub struct Staged {
    file: NamedTempFile,
    /// As the user gave it, and with links followed.
    path: PathBuf,
    target: PathBuf,
}

impl Staged {
    /// Fails at once where the path cannot be written, before any work is spent on it.
    pub fn new(path: &Path) -> Result<Self, Refusal> {
        let stage = || {
            let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
            let existing = fs::metadata(&target).ok();
            if existing.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
                return Err(io::Error::other("it is read-only, or not a plain file"));
            }
            let folder = target
                .parent()
                .filter(|folder| folder.is_dir())
                .ok_or_else(|| io::Error::other("its folder does not exist"))?;
            // Made by hand, since a temporary file would be readable by its owner alone.
            let file = tempfile::Builder::new().prefix(".mazerace").make_in(folder, |path| File::create_new(path))?;
            existing.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
            Ok(Self { file, path: path.to_owned(), target })
        };
        stage().map_err(|error| unwritable(path, &error))
    }

    pub fn fill(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Refusal> {
        let mut out = BufWriter::new(self.file.as_file());
        let written = write(&mut out).and_then(|()| out.flush()).and_then(|()| out.get_ref().sync_all());
        written.map_err(|error| unwritable(&self.path, &error))
    }

    /// Puts it in place of whatever was there.
    pub fn commit(self) -> Result<(), Refusal> {
        self.file.persist(&self.target).map(drop).map_err(|failure| unwritable(&self.path, &failure.error))
    }
}

pub fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Refusal> {
    let mut staged = Staged::new(path)?;
    staged.fill(write)?;
    staged.commit()
}

fn unwritable(path: &Path, error: &io::Error) -> Refusal {
    Refusal(format!("cannot write {}: {error}", path.display()))
}
