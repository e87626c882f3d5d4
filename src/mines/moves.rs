//! What goes into the rules, and what comes out.

use super::{MapError, MineBoard};
use crate::engine::{Position, Size, Words};

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Open a hidden cell, or the other neighbours of a number that has all its flags.
    Open(Position),
    /// Put a flag on a hidden cell, or take it off.
    Flag(Position),
    /// Open, and settle for a random map if there is none yet: the way on from [`Refusal::NoMap`].
    OpenOrdinary(Position),
}

/// An [`Action`] with its chance fixed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Move {
    /// The first opening, which carries the map that was laid for it.
    Lay {
        /// The cell opened.
        at: Position,
        /// The map.
        board: MineBoard,
        /// Whether a [`Designer`](super::Designer) made it.
        designed: bool,
    },
    /// Any other opening.
    Open(Position),
    /// A flag put or taken.
    Flag(Position),
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The mines were laid, by a [`Designer`](super::Designer) or at random.
    Laid {
        /// Whether by a designer.
        designed: bool,
    },
    /// Opening this position turned over this many cells.
    Opened(Position, usize),
    /// A flag was put here.
    Flagged(Position),
    /// The flag here was taken off.
    Unflagged(Position),
    /// A cell with a symbol of its own was opened here, and has this many mines around it.
    Found(Position, u8),
    /// A cell said this.
    Said(Words),
    /// The cell here would have lost the game, and took a life instead.
    Spared(Position),
    /// A mine went off.
    Exploded {
        /// The cell that the player named: the mine itself, or a number beside it.
        opened: Position,
        /// The mine.
        mine: Position,
        /// The flags around that number which were on safe cells.
        wrong_flags: Vec<Position>,
    },
}

/// Why a move is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The position is not on a map of this size.
    Outside(Position, Size),
    /// A flag protects this cell.
    Flagged(Position),
    /// This cell is open, and there is nothing more to do with it.
    AlreadyOpen(Position),
    /// A number opens its neighbours only with as many flags around it as its value.
    FlagsDiffer {
        /// Where the number is.
        at: Position,
        /// Its value.
        number: u8,
        /// The flags around it.
        flags: usize,
    },
    /// The designer found no map for a game that opens here.
    NoMap(Position),
    /// The move lacks the map that it needs, or carries one that does not fit this game.
    WrongMap,
    /// The map that was made for this opening is faulty.
    BadMap(MapError),
    /// The game has been won or lost.
    GameOver,
}
