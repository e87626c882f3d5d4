//! The board: a finished map, valid by construction.

use super::generate::{cell_at, mines_around};
use super::{MapError, MapPlan, MineMatrix, Reveal, Start, blank_map, generate_map};
use crate::engine::{Board, Matrix, Position, Seed};

/// A Minesweeper map whose numbers agree with its mines.
#[derive(Clone, Debug)]
pub struct MineBoard {
    cells: MineMatrix,
    plan: MapPlan,
}

impl MineBoard {
    /// Checks a matrix that somebody else has filled.
    pub fn new(cells: &MineMatrix) -> Result<Self, MapError> {
        let is_mine = Matrix::from_fn(cells.size(), |at| cells[at].activate() == Reveal::Explode);
        for at in cells.size().positions() {
            let shown = match cells[at].activate() {
                Reveal::Explode => continue,
                Reveal::Show(mines) => mines,
                Reveal::Spread => 0,
            };
            let actual = mines_around(&is_mine, at);
            if shown != actual {
                return Err(MapError::WrongNumber(at, actual));
            }
        }
        Ok(Self { cells: cells.clone(), plan: plan_of(&is_mine)? })
    }

    /// The map with a mine wherever `is_mine` is true.
    pub fn from_mines(is_mine: &Matrix<bool>) -> Result<Self, MapError> {
        let plan = plan_of(is_mine)?;
        Ok(Self { cells: Matrix::from_fn(plan.size(), |at| cell_at(is_mine, at)), plan })
    }

    /// A random map, for a game that opens at `first`.
    pub fn random(plan: MapPlan, start: Start, first: Position, seed: Seed) -> Self {
        let mut cells = blank_map(plan.size());
        generate_map(&mut cells, plan.mines(), &start.keeps_clear(plan, first), seed);
        Self { cells, plan }
    }

    /// Its size and number of mines.
    pub fn plan(&self) -> MapPlan {
        self.plan
    }

    /// Whether opening `at` would lose.
    pub fn explodes(&self, at: Position) -> bool {
        self.activate(at) == Some(Reveal::Explode)
    }
}

fn plan_of(is_mine: &Matrix<bool>) -> Result<MapPlan, MapError> {
    MapPlan::new(is_mine.size(), is_mine.items().iter().filter(|&&mine| mine).count())
}

impl Board for MineBoard {
    type Effect = Reveal;

    fn cells(&self) -> &MineMatrix {
        &self.cells
    }
}
