//! What the player can see: hidden cells, flags and numbers.

use std::collections::BTreeMap;

use super::custom::{FoundCell, Gains, Neighbours};
use super::{Event, MapError, MapPlan, Refusal};
use crate::engine::{Matrix, Position, Size};

/// What the player sees of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A hidden cell, drawn `X`.
    Hidden,
    /// A hidden cell with a flag, drawn `F`. The flag is the player's note that it may be a mine.
    Flagged,
    /// An open cell. The value is the number of mines around it.
    Open(u8),
}

/// The part of the map that the player can see. It does not know where the mines are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    tiles: Matrix<Tile>,
    plan: MapPlan,
    // These two counts are kept up to date, so that a move does not have to count a huge map.
    flags: usize,
    open: usize,

    // Only custom cells and boards change the next three fields.
    pub(super) neighbours: Neighbours,
    pub(crate) found: BTreeMap<Position, FoundCell>,
    pub(super) gains: Gains,
}

impl Field {
    /// Creates a field in which every cell is hidden.
    pub fn hidden(plan: MapPlan) -> Self {
        Self {
            tiles: Matrix::filled(plan.size(), Tile::Hidden),
            plan,
            flags: 0,
            open: 0,
            neighbours: Neighbours::default(),
            found: BTreeMap::new(),
            gains: Gains::default(),
        }
    }

    /// Creates the field of a game in progress, from its tiles and its total number of mines.
    pub fn new(tiles: Matrix<Tile>, mines: usize) -> Result<Self, MapError> {
        let plan = MapPlan::new(tiles.size(), mines)?;
        let mut flags = 0;
        let mut open = 0;
        for tile in tiles.items() {
            match tile {
                Tile::Hidden => {}
                Tile::Flagged => flags += 1,
                Tile::Open(_) => open += 1,
            }
        }
        // `..` takes the other fields from a hidden field.
        Ok(Self { tiles, flags, open, ..Self::hidden(plan) })
    }

    /// Returns every tile.
    pub fn tiles(&self) -> &Matrix<Tile> {
        &self.tiles
    }

    /// Returns the size of the map and its total number of mines.
    pub fn plan(&self) -> MapPlan {
        self.plan
    }

    /// Returns the number of rows and columns.
    pub fn size(&self) -> Size {
        self.plan.size()
    }

    /// Returns the number of flags.
    pub fn flags(&self) -> usize {
        self.flags
    }

    /// Returns the number of open cells.
    pub fn opened(&self) -> usize {
        self.open
    }

    /// Returns `true` if only mines are still hidden.
    pub fn is_cleared(&self) -> bool {
        self.open + self.plan.mines() == self.size().area()
    }

    /// Returns the neighbours of `at` that show `tile`.
    pub fn around(&self, at: Position, tile: Tile) -> impl Iterator<Item = Position> {
        let neighbours = self.neighbours.of(at, self.size());
        neighbours.into_iter().filter(move |&neighbour| self.tiles[neighbour] == tile)
    }

    /// Returns the tile at `at`, or an error if `at` is outside the map.
    fn tile(&self, at: Position) -> Result<Tile, Refusal> {
        match self.tiles.get(at) {
            Some(tile) => Ok(*tile),
            None => Err(Refusal::Outside(at, self.size())),
        }
    }

    /// Puts a flag on `at`, or removes the flag that is there. Returns the event for that change.
    pub(super) fn toggle_flag(&mut self, at: Position) -> Result<Event, Refusal> {
        // With custom cells a player can survive a mine, which then keeps its flag.
        let is_survived_mine = self.found.contains_key(&at);
        match self.tile(at)? {
            Tile::Hidden => {
                self.put_flag(at);
                Ok(Event::Flagged(at))
            }
            Tile::Flagged if !is_survived_mine => {
                self.tiles[at] = Tile::Hidden;
                self.flags -= 1;
                Ok(Event::Unflagged(at))
            }
            Tile::Flagged | Tile::Open(_) => Err(Refusal::AlreadyOpen(at)),
        }
    }

    /// Puts a flag on the hidden cell at `at`.
    pub(super) fn put_flag(&mut self, at: Position) {
        self.tiles[at] = Tile::Flagged;
        self.flags += 1;
    }

    /// Returns the cells to open when the player chooses `at`.
    ///
    /// For a hidden cell, that is the cell itself. For an open number with that many flags around
    /// it, that is its hidden neighbours. Players call this second move a "chord".
    pub(super) fn cells_to_open(&self, at: Position) -> Result<Vec<Position>, Refusal> {
        let number = match self.tile(at)? {
            Tile::Hidden => return Ok(vec![at]),
            Tile::Flagged => return Err(Refusal::Flagged(at)),
            Tile::Open(number) => number,
        };
        let hidden: Vec<Position> = self.around(at, Tile::Hidden).collect();
        let flags = self.around(at, Tile::Flagged).count();
        if hidden.is_empty() {
            Err(Refusal::AlreadyOpen(at))
        } else if flags != usize::from(number) {
            Err(Refusal::FlagsDiffer { at, number, flags })
        } else {
            Ok(hidden)
        }
    }

    /// Shows `number` on the hidden cell at `at`.
    pub(super) fn show(&mut self, at: Position, number: u8) {
        self.tiles[at] = Tile::Open(number);
        self.open += 1;
    }
}
