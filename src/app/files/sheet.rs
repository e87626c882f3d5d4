//! Converting a spreadsheet that was saved as CSV into the plain text that the readers expect.

use super::lines::EMPTY_CELL;

/// Removes a spreadsheet's quotes, writes `1` for `1.0`, and puts [`EMPTY_CELL`] in each empty
/// cell. Line numbers stay the same. Returns `None` if `text` needs no conversion.
///
/// A row of empty cells becomes a blank line, unless `keep_empty_rows` is `true`.
pub(super) fn to_plain_text(text: &str, keep_empty_rows: bool) -> Option<String> {
    let occurrences = |separator: &char| text.matches(*separator).count();
    let separator = ['\t', ';', ','].into_iter().max_by_key(occurrences)?;
    // Excel may name its separator on the first line, as in `sep=;`.
    let text = match text.strip_prefix("sep=").and_then(|rest| rest.get(1..)) {
        Some(rest) => rest,
        None if text.lines().any(|line| needs_conversion(line, separator)) => text,
        None => return None,
    };

    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut plain = String::new();
    let mut row = csv::StringRecord::new();
    loop {
        // The CSV reader skips blank lines. Copy them, because they separate one map from the next.
        let rest = text.get(usize::try_from(reader.position().byte()).ok()?..)?;
        plain.extend(rest.chars().take_while(|&c| c == '\n'));
        if !reader.read_record(&mut row).ok()? {
            return Some(plain);
        }
        let has_columns = row.len() > 1;
        let marks_empty_cells =
            has_columns && (keep_empty_rows || !row.as_slice().trim().is_empty());
        for cell in &row {
            match whole_number(cell) {
                Some(digits) if has_columns => plain.push_str(digits),
                _ => plain.push_str(cell),
            }
            if marks_empty_cells && cell.trim().is_empty() {
                plain.push(EMPTY_CELL);
            }
            plain.push(separator);
        }
        plain.pop();
        plain.push('\n');
    }
}

/// Returns `true` if `line` has several cells, and one of them is empty or is written like `1.0`.
fn needs_conversion(line: &str, separator: char) -> bool {
    let is_empty = |cell: &str| cell.trim_matches([' ', '"']).is_empty();
    let is_decimal = |cell: &str| whole_number(cell.trim_matches('"')).is_some();
    line.contains(separator) && line.split(separator).any(|cell| is_empty(cell) || is_decimal(cell))
}

/// Returns `31` for the cell `31.0`.
fn whole_number(cell: &str) -> Option<&str> {
    cell.trim().strip_suffix(".0").filter(|digits| digits.parse::<u16>().is_ok())
}

/// Returns `true` if `word` is what follows the `#` in an error such as `#N/A` or `#REF!`.
pub(super) fn is_formula_error(word: &str) -> bool {
    let is_uppercase =
        |name: &str| name.contains(char::is_uppercase) && name == name.to_uppercase();
    word.starts_with("N/A")
        || word.starts_with("N/D")
        || word.split_once(['!', '?']).is_some_and(|(name, _)| is_uppercase(name))
}
