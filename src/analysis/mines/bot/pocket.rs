//! A *pocket* is a part of the map that is walled in, and always holds the same number of mines.
//!
//! Nothing outside can tell anything about it, so its guesses may as well be made now. It is a small
//! game of its own, which the endgame's search plays perfectly.

use super::region::Region;
use crate::analysis::mines::odds::{Budget, Counter, Grid};

const MOST_LAYOUTS: f64 = 500.0;

/// A pocket of `grid` that is small enough to search, if there is one.
pub(super) fn find(grid: &Grid, counter: &Counter, budget: &mut Budget) -> Option<Region> {
    counter.steady_components(grid, MOST_LAYOUTS).find_map(|(cells, mines)| {
        let cells: Vec<_> = cells.take(Region::MOST_CELLS + 1).collect();
        let mut around = cells.iter().flat_map(|&cell| grid.undecided_neighbours(cell));
        let is_walled_in = around.all(|near| cells.contains(&near));
        is_walled_in.then(|| Region::list(grid, cells, mines, budget))?
    })
}
