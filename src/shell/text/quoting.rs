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

/// `text` as one cell of a CSV file, which a spreadsheet will not take for a formula.
pub(crate) fn csv_cell(text: &str) -> String {
    let is_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let guard = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    // A spreadsheet set to Spanish splits at semicolons, so one may begin a cell too.
    let cell = Vec::from_iter(printable(text).split(';').map(guard)).join(";");
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}
