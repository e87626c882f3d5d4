//! The exact chance of a mine on each hidden cell.
//!
//! Every layout of the mines that fits the open numbers is equally likely, so a cell's chance is
//! the share of those layouts that have a mine on it. There are far too many to list, but they can
//! be counted, in five steps with a file each:
//!
//! 1. `grid` settles what single clues prove, from the first draft in `note`.
//! 2. `frontier` groups the other cells by their clues, and splits them into components.
//! 3. `paths` draws the layouts of each component as paths through a small graph.
//! 4. `sweep` counts those paths.
//! 5. `total` ties the components together with the total of mines.
//!
//! `counter` runs the steps, and `estimate` takes over where they would take too long.
//! `bounds` then still refuses a total of mines that is plainly wrong.

mod bounds;
mod budget;
mod counter;
mod error;
mod estimate;
mod frontier;
mod grid;
mod note;
mod paths;
mod sweep;
mod table;
mod tails;
mod total;
mod weight;

pub(super) use budget::Budget;
pub(super) use counter::Counter;
pub use error::Impossible;
pub(super) use grid::{Grid, Spot};
pub(super) use note::Known;
pub(super) use weight::{Weight, Wide};

use crate::engine::{Position, Size};
use crate::mines::Field;

/// The chance of a mine on each hidden cell of a [`Field`].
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

const OPEN: f64 = -1.0;

impl Odds {
    /// Works out the odds from the open numbers and the total of mines. Flags count as hidden cells.
    pub fn of(field: &Field) -> Result<Self, Impossible> {
        let grid = Grid::of(field)?;
        let counter = Counter::of(&grid)?;
        let mut chances = chances(&grid, &counter);
        // The grid has a border around the map, which is dropped here.
        let size = field.size();
        for row in 0..size.rows {
            let first = grid.spot(Position::new(row, 0));
            chances.copy_within(first..first + size.cols, row * size.cols);
        }
        chances.truncate(size.area());
        Ok(Self { size, chances, is_exact: counter.is_exact() })
    }

    /// The chance of a mine at `at`, or `None` where there is no hidden cell.
    ///
    /// It is exactly 0 or 1 only where that is certain, even in an estimate.
    #[inline]
    pub fn chance(&self, at: Position) -> Option<f64> {
        let chance = self.size.contains(at).then(|| self.chances[at.row * self.size.cols + at.col]);
        chance.filter(|&chance| chance != OPEN)
    }

    /// The [`chance`](Self::chance) of each cell, row by row.
    pub(crate) fn rows(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = Option<f64>>> {
        let hidden = |&chance: &f64| (chance != OPEN).then_some(chance);
        self.chances.chunks(self.size.cols).map(move |row| row.iter().map(hidden))
    }

    /// False where the position was too tangled to count, and the chances are an estimate.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The hidden cells that are certainly safe, in reading order. An estimate may miss some.
    pub fn safe_cells(&self) -> Vec<Position> {
        let cells = self.size.positions().zip(&self.chances);
        cells.filter(|&(_, &chance)| chance == 0.0).map(|(at, _)| at).collect()
    }

    /// The first of the hidden cells that are least likely to be a mine, and its chance.
    pub(super) fn safest(&self) -> Option<(Position, f64)> {
        let risks = self.size.positions().filter_map(|at| Some((at, self.chance(at)?)));
        risks.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}

/// Whether a cell with this chance of a mine may be either.
pub(crate) fn is_in_doubt(chance: f64) -> bool {
    0.0 < chance && chance < 1.0
}

/// The chance of a mine on each spot of `grid`, from its `counter`. It is below 0 where none hides.
pub(super) fn chances(grid: &Grid, counter: &Counter) -> Vec<f64> {
    let (_, interior) = counter.interior();
    // A table, because a `match` would be a jump that the processor cannot foresee.
    let mut by_knowledge = [OPEN; 5];
    by_knowledge[Known::Nothing as usize] = interior;
    by_knowledge[Known::Mine as usize] = 1.0;
    by_knowledge[Known::Safe as usize] = 0.0;
    let mut chances: Vec<_> = grid.knowledge().map(|known| by_knowledge[known as usize]).collect();
    for (group, chance) in counter.groups() {
        group.cells(grid).for_each(|cell| chances[cell] = chance);
    }
    estimate::refine(grid, &counter.tangled_cells(grid).collect::<Vec<_>>(), &mut chances);
    chances
}
