//! The one error type of the library.

/// Why an input was not accepted, in words meant for the person who gave it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl Refusal {
    /// Says what the refusal is about, such as a file's name.
    pub fn about(self, subject: impl std::fmt::Display) -> Self {
        Self(format!("{subject}: {}", self.0))
    }
}

/// Returns early with a formatted [`Refusal`].
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::refusal::Refusal(format!($($message)*)))
    };
}
pub(crate) use refuse;
