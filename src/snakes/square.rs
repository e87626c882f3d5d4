//! The number of a square, and its position on the grid.

use std::fmt;

use crate::engine::{Position, Size};

/// The number of a square. The first square is 1, and 0 means "not on the board yet".
///
/// It wraps a `u16`, so that the compiler never confuses a square with another number. `square.0`
/// is the number inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub u16);

impl Square {
    /// The highest square that a board may have.
    pub const MAX: Self = Self(1024);

    /// Returns the position of this square on a `side`×`side` grid, or `None` if it is not on it.
    ///
    /// Square 1 is at the bottom left, and the rows go in alternate directions.
    pub fn position(self, side: usize) -> Option<Position> {
        Size::new(side, side).zigzag().nth(self.index()?)
    }

    /// Returns the square at `at` on a `side`×`side` grid. This is the inverse of [`Self::position`].
    pub fn at(at: Position, side: usize) -> Option<Self> {
        let positions = Size::new(side, side).zigzag();
        for (number, position) in (1..=u16::MAX).zip(positions) {
            if position == at {
                return Some(Self(number));
            }
        }
        None
    }

    /// Returns the index of this square in a list that starts with square 1. Square 0 has none.
    pub(super) fn index(self) -> Option<usize> {
        usize::from(self.0).checked_sub(1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
