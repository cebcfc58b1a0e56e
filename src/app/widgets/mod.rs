//! What several views are made of.

pub mod camera;
pub mod canvas;
mod controls;
pub mod pickers;
pub mod settings;
pub mod theme;

pub use controls::*;
