//! Splitting text into lines and values, which works the same in every kind of file.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The placeholder for an empty cell of a spreadsheet. No text file contains this character.
pub(super) const EMPTY_CELL: char = '\u{1}';

/// A line of a file, or the part of a line that a message should quote.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// The line number, counted from 1.
    pub number: u32,
    /// The number of blank lines just above this line.
    pub gap: u32,
    pub text: &'a str,
}

/// How far a text has been read.
#[derive(Clone, Copy, Default)]
pub(super) struct Bookmark {
    bytes: usize,
    lines: u32,
}

/// An iterator over the lines that are not blank. They are trimmed, and keep their comments.
///
/// To look ahead, clone the iterator.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    pub text: &'a str,
    pub at: Bookmark,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: Bookmark::default() }
    }

    /// Skips comment lines, and returns the next line without consuming it. The second value is
    /// all the text from the start of that line.
    pub fn peek_past_comments(&mut self) -> Option<(Line<'a>, &'a str)> {
        loop {
            let mut ahead = self.clone();
            let line = ahead.next()?;
            if !line.text.starts_with("# ") && !line.text.starts_with("//") {
                self.skip_bytes(self.rest().find(line.text)?);
                return Some((line, self.rest()));
            }
            *self = ahead;
        }
    }

    pub fn skip_bytes(&mut self, bytes: usize) {
        self.at.lines += self.rest()[..bytes].matches('\n').count() as u32;
        self.at.bytes += bytes;
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at.bytes..]
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        for (gap, text) in (0..).zip(self.rest().split_inclusive('\n')) {
            self.at.bytes += text.len();
            self.at.lines += 1;
            if !is_blank(text) {
                return Some(Line { number: self.at.lines, gap, text: text.trim() });
            }
        }
        None
    }
}

/// Returns `true` if `c` only separates values. Quotes count, because spreadsheets add them.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | EMPTY_CELL)
}

/// Returns `true` for a line of separators, or for a Markdown fence that was pasted from a chat.
fn is_blank(line: &str) -> bool {
    let is_language = |name: &str| name.trim_end().chars().all(char::is_lowercase);
    let is_fence = line.strip_prefix("```").is_some_and(is_language);
    is_fence || line.chars().all(|c| is_separator(c) && c != EMPTY_CELL)
}

/// Returns `text` in lower case and without accents, for comparing words.
pub(super) fn without_case_or_accents(text: &str) -> String {
    text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}
