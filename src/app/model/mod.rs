//! What the window knows. Nothing here draws, or names egui.

mod clock;
mod files;
mod formula_draft;
mod history;
mod lecture;
mod play;
mod racer;
mod state;

pub use clock::Length;
pub use files::Prompt;
pub use files::RunText;
pub use history::Gesture;
pub use lecture::Page;
pub use play::Play;
pub use state::{Brush, CameraMove, Dialog, Origin, STROKE, State, Tab};
