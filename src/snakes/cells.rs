//! The three cells of the exercise: a plain square, a snake and a ladder.

use super::{JumpKind, Square, Turn};
use crate::engine::{Cell, CellKind, Happens};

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
    /// The token stays, and its player rolls again. Only custom cells return this.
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

    fn kind(&self) -> CellKind {
        CellKind::BuiltIn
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

    fn kind(&self) -> CellKind {
        CellKind::BuiltIn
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

    fn kind(&self) -> CellKind {
        CellKind::BuiltIn
    }
}

impl Happens for Landing {
    type Scene<'a> = Turn<'a>;

    fn happen(self, turn: &mut Turn) {
        match self {
            Self::Rest => {}
            Self::Slide(tail) => turn.follow_jump(JumpKind::Snake, tail),
            Self::Climb(top) => turn.follow_jump(JumpKind::Ladder, top),
            Self::RollAgain => turn.roll_again(),
        }
    }

    fn built_in_symbol(&self) -> Option<char> {
        match *self {
            Self::Rest => Some(PlainSquare.symbol()),
            Self::Slide(tail) => Some(SnakeHead { tail }.symbol()),
            Self::Climb(top) => Some(LadderStart { top }.symbol()),
            Self::RollAgain => None,
        }
    }
}
