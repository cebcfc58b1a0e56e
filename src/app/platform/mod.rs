//! All that depends on the system: the window itself, threads, files and storage.

mod files;
mod job;
mod recent;
mod save_request;
mod store;
mod window;

pub use files::{FileDialog, first_folder, neighbour, resolve, system_dialog};
pub use job::{Job, TICK, drop_in_background};
pub use recent::Recent;
pub use save_request::SaveRequest;
pub use store::Store;
pub use window::{Host, fit_to_screen, image_of, run, storage_folder};
