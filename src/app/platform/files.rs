//! Finding files: by a typed path, or beside another.

use std::path::{self, Path, PathBuf};

use crate::export::Kind;

/// Asks the system for a file to open or, given a name, to save. It gives `None` for a failure as for Cancel.
pub type FileDialog = fn(folder: &Path, name: Option<&Path>) -> Option<PathBuf>;

/// Where dialogs begin. A program started from a desktop menu may find itself in the root folder.
pub fn first_folder() -> PathBuf {
    let here = std::env::current_dir().ok().filter(|folder| folder.parent().is_some());
    here.or_else(std::env::home_dir).unwrap_or_default()
}

/// File managers copy paths with quotes, and people type `~` for their home.
pub fn resolve(typed: &str, folder: &Path) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(path),
    }
}

/// The next (1) or previous (-1) scenario file in the same folder, by name.
pub fn neighbour(file: &Path, by: isize, wraps: bool) -> Option<PathBuf> {
    let file = path::absolute(file).ok()?;
    let entries = file.parent()?.read_dir().ok()?.filter_map(|entry| Some(entry.ok()?.path()));
    let mut files: Vec<PathBuf> =
        entries.filter(|path| *path != file && Kind::of(path, &[Kind::Toml]).is_ok()).collect();
    // Lesson 10 comes after lesson 9.
    let key = |path: &PathBuf| {
        let name = path.to_string_lossy().to_lowercase();
        let parts = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        parts.map(|part| (part[0].is_ascii_digit().then_some(part.len()), part.to_vec())).collect::<Vec<_>>()
    };
    files.sort_by_cached_key(key);
    let after = files.partition_point(|other| key(other) < key(&file)) as isize;
    let place = if wraps { (after + by.min(0)).checked_rem_euclid(files.len() as isize)? } else { after + by.min(0) };
    files.get(usize::try_from(place).ok()?).cloned()
}
