//! The rows of one map or position, from a file of any form, before their cells mean anything.

use std::collections::BTreeMap;
use std::mem::discriminant;

use super::cells::{cells, fields, is_mostly_cells, width};
use crate::engine::{Matrix, Position, Size};
use crate::files::lines::{EMPTY_CELL, Line};
use crate::files::report::{Doubt, Problem, Remark, Report};
use crate::mines::{MapError, MapPlan};

/// Enough rows, or columns, for a grid to be refused as too large.
pub(super) const MOST_ROWS: usize = MapPlan::MAX_SIDE + 1;

/// Takes the place of a cell that could not be read.
pub(in crate::files) const UNREAD: char = '\0';

#[derive(Clone, Debug)]
pub(in crate::files) struct Row {
    number: u32,
    pub gap: u32,
    text: String,
    pub cells: Vec<char>,
}

impl Row {
    pub fn new(line: Line) -> Self {
        let Line { number, gap, text } = line;
        // Most rows are as a program wrote them, and need no closer look.
        let is_bare = text.len() < MOST_ROWS
            && text.bytes().filter(u8::is_ascii_alphanumeric).count() == text.len();
        let cells = if is_bare {
            text.bytes().map(char::from).collect()
        } else {
            cells(text).take(MOST_ROWS).collect()
        };
        Self { number, gap, text: text.to_owned(), cells }
    }

    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, gap: self.gap, text: &self.text }
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::files) struct Grid {
    /// They stop just past the limit, while `height` goes on counting.
    pub rows: Vec<Row>,
    pub height: usize,
    /// The size that the file states, and where.
    pub size: Option<(Size, Row)>,
    /// The number of mines that the file states, and where.
    pub mines: Option<(usize, Row)>,
    pub shown: Shown,
    pub report: Report,
}

/// What the program was showing, in a grid that it printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::files) enum Shown {
    /// The grid is not the program's.
    #[default]
    Nothing,
    Board,
    /// The same position again, with a hint or the odds on it.
    Advice,
    Loss,
}

impl Grid {
    pub fn push(&mut self, line: Line) {
        self.height += 1;
        if self.rows.len() < MOST_ROWS {
            self.rows.push(Row::new(line));
        }
    }

    pub fn has(&self, symbols: &str) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).any(|&c| symbols.contains(c))
    }

    pub fn replace(&mut self, change: impl Fn(char) -> char) {
        self.rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|c| *c = change(*c));
    }

    /// The fewest blank lines between two rows. In a double-spaced file only more mean anything.
    pub fn spacing(&self) -> u32 {
        self.rows.iter().skip(1).map(|row| row.gap).min().unwrap_or(0)
    }

    /// The grids that it would be, if its blank lines parted one from the next.
    pub fn blocks(&self) -> Vec<Self> {
        let spacing = if self.size.is_some() { u32::MAX } else { self.spacing() };
        let block =
            |rows: &[Row]| Self { rows: rows.into(), height: rows.len(), ..Self::default() };
        self.rows.chunk_by(|_, next| next.gap <= spacing).map(block).collect()
    }

    /// The cells as a rectangle, unless its size is impossible. Where `fault` finds one in a cell,
    /// or a row has the wrong width, that is reported and the cells are [`UNREAD`].
    pub fn cells(
        &mut self,
        fault: impl Fn(Position, char) -> Option<Problem>,
    ) -> Option<Matrix<char>> {
        self.drop_numbering();
        self.drop_margins();
        let size = self.checked_size()?;
        let mut matrix = Matrix::filled(size, UNREAD);
        let mut told = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let (found, mut is_sound) = (row.cells.len(), true);
            for (col, &c) in row.cells.iter().enumerate() {
                let at = Position::new(index, col);
                match fault(at, c) {
                    None if found == size.cols => matrix[at] = c,
                    None => {}
                    // A symbol that is not known is one cause, however many cells have it.
                    Some(problem) => {
                        let is_typo =
                            matches!(problem, Problem::NotACell(..) | Problem::NotATile(..));
                        let cause = (discriminant(&problem), is_typo.then_some(c));
                        if !told.contains(&cause) && told.len() < MapPlan::MAX_SIDE {
                            told.push(cause);
                            self.report.blame(row.line(), problem);
                        }
                        is_sound = false;
                    }
                }
            }
            if is_sound && found != size.cols {
                let ragged = Problem::Ragged { row: index, found, expected: size.cols };
                self.report.blame(row.line(), ragged);
            }
        }
        Some(matrix)
    }

    fn checked_size(&mut self) -> Option<Size> {
        let stated = self.size.as_ref().map(|(size, _)| size.cols);
        let some_row_fits = |&cols: &usize| self.rows.iter().any(|row| row.cells.len() == cols);
        let cols = stated.filter(some_row_fits).unwrap_or_else(|| self.usual_width());
        let found = Size::new(self.height, cols);
        let (stated, place) = match &self.size {
            Some((stated, header)) => (*stated, header),
            None => (found, self.rows.first()?),
        };
        if MapPlan::new(stated, 0).is_err() {
            self.report.blame(place.line(), Problem::Map(MapError::Size(stated)));
            return None;
        } else if found != stated {
            self.report.blame(place.line(), Problem::WrongSize { stated, found });
        }
        MapPlan::new(found, 0).ok().map(MapPlan::size)
    }

    /// The width that most rows have. In a tie, the earlier one's.
    fn usual_width(&self) -> usize {
        let mut votes = BTreeMap::new();
        for (from_last, row) in self.rows.iter().rev().enumerate() {
            let is_cut = row.cells.len() > MapPlan::MAX_SIDE && self.shown == Shown::Nothing;
            let width = if is_cut { width(&row.text) } else { row.cells.len() };
            let (count, earliest) = votes.entry(width).or_insert((0, 0));
            *count += usize::from(is_mostly_cells(&row.text));
            *earliest = from_last;
        }
        votes.into_iter().max_by_key(|&(_, vote)| vote).map_or(0, |(width, _)| width)
    }

    /// Drops a top row or a left column that counts up. No three cells on an edge can show that.
    fn drop_numbering(&mut self) {
        fn counts_up<'a>(fields: impl Iterator<Item = &'a str> + Clone) -> bool {
            let from = |first: usize| fields.clone().zip(first..).all(|(f, n)| f.parse() == Ok(n));
            fields.clone().nth(2).is_some() && (from(0) || from(1))
        }
        let Some(top) = self.rows.first() else { return };
        if self.size.is_some() || self.shown != Shown::Nothing {
            return;
        }
        let has_top = self.height > 1 && counts_up(fields(&top.text));
        let below = &self.rows[usize::from(has_top)..];
        let numbers = below.iter().map(|row| fields(&row.text).next().unwrap_or_default());
        let has_left = counts_up(numbers);
        if has_top || has_left {
            self.report.doubt(top.line(), Doubt::Numbering);
        }
        if has_top {
            self.rows.remove(0);
            self.height -= 1;
        }
        for row in self.rows.iter_mut().filter(|_| has_left) {
            let number = fields(&row.text).next().unwrap_or_default();
            let after = row.text.split_once(number).unwrap_or_default().1;
            row.cells = cells(after).collect();
        }
    }

    /// An empty cell of a spreadsheet is a zero. But a sheet that writes its zeros out has no other
    /// use for a whole empty column, or for empty rows at its edges.
    fn drop_margins(&mut self) {
        if !self.rows.iter().any(|row| row.text.contains(EMPTY_CELL)) {
            return;
        }
        let is_empty = |row: &Row| row.cells.iter().all(|&c| c == EMPTY_CELL);
        let cols = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_used =
            |col| self.rows.iter().any(|row| row.cells.get(col).is_some_and(|&c| c != EMPTY_CELL));
        let used: Vec<bool> = (0..cols).map(is_used).collect();
        let mut is_doubtful = used.contains(&false) || self.rows.iter().any(is_empty);
        // Where a separator merely ends each row, a zero could not be next to every last cell.
        let only_ends = |row: &Row| !row.cells.iter().rev().skip(1).any(|&c| c == EMPTY_CELL);
        let rules_out_zero =
            |row: &Row| matches!(row.cells[..], [.., c, EMPTY_CELL] if !c.is_ascii_digit());
        if self.has("Oo0.")
            || self.rows.iter().all(only_ends) && self.rows.iter().any(rules_out_zero)
        {
            let top = self.rows.iter().take_while(|row| is_empty(row)).count();
            let bottom = self.rows.iter().rev().take_while(|row| is_empty(row)).count();
            self.rows.drain(..top);
            self.rows.truncate(self.rows.len() - bottom);
            self.height -= top + bottom;
            for row in &mut self.rows {
                let mut used = used.iter();
                row.cells.retain(|_| used.next() == Some(&true));
            }
            let has_gap = !used.is_sorted_by(|left, right| left >= right);
            is_doubtful = has_gap
                || top + bottom > 0
                || self.has(&EMPTY_CELL.to_string())
                || !self.has("Oo0.");
        }
        if is_doubtful {
            self.report.remark(Remark::EmptyCells(Size::new(self.height, self.usual_width())));
        }
        self.replace(|c| if c == EMPTY_CELL { 'O' } else { c });
    }
}
