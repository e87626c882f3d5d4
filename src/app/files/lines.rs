//! The lines of a file, and the errors and notices that quote them. Every reader starts here.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::app::io::{FileError, Source};
use crate::app::text::{Lang, Localized, clipped, in_both_languages, printable};
use crate::engine::Words;

/// The form of a file is recognised from this many bytes, so that junk is never read to its end.
pub(super) const HEAD_BYTES: usize = 128 << 10;

/// The most lines of words that are skipped as titles. A file with more is not understood.
pub(super) const MAX_TITLES: usize = 50;

/// A value that was read from a file, together with any warnings about how it was read.
#[derive(Clone, Debug)]
pub struct Loaded<T> {
    /// The board, the map or the position.
    pub value: T,
    /// The warnings to show to the user. There are usually none.
    pub notices: Vec<Notice>,
}

/// A warning about a file that was read successfully: the reader guessed or skipped something.
///
/// [`Localized::text`] returns the message, which names the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// The name of the file, and perhaps a line of it.
    place: Words,
    remark: Words,
}

impl Notice {
    /// Creates a notice about the whole file.
    pub(super) fn new(file: &str, remark: impl Fn(Lang) -> String) -> Self {
        Self { place: Words::new(file, file), remark: in_both_languages(remark) }
    }
}

impl Localized for Notice {
    fn text(&self, lang: Lang) -> String {
        format!("{}: {}", self.place.text(lang), self.remark.text(lang))
    }
}

/// Returns an error about the whole file.
pub(super) fn file_error(file: &str, cause: impl Fn(Lang) -> String) -> FileError {
    FileError::new(file, in_both_languages(cause))
}

/// A line of a file, or the part of a line that a message should quote.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub file: &'a str,
    /// The line number, counted from 1.
    pub number: u32,
    /// The number of blank lines just above this line.
    pub gap: u32,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(file: &'a str, number: u32, text: &'a str) -> Self {
        Self { file, number, gap: 0, text }
    }

    /// Returns text such as "board.txt, line 3: 'abc'".
    fn place(self, lang: Lang) -> String {
        lang.quoted_line(self.file, self.number, clipped(self.text, 73).replace('\t', " ").trim())
    }

    /// Returns an error that quotes this line. `cause` is a message, such as `Lang::not_a_row`.
    pub fn error(self, cause: impl Fn(Lang) -> String) -> FileError {
        FileError::from_message(|lang| printable(&format!("{}: {}", self.place(lang), cause(lang))))
    }

    /// Adds a notice that quotes this line, unless `notices` already makes that remark three times.
    pub fn note(self, notices: &mut Vec<Notice>, remark: impl Fn(Lang) -> String) {
        let remark = in_both_languages(remark);
        if notices.iter().filter(|notice| notice.remark == remark).count() < 3 {
            notices.push(Notice { place: in_both_languages(|lang| self.place(lang)), remark });
        }
    }
}

/// How far a text has been read.
#[derive(Clone, Copy, Default)]
pub(super) struct Bookmark {
    bytes: usize,
    lines: u32,
}

/// An iterator over the lines that are not blank. To look ahead, clone it.
///
/// The lines keep their comments, and their tabs, which may separate the cells of a spreadsheet.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    file: &'a str,
    text: &'a str,
    pub at: Bookmark,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { file: source.name(), text: source.text(), at: Bookmark::default() }
    }

    /// Returns the lines in the first [`HEAD_BYTES`] of `source`. The last one may be cut short.
    pub fn head(source: &'a Source) -> Self {
        Self { text: first_bytes(source.text(), HEAD_BYTES), ..Self::new(source) }
    }

    /// Moves to the start of the next line that is not a comment, and returns that line.
    pub fn skip_comments(&mut self) -> Option<Line<'a>> {
        loop {
            let mut below = self.clone();
            let line = below.next()?;
            if !is_comment(line.text) && !line.text.chars().all(is_separator) {
                // A Markdown fence may lie between here and the line.
                self.skip_bytes(self.rest().find(first_bytes(line.text, 8))?);
                return Some(line);
            }
            *self = below;
        }
    }

    pub fn skip_bytes(&mut self, bytes: usize) {
        self.at.lines += self.rest()[..bytes].matches('\n').count() as u32;
        self.at.bytes += bytes;
    }

    /// Returns the text that has not been read yet.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at.bytes..]
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        for (gap, text) in (0..).zip(self.rest().split_inclusive('\n')) {
            self.at.bytes += text.len();
            self.at.lines += 1;
            let text = text.trim_matches(|c: char| c != '\t' && c.is_whitespace());
            if !is_blank(text) {
                return Some(Line { file: self.file, number: self.at.lines, gap, text });
            }
        }
        None
    }
}

/// Returns at most the first `limit` bytes of `text`, without cutting a character in two.
pub(super) fn first_bytes(text: &str, limit: usize) -> &str {
    let mut end = text.len().min(limit);
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// Returns `true` for an empty line, a Markdown fence from a chat, or Excel's `sep=;`.
pub(super) fn is_blank(line: &str) -> bool {
    match line.as_bytes() {
        [] | [b's', b'e', b'p', b'=', _] => true,
        [b'`', b'`', b'`', language @ ..] => language.iter().all(u8::is_ascii_lowercase),
        _ => false,
    }
}

/// Returns `true` if `line` is a comment in any kind of file. `# 1 0` and `#..` may be rows.
fn is_comment(line: &str) -> bool {
    let is_word_letter = |c: char| c.is_alphabetic() && !"MOXHFB".contains(c.to_ascii_uppercase());
    let has_long_word = || line.split(' ').any(|word| word.len() > 1);
    line.starts_with("//")
        || (line.starts_with('#') && line.contains(is_word_letter))
        || (line.starts_with("# ") && has_long_word())
}

/// Returns the first line of `source` that is not a comment.
///
/// Returns an error if there is none, or if that line shows a kind of file that is never read.
pub(super) fn first_line(source: &Source) -> Result<Line<'_>, FileError> {
    let Some(line) = Lines::head(source).skip_comments() else {
        let is_long = source.text().len() > HEAD_BYTES;
        let cause = if is_long { Lang::file_begins_empty } else { Lang::file_is_empty };
        return Err(file_error(source.name(), cause));
    };
    let begins = |starts: &[&str]| starts.iter().any(|start| line.text.starts_with(start));
    if begins(&["http://", "https://", "www.", "[InternetShortcut]"]) {
        Err(line.error(Lang::is_a_link))
    } else if begins(&["SAVEFILE:"]) || is_tatham_id(line.text) {
        Err(line.error(Lang::is_a_tatham_game))
    } else if begins(&["ludoteca record"]) {
        Err(line.error(Lang::is_a_record))
    } else if begins(&["<?xml", "<!DOCTYPE", "<!doctype", "<html", "{\\rtf"]) {
        Err(line.error(Lang::is_a_web_page))
    } else {
        Ok(line)
    }
}

/// Returns `true` for text such as `9x9:4,4,m8f3` or `9x9n10#12345`.
fn is_tatham_id(text: &str) -> bool {
    let Some((parameters, game)) = text.split_once([':', '#']) else { return false };
    let size = parameters.split(['n', 'a']).next().unwrap_or_default();
    let Some((cols, rows)) = size.split_once('x') else { return false };
    let is_game = !game.is_empty() && game.chars().all(|c| c.is_ascii_alphanumeric() || c == ',');
    is_game && cols.parse::<u32>().is_ok() && rows.parse::<u32>().is_ok()
}

/// Returns `true` if `source` begins with a JSON object, or with a list of objects.
///
/// A brace is not enough, because `{"M", "1"}` is a row of a Java array.
pub(super) fn is_json(source: &Source) -> bool {
    let mut lines = Lines::head(source);
    lines.skip_comments();
    let text = lines.rest().trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let Some(object) = text.strip_prefix('{') else { return false };
    let Some(key) = object.trim_start().strip_prefix('"') else { return false };
    key.split_once('"').is_some_and(|(_, after_key)| after_key.trim_start().starts_with(':'))
}

/// Returns `true` if `c` only separates values. Quotes count, because spreadsheets add them.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '"' | '\'') || c.is_whitespace()
}

/// Returns `true` if `text`, which follows a `#`, is a spreadsheet's error: `N/A` or `REF!`.
pub(super) fn is_formula_error(text: &str) -> bool {
    let word = text.split(is_separator).next().unwrap_or_default();
    let name = word.split_once(['!', '?']).map_or("", |(name, _)| name);
    let is_uppercase = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    is_uppercase || word.starts_with("N/A") || word.starts_with("N/D")
}

/// Returns `text` in lower case and without accents, for comparing words.
pub(super) fn without_case_or_accents(text: &str) -> String {
    text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}
