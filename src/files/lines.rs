//! Lines and separators, which are the same in every kind of file.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Stands in an empty cell of a spreadsheet. No text file has this character.
pub(super) const EMPTY_CELL: char = '\u{1}';

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Its place in the file, from 1.
    pub number: u32,
    /// How many blank lines come just before it.
    pub gap: u32,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The lines of `text`, trimmed, with their comments still in.
    pub fn all(text: &'a str) -> Lines<'a> {
        Lines { text, at: Bookmark::default() }
    }
}

/// How far a text has been read.
#[derive(Clone, Copy, Default)]
pub(super) struct Bookmark {
    bytes: usize,
    lines: u32,
}

/// The lines that are not blank. To look ahead, clone it.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    pub text: &'a str,
    pub at: Bookmark,
}

impl<'a> Lines<'a> {
    /// Moves up to the next line that is no comment, and gives it with all the text from there on.
    pub fn onward(&mut self) -> Option<(Line<'a>, &'a str)> {
        loop {
            let mut ahead = self.clone();
            let line = ahead.next()?;
            if !line.text.starts_with("# ") && !line.text.starts_with("//") {
                self.skip_bytes(self.text[self.at.bytes..].find(line.text)?);
                return Some((line, &self.text[self.at.bytes..]));
            }
            *self = ahead;
        }
    }

    pub fn skip_bytes(&mut self, bytes: usize) {
        let skipped = &self.text[self.at.bytes..][..bytes];
        self.at.lines += skipped.matches('\n').count() as u32;
        self.at.bytes += bytes;
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let before = self.at.lines;
        for text in self.text[self.at.bytes..].split_inclusive('\n') {
            self.at = Bookmark { bytes: self.at.bytes + text.len(), lines: self.at.lines + 1 };
            if !is_blank(text) {
                let number = self.at.lines;
                return Some(Line { number, gap: number - before - 1, text: text.trim() });
            }
        }
        None
    }
}

/// Whether `c` only stands between values. The quotes are a spreadsheet's.
pub(super) fn separates(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | EMPTY_CELL)
}

/// Separators alone say nothing, and a paste from a chat comes in Markdown fences.
fn is_blank(text: &str) -> bool {
    let is_fence = |language: &str| language.trim_end().chars().all(char::is_lowercase);
    text.chars().all(|c| separates(c) && c != EMPTY_CELL)
        || text.strip_prefix("```").is_some_and(is_fence)
}

/// `text` in lower case and without accents, for comparing words.
pub(super) fn folded(text: &str) -> String {
    text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}
