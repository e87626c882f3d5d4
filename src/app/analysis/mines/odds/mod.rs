//! The exact chance of a mine on each hidden cell.
//!
//! Every layout of the mines that fits the open numbers is equally likely, so a cell's chance is
//! the share of those layouts that have a mine on it. There are far too many to list, but they can
//! be counted, in five steps:
//!
//! 1. The [`Grid`] settles what single clues prove. This is cheap, and leaves little to count.
//! 2. `paths` groups the other cells by their clues, and splits them into components.
//! 3. `paths` represents the layouts of each component as paths through a small graph.
//! 4. `total` counts those paths.
//! 5. `total` combines the components, using the total number of mines.
//!
//! A [`Counter`] runs the steps, and `estimate` takes over where they would take too long.

mod estimate;
mod paths;
mod total;
mod weight;

use std::ops::Range;

use super::grid::{CellIndex, Grid, Impossible, Known};
use crate::engine::{Position, Size};
use crate::mines::{Field, Level, MapPlan};
pub(crate) use paths::Budget;
use paths::{CountError, Frontier, Group, Paths};
use total::{CountTable, Joins, Row, Total, Totals};
use weight::NARROW_CELLS;
pub(super) use weight::{Weight, Wide};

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
        let grid = Grid::of(field)?;
        let counter = Counter::of(&grid)?;
        Ok(Self::from_count(field.size(), &grid, &counter))
    }

    /// Like [`Self::of`], for a position that follows the one that had the `earlier` odds.
    ///
    /// What was certain then is certain still, and leaves smaller components to count.
    pub(super) fn after(earlier: &Self, field: &Field) -> Result<Self, Impossible> {
        let mut grid = Grid::of(field)?;
        let clues: Vec<_> = grid.live_clues().collect();
        for clue in clues {
            for cell in grid.undecided_neighbours(clue) {
                if let Some(chance @ (0.0 | 1.0)) = earlier.chance(grid.position(cell)) {
                    grid.decide(cell, chance == 1.0);
                }
            }
        }
        grid.settle()?;
        let counter = Counter::of(&grid)?;
        Ok(Self::from_count(field.size(), &grid, &counter))
    }

    /// Returns the exact odds, or `None` if `budget` runs out or the position is impossible.
    pub(super) fn within(field: &Field, budget: &mut Budget) -> Option<Self> {
        /// What it costs to prepare one cell and to read its chance, in steps.
        const CELL_STEPS: usize = 8;
        budget.spend(CELL_STEPS * field.size().area())?;
        let grid = Grid::of(field).ok()?;
        let mut counter = Counter::default();
        counter.recount(&grid, budget).ok()?;
        counter.is_exact().then(|| Self::from_count(field.size(), &grid, &counter))
    }

    fn from_count(size: Size, grid: &Grid, counter: &Counter) -> Self {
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
        let mut safe = Vec::new();
        for (index, &chance) in self.chances.iter().enumerate() {
            if chance == 0.0 {
                safe.push(Position::new(index / self.size.cols, index % self.size.cols));
            }
        }
        safe
    }

    /// Returns the hidden cell with the lowest risk, and that risk. The first cell wins a tie.
    pub(super) fn safest(&self) -> Option<(Position, f64)> {
        let risks = self.size.positions().filter_map(|at| Some((at, self.chance(at)?)));
        risks.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}

/// Returns true if `plan` has no more cells or mines than expert, so that nobody waits for it.
pub(crate) fn is_quick_to_solve(plan: MapPlan) -> bool {
    let expert = Level::Expert.plan();
    plan.size().area() <= expert.size().area() && plan.mines() <= expert.mines()
}

/// Returns true if a cell with this `chance` is neither certainly safe nor certainly a mine.
pub(crate) fn is_in_doubt(chance: f64) -> bool {
    0.0 < chance && chance < 1.0
}

/// Returns the probability of a mine at each index of `grid`, or [`OPEN`] if no cell is hidden
/// there.
pub(super) fn chances(grid: &Grid, counter: &Counter) -> Vec<f64> {
    let (_, interior) = counter.interior();
    // Unlike a `match`, a table costs no branch for each cell.
    let mut chance_of = [OPEN; Known::Border as usize + 1];
    chance_of[Known::Nothing as usize] = interior;
    chance_of[Known::Mine as usize] = 1.0;
    chance_of[Known::Safe as usize] = 0.0;
    let mut chances: Vec<_> = grid.knowledge().map(|known| chance_of[known as usize]).collect();
    for (group, chance) in counter.groups() {
        for cell in group.cells(grid) {
            chances[cell] = chance;
        }
    }
    estimate::refine(grid, &counter.uncounted_cells(grid).collect::<Vec<_>>(), &mut chances);
    chances
}

/// The steps that each group may always take, so that a huge component that has used up the budget
/// does not keep the easy components from being counted.
const STEPS_PER_GROUP: usize = 150;

/// Counts the layouts of a position, and stores the result.
///
/// A component that is too complex is skipped with its clues, and its cells count as interior.
/// Dropping clues only adds layouts, so whatever is certain without them is certain with them.
///
/// The computer player counts thousands of positions, so a counter reuses its vectors.
#[derive(Debug, Default)]
pub(super) struct Counter {
    work: Workspace,
    narrow: CountTable<f64>,
    wide: CountTable<Wide>,
}

/// The part of a [`Counter`] that does not depend on the number type.
#[derive(Debug, Default)]
struct Workspace {
    frontier: Frontier,
    paths: Paths,
    joins: Joins,
    nodes: Vec<Row>,
    /// The edges and the first node of each component that was counted, and its layouts.
    graphs: Vec<(Range<usize>, usize)>,
    rows: Vec<Row>,
    /// The groups of the components that were skipped.
    uncounted: Vec<usize>,
    chances: Vec<f64>,
    interior: usize,
    total: Total,
}

impl Counter {
    /// Counts the layouts of `grid`, which must be settled, with a new counter.
    pub(super) fn of(grid: &Grid) -> Result<Self, Impossible> {
        let mut counter = Self::default();
        counter.recount(grid, &mut Budget::full())?;
        let is_ruled_out = |mines| estimate::rules_out_total(grid, mines);
        if !counter.is_exact() && grid.mines_left().is_some_and(is_ruled_out) {
            return Err(Impossible::MineCount);
        }
        Ok(counter)
    }

    /// Counts the layouts of `grid`, which must be settled.
    pub(super) fn recount(&mut self, grid: &Grid, budget: &mut Budget) -> Result<(), Impossible> {
        if grid.undecided() <= NARROW_CELLS {
            self.work.count(grid, &mut self.narrow, budget)
        } else {
            self.work.count(grid, &mut self.wide, budget)
        }
    }

    /// Returns true if every component was counted.
    pub(super) fn is_exact(&self) -> bool {
        self.work.uncounted.is_empty()
    }

    /// Returns the number of layouts that fit the position.
    pub(super) fn layouts(&self) -> Wide {
        self.work.total.layouts
    }

    /// Returns each group, with the probability of a mine on any one of its cells.
    pub(super) fn groups(&self) -> impl Iterator<Item = (Group, f64)> {
        self.work.frontier.groups.iter().copied().zip(self.work.chances.iter().copied())
    }

    /// Returns the cells and the number of mines of each component that always holds the same
    /// number of mines, and has at most `limit` layouts.
    pub(super) fn fixed_count_components(
        &self,
        grid: &Grid,
        limit: f64,
    ) -> impl Iterator<Item = (impl Iterator<Item = CellIndex>, usize)> {
        let Workspace { frontier, rows, .. } = &self.work;
        let layouts = move |row: &Row| match grid.undecided() {
            ..=NARROW_CELLS => self.narrow.counts[row.at(row.fewest)].widen(),
            _ => self.wide.counts[row.at(row.fewest)],
        };
        let counted = frontier.components.iter().zip(rows).filter(|_| self.is_exact());
        let fixed = counted.filter(move |(_, row)| row.len == 1 && layouts(row) <= limit.into());
        fixed.map(|(component, row)| {
            let groups = &frontier.groups[component.clone()];
            (groups.iter().flat_map(|group| group.cells(grid)), row.fewest)
        })
    }

    /// Returns the undecided cells whose probability of a mine is exactly `chance`.
    pub(super) fn cells_with_chance(
        &self,
        grid: &Grid,
        chance: f64,
    ) -> impl Iterator<Item = CellIndex> {
        let groups = self.groups().filter(move |&(_, own)| own == chance);
        let interior = (self.work.total.interior_chance == chance).then(|| grid.interior());
        groups.flat_map(|(group, _)| group.cells(grid)).chain(interior.into_iter().flatten())
    }

    /// Returns the size of the interior, and the probability of a mine on any one of its cells.
    pub(super) fn interior(&self) -> (usize, f64) {
        (self.work.interior, self.work.total.interior_chance)
    }

    /// Returns the cells of the components that were skipped.
    fn uncounted_cells(&self, grid: &Grid) -> impl Iterator<Item = CellIndex> {
        self.work.uncounted.iter().flat_map(|&group| self.work.frontier.groups[group].cells(grid))
    }
}

impl Workspace {
    fn count<W: Weight>(
        &mut self,
        grid: &Grid,
        table: &mut CountTable<W>,
        budget: &mut Budget,
    ) -> Result<(), Impossible> {
        let mines = grid.mines_left().ok_or(Impossible::MineCount)?;
        self.frontier.find_groups(grid);
        self.count_components(grid, table, budget)?;
        let mut allowance = Budget::full();
        self.total = loop {
            let totals = Totals { interior: self.interior, mines };
            match self.joins.combine(&self.rows, totals, table, &mut allowance) {
                Ok(total) => break total,
                Err(CountError::Impossible(why)) => return Err(why),
                Err(CountError::TooComplex) => self.skip_all_components(grid),
            }
        };
        self.chances.clear();
        self.chances.resize(self.frontier.groups.len(), self.total.interior_chance);
        for (edges, first_node) in &self.graphs {
            let edges = &self.paths.edges[edges.clone()];
            let nodes = &self.nodes[*first_node..];
            total::backward(edges, nodes, table, &self.frontier.groups, &mut self.chances);
        }
        Ok(())
    }

    fn count_components<W: Weight>(
        &mut self,
        grid: &Grid,
        table: &mut CountTable<W>,
        budget: &mut Budget,
    ) -> Result<(), Impossible> {
        table.clear();
        self.paths.clear(grid);
        self.nodes.clear();
        self.graphs.clear();
        self.rows.clear();
        self.uncounted.clear();
        self.interior = grid.undecided();
        let groups = &self.frontier.groups;
        // Enough for a typical position. Growing step by step would take a tenth of the time.
        self.paths.edges.reserve(4 * groups.len());
        self.nodes.reserve(3 * groups.len());
        table.counts.reserve(8 * groups.len());
        for component in &self.frontier.components {
            let first_edge = self.paths.edges.len();
            let first_node = self.nodes.len();
            let first_count = table.counts.len();
            budget.top_up(STEPS_PER_GROUP * component.len().min(100));
            let counted =
                self.paths.build(grid, groups, component.clone(), budget).and_then(|()| {
                    total::forward(&self.paths.edges[first_edge..], &mut self.nodes, table, budget)
                });
            match counted {
                Ok(row) => {
                    self.graphs.push((first_edge..self.paths.edges.len(), first_node));
                    self.rows.push(row);
                    let sizes = groups[component.clone()].iter().map(|g| usize::from(g.size));
                    self.interior -= sizes.sum::<usize>();
                }
                Err(CountError::Impossible(why)) => return Err(why),
                Err(CountError::TooComplex) => {
                    self.paths.edges.truncate(first_edge);
                    self.nodes.truncate(first_node);
                    table.counts.truncate(first_count);
                    self.uncounted.extend(component.clone());
                }
            }
        }
        Ok(())
    }

    fn skip_all_components(&mut self, grid: &Grid) {
        self.graphs.clear();
        self.rows.clear();
        self.uncounted = (0..self.frontier.groups.len()).collect();
        self.interior = grid.undecided();
    }
}
