//! Square numbers, and where each lies on the grid.

use std::fmt;

use crate::engine::{Position, Size};

/// A square's number. The first on the grid is 1, and 0 means "not on the board yet".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub u16);

impl Square {
    /// The highest square that a board may have.
    pub const MAX: Self = Self(1024);

    /// Where this square lies on a grid `side` squares wide and high, if it is on it.
    ///
    /// Square 1 is bottom left, and the rows run in alternate directions.
    pub fn position(self, side: usize) -> Option<Position> {
        Size::new(side, side).zigzag().nth(usize::from(self.0).checked_sub(1)?)
    }

    /// The square at `at` on a grid `side` squares wide and high: the inverse of [`Self::position`].
    pub fn at(at: Position, side: usize) -> Option<Self> {
        let mut squares = (1..=u16::MAX).map(Self).zip(Size::new(side, side).zigzag());
        squares.find(|&(_, place)| place == at).map(|(square, _)| square)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
