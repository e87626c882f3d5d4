//! In Java: `Posicion`.

use std::fmt;

use crate::console;

/// A row and a column. They are counted from 0 here, but the player counts them from 1.
///
/// `derive` writes Java's `equals` and `hashCode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub row: usize,
    pub col: usize,
}

impl Position {
    pub fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Parses a text such as `[03:09]`. Returns `None` if it is no cell of a map of this size.
    pub fn parse(text: &str, rows: usize, cols: usize) -> Option<Self> {
        let numbers = console::numbers(text);
        if numbers.len() != 2 {
            return None;
        }
        let row = numbers[0];
        let col = numbers[1];
        if row < 1 || row > rows || col < 1 || col > cols {
            return None;
        }
        Some(Self::new(row - 1, col - 1))
    }

    /// Returns the cells around this one in a map of this size, including diagonals.
    pub fn neighbours(self, rows: usize, cols: usize) -> Vec<Self> {
        let mut neighbours = Vec::new();
        // A `usize` cannot be negative, so `saturating_sub` stops at 0.
        for r in self.row.saturating_sub(1)..=self.row + 1 {
            for c in self.col.saturating_sub(1)..=self.col + 1 {
                let other = Self::new(r, c);
                if r < rows && c < cols && other != self {
                    neighbours.push(other);
                }
            }
        }
        neighbours
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{:02}:{:02}]", self.row + 1, self.col + 1)
    }
}
