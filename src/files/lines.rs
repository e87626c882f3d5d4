//! Lines, comments and titles, which are the same in every kind of file.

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
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        let mut previous = 0;
        (1..).zip(text.lines()).filter(|(_, text)| !is_blank(text)).map(move |(number, text)| {
            let gap = number - std::mem::replace(&mut previous, number) - 1;
            Self { number, gap, text: text.trim() }
        })
    }

    /// The first line of `text` that is no comment.
    pub fn first_in(text: &'a str) -> Option<Self> {
        Self::all(text).find(|line| !line.text.starts_with('#') && !line.text.starts_with("//"))
    }

    /// All of `text` from this line on, less the Markdown fence that may close it.
    pub fn onward(self, text: &str) -> &str {
        let rest = text.splitn(self.number as usize, '\n').last().unwrap_or_default();
        rest.trim_end().trim_end_matches('`')
    }

    /// Whether an empty cell lies between two that are not.
    pub fn has_a_gap(self) -> bool {
        self.text.trim_matches(separates).contains(EMPTY_CELL)
    }

    /// What comes before any `#` or `//`, unless that is nothing.
    pub fn without_comment(self) -> Option<Self> {
        let bytes = self.text.as_bytes();
        let opens_comment = |&at: &usize| matches!(bytes[at..], [b'#', ..] | [b'/', b'/', ..]);
        let text = &self.text[..(0..bytes.len()).find(opens_comment).unwrap_or(bytes.len())];
        (!is_blank(text)).then(|| Self { text: text.trim_end(), ..self })
    }

    /// Only a line with letters can be a title.
    pub fn has_letters(self) -> bool {
        self.text.contains(char::is_alphabetic)
    }
}

/// Whether `c` only stands between values. The quotes are a spreadsheet's.
pub(super) fn separates(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | EMPTY_CELL)
}

/// A spreadsheet saves an empty row as `;;;`, and a paste from a chat comes in Markdown fences.
fn is_blank(text: &str) -> bool {
    let is_fence = |language: &str| language.trim_end().chars().all(char::is_lowercase);
    text.chars().all(separates) || text.strip_prefix("```").is_some_and(is_fence)
}

/// `text` in lower case and without accents, for comparing words.
pub(super) fn folded(text: &str) -> String {
    text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}
