//! The three cells of the exercise: a plain square, a snake and a ladder.

use super::Square;
use crate::engine::Cell;

/// The effect of landing on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landing {
    /// The token stays on the square.
    Rest,
    /// The token goes down to this square.
    Slide(Square),
    /// The token goes up to this square.
    Climb(Square),
    /// The token stays, and its player rolls again. The exercise has no such cell.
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
    /// The square where the snake ends.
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

/// The bottom of a ladder, drawn `#`.
///
/// In Java: `Escalera`.
#[derive(Clone, Copy, Debug)]
pub struct LadderStart {
    /// The square where the ladder ends.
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
