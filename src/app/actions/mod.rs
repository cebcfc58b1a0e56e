//! What the user can ask for, and the one place where it takes effect.

// A command that some `match` forgets must fail to compile.
#![deny(clippy::wildcard_enum_match_arm)]

mod apply;
mod command;
mod input;
mod intent;
mod lesson;
mod status;

pub use apply::apply;
pub use command::*;
pub use input::{read_arrival, read_input};
pub use intent::{Intent, Outbox};
