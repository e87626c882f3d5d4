//! The result of a roll. The user interface turns it into narration.

use super::{Question, Square, Token};
use crate::engine::{Seat, Words};

/// One thing that happened during a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// The token walked to this square.
    Walked(Square),
    /// The token walked to the final square, and then back to this square.
    Bounced(Square),
    /// The token did not move, because it needs exactly this number to finish.
    Overshot(u16),
    /// A snake took the token down to this square.
    Slid(Square),
    /// A ladder took the token up to this square.
    Climbed(Square),
    /// A third six sent the token to the start square, and locked it.
    Locked,
    /// The token did not move, because it is locked and the roll was not a six.
    StayedLocked,
    /// A six unlocked the token.
    Unlocked,

    // Only custom cells cause the rest.
    /// A custom cell moved the token of this seat to this square.
    Moved(Seat, Square),
    /// A custom cell made this seat skip this many turns. With 0, the cell freed the seat.
    Held(Seat, u8),
    /// The player skipped this turn, without rolling the die.
    LostTurn,
    /// A custom cell showed a message. The value is an index into [`Rolled::said`].
    Said(usize),
    /// Custom cells sent the token from one to another without end, so the game cannot continue.
    Endless,
    /// A custom cell asked a question with no answers or more than six, so the game cannot continue.
    BadQuestion,
}

/// The result of one roll.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rolled {
    /// The token after the roll.
    pub token: Token,
    /// What happened, in order.
    pub happenings: Vec<Happening>,
    /// Whether the same player makes the next move too.
    pub rolls_again: bool,
    /// The messages from custom cells.
    pub said: Vec<Words>,
    /// If this move was the answer to a custom cell's question, and not a roll: that answer.
    pub answer: Option<Words>,
    /// The question that a custom cell has just asked.
    pub(crate) question: Option<Question>,
    /// Whether a custom cell read or changed anything besides this player.
    pub(crate) touched_other_players: bool,
}

impl Rolled {
    /// Creates a result in which nothing has happened yet.
    pub(super) fn new(token: Token) -> Self {
        Self {
            token,
            happenings: Vec::new(),
            rolls_again: false,
            said: Vec::new(),
            answer: None,
            question: None,
            touched_other_players: false,
        }
    }

    /// Returns the error in a custom cell that has stopped the game, if there is one.
    pub(crate) fn fault(&self) -> Option<Happening> {
        match self.happenings.first() {
            Some(&fault @ (Happening::Endless | Happening::BadQuestion)) => Some(fault),
            _ => None,
        }
    }
}
