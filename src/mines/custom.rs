//! Custom cells and custom neighbours. **You can skip this file to read the exercise.**
//!
//! A custom cell does more than return an effect: a treasure gives points, for example.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::Arc;

use dyn_clone::{DynClone, clone_trait_object};

use super::{Event, Field, MapError, MineBoard, MineCell, NumberCell, Opening, Reveal, Tile};
use crate::engine::{Board, Cell, Position, Size, Words};

/// A cell that runs its own code when it is opened. Put it on a map with
/// [`MineBoard::with_custom_cells`], or let a variant hide it at random.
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

/// An adapter that lets a custom cell stand in a map's matrix of cells.
#[derive(Clone, Debug)]
struct AsCell(Box<dyn CustomCell>);

impl Cell for AsCell {
    type Effect = Reveal;

    fn activate(&self) -> Reveal {
        self.0.shown_effect()
    }

    fn symbol(&self) -> char {
        self.0.symbol()
    }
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
    pub(super) fn run_custom_rule(&mut self) -> bool {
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

impl MineBoard {
    /// Creates a map with the cells and the [neighbours](Board::neighbours) of a custom board.
    ///
    /// The numbers are counted again, so a [`NumberCell`] may start with any value.
    pub fn from_board(board: &impl Board<Effect = Reveal>) -> Result<Self, MapError> {
        let mut map = Self::with_unchecked_numbers(board.cells())?;
        map.neighbours = Neighbours::of_board(board);
        map.count_numbers();
        Ok(map)
    }

    /// Returns this map with each of `cells` at its position, and with the numbers counted again.
    pub fn with_custom_cells(
        mut self,
        cells: Vec<(Position, Box<dyn CustomCell>)>,
    ) -> Result<Self, MapError> {
        for (at, cell) in cells {
            if !self.size().contains(at) {
                return Err(MapError::Outside(at));
            }
            self.cells[at] = Box::new(AsCell(cell.clone()));
            Arc::make_mut(&mut self.custom_cells).insert(at, cell);
        }
        self.plan = Self::with_unchecked_numbers(&self.cells)?.plan;
        self.count_numbers();
        self.check_numbers()?;
        Ok(self)
    }

    /// Returns `true` if the map has custom cells or custom neighbours.
    #[cfg(feature = "app")]
    pub(crate) fn has_custom_parts(&self) -> bool {
        !self.custom_cells.is_empty() || !self.neighbours.exceptions.is_empty()
    }

    /// Gives each number its right value. Custom cells stay as they are.
    fn count_numbers(&mut self) {
        for at in self.size().positions() {
            let is_number = matches!(self.cells[at].activate(), Reveal::Show(_) | Reveal::Spread);
            if is_number && !self.custom_cells.contains_key(&at) {
                self.cells[at] = Box::new(NumberCell(self.mines_around(at)));
            }
        }
    }
}

/// Which cells are next to which. The default is the exercise's eight neighbours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Neighbours {
    /// The neighbours of each cell that does not have the usual eight.
    exceptions: Arc<BTreeMap<Position, Vec<Position>>>,
}

impl Neighbours {
    /// Asks `board` for the neighbours of every cell. It drops repeated neighbours, positions
    /// outside the board, and the cell itself.
    fn of_board(board: &impl Board) -> Self {
        let size = board.size();
        let mut exceptions = BTreeMap::new();
        for at in size.positions() {
            let mut neighbours = board.neighbours(at);
            neighbours.retain(|&neighbour| neighbour != at && size.contains(neighbour));
            neighbours.sort();
            neighbours.dedup();
            if !size.neighbours(at).eq(neighbours.iter().copied()) {
                exceptions.insert(at, neighbours);
            }
        }
        Self { exceptions: Arc::new(exceptions) }
    }

    /// Calls `visit` for each neighbour of `at`, on a map of `size`.
    pub(super) fn for_each(&self, at: Position, size: Size, visit: impl FnMut(Position)) {
        match self.exceptions.get(&at) {
            Some(neighbours) => neighbours.iter().copied().for_each(visit),
            None => size.neighbours(at).for_each(visit),
        }
    }

    /// Returns the neighbours of `at`, on a map of `size`.
    pub(super) fn of(&self, at: Position, size: Size) -> Vec<Position> {
        let mut neighbours = Vec::with_capacity(8);
        self.for_each(at, size, |neighbour| neighbours.push(neighbour));
        neighbours
    }
}
