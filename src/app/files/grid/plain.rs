//! Plain rows of cells, perhaps under a title or a header `rows cols`.
//!
//! The hard part is to decide where one grid ends and the next begins.

use std::collections::BTreeSet;

use super::cells::{
    Classified, LineKind, classify, fields, is_all_cells, is_matrix, size_header, width,
    without_comment,
};
use super::rows::{MAX_ROWS, Row, TextGrid};
use crate::app::files::Problem;
use crate::app::files::lines::{Line, Lines, is_separator};
use crate::app::files::notice::Doubt;
use crate::engine::Size;

/// The header `0 0`, which ends a file of the Minesweeper programming kata.
const END_MARKER: Size = Size::new(0, 0);

pub(super) struct PlainReader {
    /// The widths of the lines that are clearly rows, and those that headers give.
    widths: BTreeSet<usize>,
    has_headers: bool,
    /// More blank lines than this separate two grids. It is set only when there turn out to be too
    /// many rows for one grid.
    spacing: Option<u32>,
}

impl PlainReader {
    pub fn new(text: &str) -> Self {
        let mut widths = BTreeSet::new();
        for line in Lines::new(text) {
            let text = without_comment(line.text);
            if !text.is_empty() && !text.contains('#') && is_all_cells(text) {
                widths.insert(width(text));
                widths.extend(size_header(text).map(|size| size.cols));
            }
        }
        Self { widths, has_headers: false, spacing: None }
    }

    pub fn next_grid(&mut self, lines: &mut Lines) -> Option<TextGrid> {
        let start = lines.clone();
        let mut ahead = lines.clone();
        let mut grid = TextGrid::default();
        while let Some(Classified { line, kind, doubtful }) = self.next_line(&mut ahead) {
            if !self.try_add(line, kind, &ahead, &mut grid) {
                break;
            }
            *lines = ahead.clone();
            if kind != LineKind::Words
                && let Some(whole_line) = doubtful
            {
                grid.report.add_doubt(whole_line, Doubt::Comment);
            }
            let is_too_tall = grid.height == MAX_ROWS && kind == LineKind::Row;
            if is_too_tall && self.spacing.is_none() && grid.blocks().len() > 1 {
                // This must be a batch of maps. Start again, and split it at its blank lines.
                self.spacing = Some(grid.spacing());
                *lines = start;
                return self.next_grid(lines);
            }
            let text = line.text.trim_end_matches(is_separator);
            if text.ends_with("]]") || text.ends_with("}}") {
                break;
            }
        }
        grid.has_begun().then_some(grid)
    }

    /// Returns the next line that is more than a comment. Its gap is the largest one passed over.
    fn next_line<'a>(&self, lines: &mut Lines<'a>) -> Option<Classified<'a>> {
        let fits = |width| self.widths.is_empty() || self.widths.contains(&width);
        let mut gap = 0;
        loop {
            let mut next = classify(lines.next()?, fits);
            gap = gap.max(next.line.gap);
            if next.kind != LineKind::Empty || next.doubtful.is_some() {
                next.line.gap = gap;
                return Some(next);
            }
        }
    }

    /// Looks ahead at the rows that come before the next line of words.
    fn rows_ahead<'a>(&self, lines: &Lines<'a>) -> impl Iterator<Item = Line<'a>> {
        let mut lines = lines.clone();
        std::iter::from_fn(move || self.next_line(&mut lines))
            .filter(|next| next.kind != LineKind::Empty)
            .take_while(|next| next.kind == LineKind::Row)
            .map(|next| next.line)
    }

    /// Adds `line` to `grid`, or returns `false` if the line belongs to the next grid.
    fn try_add(&mut self, line: Line, kind: LineKind, below: &Lines, grid: &mut TextGrid) -> bool {
        match kind {
            LineKind::Empty => true,
            LineKind::Words => self.try_add_words(line, below, grid),
            LineKind::Row => self.try_add_row(line, below, grid),
        }
    }

    fn try_add_words(&self, line: Line, below: &Lines, grid: &mut TextGrid) -> bool {
        // The kata's output has `Field #1:` above each map.
        if line.text.starts_with("Field") {
            return grid.height == 0;
        }
        if grid.height == 0 {
            grid.report.add_doubt(line, Doubt::Title);
            return true;
        }
        let may_be_next_title = grid.is_full() || is_set_apart(line, grid);
        if may_be_next_title && self.rows_ahead(below).next().is_some() {
            return false;
        }
        grid.report.add_problem(line, Problem::NotARow);
        true
    }

    /// Handles a line of cells, which may still be a header, because digits are cells too.
    fn try_add_row(&mut self, line: Line, below: &Lines, grid: &mut TextGrid) -> bool {
        if let Some(size) = size_header(line.text) {
            if size == END_MARKER && self.is_end_marker(line, below, grid) {
                return true;
            }
            if grid.is_full() || self.is_header(line, size, below, grid) {
                return self.try_add_header(line, size, below, grid);
            }
        }
        let follows_full_grid = grid.is_full() && is_set_apart(line, grid);
        let is_next_in_batch = grid.size.is_none()
            && grid.height > 0
            && self.spacing.is_some_and(|spacing| line.gap > spacing);
        if follows_full_grid || is_next_in_batch {
            return false;
        }
        // In a spreadsheet, an empty row under a title is not yet part of the map.
        if grid.height == 0 && grid.report.has_remarks() && fields(line.text).count() == 0 {
            return true;
        }
        if is_matrix(line.text) || line.text.contains("], [") {
            let start = line.text.find("[[").or(line.text.find("{{")).unwrap_or(0);
            let rows = line.text[start..].split_inclusive([']', '}']);
            for text in rows.filter(|row| fields(row).count() > 0) {
                grid.push(Line { text, gap: 0, ..line });
            }
        } else {
            grid.push(line);
        }
        true
    }

    fn try_add_header(
        &mut self,
        line: Line,
        size: Size,
        below: &Lines,
        grid: &mut TextGrid,
    ) -> bool {
        if grid.has_begun() {
            return false;
        }
        // `2 2` is the only header that could also be the top row of its own map.
        let next = self.rows_ahead(below).next().unwrap_or(line);
        if size == Size::new(2, 2) && fields(next.text).all(|cell| "Mm*".contains(cell)) {
            grid.report.add_doubt(line, Doubt::Header);
        }
        grid.size = Some((size, Row::new(line)));
        self.has_headers = true;
        true
    }

    /// Returns `true` if the line `0 0` ends the file. In a map two cells wide, it may be a row.
    fn is_end_marker(&self, line: Line, below: &Lines, grid: &TextGrid) -> bool {
        if grid.size.is_none() {
            return self.has_headers && grid.height == 0;
        }
        let is_unlike_rows =
            grid.rows.first().is_some_and(|row| row.cells.len() != width(line.text));
        grid.is_full() || (is_unlike_rows && self.rows_ahead(below).next().is_none())
    }

    /// Returns `true` if `line`, whose two numbers could mean `size`, is a header and not a row.
    fn is_header(&self, line: Line, size: Size, below: &Lines, grid: &TextGrid) -> bool {
        let Some(next) = self.rows_ahead(below).next() else {
            return !grid.has_begun() && self.has_headers;
        };
        let next_fits_size = size.rows > 0 && width(next.text) == size.cols;
        let next_is_unspaced = fields(next.text).count() == 1;
        let is_unlike_next =
            width(line.text) != width(next.text) || (next_fits_size && next_is_unspaced);
        if grid.has_begun() {
            return next_fits_size && is_unlike_next && (grid.size.is_some() || line.gap > 0);
        }
        is_unlike_next
            || (next_fits_size && (self.has_headers || self.ends_after(size.rows, below)))
    }

    /// Returns `true` if exactly `count` rows lie below, before the end of the file, a wider gap or
    /// another header.
    fn ends_after(&self, count: usize, below: &Lines) -> bool {
        let mut rows = self.rows_ahead(below).skip(count - 1);
        let last = rows.next();
        match (rows.next(), rows.next()) {
            (None, _) => last.is_some(),
            (Some(next), None) => size_header(next.text) == Some(END_MARKER),
            (Some(next), Some(after_next)) => {
                let has_wider_gap = last.is_some_and(|last| next.gap > last.gap);
                let is_header = size_header(next.text)
                    .is_some_and(|size| size.rows > 0 && size.cols == width(after_next.text));
                has_wider_gap || is_header
            }
        }
    }
}

/// Returns `true` if there are more blank lines above `line` than between the rows of `grid`.
fn is_set_apart(line: Line, grid: &TextGrid) -> bool {
    line.gap > 0 && line.gap > grid.spacing()
}
