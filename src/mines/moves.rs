//! The input and the output of the rules: actions, moves, events and errors.

use std::error::Error;
use std::fmt;

use super::{MapError, MineBoard};
use crate::engine::{Position, Size, Words};

/// What a player can ask to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Open a hidden cell. On an open number that has all its flags, open its other neighbours.
    Open(Position),
    /// Put a flag on a hidden cell, or remove the flag.
    Flag(Position),
    /// Like `Open`, but if there is no map yet, use a random one instead of the
    /// [`Designer`](super::Designer). A player can continue with this after [`Refusal::NoMap`].
    OpenOrdinary(Position),
}

/// An [`Action`] together with its random result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Move {
    /// Place ("lay") the mines, and open the first cell. This move contains the whole map.
    Lay {
        /// The cell to open.
        at: Position,
        /// The map.
        board: MineBoard,
        /// Whether a [`Designer`](super::Designer) made the map.
        designed: bool,
    },
    /// Open this cell, on a map that already has its mines.
    Open(Position),
    /// Put a flag on this cell, or remove the flag.
    Flag(Position),
}

/// Something that a move caused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The mines were placed.
    Laid {
        /// Whether a [`Designer`](super::Designer) made the map. Otherwise it is random.
        designed: bool,
    },
    /// The player opened this position, which uncovered this number of cells.
    Opened(Position, usize),
    /// A flag was put on this position.
    Flagged(Position),
    /// The flag on this position was removed.
    Unflagged(Position),
    /// A custom cell was opened at this position. It has this number of mines around it.
    Found(Position, u8),
    /// A custom cell showed this message.
    Said(Words),
    /// The cell at this position took one of the lives that a custom cell had given.
    Spared(Position),
    /// A mine exploded, and the game is lost.
    Exploded {
        /// The cell that the player chose: the mine itself, or a number next to it.
        opened: Position,
        /// The mine.
        mine: Position,
        /// If the player chose a number, the flags around it that were on safe cells.
        wrong_flags: Vec<Position>,
    },
}

/// The reason why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// This position is outside the map, which has this size.
    Outside(Position, Size),
    /// This cell has a flag, so it cannot be opened.
    Flagged(Position),
    /// This cell is already open.
    AlreadyOpen(Position),
    /// The player chose an open number, but the count of flags around it is not that number.
    FlagsDiffer {
        /// The position of the number.
        at: Position,
        /// The number.
        number: u8,
        /// How many flags are around the number.
        flags: usize,
    },
    /// The [`Designer`](super::Designer) found no map for a game that starts at this position.
    NoMap(Position),
    /// The first move has no map or a map of the wrong size, or a later move has a map.
    WrongMap,
    /// The map that a custom version of the game made for the first move is not valid.
    BadMap(MapError),
    /// The game has been won or lost.
    GameOver,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Outside(at, Size { rows, cols }) => write!(
                f,
                "{at} is off the map: rows run from 1 to {rows} and columns from 1 to {cols}."
            ),
            Self::Flagged(at) => {
                let command = format!("f {} {}", at.row + 1, at.col + 1);
                write!(f, "{at} has a flag. To open it, first take that off with '{command}'.")
            }
            Self::AlreadyOpen(at) => write!(f, "{at} is already open."),
            Self::FlagsDiffer { at, number, flags } => {
                let noun = if number == 1 { "flag" } else { "flags" };
                write!(f, "{at} is already open. To open its neighbours it needs ")?;
                write!(f, "{number} {noun} around it, and it has {flags}.")
            }
            Self::NoMap(at) => {
                writeln!(f, "No map was found that needs no guess.")?;
                write!(f, "To play an ordinary one, type 'ordinary {} {}'.", at.row + 1, at.col + 1)
            }
            Self::WrongMap => write!(
                f,
                "The first opening, and no other, carries the map, with the game's size and mines."
            ),
            Self::BadMap(error) => {
                // This message is a whole sentence, so it starts with a capital letter.
                let cause = error.to_string();
                let (first_letter, rest) = cause.split_at(1);
                write!(f, "{}{rest}.", first_letter.to_uppercase())
            }
            Self::GameOver => write!(f, "The game is over."),
        }
    }
}

impl Error for Refusal {}
