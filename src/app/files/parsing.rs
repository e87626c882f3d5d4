//! The short pieces of text that files, records and menus have in common.
//!
//! | Piece | Example |
//! |---|---|
//! | A position: its row and its column, counted from 1 | `3:9` |
//! | A size: rows by columns | `5x6` |
//! | A layout: rows in which `*` is a mine and `.` is a safe cell | `*..` |

use crate::engine::{Board, Matrix, Position, Size};
use crate::mines::MineBoard;

/// Parses a row and a column that are counted from 1.
pub(crate) fn parse_row_and_col(row: &str, col: &str) -> Option<Position> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    Some(Position::new(index(row)?, index(col)?))
}

/// Formats a position as files store it, such as `3:9`.
pub(crate) fn write_position(at: Position) -> String {
    format!("{}:{}", at.row + 1, at.col + 1)
}

/// Parses a size in rows and columns, such as `5x6`.
pub(crate) fn parse_size(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once(['x', 'X', '×', '*'])?;
    Some(Size::new(rows.trim().parse().ok()?, cols.trim().parse().ok()?))
}

/// Parses rows such as `*..` into a matrix that is `true` at each mine.
///
/// The error is the index of the first invalid row.
pub(crate) fn parse_layout(rows: &[&str]) -> Result<Matrix<bool>, usize> {
    let cols = rows.first().map_or(0, |row| row.len());
    let is_invalid = |row: &&str| row.len() != cols || row.contains(|c| c != '*' && c != '.');
    if let Some(index) = rows.iter().position(is_invalid) {
        return Err(index);
    }
    Ok(Matrix::from_fn(Size::new(rows.len(), cols), |at| rows[at.row].as_bytes()[at.col] == b'*'))
}

/// Returns the rows that [`parse_layout`] reads.
pub(crate) fn layout_rows(board: &MineBoard) -> Vec<String> {
    let symbols = Matrix::from_fn(board.size(), |at| if board.explodes(at) { '*' } else { '.' });
    symbols.rows().map(String::from_iter).collect()
}
