//! All that depends on the system: the window itself, threads, files and storage.
//!
//! `desktop` and `browser` offer the same items, and the rest is written against whichever is `system`.

#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
pub mod system;

mod files;
mod host;
mod job;
mod recent;
mod save_request;
mod store;

pub use files::{FileDialog, first_folder, neighbour, resolve};
pub use host::{Host, image_of};
pub use job::{Job, TICK, drop_in_background};
pub use recent::Recent;
pub use save_request::SaveRequest;
pub use store::Store;

use crate::error::{Error, bail};
use crate::grid::Size;
use crate::words::grouped;

/// Something that the user has opened, dropped or pasted.
#[allow(dead_code, reason = "each system makes one kind")]
pub enum Arrival {
    Path(std::path::PathBuf),
    /// With a name, and the bytes unless they could not be read.
    Bytes(String, Result<Vec<u8>, Error>),
}

/// Refuses a maze that is too large for this system.
pub fn check_size(size: Size) -> Result<(), Error> {
    if size.width.max(size.height) > system::MAX_SIDE {
        let limit = grouped(system::MAX_SIDE);
        bail!("A maze of {size} is over the limit here of {limit} tiles a side. The desktop program takes 4,097.");
    }
    Ok(())
}

/// Refuses a PDF that is too large for this system.
pub fn check_pdf(tiles: usize) -> Result<(), Error> {
    let [tiles, limit] = [tiles, system::MAX_PDF_TILES].map(|count| count as u64);
    if tiles > limit {
        let [tiles, limit] = [tiles, limit].map(grouped);
        bail!("A PDF of {tiles} tiles is over the limit here of {limit}: choose fewer pages or panes, or PNG or SVG.");
    }
    Ok(())
}
