//! Fitting text to columns, by how wide it looks and not by how many bytes it has.

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthChar;

/// The columns that `text` takes up, colour codes aside.
pub(crate) fn columns(text: &str) -> usize {
    textwrap::core::display_width(text)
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
    let indent = " ".repeat(hang.min(width / 2));
    textwrap::fill(line, between_words(width).subsequent_indent(&indent).break_words(false))
}

/// `text` as lines of at most `width` columns. Only a word that is longer still is broken.
pub(crate) fn lines_of(text: &str, width: usize) -> Vec<String> {
    let wrapped = wrap(text, Some(width));
    let parts = wrapped.lines().flat_map(|line| textwrap::wrap(line, between_words(width)));
    parts.map(String::from).collect()
}

/// A hyphen is no place to break: it may be in a flag, a path or a name.
fn between_words<'a>(width: usize) -> Options<'a> {
    Options::new(width).word_splitter(WordSplitter::NoHyphenation)
}

/// `text`, cut short with `…` if it is wider than `width`.
pub(crate) fn clipped(text: &str, width: usize) -> String {
    // Every character counts as a column at least, so that no run of accents goes on for ever.
    let end_at = |limit: usize| {
        let mut used = 0;
        text.find(|letter: char| {
            used += letter.width().unwrap_or(1).max(1);
            used > limit
        })
    };
    match end_at(width).and(end_at(width.saturating_sub(1))) {
        Some(end) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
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
    fn a_word_wider_than_its_line_is_broken_or_clipped() {
        assert_eq!(lines_of("a 李李李李", 5), ["a", "李李", "李李"]);
        assert_eq!(clipped("李李李李", 6), "李李…");
    }

    #[test]
    fn width_counts_what_is_seen() {
        assert_eq!(pad("\x1b[1m李e\u{301}\x1b[0m", 5), "\x1b[1m李e\u{301}\x1b[0m  ");
    }
}
