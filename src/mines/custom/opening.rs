//! The methods of [`Opening`] that a custom cell can call, and what such a cell leaves on the field.

use std::collections::BTreeMap;

use crate::engine::{Cell, CellKind, Position, Words};
use crate::mines::{Event, Field, Opening, Reveal, Tile};

/// What custom cells have given the player. In the exercise, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gains {
    /// The points that the player has won.
    pub score: i64,
    /// How many more mines the player can open without losing.
    pub lives: u32,
    /// The counters of [`Opening::count`].
    counts: BTreeMap<String, i64>,
}

/// An open cell that is drawn with its own symbol, and not as a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FoundCell {
    pub(crate) symbol: char,
    pub(crate) legend: Option<Words>,
    pub(crate) kind: CellKind,
}

impl Field {
    /// Returns the score and the lives that custom cells have given the player.
    pub fn gains(&self) -> &Gains {
        &self.gains
    }

    /// Returns the counter called `name`. See [`Opening::count`].
    pub fn count(&self, name: &str) -> i64 {
        self.gains.counts.get(name).copied().unwrap_or(0)
    }

    /// Returns `true` if the field shows only the exercise's numbers and has the exercise's
    /// neighbours. The solver works only on such a field.
    pub fn is_standard(&self) -> bool {
        self.found.is_empty() && self.neighbours.are_standard()
    }
}

/// Moves the `neighbours` that are in the same row as `at` to the end of the list, so that they act
/// first. Saved games with custom cells depend on this order.
pub(in crate::mines) fn order_for_custom_cells(neighbours: &mut [Position], at: Position) {
    // `false` sorts before `true`.
    neighbours.sort_by_key(|neighbour| neighbour.row == at.row);
}

/// These methods are for custom cells.
impl Opening<'_> {
    /// Shows a message, given in Spanish and in English. `{player}` is replaced by the player's name.
    pub fn say(&mut self, spanish: impl Into<String>, english: impl Into<String>) {
        self.events.push(Event::Said(Words::new(spanish, english)));
    }

    /// Puts a flag on the cell at `at`, if it is hidden. The player can remove it, like any flag.
    pub fn flag(&mut self, at: Position) {
        if self.field.tiles().get(at) == Some(&Tile::Hidden) {
            self.field.put_flag(at);
            self.events.push(Event::Flagged(at));
        }
    }

    /// Returns what the player can see.
    pub fn field(&self) -> &Field {
        self.field
    }

    /// Returns the score and the lives, to read or change.
    pub fn gains(&mut self) -> &mut Gains {
        &mut self.field.gains
    }

    /// Returns the counter called `name`, to read or change. A counter starts at 0.
    pub fn count(&mut self, name: impl Into<String>) -> &mut i64 {
        self.field.gains.counts.entry(name.into()).or_default()
    }

    /// Takes one life from the player. Returns `false` if the player has none.
    pub(in crate::mines) fn spend_life(&mut self) -> bool {
        if self.field.gains.lives == 0 {
            return false;
        }
        self.field.gains.lives -= 1;
        self.events.push(Event::Spared(self.at));
        true
    }

    /// Reports the number of mines around a safe custom cell, because its symbol hides that number.
    pub(in crate::mines) fn report_if_custom(&mut self, cell: &dyn Cell<Effect = Reveal>) {
        if cell.kind() == CellKind::Custom
            && let Some(mines) = self.board.number(self.at)
        {
            self.events.push(Event::Found(self.at, mines));
        }
    }

    /// Puts the symbol of a custom cell, or of a mine that the player survived, on the field.
    pub(in crate::mines) fn show_if_custom(&mut self, cell: &dyn Cell<Effect = Reveal>) {
        let is_number = cell.kind() != CellKind::Custom && cell.activate() != Reveal::Explode;
        if is_number || self.exploded.is_some() {
            return;
        }
        // Only a mine is still hidden here. It gets a flag, which cannot be removed.
        if self.field.tiles().get(self.at) == Some(&Tile::Hidden) {
            self.field.put_flag(self.at);
        }
        let found = FoundCell { symbol: cell.symbol(), legend: cell.legend(), kind: cell.kind() };
        self.field.found.insert(self.at, found);
    }
}
