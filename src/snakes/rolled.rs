//! What came of a roll.

use super::{Square, Token};
use crate::engine::{Seat, Words};

/// One part of what a roll did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// The token walked to this square.
    Walked(Square),
    /// It walked to the final square, and back to this one.
    Bounced(Square),
    /// It stayed, because it needed exactly this number to finish.
    Overshot(u16),
    /// A snake took it down to this square.
    Slid(Square),
    /// A ladder took it up to this square.
    Climbed(Square),
    /// A third six sent it to the start, and locked it.
    Locked,
    /// It is locked, and the roll was no six.
    StayedLocked,
    /// A six freed it.
    Unlocked,
    /// A cell that is no snake or ladder put the token of this seat on this square.
    Moved(Seat, Square),
    /// A cell made this seat lose so many turns. None frees it.
    Held(Seat, u8),
    /// It lost this turn, and the die was not rolled.
    LostTurn,
    /// A cell said the one of [`Rolled::said`] that has this index.
    Said(usize),
    /// One cell led to another without end, so the game cannot go on.
    Endless,
}

/// The result of [`Rules::step`](super::Rules::step).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rolled {
    /// The token afterwards.
    pub token: Token,
    /// How it got there, in order.
    pub happenings: Vec<Happening>,
    /// Whether the turn goes on.
    pub rolls_again: bool,
    /// What the cells said.
    pub said: Vec<Words>,
    /// Whether a cell saw or changed anything but this token.
    pub(crate) is_shared: bool,
}
