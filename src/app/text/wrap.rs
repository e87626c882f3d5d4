//! Wraps, pads and truncates text by its width on the screen, not by its length in bytes.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthChar;

/// Returns the width of `text` in columns. Colour codes do not count.
pub(crate) fn columns(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// Returns `text` padded on the right with spaces, to `width` columns.
pub(crate) fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text))))
}

/// Wraps each line of `text` between words, if there is a `width`. The later lines of a list item
/// are aligned with its first word.
pub(crate) fn wrap(text: &str, width: Option<usize>) -> String {
    let Some(width) = width else { return text.to_owned() };
    text.split('\n')
        .map(|line| wrap_hanging(line, width, hanging_indent(line)))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Wraps one line between words, and indents every line after the first by `hang` columns.
pub(crate) fn wrap_hanging(line: &str, width: usize, hang: usize) -> String {
    let indent = " ".repeat(hang.min(width / 2));
    textwrap::fill(line, wrap_options(width).subsequent_indent(&indent).break_words(false))
}

/// Splits `text` into lines of at most `width` columns. A word is split only if it is wider than
/// that.
pub(crate) fn lines_of(text: &str, width: usize) -> Vec<String> {
    let wrapped = wrap(text, Some(width));
    let parts = wrapped.lines().flat_map(|line| textwrap::wrap(line, wrap_options(width)));
    parts.map(String::from).collect()
}

/// Returns options that never break at a hyphen, which may be part of a flag, a path or a name.
fn wrap_options<'a>(width: usize) -> Options<'a> {
    Options::new(width).word_splitter(WordSplitter::NoHyphenation)
}

/// Returns `text`, truncated with `…` if it is wider than `width`.
pub(crate) fn clipped(text: &str, width: usize) -> String {
    if first_overflow(text, width).is_none() {
        return text.to_owned();
    }
    let end = first_overflow(text, width.saturating_sub(1)).unwrap_or(text.len());
    format!("{}…", &text[..end])
}

/// Returns the byte index of the first character that does not fit in `width` columns.
fn first_overflow(text: &str, width: usize) -> Option<usize> {
    let mut used = 0;
    for (index, letter) in text.char_indices() {
        // Count at least one column each, so that a long run of combining accents is truncated too.
        used += letter.width().unwrap_or(1).max(1);
        if used > width {
            return Some(index);
        }
    }
    None
}

/// Returns the width of the line's indentation, including a list marker such as `- ` or `12. `.
fn hanging_indent(line: &str) -> usize {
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
    fn a_word_wider_than_its_line_is_broken_or_clipped() {
        assert_eq!(lines_of("a 李李李李", 5), ["a", "李李", "李李"]);
        assert_eq!(clipped("李李李李", 6), "李李…");
    }

    #[test]
    fn width_counts_what_is_seen() {
        assert_eq!(pad("\x1b[1m李e\u{301}\x1b[0m", 5), "\x1b[1m李e\u{301}\x1b[0m  ");
    }
}
