//! Races maze generators and search algorithms side by side.
//!
//! A [`scenario::Scenario`] is run as a [`race::Race`], whose recordings give a picture of any step.
//! The modules are listed in layers, and each uses only those above it.

// These macros panic where the stream is closed or full.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod error;
pub mod progress;

pub mod budget;
pub mod event;
pub mod grid;
pub mod words;

pub mod solve;

pub mod generate;

pub mod scenario;

pub mod import;
pub mod race;

pub mod game;
pub mod lab;
pub mod picture;

pub mod export;

pub mod app;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
