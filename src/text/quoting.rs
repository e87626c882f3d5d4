//! Showing what a user typed, or a file held.

use std::path::Path;

use super::wrap::clipped;
use crate::engine::is_dangerous;

/// `text` with a `?` for each character that could command a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(is_dangerous, "?")
}

/// A path as it is safe to show.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The beginning of `text`, where all of it would bury the message that quotes it.
pub(crate) fn shortened(text: &str) -> String {
    clipped(text, 51)
}
