//! Maps with custom cells, or with custom neighbours, such as hexagons.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::{Board, CellKind, Position, Size};
use crate::mines::{MapError, MineBoard, NumberCell, Reveal};

impl MineBoard {
    /// Creates a map with the cells and the [neighbours](Board::neighbours) of a custom board.
    ///
    /// The number in each [`NumberCell`] is counted again, so it may start with any value. A custom
    /// cell is kept as it is. If its effect gives a number, that number must be right.
    pub fn from_board(board: &impl Board<Effect = Reveal>) -> Result<Self, MapError> {
        let mut map = Self::with_unchecked_numbers(board.cells())?;
        map.neighbours = Neighbours::of_board(board);
        for at in map.size().positions() {
            if map.cells[at].kind() == CellKind::BuiltIn && !map.explodes(at) {
                map.cells[at] = Box::new(NumberCell(map.mines_around(at)));
            }
        }
        map.check_numbers()?;
        Ok(map)
    }

    /// Returns the positions of the custom cells.
    #[cfg(feature = "app")]
    pub(crate) fn custom_cells(&self) -> impl Iterator<Item = Position> {
        self.size().positions().filter(|&at| self.cells[at].kind() != CellKind::BuiltIn)
    }

    /// Returns `true` if the map has only the exercise's cells and neighbours.
    #[cfg(feature = "app")]
    pub(crate) fn is_standard(&self) -> bool {
        self.neighbours.are_standard() && self.custom_cells().next().is_none()
    }
}

/// Which cells are next to which. The default is the exercise's eight neighbours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::mines) struct Neighbours {
    /// The neighbours of each cell that does not have the standard ones.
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
            let standard: Vec<Position> = size.neighbours(at).collect();
            if neighbours != standard {
                exceptions.insert(at, neighbours);
            }
        }
        Self { exceptions: Arc::new(exceptions) }
    }

    /// Returns the neighbours of `at`, on a map of `size`.
    pub(in crate::mines) fn of(&self, at: Position, size: Size) -> Vec<Position> {
        match self.exceptions.get(&at) {
            Some(neighbours) => neighbours.clone(),
            None => size.neighbours(at).collect(),
        }
    }

    pub(super) fn are_standard(&self) -> bool {
        self.exceptions.is_empty()
    }
}
