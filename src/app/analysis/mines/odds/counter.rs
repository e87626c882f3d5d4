//! Runs steps 2 to 5, which turn a settled grid into the probability of each group.
//!
//! A component that is too complex is skipped with its clues, and its cells count as interior.
//! Dropping clues only adds layouts, so whatever is certain without them is certain with them.

use std::ops::Range;

use super::frontier::{Frontier, Group};
use super::grid::{CellIndex, ClueGrid};
use super::paths::Paths;
use super::sweep::{self, CountTable, Row};
use super::total::{Joins, Total, Totals};
use super::weight::{NARROW_CELLS, Weight, Wide};
use super::{CountError, Impossible, estimate};

/// The steps that each group may always take, so that a huge component that has used up the budget
/// does not keep the easy components from being counted.
const STEPS_PER_GROUP: usize = 150;

/// Counts the layouts of a position, and stores the result.
///
/// The computer player counts thousands of positions, so a counter reuses its vectors.
#[derive(Debug, Default)]
pub(crate) struct Counter {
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
    pub(crate) fn of(grid: &ClueGrid) -> Result<Self, Impossible> {
        let mut counter = Self::default();
        counter.recount(grid, &mut Budget::full())?;
        let is_ruled_out = |mines| estimate::rules_out_total(grid, mines);
        if !counter.is_exact() && grid.mines_left().is_some_and(is_ruled_out) {
            return Err(Impossible::MineCount);
        }
        Ok(counter)
    }

    /// Counts the layouts of `grid`, which must be settled.
    pub(crate) fn recount(
        &mut self,
        grid: &ClueGrid,
        budget: &mut Budget,
    ) -> Result<(), Impossible> {
        if grid.undecided() <= NARROW_CELLS {
            self.work.count(grid, &mut self.narrow, budget)
        } else {
            self.work.count(grid, &mut self.wide, budget)
        }
    }

    /// Returns true if every component was counted.
    pub(crate) fn is_exact(&self) -> bool {
        self.work.uncounted.is_empty()
    }

    /// Returns the number of layouts that fit the position.
    pub(crate) fn layouts(&self) -> Wide {
        self.work.total.layouts
    }

    /// Returns each group, with the probability of a mine on any one of its cells.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (Group, f64)> {
        self.work.frontier.groups.iter().copied().zip(self.work.chances.iter().copied())
    }

    /// Returns the cells and the number of mines of each component that always holds the same
    /// number of mines, and has at most `limit` layouts.
    pub(crate) fn fixed_count_components(
        &self,
        grid: &ClueGrid,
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
    pub(crate) fn cells_with_chance(
        &self,
        grid: &ClueGrid,
        chance: f64,
    ) -> impl Iterator<Item = CellIndex> {
        let groups = self.groups().filter(move |&(_, own)| own == chance);
        let interior = (self.work.total.interior_chance == chance).then(|| grid.interior());
        groups.flat_map(|(group, _)| group.cells(grid)).chain(interior.into_iter().flatten())
    }

    /// Returns the size of the interior, and the probability of a mine on any one of its cells.
    pub(crate) fn interior(&self) -> (usize, f64) {
        (self.work.interior, self.work.total.interior_chance)
    }

    /// Returns the cells of the components that were skipped.
    pub(super) fn uncounted_cells(&self, grid: &ClueGrid) -> impl Iterator<Item = CellIndex> {
        self.work.uncounted.iter().flat_map(|&group| self.work.frontier.groups[group].cells(grid))
    }
}

impl Workspace {
    fn count<W: Weight>(
        &mut self,
        grid: &ClueGrid,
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
            sweep::backward(edges, nodes, table, &self.frontier.groups, &mut self.chances);
        }
        Ok(())
    }

    fn count_components<W: Weight>(
        &mut self,
        grid: &ClueGrid,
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
        for component in &self.frontier.components {
            let first_edge = self.paths.edges.len();
            let first_node = self.nodes.len();
            let first_count = table.counts.len();
            budget.top_up(STEPS_PER_GROUP * component.len().min(100));
            let counted =
                self.paths.build(grid, groups, component.clone(), budget).and_then(|()| {
                    sweep::forward(&self.paths.edges[first_edge..], &mut self.nodes, table, budget)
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

    fn skip_all_components(&mut self, grid: &ClueGrid) {
        self.graphs.clear();
        self.rows.clear();
        self.uncounted = (0..self.frontier.groups.len()).collect();
        self.interior = grid.undecided();
    }
}

/// The amount of work that may still be done.
///
/// It is measured in steps and not in seconds, so that a position gets the same answer on a fast
/// machine and on a busy one.
#[derive(Debug)]
pub(crate) struct Budget(usize);

impl Budget {
    /// Returns about one second's work. A debug build is much slower, so it gets fewer steps.
    pub(crate) fn full() -> Self {
        Self(if cfg!(debug_assertions) { 20_000_000 } else { 150_000_000 })
    }

    pub(crate) fn new(steps: usize) -> Self {
        Self(steps)
    }

    /// Makes sure that at least `steps` are left.
    pub(super) fn top_up(&mut self, steps: usize) {
        self.0 = self.0.max(steps);
    }

    /// Subtracts `steps`. Returns `None` if that uses up the budget.
    pub(crate) fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(steps);
        (!self.is_spent()).then_some(())
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
