//! Asking "what if?" of a position.

use crate::analysis::mines::odds::{Budget, Census, Grid, Known, Spot, Weight, Wide};

/// Counts positions that follow from one position, within one budget.
pub(super) struct Probe<'a> {
    /// The position last imagined, and its count.
    pub(super) grid: Grid,
    pub(super) census: &'a mut Census,
    /// The layouts of the real position.
    layouts: Wide,
    budget: Budget,
}

impl<'a> Probe<'a> {
    /// Takes over the `census` of `grid`.
    pub(super) fn new(grid: &Grid, census: &'a mut Census, budget: Budget) -> Self {
        Self { grid: grid.clone(), layouts: census.layouts(), census, budget }
    }

    /// The chance that `cell` is safe and has `mines` mines among its undecided neighbours.
    pub(super) fn chance_of_showing(&mut self, grid: &Grid, cell: Spot, mines: u8) -> f64 {
        self.grid.copy_from(grid);
        self.grid.open(cell, grid.mines_around(cell) + mines);
        self.count()
    }

    /// The chance that each of these cells is a mine, or is not, as it says beside it.
    pub(super) fn chance_of(
        &mut self,
        grid: &Grid,
        facts: impl Iterator<Item = (Spot, bool)>,
    ) -> f64 {
        if self.is_spent() {
            return 0.0;
        }
        self.grid.copy_from(grid);
        for (cell, is_mine) in facts.filter(|&(cell, _)| grid.known(cell) == Known::Nothing) {
            self.grid.decide(cell, is_mine);
        }
        self.count()
    }

    /// Whether the budget has run out. The chances are all 0 from then on.
    pub(super) fn is_spent(&self) -> bool {
        self.budget.is_spent()
    }

    fn count(&mut self) -> f64 {
        let is_possible = self.budget.spend(self.grid.spots()).is_some()
            && self.grid.settle().is_ok()
            && self.census.take(&self.grid, &mut self.budget).is_ok();
        if is_possible && !self.census.is_exact() {
            self.budget = Budget::new(0);
        }
        if is_possible && !self.is_spent() {
            self.census.layouts().share_of(self.layouts)
        } else {
            0.0
        }
    }
}
