//! What can sit on a square.

use super::Square;
use crate::engine::Cell;

/// What a cell does to the token that lands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landing {
    /// The token stays.
    Rest,
    /// The token goes down to this square.
    Slide(Square),
    /// The token goes up to this square.
    Climb(Square),
    /// The token stays, and its player rolls again.
    RollAgain,
}

/// A square with nothing on it.
///
/// In Java: `Vacia`.
#[derive(Clone, Copy, Debug)]
pub struct PlainSquare;

impl Cell for PlainSquare {
    type Effect = Landing;

    fn activate(&self) -> Landing {
        Landing::Rest
    }

    fn symbol(&self) -> char {
        ' '
    }
}

/// The head of a snake, drawn `$`.
///
/// In Java: `Serpiente`.
#[derive(Clone, Copy, Debug)]
pub struct SnakeHead {
    /// Where the snake ends.
    pub tail: Square,
}

impl Cell for SnakeHead {
    type Effect = Landing;

    fn activate(&self) -> Landing {
        Landing::Slide(self.tail)
    }

    fn symbol(&self) -> char {
        '$'
    }
}

/// The foot of a ladder, drawn `#`.
///
/// In Java: `Escalera`.
#[derive(Clone, Copy, Debug)]
pub struct LadderStart {
    /// Where the ladder ends.
    pub top: Square,
}

impl Cell for LadderStart {
    type Effect = Landing;

    fn activate(&self) -> Landing {
        Landing::Climb(self.top)
    }

    fn symbol(&self) -> char {
        '#'
    }
}
