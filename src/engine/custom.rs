//! Types that only custom cells need. You can skip this file to read the exercise.
//!
//! A custom cell is a [`Cell`](super::Cell) that is not in the exercise, such as one that you write.

use super::Happens;

/// What a cell says about itself, through [`Cell::kind`](crate::Cell::kind).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellKind {
    /// One of the exercise's own cells. A file needs no name for it, and the program may replace
    /// it with an equal one. A custom cell must not return this value.
    BuiltIn,
    /// A custom cell that is drawn and narrated as one of the exercise's cells, such as a snake
    /// that also takes a coin. Files store it by its name.
    Lookalike,
    /// A custom cell with its own symbol and its own entry in the legend. Files store it by its
    /// name.
    Custom,
}

impl CellKind {
    /// Returns the kind of a cell that does not override `kind`.
    ///
    /// Players cannot tell a cell that slides and shows `$` from a snake, so the narration and the
    /// JSON call it a snake. Saved boards list it among the snakes too, and depend on this default.
    pub(super) fn default_for(effect: &impl Happens, symbol: char) -> Self {
        if effect.built_in_symbol() == Some(symbol) { Self::Lookalike } else { Self::Custom }
    }
}

/// A message from a custom cell, in Spanish and in English.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Words {
    pub(crate) spanish: String,
    pub(crate) english: String,
}

impl Words {
    /// Creates a message from its two translations.
    pub fn new(spanish: impl Into<String>, english: impl Into<String>) -> Self {
        Self { spanish: spanish.into(), english: english.into() }
    }
}
