//! A few undecided cells with every layout of their mines, for the endgame to search.

use crate::analysis::mines::odds::{Budget, Counter, Grid, Spot};

/// A set of a [`Region`]'s cells, one bit each.
pub(super) type Cells = u64;

/// Undecided cells that hold a known number of mines, and have no undecided neighbour outside.
pub(super) struct Region {
    pub(super) spots: Vec<Spot>,
    /// For each cell, its neighbours.
    pub(super) neighbours: Vec<Cells>,
    /// The mines of each layout.
    pub(super) layouts: Vec<Cells>,
}

/// So many mines among these cells.
#[derive(Clone, Copy)]
struct Rule {
    cells: Cells,
    mines: u32,
}

impl Region {
    pub(super) const MOST_CELLS: usize = Cells::BITS as usize;

    /// All that is left of the map, if it has no more than `most_layouts`.
    pub(super) fn whole(
        grid: &Grid,
        counter: &Counter,
        most_layouts: f64,
        budget: &mut Budget,
    ) -> Option<Self> {
        // Half a layout to spare, for the rounding in the count.
        if counter.layouts() > (most_layouts + 0.5).into() {
            return None;
        }
        let frontier = counter.groups().flat_map(|(group, _)| group.cells(grid));
        Self::list(grid, frontier.chain(grid.interior()).collect(), grid.mines_left()?, budget)
    }

    /// Lists the layouts of `mines` mines on `spots`, unless that is too much work.
    pub(super) fn list(
        grid: &Grid,
        spots: Vec<Spot>,
        mines: usize,
        budget: &mut Budget,
    ) -> Option<Self> {
        let spare_bits = Self::MOST_CELLS.checked_sub(spots.len())?;
        let bit = |spot| spots.iter().position(|&own| own == spot).map_or(0, |n| 1 << n);
        let around = |spot| grid.undecided_neighbours(spot).map(bit).sum();
        let total = Rule { cells: Cells::MAX.checked_shr(spare_bits as u32)?, mines: mines as u32 };
        let mut layouts = vec![0];
        // Each cell in turn doubles the partial layouts, and its rules weed them out.
        for (n, &spot) in spots.iter().enumerate() {
            let rule = |clue| Rule { cells: around(clue), mines: grid.lacks(clue).into() };
            let rules: Vec<_> = grid.clues_of(spot).map(rule).chain([total]).collect();
            let to_come = Cells::MAX << n << 1;
            budget.spend(2 * layouts.len() * rules.len())?;
            layouts = (layouts.iter().flat_map(|&layout| [layout, layout | 1 << n]))
                .filter(|&layout| rules.iter().all(|rule| rule.allows(layout, to_come)))
                .collect();
        }
        let neighbours = spots.iter().map(|&spot| around(spot)).collect();
        Some(Self { spots, neighbours, layouts })
    }
}

impl Rule {
    fn allows(self, layout: Cells, to_come: Cells) -> bool {
        let placed = (layout & self.cells).count_ones();
        (placed..=placed + (to_come & self.cells).count_ones()).contains(&self.mines)
    }
}
