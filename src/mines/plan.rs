//! The size of a map and its number of mines.

use crate::engine::{Position, Size};

/// A size and a number of mines that make a playable map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapPlan {
    size: Size,
    mines: usize,
}

/// Why there can be no such map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapError {
    /// A side is not from 1 to [`MapPlan::MAX_SIDE`].
    Size(Size),
    /// This many mines leave no safe cell on a map of this size.
    TooManyMines(usize, Size),
    /// The number here is not the count of the mines around it, which is this.
    WrongNumber(Position, u8),
}

impl MapPlan {
    /// The most rows, and the most columns, that a map may have.
    pub const MAX_SIDE: usize = 1000;

    /// Checks that `mines` fit on a map of `size`, and leave a cell to open.
    pub fn new(size: Size, mines: usize) -> Result<Self, MapError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&size.rows) || !sides.contains(&size.cols) {
            Err(MapError::Size(size))
        } else if mines >= size.area() {
            Err(MapError::TooManyMines(mines, size))
        } else {
            Ok(Self { size, mines })
        }
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    /// The level that has this size and these mines, if one does.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.plan() == self)
    }
}

/// The three classic maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// 9×9, with 10 mines.
    Beginner,
    /// 16×16, with 40 mines.
    Intermediate,
    /// 16 rows by 30 columns, with 99 mines.
    Expert,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// Its size and mines.
    pub fn plan(self) -> MapPlan {
        let (rows, cols, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (16, 30, 99),
        };
        MapPlan { size: Size::new(rows, cols), mines }
    }
}
