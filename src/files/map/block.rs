//! The rows of one map, checked cell by cell.

use super::rows::{cells, is_covered, is_mine, is_mostly_cells, is_safe, width};
use crate::engine::{Matrix, Position, Size};
use crate::files::lines::Line;
use crate::files::report::{Problem, Report};
use crate::mines::{MapError, MapPlan};

/// A rectangle of cells, each of them a mine or safe.
pub(super) struct Block {
    cells: Matrix<char>,
}

impl Block {
    /// Reads `rows`, which should each be `cols` wide, and reports all that is wrong with them.
    pub fn read(rows: &[Line], cols: usize, report: &mut Report) -> Option<Self> {
        let first = *rows.first()?;
        let size = Size::new(rows.len(), cols);
        if let Err(error) = MapPlan::new(size, 0) {
            report.blame(first, Problem::Map(error));
            return None;
        }
        let faults_before = report.faults();
        let block = Self::from_rows(rows, size, report);
        block.check_numbers(rows, report);
        if let Err(error) = MapPlan::new(size, block.mines()) {
            report.blame(first, Problem::Map(error));
        }
        (report.faults() == faults_before).then_some(block)
    }

    /// Leaves [`UNKNOWN`] wherever it finds a fault.
    fn from_rows(rows: &[Line], size: Size, report: &mut Report) -> Self {
        let mut matrix = Matrix::filled(size, UNKNOWN);
        let mut in_progress = false;
        for (row, &line) in rows.iter().enumerate() {
            let found = width(line.text);
            if found != size.cols {
                let ragged = Problem::Ragged { row, found, expected: size.cols };
                let problem = if is_mostly_cells(line.text) { ragged } else { Problem::NotARow };
                report.blame(line, problem);
                continue;
            }
            for (col, c) in cells(line.text).enumerate() {
                let at = Position::new(row, col);
                if is_mine(c) || is_safe(c) {
                    matrix[at] = c;
                } else if !is_covered(c) {
                    report.blame(line, Problem::NotACell(at, c));
                } else if !std::mem::replace(&mut in_progress, true) {
                    report.blame(line, Problem::InProgress(at, c));
                }
            }
        }
        Self { cells: matrix }
    }

    fn check_numbers(&self, rows: &[Line], report: &mut Report) {
        let size = self.cells.size();
        for at in size.positions() {
            if let Some(shown @ 1..) = self.cells[at].to_digit(10)
                && let actual = self.mines_around(at)
                && shown != u32::from(actual)
                && size.neighbours(at).all(|near| self.cells[near] != UNKNOWN)
            {
                report.blame(rows[at.row], Problem::Map(MapError::WrongNumber(at, actual)));
            }
        }
    }

    fn mines_around(&self, at: Position) -> u8 {
        self.cells.size().neighbours(at).map(|near| u8::from(is_mine(self.cells[near]))).sum()
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn mines(&self) -> usize {
        self.cells.items().iter().filter(|&&c| is_mine(c)).count()
    }

    /// Whether every cell next to a mine shows its number, as in a map that a program wrote.
    pub fn shows_every_number(&self) -> bool {
        let is_blank = |at: &Position| matches!(self.cells[*at], 'O' | 'o' | '0' | '.');
        self.size().positions().filter(is_blank).all(|at| self.mines_around(at) == 0)
    }

    pub fn is_mine(&self) -> Matrix<bool> {
        Matrix::from_fn(self.size(), |at| is_mine(self.cells[at]))
    }
}

/// A cell that could not be read. The numbers around it are given the benefit of the doubt.
const UNKNOWN: char = '?';
