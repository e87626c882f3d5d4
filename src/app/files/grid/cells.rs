//! Classifying one line of a map or a position: a row of cells, a header, words or a comment.

use crate::app::files::lines::{EMPTY_CELL, Line, is_separator};
use crate::app::files::sheet::is_formula_error;
use crate::engine::Size;

/// Brackets separate cells too, because printed arrays have them and hints mark cells with them.
fn separates_cells(c: char) -> bool {
    is_separator(c) || matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

/// Returns the pieces of `text` between its separators.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(separates_cells).filter(|field| !field.is_empty())
}

/// Returns the characters of `text` that occupy a cell.
pub(super) fn cells(text: &str) -> impl Iterator<Item = char> {
    // An empty field counts as a cell only if every other field is a single cell.
    let keeps_empty_cells =
        text.contains(EMPTY_CELL) && fields(text).all(|field| field.chars().count() == 1);
    text.chars().filter(move |&c| !separates_cells(c) || (c == EMPTY_CELL && keeps_empty_cells))
}

/// Returns the number of cells in `text`.
pub(in crate::app::files) fn width(text: &str) -> usize {
    cells(text).count()
}

/// Returns `true` if `c` has a meaning in a map or in a position. `#` is left out, because it may
/// begin a comment instead.
fn is_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '*' | '?' | 'B' | EMPTY_CELL)
        || matches!(c.to_ascii_uppercase(), 'O' | 'M' | 'X' | 'H' | 'F')
}

fn count_non_cells(text: &str) -> usize {
    cells(text).filter(|&c| !is_cell(c)).count()
}

pub(in crate::app::files) fn is_all_cells(text: &str) -> bool {
    cells(text).all(|c| is_cell(c) || c == '#')
}

/// Returns `true` if `text` looks more like a row with a typo than like words.
pub(in crate::app::files) fn is_mostly_cells(text: &str) -> bool {
    let others = count_non_cells(text);
    let has_one_typo = others == 1 && text != "#";
    // A dot or a star settles a tie.
    let is_majority = if text.contains(['.', '*']) {
        others * 2 <= width(text)
    } else {
        others * 2 < width(text)
    };
    is_majority || has_one_typo
}

/// Returns `text` up to a `//`, or up to a `#` that is followed by words. Any other `#` may be a
/// cell, and is kept.
pub(super) fn without_comment(text: &str) -> &str {
    let text = text.split_once("//").map_or(text, |(before, _)| before);
    for (index, _) in text.match_indices('#') {
        let after = text[index + 1..].split('#').next().unwrap_or_default();
        if after.contains(char::is_alphabetic) && !is_mostly_cells(after) {
            return text[..index].trim();
        }
    }
    text.trim()
}

/// A line without its comment, and the kind of line that it is.
#[derive(Clone, Copy)]
pub(in crate::app::files) struct Classified<'a> {
    pub line: Line<'a>,
    pub kind: LineKind,
    /// The whole line, if the comment that was removed could have been cells.
    pub doubtful: Option<Line<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app::files) enum LineKind {
    Row,
    Words,
    Empty,
}

/// Classifies `line`. The callback `fits` says whether a row may have a given width.
///
/// A line of the right width that is mostly cells counts as a row, whatever else it contains. A
/// typo then gives an error, instead of making the row disappear.
pub(in crate::app::files) fn classify(
    line: Line<'_>,
    fits: impl Fn(usize) -> bool,
) -> Classified<'_> {
    let is_row = |text: &str| {
        let width = width(text);
        // A row never has spaces around only one of its cells, as `# 2024` and `M1O # 1` have.
        let is_comment = text.contains("# ") && fields(text).count() < width;
        width > 0 && fits(width) && !is_comment && (is_all_cells(text) || is_mostly_cells(text))
    };
    if !line.text.contains("//") && (is_row(line.text) || has_formula_error(line.text)) {
        return Classified { line, kind: LineKind::Row, doubtful: None };
    }

    let kept = without_comment(line.text);
    let (text, comment) = match kept.split_once('#') {
        Some(parts) if !is_row(kept) => parts,
        _ => (kept, ""),
    };
    let kind = if width(text) == 0 {
        LineKind::Empty
    } else {
        let has_no_words = is_all_cells(text) || !text.contains(char::is_alphabetic);
        // A typo may also add a character, as in `M1Oq`.
        let has_one_extra = fits(width(text) - 1) && count_non_cells(text) == 1;
        let is_damaged_row = has_one_extra || is_row(text) || is_sheet_row(text, &fits);
        if has_no_words || is_damaged_row || is_matrix(text) {
            LineKind::Row
        } else {
            LineKind::Words
        }
    };
    let doubtful = (width(comment) > 0).then_some(line);
    Classified { line: Line { text: text.trim_end(), ..line }, kind, doubtful }
}

fn has_formula_error(text: &str) -> bool {
    fields(text).any(|field| field.split('#').skip(1).any(is_formula_error))
}

/// Returns `true` for a spreadsheet row that has the right width and mostly valid cells. Words in
/// one cell do not turn such a row into a title.
fn is_sheet_row(text: &str, fits: impl Fn(usize) -> bool) -> bool {
    let is_valid =
        |cell: &&str| width(cell) == 1 && fields(cell).count() == 1 && is_all_cells(cell);
    let sheet_cells = text.split([',', ';', '\t']);
    let total = sheet_cells.clone().count();
    fits(total) && sheet_cells.filter(is_valid).count() * 2 > total
}

/// Returns `true` if `text` begins a whole matrix, as Java's `Arrays.deepToString` prints it.
pub(super) fn is_matrix(text: &str) -> bool {
    text.contains("[[") || text.contains("{{")
}

/// Parses a header with the number of rows and of columns, such as `4 5`.
pub(super) fn size_header(text: &str) -> Option<Size> {
    let mut numbers = fields(text).map(str::parse);
    match (numbers.next()?, numbers.next()?, numbers.next()) {
        (Ok(rows), Ok(cols), None) => Some(Size::new(rows, cols)),
        _ => None,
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
    let before_comment = text.split(['#', '/']).next()?;
    let mut parts = before_comment.trim_matches(is_separator).split(['x', 'X', '×']);
    let cols = parse(parts.next()?)?;
    let rows = parse(parts.next()?)?;
    let mines = parse(parts.next()?)?;
    parts.next().is_none().then_some((Size::new(rows, cols), mines))
}
