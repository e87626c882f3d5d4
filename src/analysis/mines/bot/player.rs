//! The computer as a [`Player`].

use super::{Strategy, best_move, first_move};
use crate::analysis::mines::Odds;
use crate::engine::{Choice, Computer, Name, Player, Position};
use crate::mines::{Action, Field, Minesweeper, Start, Tile};

impl Player<Minesweeper> for Computer {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, field: &Field) -> Choice<Action> {
        open(field, Odds::of(field).ok().and_then(|odds| best_move(field, &odds)))
    }
}

/// The [`Computer`], told the rule for the first opening, which a [`Field`] does not show.
///
/// Left to itself the computer starts in a corner. Where an opening is promised, it pays to start
/// further in.
#[derive(Clone, Debug)]
pub struct Sweeper {
    name: Name,
    start: Start,
    strategy: Strategy,
}

impl Sweeper {
    /// A player for games that begin by the rule `start`.
    pub fn new(name: Name, start: Start) -> Self {
        Self { name, start, strategy: Strategy::BEST }
    }

    /// The same player, guessing by another `strategy`.
    pub fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }
}

impl Player<Minesweeper> for Sweeper {
    fn name(&self) -> &Name {
        &self.name
    }

    fn choose(&mut self, field: &Field) -> Choice<Action> {
        let cell = match field.opened() {
            0 => Some(first_move(field.plan(), self.start)),
            _ => Odds::of(field).ok().and_then(|odds| self.strategy.best_move(field, &odds)),
        };
        open(field, cell)
    }
}

/// Opens `cell`, or first takes off the flag that somebody left on it.
fn open(field: &Field, cell: Option<Position>) -> Choice<Action> {
    match cell {
        Some(at) if field.tiles()[at] == Tile::Flagged => Choice::Act(Action::Flag(at)),
        Some(at) => Choice::Act(Action::Open(at)),
        None => Choice::Ask,
    }
}
