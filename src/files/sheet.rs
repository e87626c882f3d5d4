//! Spreadsheets, as they are saved: with commas, semicolons or tabs, quotes, and empty cells.

use super::lines::EMPTY_CELL;

/// `text` without a spreadsheet's quotes, with `1` for `1.0`, and with [`EMPTY_CELL`] in each empty
/// cell. Every line keeps its number. `None` where the readers need no such help.
///
/// A row with nothing in it becomes a blank line, unless the sheet `has_empty_rows`.
pub(super) fn unpacked(text: &str, has_empty_rows: bool) -> Option<String> {
    // Excel may name its separator on a first line, as in `sep=;`.
    let named = text.strip_prefix("sep=").and_then(|rest| rest.get(1..));
    let count = |separator: &char| text.matches(*separator).count();
    let separator = ['\t', ';', ','].into_iter().max_by_key(count)?;
    let needs_help = |line: &str| {
        let is_empty = |cell: &str| cell.trim_matches([' ', '"']).is_empty();
        line.contains(separator)
            && line
                .split(separator)
                .any(|cell| is_empty(cell) || whole(cell.trim_matches('"')).is_some())
    };
    if named.is_none() && !text.lines().any(needs_help) {
        return None;
    }

    let text = named.unwrap_or(text);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut plain, mut row) = (String::new(), csv::StringRecord::new());
    loop {
        // The reader skips blank lines, but they part one map from the next.
        let rest = text.get(usize::try_from(reader.position().byte()).ok()?..)?;
        plain.extend(rest.chars().take_while(|&c| c == '\n'));
        if !reader.read_record(&mut row).ok()? {
            return Some(plain);
        }
        let is_row = row.len() > 1 && (has_empty_rows || !row.as_slice().trim().is_empty());
        for cell in &row {
            plain.push_str(whole(cell).filter(|_| row.len() > 1).unwrap_or(cell));
            plain.extend((is_row && cell.trim().is_empty()).then_some(EMPTY_CELL));
            plain.push(separator);
        }
        plain.pop();
        plain.push('\n');
    }
}

/// The `31` of a cell `31.0`.
fn whole(cell: &str) -> Option<&str> {
    cell.trim().strip_suffix(".0").filter(|digits| digits.parse::<u16>().is_ok())
}

/// Whether `word` is what follows the `#` in `#N/A`, `#REF!` or `#¿NOMBRE?`.
pub(super) fn is_error(word: &str) -> bool {
    let is_shouted = |name: &str| name.contains(char::is_uppercase) && name == name.to_uppercase();
    ["N/A", "N/D"].iter().any(|name| word.starts_with(name))
        || word.split_once(['!', '?']).is_some_and(|(name, _)| is_shouted(name))
}
