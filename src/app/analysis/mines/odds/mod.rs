//! The exact chance of a mine on each hidden cell.
//!
//! Every layout of the mines that fits the open numbers is equally likely, so a cell's chance is
//! the share of those layouts that have a mine on it. There are far too many to list, but they can
//! be counted, in five steps with a file each:
//!
//! 1. `grid` settles what single clues prove. A *clue* is an open cell with its number.
//! 2. `frontier` groups the other cells by their clues, and splits them into components.
//! 3. `paths` represents the layouts of each component as paths through a small graph.
//! 4. `sweep` counts those paths.
//! 5. `total` combines the components, using the total number of mines.
//!
//! `counter` runs the steps, and `estimate` takes over where they would take too long.

mod counter;
mod estimate;
mod frontier;
mod grid;
mod paths;
mod sweep;
mod tails;
mod total;
mod weight;

pub(crate) use counter::Budget;
pub(super) use counter::Counter;
pub(super) use grid::{CellIndex, ClueGrid, Known};
pub(super) use weight::{Weight, Wide};

use crate::engine::{Position, Size};
use crate::mines::Field;

/// The probability of a mine on each hidden cell of a [`Field`].
///
/// ```
/// use ludoteca::analysis::Odds;
/// use ludoteca::mines::{Field, Tile};
/// use ludoteca::{Matrix, Position, Size};
///
/// // One row, `X1XX`, with one mine.
/// let mut tiles = Matrix::filled(Size::new(1, 4), Tile::Hidden);
/// tiles[Position::new(0, 1)] = Tile::Open(1);
/// let odds = Odds::of(&Field::new(tiles, 1)?)?;
///
/// assert_eq!(odds.chance(Position::new(0, 0)), Some(0.5));
/// assert_eq!(odds.safe_cells(), [Position::new(0, 3)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Odds {
    size: Size,
    /// In reading order, with [`OPEN`] for the open cells.
    chances: Vec<f64>,
    is_exact: bool,
}

/// The value that stands for an open cell in a list of probabilities.
const OPEN: f64 = -1.0;

impl Odds {
    /// Computes the odds from the open numbers and the total number of mines.
    ///
    /// Flags count as hidden cells.
    ///
    /// # Errors
    ///
    /// Returns [`Impossible`] if no layout of the mines fits `field`, or if it is not standard.
    pub fn of(field: &Field) -> Result<Self, Impossible> {
        let grid = ClueGrid::of(field)?;
        let counter = Counter::of(&grid)?;
        Ok(Self::from_count(field.size(), &grid, &counter))
    }

    /// Returns the exact odds, or `None` if `budget` runs out or the position is impossible.
    pub(super) fn within(field: &Field, budget: &mut Budget) -> Option<Self> {
        /// What it costs to prepare one cell and to read its chance, in steps.
        const CELL_STEPS: usize = 8;
        budget.spend(CELL_STEPS * field.size().area())?;
        let grid = ClueGrid::of(field).ok()?;
        let mut counter = Counter::default();
        counter.recount(&grid, budget).ok()?;
        counter.is_exact().then(|| Self::from_count(field.size(), &grid, &counter))
    }

    fn from_count(size: Size, grid: &ClueGrid, counter: &Counter) -> Self {
        let mut chances = chances(grid, counter);
        // The grid has a border around the map, which is dropped here.
        for row in 0..size.rows {
            let first = grid.index_of(Position::new(row, 0));
            chances.copy_within(first..first + size.cols, row * size.cols);
        }
        chances.truncate(size.area());
        Self { size, chances, is_exact: counter.is_exact() }
    }

    /// Returns the probability of a mine at `at`, or `None` if there is no hidden cell there.
    ///
    /// The result is exactly 0 or 1 only when it is certain, even if the odds are an estimate.
    #[inline]
    pub fn chance(&self, at: Position) -> Option<f64> {
        if !self.size.contains(at) {
            return None;
        }
        let chance = self.chances[at.row * self.size.cols + at.col];
        if chance == OPEN { None } else { Some(chance) }
    }

    /// Returns the [`chance`](Self::chance) of each cell, row by row.
    pub(crate) fn rows(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = Option<f64>>> {
        let hidden = |&chance: &f64| (chance != OPEN).then_some(chance);
        self.chances.chunks(self.size.cols).map(move |row| row.iter().map(hidden))
    }

    /// Returns true if the odds are exact, or false if they are an estimate because the position
    /// was too complex to count.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Returns the hidden cells that are certainly safe, in reading order.
    ///
    /// If the odds are an estimate, some safe cells may be missing.
    pub fn safe_cells(&self) -> Vec<Position> {
        let cells = self.size.positions().zip(&self.chances);
        cells.filter(|&(_, &chance)| chance == 0.0).map(|(at, _)| at).collect()
    }

    /// Returns the hidden cell with the lowest risk, and that risk. The first cell wins a tie.
    pub(super) fn safest(&self) -> Option<(Position, f64)> {
        let risks = self.size.positions().filter_map(|at| Some((at, self.chance(at)?)));
        risks.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}

/// Returns true if a cell with this `chance` is neither certainly safe nor certainly a mine.
pub(crate) fn is_in_doubt(chance: f64) -> bool {
    0.0 < chance && chance < 1.0
}

/// Returns the probability of a mine at each index of `grid`, or [`OPEN`] if no cell is hidden
/// there.
pub(super) fn chances(grid: &ClueGrid, counter: &Counter) -> Vec<f64> {
    let (_, interior) = counter.interior();
    let chance_of = |known| match known {
        Known::Nothing => interior,
        Known::Mine => 1.0,
        Known::Safe => 0.0,
        Known::Clue | Known::Border => OPEN,
    };
    let mut chances: Vec<_> = grid.knowledge().map(chance_of).collect();
    for (group, chance) in counter.groups() {
        for cell in group.cells(grid) {
            chances[cell] = chance;
        }
    }
    estimate::refine(grid, &counter.uncounted_cells(grid).collect::<Vec<_>>(), &mut chances);
    chances
}

/// The error returned when no layout of the mines fits a [`Field`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Impossible {
    /// The number at this position cannot be satisfied, alone or with the numbers around it.
    Clue(Position),
    /// The numbers cannot be satisfied with the field's total number of mines.
    MineCount,
    /// The field has custom cells or neighbours, so the solver cannot analyse it.
    NotStandard,
}

/// The reason why a count did not finish.
#[derive(Debug)]
enum CountError {
    Impossible(Impossible),
    TooComplex,
}

impl From<Impossible> for CountError {
    fn from(why: Impossible) -> Self {
        Self::Impossible(why)
    }
}
