//! The one error type of the library.

use std::fmt::Display;

/// A longer message loses its middle, where a file's text would be.
const MAX_LENGTH: usize = 600;

/// Why an input was not accepted, in words meant for the person who gave it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    /// Messages quote users' files, so each is kept short and free of what could steer a terminal.
    pub fn new(message: impl Display) -> Self {
        let mut text = message.to_string();
        if text.len() > MAX_LENGTH {
            let middle = text.floor_char_boundary(MAX_LENGTH / 2)..text.ceil_char_boundary(text.len() - MAX_LENGTH / 2);
            text.replace_range(middle, "…");
        }
        let is_bidi_control = |symbol: char| matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let text = text.replace(['\t', '\n'], " ");
        Self(text.replace(|symbol: char| symbol.is_control() || is_bidi_control(symbol), "\u{fffd}"))
    }

    /// Says what it is about, such as a file's name.
    pub fn about(self, subject: impl Display) -> Self {
        Self::new(format_args!("{subject}: {self}"))
    }

    /// Prints it on standard error. `eprintln!` would panic where that is closed or full.
    pub fn report(&self) {
        use std::io::Write;
        _ = writeln!(std::io::stderr(), "error: {self}");
    }
}

/// Returns early with a formatted [`Error`].
macro_rules! bail {
    ($($message:tt)*) => {
        return Err($crate::error::Error::new(format_args!($($message)*)))
    };
}
pub(crate) use bail;
