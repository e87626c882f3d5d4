//! Fitting text to columns, by how wide it looks and not by how many bytes it has.

use unicode_width::UnicodeWidthStr;

/// The columns that `text` takes up, colour codes aside.
pub(crate) fn columns(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// `text`, followed by the spaces that make it `width` columns wide.
pub(crate) fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text))))
}

/// Breaks the lines of `text` between words. A list item's later lines hang under its first word.
pub(crate) fn wrap(text: &str, width: Option<usize>) -> String {
    let Some(width) = width else { return text.to_owned() };
    text.split('\n')
        .map(|line| wrap_hanging(line, width, hang(line)))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Breaks one line between words, and indents its later parts by `hang`.
pub(crate) fn wrap_hanging(line: &str, width: usize, hang: usize) -> String {
    let hang = hang.min(width / 2);
    let mut wrapped = String::new();
    let mut used = 0;
    for word in line.split_inclusive(' ') {
        if used > hang && used + columns(word.trim_end()) > width {
            wrapped.truncate(wrapped.trim_end().len());
            wrapped += &format!("\n{:hang$}", "");
            used = hang;
        }
        wrapped += word;
        used += columns(word);
    }
    wrapped
}

/// The width of the line's indentation, with any `- ` or `12. ` that follows it.
fn hang(line: &str) -> usize {
    let body = line.trim_start_matches(' ');
    let after_number = body.trim_start_matches(|c: char| c.is_ascii_digit());
    let item = body.strip_prefix("- ").or_else(|| after_number.strip_prefix(". "));
    line.len() - item.unwrap_or(body).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_item_hangs_under_its_first_word() {
        assert_eq!(wrap("1. uno dos tres cuatro", Some(11)), "1. uno dos\n   tres\n   cuatro");
    }

    #[test]
    fn width_counts_what_is_seen() {
        assert_eq!(pad("\x1b[1m李e\u{301}\x1b[0m", 5), "\x1b[1m李e\u{301}\x1b[0m  ");
    }
}
