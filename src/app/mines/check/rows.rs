//! A map or a grid as the protocol writes it: `M 1 O`, a row a line.

use crate::engine::{Board, Matrix, Position, Size};
use crate::mines::MineBoard;

pub(super) fn rows(size: Size, symbol: impl Fn(Position) -> char) -> Vec<String> {
    let cells = Matrix::from_fn(size, |at| symbol(at).to_string());
    cells.rows().map(|row| row.join(" ")).collect()
}

pub(super) fn map_rows(board: &MineBoard) -> Vec<String> {
    rows(board.size(), |at| board.cells()[at].symbol())
}

/// A student's line as we would write it. They may put `0` for `O`, and leave out the spaces.
pub(super) fn tidy(line: &str) -> String {
    let is_packed = line.chars().all(|symbol| "MXO012345678".contains(symbol));
    let cells: Vec<_> = if is_packed {
        line.split_inclusive(|_| true).collect()
    } else {
        line.split(' ').collect()
    };
    Vec::from_iter(cells.into_iter().map(|cell| if cell == "0" { "O" } else { cell })).join(" ")
}
