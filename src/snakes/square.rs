//! Square numbers, and where each lies on the grid.

use std::fmt;

use crate::engine::Position;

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
        let index = usize::from(self.0).checked_sub(1)?;
        let floor = index.checked_div(side).filter(|&floor| floor < side)?;
        Some(Position::new(side - 1 - floor, zigzag(floor, index % side, side)))
    }

    /// The square at `at` on a grid `side` squares wide and high: the inverse of [`Self::position`].
    pub fn at(at: Position, side: usize) -> Option<Self> {
        if at.row >= side || at.col >= side {
            return None;
        }
        let floor = side - 1 - at.row;
        let number = floor.checked_mul(side)?.checked_add(zigzag(floor, at.col, side) + 1)?;
        number.try_into().ok().map(Self)
    }
}

/// Rows, counted here as floors from the bottom, run rightwards and leftwards in turn.
fn zigzag(floor: usize, along: usize, side: usize) -> usize {
    if floor.is_multiple_of(2) { along } else { side - 1 - along }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
