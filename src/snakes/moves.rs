//! The input and the output of the rules: actions, events and errors. A move is just a [`Face`].
//!
//! An [`Event`] says who rolled. It holds a [`Rolled`], which has the token after the roll and each
//! [`Happening`] on its way.

use std::error::Error;
use std::fmt;

use super::{CustomHappening, Square, Token};
use crate::engine::{Face, Seat};

/// What a player can ask to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Roll the game's die.
    Roll,
    /// Enter the face that a physical die shows.
    Report(Face),
    /// Choose the answer with this index, from 0. Only custom squares ask questions.
    Answer(usize),
}

/// One roll and its result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The seat of the player who rolled.
    pub seat: Seat,
    /// The face that the die showed.
    pub face: Face,
    /// The token's square before the roll.
    pub from: Square,
    /// The result of the roll.
    pub rolled: Rolled,
}

/// The result of one roll.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rolled {
    /// The token after the roll.
    pub token: Token,
    /// What happened, in order. The user interface turns this list into narration.
    pub happenings: Vec<Happening>,
    /// Whether the same player makes the next move too.
    pub rolls_again: bool,
}

impl Rolled {
    /// Creates a result in which nothing has happened yet.
    pub(super) fn new(token: Token) -> Self {
        Self { token, happenings: Vec::new(), rolls_again: false }
    }

    pub(super) fn report(&mut self, happening: Happening) {
        self.happenings.push(happening);
    }
}

/// One thing that happened during a roll.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// Custom code did something. This never happens in the exercise.
    Custom(CustomHappening),
}

/// The reason why a roll or an answer is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The die is a physical one, so a person must enter its face.
    FaceNeeded,
    /// The program rolls the die, so a person may not enter a face.
    FaceNotAllowed,
    /// The die has no more rolls.
    RanOut,
    /// The game has already ended.
    GameOver,
    /// A custom square's question must be answered first. It has this many answers.
    AnswerNeeded(usize),
    /// There is no question to answer.
    NoQuestion,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FaceNeeded => write!(f, "Type what the die shows, from 1 to 6."),
            Self::FaceNotAllowed => {
                write!(f, "Press Enter on an empty line to roll, or type 'help'.")
            }
            Self::RanOut => {
                write!(f, "The scripted rolls have run out: the game stops unfinished.")
            }
            Self::GameOver => write!(f, "The game is over."),
            Self::AnswerNeeded(last) => {
                write!(f, "Type the number of an answer, from 1 to {last}.")
            }
            Self::NoQuestion => write!(f, "There is no question to answer."),
        }
    }
}

impl Error for Refusal {}
