//! The board: a finished map, valid by construction.

use super::generate::cell_at;
use super::{MapError, MapPlan, MineMatrix, Neighbours, Reveal, Start, blank_map, generate_map};
use crate::engine::{Board, Matrix, Position, Seed};

/// A Minesweeper map whose numbers agree with its mines.
#[derive(Clone, Debug)]
pub struct MineBoard {
    pub(crate) cells: MineMatrix,
    plan: MapPlan,
    pub(crate) neighbours: Neighbours,
}

impl MineBoard {
    /// Checks a matrix that somebody else has filled.
    pub fn new(cells: &MineMatrix) -> Result<Self, MapError> {
        Self::unchecked(cells, Neighbours::default())?.checked()
    }

    /// The map with a mine wherever `is_mine` is true.
    pub fn from_mines(is_mine: &Matrix<bool>) -> Result<Self, MapError> {
        let cells = Matrix::from_fn(is_mine.size(), |at| cell_at(is_mine, at));
        Self::unchecked(&cells, Neighbours::default())
    }

    /// A random map, for a game that opens at `first`.
    pub fn random(plan: MapPlan, start: Start, first: Position, seed: Seed) -> Self {
        let mut cells = blank_map(plan.size());
        generate_map(&mut cells, plan.mines(), &start.keeps_clear(plan, first), seed);
        Self { cells, plan, neighbours: Neighbours::default() }
    }

    /// Its size and number of mines.
    pub fn plan(&self) -> MapPlan {
        self.plan
    }

    /// Whether opening `at` would lose.
    pub fn explodes(&self, at: Position) -> bool {
        self.activate(at) == Some(Reveal::Explode)
    }

    /// The count of mines that the cell at `at` gives, unless it is a mine itself.
    pub(crate) fn number(&self, at: Position) -> Option<u8> {
        match self.activate(at)? {
            Reveal::Explode => None,
            Reveal::Show(mines) => Some(mines),
            Reveal::Spread => Some(0),
            Reveal::Safe => Some(self.mines_around(at)),
        }
    }

    pub(crate) fn mines_around(&self, at: Position) -> u8 {
        let around = self.neighbours.of(at, self.size());
        around.filter(|&near| self.explodes(near)).count().try_into().unwrap_or(u8::MAX)
    }

    pub(crate) fn unchecked(cells: &MineMatrix, neighbours: Neighbours) -> Result<Self, MapError> {
        let mines = cells.items().iter().filter(|cell| cell.activate() == Reveal::Explode).count();
        Ok(Self { cells: cells.clone(), plan: MapPlan::new(cells.size(), mines)?, neighbours })
    }

    pub(crate) fn checked(self) -> Result<Self, MapError> {
        let is_wrong = |&at: &Position| self.number(at).is_some_and(|n| n != self.mines_around(at));
        let wrong = self.size().positions().find(is_wrong);
        wrong.map_or(Ok(self.clone()), |at| Err(MapError::WrongNumber(at, self.mines_around(at))))
    }
}

impl Board for MineBoard {
    type Effect = Reveal;

    fn cells(&self) -> &MineMatrix {
        &self.cells
    }

    fn neighbours(&self, at: Position) -> Vec<Position> {
        self.neighbours.of(at, self.size()).collect()
    }
}
