//! In Java: `Vacia`.

use crate::cell::Cell;

/// A square on which nothing happens.
pub struct PlainSquare;

impl Cell for PlainSquare {
    fn activate(&self, square: usize) -> usize {
        square
    }

    fn symbol(&self) -> char {
        ' '
    }

    fn announce(&self) {}
}
