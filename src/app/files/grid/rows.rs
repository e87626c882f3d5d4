//! The rows of one map or position, while their cells are still just characters.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::discriminant;

use super::cells::{cells, fields, is_mostly_cells, width};
use crate::app::files::Problem;
use crate::app::files::lines::{EMPTY_CELL, Line};
use crate::app::files::notice::{Doubt, Remark};
use crate::app::files::report::Report;
use crate::engine::{Matrix, Position, Size};
use crate::mines::{MapError, MapPlan};

/// The most rows, or columns, that are stored: just enough to refuse a grid as too large.
pub(super) const MAX_ROWS: usize = MapPlan::MAX_SIDE + 1;

/// The placeholder for a cell that could not be read.
pub(in crate::app::files) const UNREAD: char = '\0';

/// The characters that write out a cell with no mine around it.
const ZEROS: &str = "Oo0.";

/// An owned copy of a line, together with its cells.
#[derive(Clone, Debug)]
pub(in crate::app::files) struct Row {
    number: u32,
    gap: u32,
    text: String,
    pub cells: Vec<char>,
}

impl Row {
    pub fn new(line: Line) -> Self {
        let Line { number, gap, text } = line;
        // A fast path for streams of positions, whose rows have no separators.
        let has_no_separators = text.len() < MAX_ROWS
            && text.bytes().filter(u8::is_ascii_alphanumeric).count() == text.len();
        let cells = if has_no_separators {
            text.bytes().map(char::from).collect()
        } else {
            cells(text).take(MAX_ROWS).collect()
        };
        Self { number, gap, text: text.to_owned(), cells }
    }

    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, gap: self.gap, text: &self.text }
    }

    fn first_field(&self) -> &str {
        fields(&self.text).next().unwrap_or_default()
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(|&c| c == EMPTY_CELL)
    }
}

/// The rows of one grid, from a file in any format.
#[derive(Clone, Debug, Default)]
pub(in crate::app::files) struct TextGrid {
    /// At most [`MAX_ROWS`] rows.
    pub rows: Vec<Row>,
    /// The number of rows, including any that were not stored.
    pub height: usize,
    /// The size that the file states, and the line that states it.
    pub size: Option<(Size, Row)>,
    /// The number of mines that the file states, and the line that states it.
    pub mines: Option<(usize, Row)>,
    pub origin: Origin,
    pub report: Report,
}

/// What this program was showing when it printed a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app::files) enum Origin {
    /// The grid does not come from a game of this program.
    #[default]
    Other,
    Game,
    /// The same position again, with a hint or the odds on it.
    Advice,
    LostGame,
}

impl TextGrid {
    pub fn push(&mut self, line: Line) {
        self.height += 1;
        if self.rows.len() < MAX_ROWS {
            self.rows.push(Row::new(line));
        }
    }

    /// Returns `true` if the grid has a header or a row.
    pub fn has_begun(&self) -> bool {
        self.height > 0 || self.size.is_some()
    }

    /// Returns `true` if the grid has a header, and all the rows that the header states.
    pub fn is_full(&self) -> bool {
        self.size.as_ref().is_some_and(|(size, _)| self.height >= size.rows)
    }

    /// Returns `true` if some cell is one of `symbols`.
    pub fn has_any(&self, symbols: &str) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).any(|&c| symbols.contains(c))
    }

    pub fn replace_cells(&mut self, replacement: impl Fn(char) -> char) {
        for row in &mut self.rows {
            for cell in &mut row.cells {
                *cell = replacement(*cell);
            }
        }
    }

    /// Returns the fewest blank lines between two rows, which is 1 in a double-spaced file.
    pub fn spacing(&self) -> u32 {
        self.rows.iter().skip(1).map(|row| row.gap).min().unwrap_or(0)
    }

    /// Splits the grid wherever it has more blank lines than usual. A grid with a header stays whole.
    pub fn blocks(&self) -> Vec<Self> {
        let spacing = if self.size.is_some() { u32::MAX } else { self.spacing() };
        let block =
            |rows: &[Row]| Self { rows: rows.into(), height: rows.len(), ..Self::default() };
        self.rows.chunk_by(|_, next| next.gap <= spacing).map(block).collect()
    }

    /// Returns the cells as a matrix, or `None` if no map can have this size.
    ///
    /// The callback `check_cell` returns the problem with a cell, if there is one. Invalid cells and
    /// rows of the wrong width are reported, and become [`UNREAD`].
    pub fn read_cells(
        &mut self,
        check_cell: impl Fn(Position, char) -> Option<Problem>,
    ) -> Option<Matrix<char>> {
        self.remove_numbering();
        self.resolve_empty_cells();
        let size = self.checked_size()?;
        let mut matrix = Matrix::filled(size, UNREAD);
        let mut reported = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let found = row.cells.len();
            let mut all_cells_are_valid = true;
            for (col, &c) in row.cells.iter().enumerate() {
                let at = Position::new(index, col);
                let Some(problem) = check_cell(at, c) else {
                    if found == size.cols {
                        matrix[at] = c;
                    }
                    continue;
                };
                all_cells_are_valid = false;
                // Report each kind of problem once, and each unknown symbol once.
                let is_typo = matches!(problem, Problem::NotACell(..) | Problem::NotATile(..));
                let key = (discriminant(&problem), is_typo.then_some(c));
                if !reported.contains(&key) && reported.len() < MapPlan::MAX_SIDE {
                    reported.push(key);
                    self.report.add_problem(row.line(), problem);
                }
            }
            if all_cells_are_valid && found != size.cols {
                let ragged = Problem::Ragged { row: index, found, expected: size.cols };
                self.report.add_problem(row.line(), ragged);
            }
        }
        Some(matrix)
    }

    /// Returns the size of the rows, and reports it if it is impossible or is not the stated size.
    fn checked_size(&mut self) -> Option<Size> {
        let cols = match &self.size {
            Some((size, _)) if self.rows.iter().any(|row| row.cells.len() == size.cols) => {
                size.cols
            }
            _ => self.usual_width(),
        };
        let found = Size::new(self.height, cols);
        let (stated, line) = match &self.size {
            Some((stated, header)) => (*stated, header.line()),
            None => (found, self.rows.first()?.line()),
        };
        if MapPlan::new(stated, 0).is_err() {
            self.report.add_problem(line, Problem::Map(MapError::Size(stated)));
            return None;
        }
        if found != stated {
            self.report.add_problem(line, Problem::WrongSize { stated, found });
        }
        MapPlan::new(found, 0).ok().map(MapPlan::size)
    }

    /// Returns the width that most rows have. In a tie, the width that appears first wins.
    fn usual_width(&self) -> usize {
        let mut votes = BTreeMap::new();
        for (index, row) in self.rows.iter().enumerate() {
            let was_cut = row.cells.len() > MapPlan::MAX_SIDE && self.origin == Origin::Other;
            let width = if was_cut { width(&row.text) } else { row.cells.len() };
            let (count, _) = votes.entry(width).or_insert((0, Reverse(index)));
            if is_mostly_cells(&row.text) {
                *count += 1;
            }
        }
        votes.into_iter().max_by_key(|&(_, vote)| vote).map_or(0, |(width, _)| width)
    }

    /// Removes a top row or a left column of numbers that count up.
    fn remove_numbering(&mut self) {
        let Some(top) = self.rows.first() else { return };
        if self.size.is_some() || self.origin != Origin::Other {
            return;
        }
        let has_column_numbers = self.height > 1 && counts_up(fields(&top.text));
        let body = if has_column_numbers { &self.rows[1..] } else { &self.rows[..] };
        let has_row_numbers = counts_up(body.iter().map(Row::first_field));
        if has_column_numbers || has_row_numbers {
            self.report.add_doubt(top.line(), Doubt::Numbering);
        }
        if has_column_numbers {
            self.rows.remove(0);
            self.height -= 1;
        }
        if has_row_numbers {
            for row in &mut self.rows {
                let (_, after_number) = row.text.split_once(row.first_field()).unwrap_or_default();
                row.cells = cells(after_number).collect();
            }
        }
    }

    /// Turns the empty cells of a spreadsheet into zeros, after removing those that are margins.
    fn resolve_empty_cells(&mut self) {
        if !self.rows.iter().any(|row| row.text.contains(EMPTY_CELL)) {
            return;
        }
        let cols = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_used =
            |col| self.rows.iter().any(|row| row.cells.get(col).is_some_and(|&c| c != EMPTY_CELL));
        let used_columns: Vec<bool> = (0..cols).map(is_used).collect();

        // A sheet that writes out its zeros has no other use for empty columns or empty edge rows.
        let is_doubtful = if self.has_any(ZEROS) || self.has_trailing_separators() {
            let height_before = self.height;
            self.remove_margins(&used_columns);
            let has_column_gap = used_columns.windows(2).any(|pair| pair == [false, true]);
            has_column_gap
                || self.height < height_before
                || self.has_any(&EMPTY_CELL.to_string())
                || !self.has_any(ZEROS)
        } else {
            used_columns.contains(&false) || self.rows.iter().any(Row::is_empty)
        };
        if is_doubtful {
            self.report.add_remark(Remark::EmptyCells(Size::new(self.height, self.usual_width())));
        }
        self.replace_cells(|c| if c == EMPTY_CELL { 'O' } else { c });
    }

    /// Returns `true` if the empty cells only come from a separator at the end of each row: they
    /// are all last in their rows, and one follows a cell that a zero could not be next to.
    fn has_trailing_separators(&self) -> bool {
        let has_inner_empty_cell =
            |row: &Row| row.cells.iter().rev().skip(1).any(|&c| c == EMPTY_CELL);
        let rules_out_zero =
            |row: &Row| matches!(row.cells[..], [.., c, EMPTY_CELL] if !c.is_ascii_digit());
        !self.rows.iter().any(has_inner_empty_cell) && self.rows.iter().any(rules_out_zero)
    }

    /// Removes the empty rows at the top and the bottom, and every column that is not used.
    fn remove_margins(&mut self, used_columns: &[bool]) {
        let top = self.rows.iter().take_while(|row| row.is_empty()).count();
        let bottom = self.rows.iter().rev().take_while(|row| row.is_empty()).count();
        self.rows.drain(..top);
        self.rows.truncate(self.rows.len() - bottom);
        self.height -= top + bottom;
        for row in &mut self.rows {
            let mut is_used = used_columns.iter();
            row.cells.retain(|_| is_used.next() == Some(&true));
        }
    }
}

/// Returns `true` if there are three or more fields, and they count up from 0 or from 1. No three
/// cells on the edge of a map can show such numbers.
fn counts_up<'a>(fields: impl Iterator<Item = &'a str> + Clone) -> bool {
    let counts_from = |first: usize| {
        fields.clone().zip(first..).all(|(field, number)| field.parse() == Ok(number))
    };
    fields.clone().count() >= 3 && (counts_from(0) || counts_from(1))
}
