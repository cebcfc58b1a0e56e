//! What several views are made of.

pub mod camera;
pub mod canvas;
mod controls;
pub mod pickers;
mod rules;
pub mod settings;
pub mod theme;

pub use controls::*;
