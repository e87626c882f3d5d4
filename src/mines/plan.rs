//! The size of a map and its number of mines.

use std::error::Error;
use std::fmt;

use crate::engine::{Position, Size};

/// The size of a map and its number of mines. The constructor checks that such a map can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapPlan {
    size: Size,
    mines: usize,
}

impl MapPlan {
    /// The maximum number of rows, and of columns.
    pub const MAX_SIDE: usize = 1000;

    /// Creates a plan. Returns an error if the size is not allowed, or if no cell would be safe.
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

    /// Returns the number of rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// Returns the number of mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    /// Returns the level with this size and this number of mines, or `None` if there is none.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.plan() == self)
    }
}

/// The three classic levels.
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

    /// Returns the level's size and number of mines.
    pub fn plan(self) -> MapPlan {
        let (rows, cols, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (16, 30, 99),
        };
        MapPlan { size: Size::new(rows, cols), mines }
    }
}

/// The reason why a map is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapError {
    /// The number of rows or of columns is not from 1 to [`MapPlan::MAX_SIDE`].
    Size(Size),
    /// This number of mines leaves no safe cell on a map of this size.
    TooManyMines(usize, Size),
    /// The number at this position is wrong. The second value is the right number.
    WrongNumber(Position, u8),
    /// A custom cell was put at this position, which is outside the map.
    Outside(Position),
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size(Size { rows, cols }) => {
                let max = MapPlan::MAX_SIDE;
                write!(f, "there can be no {rows}×{cols} map: rows and columns run from 1 to {max}")
            }
            Self::TooManyMines(mines, size) => {
                let Size { rows, cols } = size;
                let max = count_mines(size.area().saturating_sub(1));
                write!(f, "a {rows}×{cols} map holds at most {max}, not {mines}: ")?;
                write!(f, "one cell must be safe")
            }
            Self::WrongNumber(at, actual) => {
                let actual = count_mines(usize::from(actual));
                write!(f, "the number at row {}, column {} ", at.row + 1, at.col + 1)?;
                write!(f, "disagrees with the map: it has {actual} around it")
            }
            Self::Outside(at) => write!(f, "{at} is off the map"),
        }
    }
}

impl Error for MapError {}

/// Returns `1 mine` or `3 mines`.
fn count_mines(mines: usize) -> String {
    if mines == 1 { "1 mine".to_string() } else { format!("{mines} mines") }
}
