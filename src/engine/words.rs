//! A text in both languages.

/// A text in Spanish and in English, such as a message from a custom cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Words {
    pub(crate) spanish: String,
    pub(crate) english: String,
}

impl Words {
    /// Creates a text from its two translations.
    pub fn new(spanish: impl Into<String>, english: impl Into<String>) -> Self {
        Self { spanish: spanish.into(), english: english.into() }
    }
}
