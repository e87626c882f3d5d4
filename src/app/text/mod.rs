//! Text for people, in Spanish and in English: messages, grammar, quoting and wrapping.
//!
//! A message is a method of [`Lang`] that has both translations side by side, so a missing one does
//! not compile. Each folder defines its messages in its own `words.rs`. A short label that is used
//! once is written in place, with [`Lang::pick`].

mod errors;
mod lang;
mod macros;
mod phrases;
mod quoting;
mod words;
mod wrap;

pub use lang::{Lang, Localized};
pub(crate) use lang::{SheetFormat, sheet_format, system_lang};
pub(crate) use macros::{english_errors, messages};
pub(crate) use phrases::{count, from_word, starts_with_i_sound};
pub(crate) use quoting::{csv_cell, escape_formulas, printable, shortened, shown};
pub(crate) use wrap::{clipped, columns, lines_of, pad, wrap, wrap_hanging};
