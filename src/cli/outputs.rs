//! The files that one command writes: all of them or none, and never over its input or over each other.

use std::io::{self, Write};
use std::path::Path;

use super::{print, tell, with_bar};
use crate::error::{Error, bail};
use crate::export::{Kind, Staged};
use crate::progress::Progress;

/// Each file comes with a `T` that says what goes into it.
pub struct Outputs<'a, T> {
    input: Option<&'a Path>,
    files: Vec<(Staged, T)>,
}

/// By the name's ending. A stream that has none, such as `-`, gets `for_streams`.
pub fn kind_of(file: &Staged, choices: &[Kind], for_streams: Kind) -> Result<Kind, Error> {
    if file.is_stream() && file.path().extension().is_none() { Ok(for_streams) } else { Kind::of(file.path(), choices) }
}

impl<'a, T> Outputs<'a, T> {
    pub fn new(input: Option<&'a Path>) -> Self {
        Self { input, files: Vec::new() }
    }

    /// Only a file that `keeps_input` whole may replace the input.
    pub fn add(&mut self, file: Staged, content: T, keeps_input: bool) -> Result<(), Error> {
        let path = file.path().display();
        if let Some(input) = self.input.filter(|input| !keeps_input && file.replaces(input)) {
            bail!("saving {path} would destroy the input, {}: choose another name", input.display());
        } else if let Some((other, _)) = self.files.iter().find(|(other, _)| other.collides_with(&file)) {
            bail!("{} and {path} are the same file: give each output its own", other.path().display());
        }
        self.files.push((file, content));
        Ok(())
    }

    /// Writes the files, and prints the result. If a file takes standard output, the result goes to standard error.
    pub fn finish(
        mut self,
        write: impl Fn(&mut dyn Write, &T, &Progress) -> io::Result<()>,
        result: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Error> {
        // What has gone into a stream cannot be taken back.
        self.files.sort_by_key(|(file, _)| file.is_stream());
        for (file, content) in &mut self.files {
            with_bar(|progress| file.fill(|out| write(out, content, progress)))?;
        }
        let is_stdout_taken = self.files.iter().any(|(file, _)| file.is_stdout());
        for (file, _) in self.files.into_iter().filter(|(file, _)| !file.is_stream()) {
            let path = file.path().to_owned();
            file.commit()?;
            tell(format_args!("Saved {}", path.display()));
        }
        if is_stdout_taken {
            _ = result(&mut io::BufWriter::new(io::stderr()));
            return Ok(());
        }
        print(result)
    }
}
