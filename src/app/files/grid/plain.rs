//! Plain rows of cells, perhaps under a title or a header `rows cols`.
//!
//! The hard part is to decide where one grid ends and the next begins.

use super::row::{LineKind, Row, classify, without_comment, words};
use super::text_grid::{NUMBERS, TextGrid, ZEROS};
use crate::app::files::lines::{Line, Lines, MAX_TITLES, Notice, is_separator};
use crate::app::io::{FileError, Source};
use crate::app::text::Lang;
use crate::engine::Size;
use crate::mines::MapPlan;

/// The header `0 0`, which ends a file of the Minesweeper programming kata.
const END_MARKER: Size = Size::new(0, 0);

pub(super) struct PlainReader {
    /// Whether an empty row of a spreadsheet is a row of zeros, and not a blank line.
    keeps_empty_rows: bool,
    has_headers: bool,
    pub is_batch: bool,
}

impl PlainReader {
    pub fn new(source: &Source) -> Self {
        let top =
            TextGrid { rows: clear_rows(Lines::head(source)).collect(), ..TextGrid::default() };
        let is_sheet = top.rows.iter().any(|row| row.line.text.contains([',', ';', '\t']));
        // A sheet that writes out both its zeros and its other numbers has no empty row of cells.
        let keeps_empty_rows = is_sheet && !(top.has_any(ZEROS) && top.has_any(NUMBERS));
        Self { keeps_empty_rows, has_headers: false, is_batch: false }
    }

    /// Reads the next grid, or returns an error for the first line that is not understood.
    pub fn next_grid<'a>(
        &mut self,
        lines: &mut Lines<'a>,
    ) -> Result<Option<TextGrid<'a>>, FileError> {
        let mut grid = TextGrid::default();
        let first_row = clear_rows(lines.clone()).find(|row| row.as_size().is_none());
        let mut width = first_row.map(|row| row.width());
        let mut below = lines.clone();
        loop {
            let Some((line, row)) = self.next_line(&mut below, width, &mut grid.notices) else {
                *lines = below;
                break;
            };
            let is_added = match (matrix_start(line.text), row) {
                (Some(start), _) => push_matrix_rows(line, start, &mut grid).map(|()| true)?,
                (None, Some(row)) => self.try_add_row(row, &below, &mut grid)?,
                (None, None) => self.try_add_words(line, &below, &mut grid)?,
            };
            if !is_added {
                break;
            }
            *lines = below.clone();
            width = grid.width().or(width);
            let end = line.text.trim_end_matches(is_separator);
            if end.ends_with("]]") || end.ends_with("}}") {
                break;
            }
        }
        if grid.size.is_none() && grid.rows.iter().all(Row::is_empty) {
            return grid.titles.first().map_or(Ok(None), |title| Err(title.error(Lang::not_a_row)));
        }
        Ok(Some(grid))
    }

    /// Adds a row or a header to `grid`, or returns `false` if it belongs to the next grid.
    fn try_add_row<'a>(
        &mut self,
        row: Row<'a>,
        below: &Lines,
        grid: &mut TextGrid<'a>,
    ) -> Result<bool, FileError> {
        match row.as_size().filter(|&size| self.is_header(&row, size, below, grid)) {
            Some(END_MARKER) => {}
            Some(_) if grid.width().is_some() => return Ok(false),
            Some(size) => {
                if is_ambiguous(size, self.next_row(&mut below.clone()).as_ref()) {
                    row.line.note(&mut grid.notices, Lang::read_as_the_size);
                }
                grid.size = Some((size, row.line));
                self.has_headers = true;
            }
            None if grid.is_full() && is_set_apart(row.line, grid) => return Ok(false),
            None if grid.rows.len() >= MapPlan::MAX_SIDE && is_set_apart(row.line, grid) => {
                self.is_batch = true;
                return Ok(false);
            }
            // In a spreadsheet, an empty row under a title is not yet part of the map.
            None if row.is_empty() && grid.rows.is_empty() && !grid.titles.is_empty() => {}
            None => grid.push(row)?,
        }
        Ok(true)
    }

    /// Skips a title of `grid`, or returns `false` if it is the title of the next grid.
    fn try_add_words<'a>(
        &self,
        line: Line<'a>,
        below: &Lines,
        grid: &mut TextGrid<'a>,
    ) -> Result<bool, FileError> {
        // The kata's output has `Field #1:` above each map.
        let is_field = line.text.starts_with("Field");
        if grid.rows.is_empty() {
            return if is_field { Ok(true) } else { grid.skip_title(line).map(|()| true) };
        }
        let may_be_title = is_field || grid.is_full() || is_set_apart(line, grid);
        if may_be_title && self.next_row(&mut below.clone()).is_some() {
            return Ok(false);
        }
        Err(line.error(Lang::not_a_row))
    }

    /// Returns the next line that is more than a comment, and its cells unless it is words.
    fn next_line<'a>(
        &self,
        lines: &mut Lines<'a>,
        width: Option<usize>,
        notices: &mut Vec<Notice>,
    ) -> Option<(Line<'a>, Option<Row<'a>>)> {
        let mut gap = 0;
        loop {
            let mut line = lines.next()?;
            line.gap = line.gap.max(gap);
            match classify(line, width, self.keeps_empty_rows, notices) {
                LineKind::Row(row) => return Some((line, Some(row))),
                LineKind::Words => return Some((line, None)),
                LineKind::Comment => gap = line.gap,
                LineKind::Blank => gap = line.gap + 1,
            }
        }
    }

    /// Returns the next line if it is a row of any width.
    fn next_row<'a>(&self, lines: &mut Lines<'a>) -> Option<Row<'a>> {
        self.next_line(lines, None, &mut Vec::new())?.1
    }

    /// Returns `true` if `row`, whose two numbers could mean `size`, is a header or the closing
    /// `0 0`. In a map that is two cells wide, it may be a row.
    fn is_header(&self, row: &Row, size: Size, below: &Lines, grid: &TextGrid) -> bool {
        let mut below = below.clone();
        let next = self.next_row(&mut below);
        let is_like_row = |other: &Row| other.width() == row.width() && other.is_spaced();
        let fits_next =
            size.rows > 0 && next.as_ref().is_some_and(|next| next.width() == size.cols);
        if grid.is_full() {
            true
        } else if size == END_MARKER {
            // It may close a file whose last map is missing some rows.
            let may_be_row = grid.width() == Some(row.width());
            self.has_headers && next.is_none() && !may_be_row
        } else if let Some(first) = grid.rows.first() {
            // It may begin the next map, or else be a short row of this one.
            fits_next && !is_like_row(first) && (grid.size.is_some() || row.line.gap > 0)
        } else if grid.size.is_some() {
            false
        } else if is_ambiguous(size, next.as_ref()) && !self.has_headers {
            // The header is true only if the file ends after two rows.
            let after_rows = self.next_row(&mut below).map(|_| self.next_row(&mut below));
            after_rows
                .is_some_and(|after| after.is_none_or(|row| row.as_size() == Some(END_MARKER)))
        } else {
            fits_next || next.map_or(self.has_headers, |next| !is_like_row(&next))
        }
    }
}

/// Returns `true` for `2 2` above two mines, the only header that could be the top row of its map.
fn is_ambiguous(size: Size, next: Option<&Row>) -> bool {
    let is_two_mines = |row: &Row| row.is_spaced() && row.cells.chars().all(|c| "Mm*".contains(c));
    size == Size::new(2, 2) && next.is_some_and(is_two_mines)
}

/// Returns those of the next few lines that are clearly rows.
fn clear_rows(lines: Lines<'_>) -> impl Iterator<Item = Row<'_>> {
    lines
        .take(MAX_TITLES)
        .map(|line| Row::new(Line { text: without_comment(line.text), ..line }))
        .filter(Row::is_clear)
}

/// Returns `true` if there are more blank lines above `line` than between the rows of `grid`.
fn is_set_apart(line: Line, grid: &TextGrid) -> bool {
    line.gap > 0 && line.gap > grid.spacing()
}

/// Returns where the rows begin, if `text` has several as Java's `Arrays.deepToString` prints them.
fn matrix_start(text: &str) -> Option<usize> {
    if !text.contains('[') && !text.contains('{') {
        return None;
    }
    let start = without_comment(text);
    start.find("[[").or(start.find("{{")).or(start.contains("], [").then_some(0))
}

/// Adds the rows of a line such as `map = [[M, 1], [1, 1]]`.
fn push_matrix_rows<'a>(
    line: Line<'a>,
    start: usize,
    grid: &mut TextGrid<'a>,
) -> Result<(), FileError> {
    for text in line.text[start..].split_inclusive([']', '}']) {
        if words(without_comment(text)).next().is_some() {
            grid.push(Row::new(Line { text, gap: 0, ..line }))?;
        }
    }
    Ok(())
}
