//! What the three tables have in common.

use crate::engine::{Game, Table};

/// When a game waits for Enter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pace {
    /// At each person's move.
    #[default]
    Wait,
    /// Only where Enter alone is no move.
    Auto,
    /// Before each of the computer's moves too.
    Watch,
    /// Never, because the steps come from a record, each when it is asked for.
    Step,
}

/// What the people want once a game has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    /// They have not said, so a menu may offer a rematch.
    NotSaid,
    /// They pressed the key for another game like it.
    NewGame,
    /// They had that key, and left instead.
    NoRematch,
    /// The review of this game.
    Review,
    /// This game again with the same luck, as practice.
    SameAgain,
    /// The same, from after so many of its steps.
    TryFrom(usize),
}

impl Next {
    /// What a `word` typed after a game asks for, where the game has a review.
    pub(crate) fn typed(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "r" | "review" | "revisar" => Some(Self::Review),
            "m" | "same" | "mismo" => Some(Self::SameAgain),
            _ => None,
        }
    }
}

/// A [`Table`] that can be given a warning, and asked after the game what is to follow.
pub(crate) trait ViewTable<G: Game>: Table<G> {
    /// Tells of trouble outside the game, such as a move that was not saved.
    fn warn(&mut self, trouble: &str);

    /// Lets a finished game be followed by its review, since somebody will ask what is [`next`](Self::next).
    /// A game that `is_practice` is such a sequel itself, and is marked as unranked.
    fn offer_sequels(&mut self, _is_practice: bool) {}

    fn next(&self) -> Next {
        Next::NotSaid
    }
}
