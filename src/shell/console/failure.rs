//! Why a command stops short.

use crate::engine::Leave;
use crate::shell::text::{Lang, Localized};

/// Why a command stopped short. The text is shown after `error:`.
#[derive(Debug)]
#[non_exhaustive]
pub enum Failure {
    /// The arguments ask for something impossible. The status is 2.
    Usage(String),
    /// A file, or something stored, is at fault. The status is 1.
    Data(String),
    /// Nobody is reading any more, which is nobody's fault. The status is 0.
    Left,
    /// The command has itself shown what is wrong. The status is 1.
    Reported,
}

impl From<Leave> for Failure {
    fn from(_: Leave) -> Self {
        Self::Left
    }
}

/// Turns an error into a [`Failure`], in the user's language.
pub(crate) trait OrFailure<T> {
    fn or_usage(self, lang: Lang) -> Result<T, Failure>;
    fn or_data(self, lang: Lang) -> Result<T, Failure>;
}

impl<T, E: Localized> OrFailure<T> for Result<T, E> {
    fn or_usage(self, lang: Lang) -> Result<T, Failure> {
        self.map_err(|error| Failure::Usage(error.text(lang)))
    }

    fn or_data(self, lang: Lang) -> Result<T, Failure> {
        self.map_err(|error| Failure::Data(error.text(lang)))
    }
}
