//! Steps 2 to 5 in a row: from a settled grid to the chance of each group.
//!
//! A component that is too tangled is left out, with its clues, and its cells count as interior.
//! Dropping clues only adds layouts, so whatever is certain without them is certain with them.

use std::ops::Range;

use super::bounds;
use super::budget::Budget;
use super::error::{Halt, Impossible};
use super::frontier::{Frontier, Group, Pool};
use super::grid::{Grid, Spot};
use super::paths::Paths;
use super::sweep;
use super::table::{CountTable, Row};
use super::total::{Joins, Total};
use super::weight::{NARROW_CELLS, Weight, Wide};

/// The steps that each group may always take, so that a huge component that has used up the budget
/// does not keep the easy components from being counted.
const STEPS_PER_GROUP: usize = 150;

/// Counts the layouts of a position, and holds the result. It reuses its allocations for the next
/// position, as the bot counts thousands.
#[derive(Debug, Default)]
pub(crate) struct Counter {
    work: Work,
    narrow: CountTable<f64>,
    wide: CountTable<Wide>,
}

#[derive(Debug, Default)]
struct Work {
    frontier: Frontier,
    paths: Paths,
    joins: Joins,
    nodes: Vec<Row>,
    /// The edges and the first node of each component that was counted, and its layouts.
    graphs: Vec<(Range<usize>, usize)>,
    rows: Vec<Row>,
    /// The groups of the components that were left out.
    tangled: Vec<usize>,
    chances: Vec<f64>,
    interior: usize,
    total: Total,
}

impl Counter {
    /// The count of `grid`, which must be settled.
    pub(crate) fn of(grid: &Grid) -> Result<Self, Impossible> {
        let mut counter = Self::default();
        counter.recount(grid, &mut Budget::full())?;
        if !counter.is_exact()
            && grid.mines_left().is_some_and(|mines| bounds::rule_out(grid, mines))
        {
            return Err(Impossible::MineCount);
        }
        Ok(counter)
    }

    /// Counts the layouts of `grid`, which must be settled.
    pub(crate) fn recount(&mut self, grid: &Grid, budget: &mut Budget) -> Result<(), Impossible> {
        if grid.undecided() <= NARROW_CELLS {
            self.work.count(grid, &mut self.narrow, budget)
        } else {
            self.work.count(grid, &mut self.wide, budget)
        }
    }

    /// Whether every component was counted.
    pub(crate) fn is_exact(&self) -> bool {
        self.work.tangled.is_empty()
    }

    /// How many layouts fit the position.
    pub(crate) fn layouts(&self) -> Wide {
        self.work.total.layouts
    }

    /// Each group, with the chance of a mine on any one of its cells.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (Group, f64)> {
        self.work.frontier.groups.iter().copied().zip(self.work.chances.iter().copied())
    }

    /// The cells of each component that always holds the same number of mines, with that number,
    /// if it has no more than `limit` layouts.
    pub(crate) fn steady_components(
        &self,
        grid: &Grid,
        limit: f64,
    ) -> impl Iterator<Item = (impl Iterator<Item = Spot>, usize)> {
        let Work { frontier, rows, .. } = &self.work;
        let layouts = move |row: &Row| match grid.undecided() {
            ..=NARROW_CELLS => self.narrow.counts[row.at(row.fewest)].widen(),
            _ => self.wide.counts[row.at(row.fewest)],
        };
        let counted = frontier.components.iter().zip(rows).filter(|_| self.is_exact());
        counted.filter(move |(_, row)| row.len == 1 && layouts(row) <= limit.into()).map(
            |(c, row)| {
                (frontier.groups[c.clone()].iter().flat_map(|group| group.cells(grid)), row.fewest)
            },
        )
    }

    /// The undecided cells whose chance of a mine is just `chance`.
    pub(crate) fn cells_with_chance(&self, grid: &Grid, chance: f64) -> impl Iterator<Item = Spot> {
        let groups = self.groups().filter(move |&(_, own)| own == chance);
        let interior = (self.work.total.interior_chance == chance).then(|| grid.interior());
        groups.flat_map(|(group, _)| group.cells(grid)).chain(interior.into_iter().flatten())
    }

    /// The size of the interior, and the chance of a mine on any one of its cells.
    pub(crate) fn interior(&self) -> (usize, f64) {
        (self.work.interior, self.work.total.interior_chance)
    }

    /// The cells of the components that were left out.
    pub(super) fn tangled_cells(&self, grid: &Grid) -> impl Iterator<Item = Spot> {
        self.work.tangled.iter().flat_map(|&group| self.work.frontier.groups[group].cells(grid))
    }
}

impl Work {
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
            let pool = Pool { interior: self.interior, mines };
            match self.joins.tie(&self.rows, pool, table, &mut allowance) {
                Ok(total) => break total,
                Err(Halt::Impossible(why)) => return Err(why),
                Err(Halt::TooTangled) => self.leave_all_out(grid),
            }
        };
        self.chances.clear();
        self.chances.resize(self.frontier.groups.len(), self.total.interior_chance);
        for (edges, first_node) in &self.graphs {
            let (edges, nodes) = (&self.paths.edges[edges.clone()], &self.nodes[*first_node..]);
            sweep::backward(edges, nodes, table, &self.frontier.groups, &mut self.chances);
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
        self.nodes.reserve(256);
        self.graphs.clear();
        self.rows.clear();
        self.tangled.clear();
        self.interior = grid.undecided();
        let groups = &self.frontier.groups;
        for component in &self.frontier.components {
            let before = (self.paths.edges.len(), self.nodes.len(), table.counts.len());
            budget.top_up(STEPS_PER_GROUP * component.len().min(100));
            let counted = self.paths.draw(grid, groups, component.clone(), budget).and_then(|()| {
                sweep::forward(&self.paths.edges[before.0..], &mut self.nodes, table, budget)
            });
            match counted {
                Ok(row) => {
                    self.graphs.push((before.0..self.paths.edges.len(), before.1));
                    self.rows.push(row);
                    let sizes = groups[component.clone()].iter().map(|g| usize::from(g.size));
                    self.interior -= sizes.sum::<usize>();
                }
                Err(Halt::Impossible(why)) => return Err(why),
                Err(Halt::TooTangled) => {
                    self.paths.edges.truncate(before.0);
                    self.nodes.truncate(before.1);
                    table.counts.truncate(before.2);
                    self.tangled.extend(component.clone());
                }
            }
        }
        Ok(())
    }

    fn leave_all_out(&mut self, grid: &Grid) {
        self.graphs.clear();
        self.rows.clear();
        self.tangled = (0..self.frontier.groups.len()).collect();
        self.interior = grid.undecided();
    }
}
