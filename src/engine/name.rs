//! A player's name.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{is_blank, is_dangerous, is_invisible};

/// A player's name: one line of visible text, safe to print and to store.
///
/// Two names are equal when they differ only in case, spacing, characters that show nothing, or
/// how an accent is encoded.
#[derive(Clone, Debug)]
pub struct Name(String);

/// Why some text is no [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameError {
    /// It has nothing that can be seen.
    Empty,
    /// It has more than [`Name::MAX_CHARS`] characters.
    TooLong,
    /// It has a character that would command a terminal, or break a line in a file.
    Control,
}

impl Name {
    /// The most characters that a name may have.
    pub const MAX_CHARS: usize = 40;

    /// The name as it was spelled.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Reads a name from a saved file, where even one that cannot be seen must not be lost.
    pub(crate) fn from_saved(text: &str) -> Result<Self, NameError> {
        if text.trim().contains(is_dangerous) {
            return Err(NameError::Control);
        }
        let name = tidied(&text.replace(is_invisible, ""));
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=Self::MAX_CHARS => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }

    /// What is compared, so that two names that look the same are not two players.
    pub(crate) fn folded(&self) -> String {
        // Upper case first, so that `ß` meets `SS`.
        tidied(&self.0.replace(is_blank, "").to_uppercase().to_lowercase())
    }
}

fn tidied(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = Self::from_saved(text)?;
        let is_seen = name.0.contains(|c| c != ' ' && !is_blank(c) && !is_combining_mark(c));
        if is_seen { Ok(name) } else { Err(NameError::Empty) }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }
}

impl Eq for Name {}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
