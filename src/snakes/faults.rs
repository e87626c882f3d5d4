//! The errors of an invalid board, and their messages.

use std::error::Error;
use std::fmt;

use super::{Jump, JumpKind, Square};

/// One thing that is wrong with a board. A "jump" is a snake or a ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardFault {
    /// The final square is greater than [`Square::MAX`]. The value is the final square.
    TooManySquares(Square),
    /// The start square (the first value) is not below the final square (the second value).
    StartNotBelowGoal(Square, Square),
    /// A snake does not go down, or a ladder does not go up.
    WrongWay(Jump),
    /// A jump starts on the start square.
    FromStart(Jump),
    /// A jump starts on the final square.
    FromGoal(Jump),
    /// One end of a jump is below the start square or past the final square.
    Outside(Jump),
    /// Two jumps start on the same square.
    SameSquare(Jump, Jump),
    /// These jumps form a loop: each one ends where the next one starts.
    Loop(Vec<Jump>),
    /// A cell was put on this square, which is not between the start and the final square.
    CellOutside(Square),
    /// With the chosen rules, a token can reach these squares and then never finish.
    Trap(Vec<Square>),
    /// The custom cell on this square is part of a chain of cells that never ends.
    Endless(Square),
    /// The path is too short for the squares, repeats a position, or leaves the grid.
    BadPath,
}

/// Everything that is wrong with a board, so that the user can correct it all at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFaults(pub Vec<BoardFault>);

impl fmt::Display for BoardFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManySquares(goal) => {
                write!(f, "the goal is square {goal}, and the limit is {} squares", Square::MAX)
            }
            Self::StartNotBelowGoal(start, goal) => {
                write!(f, "the start ({start}) must be below the goal ({goal})")
            }
            Self::WrongWay(jump) => match jump.kind {
                JumpKind::Snake => write!(f, "{jump} does not go down, as a snake must"),
                JumpKind::Ladder => write!(f, "{jump} does not go up, as a ladder must"),
            },
            Self::FromStart(jump) => write!(f, "{jump} begins on the start square"),
            Self::FromGoal(jump) => write!(f, "{jump} begins on the goal"),
            Self::Outside(jump) => {
                write!(f, "{jump} goes outside the board, which runs from the start to the goal")
            }
            Self::SameSquare(first, second) => {
                write!(f, "{second} begins on the same square as {first}")
            }
            Self::Loop(jumps) => {
                let jumps: Vec<String> = jumps.iter().map(Jump::to_string).collect();
                write!(f, "{} form an endless loop", english_list(&jumps))
            }
            Self::CellOutside(square) => {
                write!(f, "square {square} is not between the start and the goal")
            }
            Self::Trap(squares) => {
                let noun = if squares.len() == 1 { "square" } else { "squares" };
                let list = english_list(&ranges(squares));
                write!(f, "under these rules, a token can reach {noun} {list} and never finish")
            }
            Self::Endless(square) => {
                write!(f, "square {square} is part of a chain of cells that never ends")
            }
            Self::BadPath => write!(
                f,
                "the path must go once through every square and stay on the grid, \
                 which has at most 4,096 cells"
            ),
        }
    }
}

impl Error for BoardFault {}

/// Prints each fault on its own line.
impl fmt::Display for BoardFaults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(BoardFault::to_string).collect();
        write!(f, "{}", lines.join("\n"))
    }
}

impl Error for BoardFaults {}

/// Returns `a, b and c`.
fn english_list(items: &[String]) -> String {
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Writes consecutive squares as ranges: 1, 2, 3 and 7 become `1–3` and `7`.
pub(crate) fn ranges(squares: &[Square]) -> Vec<String> {
    let are_consecutive = |a: &Square, b: &Square| a.0.checked_add(1) == Some(b.0);
    let mut ranges = Vec::new();
    for run in squares.chunk_by(are_consecutive) {
        if run.len() == 1 {
            ranges.push(run[0].to_string());
        } else {
            ranges.push(format!("{}–{}", run[0], run[run.len() - 1]));
        }
    }
    ranges
}
