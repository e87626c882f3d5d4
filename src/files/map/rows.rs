//! Which lines of a file are rows of cells, and which are comments or a title.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::Size;
use crate::files::lines::{Line, separates};

/// The characters of `text` that take up a cell. The brackets are those of a printed array.
pub(in crate::files) fn cells(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !separates(c) && !matches!(c, '[' | ']' | '{' | '}'))
}

pub(in crate::files) fn width(text: &str) -> usize {
    cells(text).count()
}

pub(in crate::files) fn is_mine(c: char) -> bool {
    matches!(c, 'M' | 'm' | '*')
}

pub(super) fn is_safe(c: char) -> bool {
    matches!(c, 'O' | 'o' | '.' | '0'..='8')
}

/// A hidden cell or a flag, which only a game in progress has.
pub(super) fn is_covered(c: char) -> bool {
    matches!(c.to_ascii_uppercase(), 'X' | 'F' | 'H')
}

fn is_cell(c: char) -> bool {
    is_mine(c) || is_safe(c) || is_covered(c) || c == '9'
}

/// Whether `text` is more like a row with a typo than like words.
pub(in crate::files) fn is_mostly_cells(text: &str) -> bool {
    let (width, others) = (width(text), cells(text).filter(|&c| !is_cell(c)).count());
    others * 2 < width || (others == 1 && text != "#")
}

/// The fields of `text`, between its separators.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(separates).filter(|field| !field.is_empty())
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
    let mut numbers = text.split(['x', 'X', '×']).map(|part| {
        let digits = part.trim_matches(separates);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    });
    match (numbers.next()??, numbers.next()??, numbers.next()??, numbers.next()) {
        (cols, rows, mines, None) => Some((Size::new(rows, cols), mines)),
        _ => None,
    }
}

/// The width that most of `rows` have. In a tie, the earlier one's.
pub(in crate::files) fn usual_width(rows: &[Line]) -> usize {
    let mut votes = BTreeMap::new();
    for (index, line) in rows.iter().enumerate().rev() {
        let (count, first) = votes.entry(width(line.text)).or_insert((0, 0));
        *count += usize::from(is_mostly_cells(line.text));
        *first = rows.len() - index;
    }
    votes.into_iter().max_by_key(|&(_, vote)| vote).map_or(0, |(width, _)| width)
}

/// The lines that matter in a file of cells.
pub(in crate::files) struct Content<'a> {
    /// Without their comments.
    pub lines: Vec<Line<'a>>,
    /// Whether the first of them is words, and no row.
    pub has_title: bool,
}

impl<'a> Content<'a> {
    /// A line as wide as the rows and made mostly of cells is kept whole, whatever else is in it,
    /// so that a typo is refused and does not drop the row.
    pub fn of(text: &'a str) -> Self {
        let widths: BTreeSet<usize> = Line::all(text)
            .filter_map(Line::without_comment)
            .filter(|line| cells(line.text).all(is_cell))
            .map(|line| stated_size(line.text).map_or_else(|| width(line.text), |size| size.cols))
            .collect();
        let is_row = |line: Line| widths.contains(&width(line.text)) && is_mostly_cells(line.text);

        let mut lines = Vec::new();
        let mut gap = 0;
        for line in Line::all(text) {
            gap = line.gap.max(gap);
            let bare = line.without_comment();
            let has_comment = bare.is_none_or(|bare| bare.text.len() < line.text.len());
            let is_header = || bare.is_some_and(|bare| stated_size(bare.text).is_some());
            let is_typo = has_comment && is_row(line) && !(lines.is_empty() && is_header());
            let kept = if is_typo { Some(line) } else { bare };
            if let Some(line) = kept.filter(|line| cells(line.text).next().is_some()) {
                lines.push(Line { gap: std::mem::take(&mut gap), ..line });
            }
        }

        let is_title = |&line: &Line| {
            // A slip of the finger may also add a character, as in `M1Ox`.
            let has_one_extra = widths.contains(&(width(line.text) - 1))
                && cells(line.text).filter(|&c| !is_cell(c) || c.is_lowercase()).count() == 1;
            let like_a_row =
                is_row(line) || has_one_extra || (widths.is_empty() && is_mostly_cells(line.text));
            line.has_letters()
                && !cells(line.text).all(is_cell)
                && !like_a_row
                && position_header(line.text).is_none()
        };
        Self { has_title: lines.len() > 1 && is_title(&lines[0]), lines }
    }
}
