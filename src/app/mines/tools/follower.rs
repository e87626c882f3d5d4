//! The computer as it plays when it is watched.

use crate::analysis::mines::{Hint, Sweeper};
use crate::engine::{Choice, Name, Player, Position};
use crate::mines::{Action, Field, Minesweeper};

/// Takes the safe cells in the order of the hints, so that each hint explains the next move. The
/// guesses, and so the result, are those of the [`Sweeper`].
#[derive(Clone, Debug)]
pub(crate) struct HintFollower {
    pub(crate) sweeper: Sweeper,
    /// The cell that the map was made to be opened at.
    pub(crate) first: Position,
}

impl Player<Minesweeper> for HintFollower {
    fn name(&self) -> &Name {
        self.sweeper.name()
    }

    fn choose(&mut self, field: &Field) -> Choice<Action> {
        match Hint::of(field).ok().and_then(|hint| hint.cell()) {
            _ if field.opened() == 0 => Choice::Act(Action::Open(self.first)),
            Some(cell) => Choice::Act(Action::Open(cell)),
            None => self.sweeper.choose(field),
        }
    }
}
