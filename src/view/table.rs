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
}

/// A [`Table`] that can be given a warning, and asked after the game what is to follow.
pub(crate) trait ViewTable<G: Game>: Table<G> {
    /// Tells of trouble outside the game, such as a move that was not saved.
    fn warn(&mut self, trouble: &str);

    fn next(&self) -> Next {
        Next::NotSaid
    }
}
