//! The trait of a custom cell, the methods that such a cell can call, and what it leaves behind.

use std::collections::BTreeMap;
use std::fmt::Debug;

use dyn_clone::{DynClone, clone_trait_object};

use crate::engine::{Cell, Position, Words};
use crate::mines::{Event, Field, MineCell, Opening, Reveal, Tile};

/// A cell that runs its own code when it is opened. Put it on a map with
/// [`with_custom_cells`](crate::mines::MineBoard::with_custom_cells), or let a variant hide it at random.
///
/// It must implement [`symbol`](Self::symbol) and [`act`](Self::act), and derive `Clone` and `Debug`.
///
/// Undo and saved games play the same moves again, so a cell must do the same thing each time. It
/// must not use random numbers or the clock, print, read input, or keep state in a `static`.
pub trait CustomCell: DynClone + Debug + Send + Sync {
    /// Returns the character that represents this cell. It must be one column wide.
    fn symbol(&self) -> char;

    /// Runs when the cell is opened. It changes the game through the methods of `opening`.
    fn act(&self, opening: &mut Opening);

    /// Returns the effect that players expect of this cell. The default is a safe cell that shows
    /// its symbol. With [`Reveal::Explode`], the cell counts as a mine.
    ///
    /// The rules do not apply this effect, so a mine must call [`Opening::explode`] in `act`.
    fn shown_effect(&self) -> Reveal {
        Reveal::Safe
    }

    /// Returns the text that explains the cell's symbol under the map, or `None` to show none.
    fn legend(&self) -> Option<Words> {
        Some(Words::new("celda especial", "special cell"))
    }

    /// Returns the name under which files and saved games store this cell.
    ///
    /// The default is the cell's `Debug` text. Files write it as one lowercase word, so `ExtraLife`
    /// becomes `extra-life`. If you rename your type, override this to keep old files readable.
    fn saved_name(&self) -> String {
        format!("{self:?}")
    }
}

clone_trait_object!(CustomCell);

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

    /// Takes one of the player's lives. If the player has none, the game is lost.
    pub fn explode(&mut self) {
        if self.field.gains.lives == 0 {
            self.exploded = Some(self.at);
        } else {
            self.field.gains.lives -= 1;
            self.events.push(Event::Spared(self.at));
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

    /// Runs the custom cell at `self.at`, or spends a life on the mine there. Returns `false` if
    /// there is neither, so that the exercise's rule applies.
    pub(in crate::mines) fn run_custom_rule(&mut self) -> bool {
        let board = self.board;
        let at = self.at;
        if let Some(cell) = board.custom_cells.get(&at) {
            // The symbol of a safe cell hides its number, so an event reports the number.
            if cell.shown_effect() == Reveal::Safe {
                self.events.push(Event::Found(at, board.mines_around(at)));
            }
            cell.act(self);
            if matches!(cell.shown_effect(), Reveal::Safe | Reveal::Explode) {
                self.show_symbol(at, FoundCell { symbol: cell.symbol(), legend: cell.legend() });
            }
            true
        } else if self.field.gains.lives > 0 && board.explodes(at) {
            self.explode();
            self.show_symbol(at, FoundCell { symbol: MineCell.symbol(), legend: None });
            true
        } else {
            false
        }
    }

    /// Makes the field show a symbol at `at` instead of a number, unless the game has been lost.
    fn show_symbol(&mut self, at: Position, found: FoundCell) {
        if self.exploded.is_some() {
            return;
        }
        // A mine that the player has survived is still hidden. It gets a permanent flag.
        if self.field.tiles()[at] == Tile::Hidden {
            self.field.put_flag(at);
        }
        self.field.found.insert(at, found);
    }
}

/// What custom cells have given the player.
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

/// An opened cell that is drawn with its own symbol, and not as a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FoundCell {
    pub(crate) symbol: char,
    pub(crate) legend: Option<Words>,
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

    /// Returns `true` if the field shows a custom cell, or has custom neighbours. The solver cannot
    /// analyse such a field.
    #[cfg(feature = "app")]
    pub(crate) fn has_custom_parts(&self) -> bool {
        !self.found.is_empty() || !self.neighbours.exceptions.is_empty()
    }
}
