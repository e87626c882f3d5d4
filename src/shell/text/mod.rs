//! What is needed to write for people, in Spanish and in English.
//!
//! Each sentence is a method of [`Lang`] with both wordings side by side, so a missing translation
//! does not compile. A folder defines the sentences that it says in its own `words.rs`.

mod errors;
mod lang;
mod locale;
mod macros;
mod phrases;
mod quoting;
mod words;
mod wrap;

pub use lang::{Lang, Localized};
pub(crate) use locale::system_lang;
pub(crate) use macros::{english_errors, messages};
pub(crate) use phrases::{count, from_word};
pub(crate) use quoting::{csv_cell, printable, shortened, shown};
pub(crate) use wrap::{clipped, columns, lines_of, pad, wrap, wrap_hanging};
