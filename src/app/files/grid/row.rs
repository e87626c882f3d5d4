//! One line of a map or a position: a row of cells, a header, words or a comment.

use crate::app::files::lines::{Line, Notice, first_bytes, is_formula_error, is_separator};
use crate::app::io::FileError;
use crate::app::text::Lang;
use crate::engine::{Position, Size};

/// The placeholder for an empty cell of a spreadsheet. No text file contains this character.
pub(in crate::app::files) const EMPTY: char = '\u{1}';
/// The placeholder for `-1`, which is the only cell that takes two characters.
pub(super) const MINUS_ONE: char = '\u{2}';

/// No row is longer than this, however its cells are separated.
const MAX_ROW_BYTES: usize = 16 << 10;

/// A line and its cells, which are one character each.
#[derive(Clone)]
pub(in crate::app::files) struct Row<'a> {
    pub line: Line<'a>,
    pub cells: String,
}

impl<'a> Row<'a> {
    pub fn new(line: Line<'a>) -> Self {
        Self { line, cells: cells(line.text) }
    }

    pub fn width(&self) -> usize {
        self.cells.chars().count()
    }

    /// Returns `true` for a row of a spreadsheet that has only empty cells.
    pub fn is_empty(&self) -> bool {
        self.cells.chars().all(|c| c == EMPTY)
    }

    /// Returns `true` if this line can only be a row, whatever the lines around it are.
    pub fn is_clear(&self) -> bool {
        self.cells.chars().all(is_cell) && !self.is_empty()
    }

    /// Returns `true` if this line is cells, perhaps with a typo.
    pub fn is_like_cells(&self) -> bool {
        are_all_cells(&self.cells) || are_mostly_cells(&self.cells)
    }

    /// Returns an error unless this row, which has this `index`, has `cols` valid cells.
    pub fn check(
        &self,
        index: usize,
        cols: usize,
        is_valid: impl Fn(char) -> bool,
        invalid: impl Fn(Lang, Position, &str) -> String,
    ) -> Result<(), FileError> {
        if let Some((col, cell)) = self.cells.chars().enumerate().find(|&(_, c)| !is_valid(c)) {
            let at = Position::new(index, col);
            return Err(self.line.error(|lang| invalid(lang, at, &written(cell))));
        }
        match self.width() {
            found if found < cols => {
                Err(self.line.error(|lang| lang.short_row(index + 1, found, cols)))
            }
            found if found > cols => {
                Err(self.line.error(|lang| lang.long_row(index + 1, found, cols)))
            }
            _ => Ok(()),
        }
    }

    /// Returns the size that this line states, if it could be a header such as `4 5`.
    pub fn as_size(&self) -> Option<Size> {
        let mut numbers = words(self.line.text).map(str::parse);
        let size = Size::new(numbers.next()?.ok()?, numbers.next()?.ok()?);
        numbers.next().is_none().then_some(size)
    }

    /// Returns `true` if something separates the cells.
    pub fn is_spaced(&self) -> bool {
        words(self.line.text).nth(1).is_some()
    }

    /// Splits off the digits that the line begins with, which may be the number of the row.
    pub fn numbered(line: Line<'a>) -> (Option<usize>, Self) {
        let text = line.text.trim_start_matches(is_separator);
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = text[..text.len() - rest.len()].parse().ok();
        let rest = rest.trim_start_matches(['"', ' ']);
        let rest = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
        (number, Self { line, cells: cells(without_comment(rest)) })
    }
}

/// Returns the pieces of `text` between its separators. Brackets separate too, because printed
/// arrays have them and hints mark cells with them.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let separates = |c| matches!(c, '[' | ']' | '{' | '}' | '(' | ')') || is_separator(c);
    start_of(text).split(separates).filter(|word| !word.is_empty())
}

/// Returns as much of `text` as a row could have, so that a huge line is not read to its end.
fn start_of(text: &str) -> &str {
    first_bytes(text, MAX_ROW_BYTES)
}

/// Returns the cells of `text`, without what separates them.
fn cells(text: &str) -> String {
    let mut text = start_of(text);
    // The commas around a row of a matrix are not empty cells.
    if text.trim_end_matches(is_separator).ends_with([']', '}']) {
        text = text.trim_matches(is_separator);
    }
    let separator = [';', ',', '\t'].into_iter().find(|&c| text.contains(c));
    let mut cells = String::new();
    let mut full_fields = 0;
    for field in text.split(separator.unwrap_or('\n')) {
        let before = cells.len();
        for word in words(field) {
            match word.as_bytes() {
                b"-1" => cells.push(MINUS_ONE),
                // A spreadsheet may write `1.0`.
                [digit @ b'0'..=b'9', b'.', b'0'] if separator.is_some() => {
                    cells.push(char::from(*digit))
                }
                _ => cells.push_str(word),
            }
        }
        if cells.len() > before {
            full_fields += 1;
        } else if separator.is_some() {
            cells.push(EMPTY);
        }
    }
    // A whole row or a title may be in one field, as in `M1O;;`. The others are then only padding.
    let is_padded = full_fields == 1 && cells.trim_matches(EMPTY).len() > 1;
    if is_padded { cells.trim_matches(EMPTY).to_owned() } else { cells }
}

/// Returns a cell as it was written, for a message.
pub(super) fn written(cell: char) -> String {
    if cell == MINUS_ONE { "-1".to_owned() } else { cell.to_string() }
}

/// Returns `true` if `c` has a meaning in a map or in a position. `#` is left out, because it may
/// begin a comment instead.
fn is_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '*' | '?' | EMPTY | MINUS_ONE)
        || matches!(c.to_ascii_uppercase(), 'O' | 'M' | 'X' | 'H' | 'F' | 'B')
}

pub(super) fn are_all_cells(cells: &str) -> bool {
    cells.chars().all(|c| is_cell(c) || c == '#')
}

/// Returns `true` if `cells` look more like a row with a typo than like words.
pub(super) fn are_mostly_cells(cells: &str) -> bool {
    let others = cells.chars().filter(|&c| !is_cell(c)).count();
    let valid = cells.chars().count() - others;
    // A dot or a star settles a tie.
    let wins_tie = cells.contains(['.', '*']);
    others < valid || (others == valid && wins_tie) || (others == 1 && cells != "#")
}

/// Returns `text` up to a `//`, or up to a `#` that is followed by words. Any other `#` may be a
/// cell, and is kept.
pub(super) fn without_comment(text: &str) -> &str {
    let text = start_of(text);
    let text = text.split_once("//").map_or(text, |(before, _)| before);
    for (index, _) in text.match_indices('#') {
        let after = text[index + 1..].split('#').next().unwrap_or_default();
        if after.contains(char::is_alphabetic) && !are_mostly_cells(&cells(after)) {
            return &text[..index];
        }
    }
    text
}

pub(in crate::app::files) enum LineKind<'a> {
    Row(Row<'a>),
    Words,
    Comment,
    /// A line of separators, which counts as a blank line.
    Blank,
}

/// Classifies `line`, in a grid whose rows have this `width` if that is known. A comment that could
/// be cells is noted in `notices`.
///
/// A line of the right width that is mostly cells counts as a row, whatever else it contains. A
/// typo then gives an error, instead of making the row disappear.
pub(in crate::app::files) fn classify<'a>(
    line: Line<'a>,
    width: Option<usize>,
    keeps_empty_rows: bool,
    notices: &mut Vec<Notice>,
) -> LineKind<'a> {
    if line.text.len() > MAX_ROW_BYTES {
        return LineKind::Words;
    }
    if !line.text.is_empty() && line.text.chars().all(is_cell) {
        return LineKind::Row(Row { line, cells: line.text.to_owned() });
    }
    let fits = |found: usize| width.is_none_or(|width| width == found);
    let is_row = |row: &Row| {
        let text = row.line.text;
        // A row never has spaces around only one of its cells, as `# 2024` and `M1O # 1` have.
        let is_comment = text.contains("# ") && words(text).count() < row.width();
        !row.is_empty() && fits(row.width()) && row.is_like_cells() && !is_comment
    };
    let whole = Row::new(line);
    if whole.is_empty() {
        let is_kept = keeps_empty_rows && whole.width() > 0;
        return if is_kept { LineKind::Row(whole) } else { LineKind::Blank };
    }
    let has_error = line.text.split('#').skip(1).any(is_formula_error);
    if !whole.cells.contains("//") && (has_error || is_row(&whole)) {
        return LineKind::Row(whole);
    }

    let mut row = Row::new(Line { text: without_comment(line.text), ..line });
    if let Some((before, comment)) = row.line.text.split_once('#')
        && !is_row(&row)
    {
        // `Field #1:` has no comment.
        if !line.text.starts_with("Field") && words(comment).next().is_some() {
            line.note(notices, Lang::comment_skipped);
        }
        row = Row::new(Line { text: before, ..line });
    }
    if row.is_empty() && row.line.text.len() < line.text.len() {
        return LineKind::Comment;
    }
    let has_words = row.cells.contains(char::is_alphabetic) && !are_all_cells(&row.cells);
    // A typo may also add a character, as in `M1Oq`, or put a word in one cell of a spreadsheet.
    let valid = row.cells.matches(is_cell).count();
    let has_one_extra = valid + 1 == row.width() && fits(valid);
    let fields = row.line.text.split([',', ';', '\t']).count();
    let single_cells = words(row.line.text).filter(|word| word.len() == 1 && are_all_cells(word));
    let is_sheet_row = fields > 1 && fits(fields) && single_cells.count() * 2 > fields;
    if !has_words || is_row(&row) || has_one_extra || is_sheet_row {
        LineKind::Row(row)
    } else {
        LineKind::Words
    }
}

/// Parses the header of a `.mine` position, such as `30x16x99`, into its size and its mines.
pub(in crate::app::files) fn position_header(text: &str) -> Option<(Size, usize)> {
    // A number that overflows becomes the largest one, which is later refused as too large.
    let parse = |part: &str| {
        let digits = part.trim();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let before_comment = start_of(text).split(['#', '/']).next()?;
    let mut parts = before_comment.trim_matches(is_separator).split(['x', 'X', '×']);
    let cols = parse(parts.next()?)?;
    let rows = parse(parts.next()?)?;
    let mines = parse(parts.next()?)?;
    parts.next().is_none().then_some((Size::new(rows, cols), mines))
}
