//! Asking "what if?" of a position.

use super::worth::doubt;
use crate::analysis::mines::odds::{Budget, Counter, Grid, Known, Spot, Weight, Wide};

/// Counts positions that follow from one position, within one budget.
pub(super) struct Probe<'a> {
    /// The position that is asked about, with its chances, its doubt and its number of layouts.
    pub(super) real: &'a Grid,
    pub(super) chances: &'a [f64],
    pub(super) real_doubt: f64,
    real_layouts: Wide,
    /// The position last imagined, and its count.
    pub(super) imagined: Grid,
    pub(super) counter: &'a mut Counter,
    pub(super) budget: &'a mut Budget,
}

impl<'a> Probe<'a> {
    /// Takes over the `counter` of `real`, to reuse its allocations.
    pub(super) fn new(
        real: &'a Grid,
        chances: &'a [f64],
        counter: &'a mut Counter,
        budget: &'a mut Budget,
    ) -> Self {
        let (real_doubt, real_layouts) = (doubt(counter), counter.layouts());
        Self { real, chances, real_doubt, real_layouts, imagined: real.clone(), counter, budget }
    }

    /// The chance that `cell` is safe and has `mines` mines among its undecided neighbours.
    pub(super) fn chance_of_showing(&mut self, cell: Spot, mines: u8) -> f64 {
        self.chance_after(|grid| grid.open(cell, grid.mines_around(cell) + mines))
    }

    /// The chance that each of these cells is a mine, or is not, as it says beside it.
    pub(super) fn chance_of(&mut self, facts: impl Iterator<Item = (Spot, bool)>) -> f64 {
        self.chance_after(|grid| {
            for (cell, is_mine) in facts {
                if grid.known(cell) == Known::Nothing {
                    grid.decide(cell, is_mine);
                }
            }
        })
    }

    /// Whether the budget has run out. The chances are all 0 from then on.
    pub(super) fn is_spent(&self) -> bool {
        self.budget.is_spent()
    }

    fn chance_after(&mut self, suppose: impl FnOnce(&mut Grid)) -> f64 {
        if self.budget.spend(self.real.spots()).is_none() {
            return 0.0;
        }
        self.imagined.copy_from(self.real);
        suppose(&mut self.imagined);
        if self.imagined.settle().is_err()
            || self.counter.recount(&self.imagined, self.budget).is_err()
        {
            return 0.0;
        }
        if !self.counter.is_exact() {
            *self.budget = Budget::new(0);
            return 0.0;
        }
        self.counter.layouts().share_of(self.real_layouts)
    }
}
