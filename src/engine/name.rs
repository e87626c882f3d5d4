//! A player's name, and the characters that a name may not have.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A player's name: one line of visible text, which is safe to print and to store.
///
/// Create one with `"Ana".parse()`. Two names are equal if they differ only in case, in spacing, in
/// invisible characters, or in how Unicode encodes an accent.
#[derive(Clone, Debug)]
pub struct Name(String);

impl Name {
    /// The maximum length of a name, in characters.
    pub const MAX_CHARS: usize = 40;

    /// Returns the name as it was spelled.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Parses a name from a saved file. Unlike `parse`, this accepts a name with no visible
    /// character, because an old file may have one and its data must not be lost.
    pub(crate) fn from_saved(text: &str) -> Result<Self, NameError> {
        if text.trim().contains(is_dangerous) {
            return Err(NameError::Control);
        }
        let name = normalize(&text.replace(is_invisible, ""));
        match name.chars().count() {
            0 => Err(NameError::Empty),
            1..=Self::MAX_CHARS => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }

    /// Returns the text that `==` compares, so that `Ana` and `ANA` are the same player.
    pub(crate) fn folded(&self) -> String {
        let visible = self.0.replace(is_blank, "");
        // Upper case comes first so that the German `ß` equals `SS`.
        normalize(&visible.to_uppercase().to_lowercase())
    }
}

/// Returns `text` with single spaces between its words, and each accent joined to its letter.
fn normalize(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

/// Implements `text.parse::<Name>()`.
impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = Self::from_saved(text)?;
        let is_visible = |c: char| c != ' ' && !is_blank(c) && !is_combining_mark(c);
        if name.0.contains(is_visible) { Ok(name) } else { Err(NameError::Empty) }
    }
}

/// Implements `==`, like `equals` in Java.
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

/// The reason why a text is not a valid [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameError {
    /// The text has no visible character.
    Empty,
    /// The text has more than [`Name::MAX_CHARS`] characters.
    TooLong,
    /// The text has a control character, which could control a terminal or break a line in a file.
    Control,
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the name is empty or invisible"),
            Self::TooLong => write!(f, "a name may have at most {} characters", Name::MAX_CHARS),
            Self::Control => write!(f, "a name may not contain control characters"),
        }
    }
}

impl Error for NameError {}

// The rest of this file lists Unicode characters. The application uses the lists too, for files
// and typed lines.

/// Returns `true` if `c` can control a terminal, break a line, or reverse the direction of text.
pub(crate) fn is_dangerous(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Returns `true` if `c` is invisible and can be removed safely. Pasted text often has these.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
}

/// Returns `true` if `c` shows nothing by itself. Some of these must be kept, such as the character
/// that joins two emoji. They are Unicode's "default ignorable" characters, and the Braille blank.
pub(crate) fn is_blank(c: char) -> bool {
    matches!(u32::from(c),
        0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x17B4 | 0x17B5 | 0x180B..=0x180F | 0x200B..=0x200F
        | 0x2060..=0x206F | 0x2800 | 0x3164 | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFF8
        | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}
