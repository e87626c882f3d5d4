//! What a line of a map or a position is: a row of cells, a header, words or a comment.

use crate::engine::Size;
use crate::files::lines::{EMPTY_CELL, Line, separates};
use crate::files::sheet::is_error;

/// The brackets are those of a printed array, or mark the cells of a hint.
fn parts_cells(c: char) -> bool {
    separates(c) || matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

/// What stands between the separators of `text`.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(parts_cells).filter(|field| !field.is_empty())
}

/// The characters of `text` that take up a cell.
pub(super) fn cells(text: &str) -> impl Iterator<Item = char> {
    // An empty field is a cell only where every other field is one too.
    let has_empty_cells =
        text.contains(EMPTY_CELL) && fields(text).all(|field| field.chars().nth(1).is_none());
    text.chars().filter(move |&c| !parts_cells(c) || c == EMPTY_CELL && has_empty_cells)
}

pub(in crate::files) fn width(text: &str) -> usize {
    cells(text).count()
}

/// Whether `c` means something in a map or in a position. A `#` may, but only in a row.
fn is_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '*' | '?' | 'B' | EMPTY_CELL)
        || matches!(c.to_ascii_uppercase(), 'O' | 'M' | 'X' | 'H' | 'F')
}

pub(in crate::files) fn is_all_cells(text: &str) -> bool {
    cells(text).all(|c| is_cell(c) || c == '#')
}

/// Whether `text` is more like a row with a typo than like words.
pub(in crate::files) fn is_mostly_cells(text: &str) -> bool {
    let (width, others) = (width(text), cells(text).filter(|&c| !is_cell(c)).count());
    others * 2 < width + usize::from(text.contains(['.', '*'])) || others == 1 && text != "#"
}

/// `text` up to a `//`, or up to a `#` that words follow. Any other `#` may be a cell.
pub(super) fn without_remark(text: &str) -> &str {
    let text = text.split_once("//").map_or(text, |(before, _)| before);
    let opens_words = |&at: &usize| {
        let after = text[at + 1..].split('#').next().unwrap_or_default();
        after.contains(char::is_alphabetic) && !is_mostly_cells(after)
    };
    text[..text.match_indices('#').map(|(at, _)| at).find(opens_words).unwrap_or(text.len())].trim()
}

/// A line without its comment.
#[derive(Clone, Copy)]
pub(in crate::files) struct Content<'a> {
    pub line: Line<'a>,
    pub role: Role,
    /// The whole line, if its comment is made of cells.
    pub doubtful: Option<Line<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::files) enum Role {
    Row,
    Words,
    Nothing,
}

impl<'a> Content<'a> {
    /// A line that `fits` the width of the rows and is mostly cells is a row, whatever else is in
    /// it, so that a typo is refused and does not drop the row.
    pub fn of(line: Line<'a>, fits: impl Fn(usize) -> bool) -> Self {
        let is_row = |text: &str| {
            let width = width(text);
            // No row has spaces around one of its cells only, as `# 2024` and `M1O # 1` have.
            let is_comment = text.contains("# ") && fields(text).count() < width;
            width > 0 && fits(width) && !is_comment && (is_all_cells(text) || is_mostly_cells(text))
        };
        let has_error = || fields(line.text).any(|field| field.split('#').skip(1).any(is_error));
        if !line.text.contains("//") && (is_row(line.text) || has_error()) {
            return Self { line, role: Role::Row, doubtful: None };
        }
        let kept = without_remark(line.text);
        let (text, comment) = kept.split_once('#').filter(|_| !is_row(kept)).unwrap_or((kept, ""));
        // A slip of the finger may also add a character, as in `M1Oq`.
        let has_one_extra =
            || fits(width(text) - 1) && cells(text).filter(|&c| !is_cell(c)).count() == 1;
        // In a sheet, one cell with words in it does not make a title of its row.
        let sheet_cells = text.split([',', ';', '\t']);
        let is_sheet_row = || {
            let (all, sound) = (
                sheet_cells.clone().count(),
                sheet_cells
                    .clone()
                    .filter(|cell| {
                        fields(cell).count() == 1 && width(cell) == 1 && is_all_cells(cell)
                    })
                    .count(),
            );
            fits(all) && sound * 2 > all
        };
        let role = match width(text) {
            0 => Role::Nothing,
            _ if is_all_cells(text) || !text.contains(char::is_alphabetic) => Role::Row,
            _ if is_row(text) || has_one_extra() || is_sheet_row() || is_matrix(text) => Role::Row,
            _ => Role::Words,
        };
        let doubtful = (width(comment) > 0).then_some(line);
        Self { line: Line { text: text.trim_end(), ..line }, role, doubtful }
    }
}

/// Whether `text` opens a whole matrix, as Java's `Arrays.deepToString` prints one.
pub(super) fn is_matrix(text: &str) -> bool {
    text.contains("[[") || text.contains("{{")
}

/// The size that a line `rows cols` states.
pub(super) fn stated_size(text: &str) -> Option<Size> {
    let mut numbers = fields(text).map(str::parse);
    match (numbers.next()?, numbers.next()?, numbers.next()) {
        (Ok(rows), Ok(cols), None) => Some(Size::new(rows, cols)),
        _ => None,
    }
}

/// The size and the mines in a line like `30x16x99`, which opens a position.
pub(in crate::files) fn position_header(text: &str) -> Option<(Size, usize)> {
    let mut numbers =
        text.split(['#', '/']).next()?.trim_matches(separates).split(['x', 'X', '×']).map(|part| {
            let digits = part.trim();
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(usize::MAX))
        });
    match (numbers.next()??, numbers.next()??, numbers.next()??, numbers.next()) {
        (cols, rows, mines, None) => Some((Size::new(rows, cols), mines)),
        _ => None,
    }
}
