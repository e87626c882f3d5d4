//! Makes text from a user or a file safe to print or to export.

use std::path::Path;

use super::wrap::clipped;
use crate::engine::is_dangerous;

/// Returns `text` with a `?` in place of each character that could control a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(is_dangerous, "?")
}

/// Returns `path` as text that is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Returns `text`, truncated if it is too long to quote in a message.
pub(crate) fn shortened(text: &str) -> String {
    clipped(text, 51)
}

/// Returns `text` with a `'` before any formula at its start or after a `separator`.
pub(crate) fn escape_formulas(text: &str, separator: &str) -> String {
    let is_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let escape = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    let parts: Vec<String> = text.split(separator).map(escape).collect();
    parts.join(separator)
}

/// Returns `text` as one CSV cell, escaped so that a spreadsheet cannot read it as a formula.
pub(crate) fn csv_cell(text: &str) -> String {
    // A spreadsheet in Spanish splits cells at semicolons, so a formula could also start after one.
    let cell = escape_formulas(&printable(text), ";");
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}
