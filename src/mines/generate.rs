//! Placing the mines: the exercise's `generarMapa`.

use rand::RngExt;

use super::{MapPlan, MineCell, MineMatrix, NumberCell};
use crate::engine::{Matrix, Position, Seed, Size};

/// How the first cell that the player opens is protected from mines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    /// The cell and its neighbours have no mine. If the mines would not fit, only the cell has none.
    #[default]
    Opening,
    /// The cell has no mine.
    Safe,
    /// The cell may be a mine, as in the exercise.
    Any,
}

impl Start {
    /// Every variant of this enum, from the most protection to the least.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Safe, Self::Any];

    /// Returns the cells that must have no mine, if the player opens `first` first.
    pub fn keeps_clear(self, plan: MapPlan, first: Position) -> Vec<Position> {
        self.keeps_clear_among(plan, first, plan.size().neighbours(first).collect())
    }

    /// Like [`keeps_clear`](Self::keeps_clear), for a board on which `first` has these `neighbours`.
    pub(super) fn keeps_clear_among(
        self,
        plan: MapPlan,
        first: Position,
        neighbours: Vec<Position>,
    ) -> Vec<Position> {
        let mut block = neighbours;
        block.push(first);
        let mines_fit = plan.mines() + block.len() <= plan.size().area();
        match self {
            Self::Opening if mines_fit => block,
            Self::Opening | Self::Safe => vec![first],
            Self::Any => vec![],
        }
    }
}

/// Returns a matrix with no mines, for [`generate_map`] to fill.
pub fn blank_map(size: Size) -> MineMatrix {
    Matrix::filled(size, Box::new(NumberCell(0)))
}

/// Fills `matrix` with `mines` mines, and gives every other cell the number of mines around it.
///
/// No mine is placed on a position in `keep_clear`. All the possible maps are equally likely. If
/// the mines do not all fit, the extra ones are not placed.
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
    *matrix = cells_for(&is_mine);
}

/// Chooses the positions of the mines at random. The result is `true` where there is a mine.
pub(crate) fn scatter_mines(
    size: Size,
    mines: usize,
    keep_clear: &[Position],
    generator: &mut impl RngExt,
) -> Matrix<bool> {
    let mut is_mine = Matrix::filled(size, false);
    let mut free: Vec<Position> = size.positions().filter(|at| !keep_clear.contains(at)).collect();
    // Each chosen position is removed from `free`, so it cannot be chosen twice.
    for _ in 0..mines.min(free.len()) {
        let index = generator.random_range(0..free.len());
        let at = free.swap_remove(index);
        is_mine[at] = true;
    }
    is_mine
}

/// Returns a mine wherever `is_mine` is `true`, and elsewhere the number of mines around the cell.
pub(super) fn cells_for(is_mine: &Matrix<bool>) -> MineMatrix {
    let size = is_mine.size();
    // Each mine adds 1 to the number of each of its neighbours.
    let mut numbers = Matrix::filled(size, 0);
    for at in size.positions() {
        if is_mine[at] {
            for neighbour in size.neighbours(at) {
                numbers[neighbour] += 1;
            }
        }
    }
    MineMatrix::from_fn(size, |at| {
        if is_mine[at] { Box::new(MineCell) } else { Box::new(NumberCell(numbers[at])) }
    })
}
