//! In Java: `Posicion`.

use std::fmt;

pub const SIDE: usize = 8;

/// A row and a column, counted from 0, with row 0 on top.
#[derive(Clone, Copy)]
pub struct Position {
    pub row: usize,
    pub col: usize,
}

impl Position {
    pub fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Returns the number of a square. Square 1 is at the bottom left, and the rows zigzag.
    pub fn square_at(row: usize, col: usize) -> usize {
        let below = (SIDE - 1 - row) * SIDE;
        if row % 2 == 1 { below + col + 1 } else { below + SIDE - col }
    }

    /// Returns the position of the square that has this number.
    pub fn of(square: usize) -> Self {
        let row = SIDE - 1 - (square - 1) / SIDE;
        let steps = (square - 1) % SIDE;
        Self::new(row, if row % 2 == 1 { steps } else { SIDE - 1 - steps })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{},{}>", self.row, self.col)
    }
}
