//! In Java: `Tablero`.

use crate::cell::Cell;
use crate::position::Position;

/// Java's `Casilla[][]`. A `Box<dyn Cell>` holds a cell of any type.
pub type Matrix = Vec<Vec<Box<dyn Cell>>>;

/// A matrix of cells.
pub trait Board {
    /// Returns the matrix. A trait has no fields, so this method stands for Java's `casillas`.
    fn cells(&self) -> &Matrix;

    /// Returns the text with which a cell is drawn.
    fn label(&self, position: Position) -> String;

    fn rows(&self) -> usize {
        self.cells().len()
    }

    fn cols(&self) -> usize {
        self.cells()[0].len()
    }

    fn cell(&self, position: Position) -> &dyn Cell {
        self.cells()[position.row][position.col].as_ref()
    }
}
