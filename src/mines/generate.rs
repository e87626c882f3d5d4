//! Laying the mines: the exercise's `generarMapa`.

use rand::RngExt;

use super::{MapPlan, MineCell, MineMatrix, NumberCell, Reveal};
use crate::engine::{Cell, Matrix, Position, Seed, Size};

/// How much the first opening is protected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    /// The cell and its neighbours are clear, or only the cell where the mines would not fit.
    #[default]
    Opening,
    /// The cell is clear.
    Safe,
    /// Not at all, as in the exercise.
    Any,
}

impl Start {
    /// Every rule, from the kindest.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Safe, Self::Any];

    /// The cells that must stay clear when the game opens at `first`.
    pub fn keeps_clear(self, plan: MapPlan, first: Position) -> Vec<Position> {
        let block: Vec<_> = plan.size().neighbours(first).chain([first]).collect();
        match self {
            Self::Opening if plan.mines() + block.len() <= plan.size().area() => block,
            Self::Opening | Self::Safe => vec![first],
            Self::Any => vec![],
        }
    }
}

/// A matrix with no mines, for [`generate_map`] to fill.
pub fn blank_map(size: Size) -> MineMatrix {
    Matrix::filled(size, Box::new(NumberCell(0)))
}

/// Fills `matrix` with `mines` mines, and gives every other cell its count of neighbouring ones.
///
/// Every layout that avoids `keep_clear` is equally likely. Mines that do not fit are left out.
///
/// ```
/// use ludoteca::{Position, Seed, Size, generate_map, mines::blank_map};
///
/// let mut matrix = blank_map(Size::new(1, 3));
/// generate_map(&mut matrix, 1, &[Position::new(0, 0), Position::new(0, 1)], Seed::random());
///
/// let row: String = matrix.items().iter().map(|cell| cell.to_string()).collect();
/// assert_eq!(row, "O1M");
/// ```
///
/// In Java: `generarMapa`.
pub fn generate_map(matrix: &mut MineMatrix, mines: usize, keep_clear: &[Position], seed: Seed) {
    let is_mine = scatter_mines(matrix.size(), mines, keep_clear, &mut seed.generator());
    for at in matrix.size().positions() {
        matrix[at] = cell_at(&is_mine, at);
    }
}

/// Chooses where the mines go.
pub(crate) fn scatter_mines(
    size: Size,
    mines: usize,
    keep_clear: &[Position],
    generator: &mut impl RngExt,
) -> Matrix<bool> {
    let mut is_mine = Matrix::filled(size, false);
    let mut free: Vec<Position> = size.positions().filter(|at| !keep_clear.contains(at)).collect();
    // Drawing from the cells still free takes one try a mine, however crowded the map is.
    for _ in 0..mines.min(free.len()) {
        is_mine[free.swap_remove(generator.random_range(0..free.len()))] = true;
    }
    is_mine
}

/// A mine where `is_mine` says so, or else a number.
pub(super) fn cell_at(is_mine: &Matrix<bool>, at: Position) -> Box<dyn Cell<Effect = Reveal>> {
    let around = is_mine.size().neighbours(at).map(|near| u8::from(is_mine[near]));
    if is_mine[at] { Box::new(MineCell) } else { Box::new(NumberCell(around.sum())) }
}
