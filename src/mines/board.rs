//! The board: a finished map, with its mines and its numbers.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::custom::{CustomCell, Neighbours};
use super::generate::cells_for;
use super::{MapError, MapPlan, MineMatrix, Reveal, Start, blank_map, generate_map};
use crate::engine::{Board, Matrix, Position, Seed};

/// A Minesweeper map. The constructors check it, so its numbers always agree with its mines.
///
/// In Java: `TableroMinas`.
#[derive(Clone, Debug)]
pub struct MineBoard {
    pub(super) cells: MineMatrix,
    pub(super) plan: MapPlan,
    /// The eight cells around each cell, unless this is a custom board.
    pub(super) neighbours: Neighbours,
    /// The cells that were given as custom cells. In the exercise, none.
    pub(crate) custom_cells: Arc<BTreeMap<Position, Box<dyn CustomCell>>>,
}

impl MineBoard {
    /// Creates a map from a filled matrix. Returns an error if one of its numbers is wrong.
    pub fn new(cells: &MineMatrix) -> Result<Self, MapError> {
        let board = Self::with_unchecked_numbers(cells)?;
        board.check_numbers()?;
        Ok(board)
    }

    /// Creates a map that has a mine wherever `is_mine` is `true`, and counts its numbers.
    pub fn from_mines(is_mine: &Matrix<bool>) -> Result<Self, MapError> {
        Self::with_unchecked_numbers(&cells_for(is_mine))
    }

    /// Creates a random map, for a game in which the player opens `first` first.
    pub fn random(plan: MapPlan, start: Start, first: Position, seed: Seed) -> Self {
        let mut cells = blank_map(plan.size());
        let keep_clear = start.keeps_clear(plan, first);
        generate_map(&mut cells, plan.mines(), &keep_clear, seed);
        Self::build(cells, plan)
    }

    /// Returns the size of the map and its number of mines.
    pub fn plan(&self) -> MapPlan {
        self.plan
    }

    /// Returns `true` if there is a mine at `at`.
    pub fn explodes(&self, at: Position) -> bool {
        self.activate(at) == Some(Reveal::Explode)
    }

    /// Returns the number that the cell at `at` shows, or `None` for a mine or outside the map.
    pub(super) fn number(&self, at: Position) -> Option<u8> {
        match self.activate(at)? {
            Reveal::Show(mines) => Some(mines),
            Reveal::Spread => Some(0),
            Reveal::Explode => None,
            Reveal::Safe => Some(self.mines_around(at)),
        }
    }

    /// Counts the mines among the neighbours of `at`.
    pub(super) fn mines_around(&self, at: Position) -> u8 {
        let mut mines: u8 = 0;
        self.neighbours.for_each(at, self.size(), |neighbour| {
            if self.explodes(neighbour) {
                mines = mines.saturating_add(1);
            }
        });
        mines
    }

    /// Creates a map with a valid size and number of mines. Its numbers may still be wrong.
    pub(super) fn with_unchecked_numbers(cells: &MineMatrix) -> Result<Self, MapError> {
        let mines = cells.items().iter().filter(|cell| cell.activate() == Reveal::Explode).count();
        let plan = MapPlan::new(cells.size(), mines)?;
        Ok(Self::build(cells.clone(), plan))
    }

    fn build(cells: MineMatrix, plan: MapPlan) -> Self {
        Self { cells, plan, neighbours: Neighbours::default(), custom_cells: Arc::default() }
    }

    pub(super) fn check_numbers(&self) -> Result<(), MapError> {
        for at in self.size().positions() {
            let Some(shown) = self.number(at) else { continue };
            let actual = self.mines_around(at);
            if shown != actual {
                return Err(MapError::WrongNumber(at, actual));
            }
        }
        Ok(())
    }
}

impl Board for MineBoard {
    type Effect = Reveal;

    fn cells(&self) -> &MineMatrix {
        &self.cells
    }

    fn neighbours(&self, at: Position) -> Vec<Position> {
        self.neighbours.of(at, self.size())
    }
}
