//! What can still be proved of the total of mines, where counting would take too long.

use super::grid::{Grid, Spot};

/// Whether the clues of `grid` plainly need more than `mines`, or leave no room for so many.
pub(super) fn rule_out(grid: &Grid, mines: usize) -> bool {
    let lacks = |clue| usize::from(grid.lacks(clue));
    let spares = |clue| grid.undecided_neighbours(clue).count() - lacks(clue);
    at_least(grid, lacks) > mines || at_least(grid, spares) + mines > grid.undecided()
}

/// A number of cells that is certainly needed to give each clue what it `wants`.
///
/// Each cell has one whole to give out. A clue that takes a share of each of its cells proves that
/// share of its want, and no cell is counted twice.
fn at_least(grid: &Grid, wants: impl Fn(Spot) -> usize) -> usize {
    /// It divides among any number of clues, up to a cell's eight.
    const WHOLE: usize = 840;
    let mut clues: Vec<_> = grid.live_clues().collect();
    clues.sort_by_cached_key(|&clue| {
        std::cmp::Reverse(wants(clue) * WHOLE / grid.undecided_neighbours(clue).count())
    });
    let proved = |first_share: &dyn Fn(Spot) -> usize| {
        let (mut left, mut proved) = (vec![WHOLE; grid.spots()], 0);
        // In a second round, the clues take whatever the first has left.
        for share_of in [first_share, &|_| WHOLE] {
            for &clue in &clues {
                let cells = || grid.undecided_neighbours(clue);
                let share = cells().map(|cell| share_of(cell).min(left[cell])).min().unwrap_or(0);
                cells().for_each(|cell| left[cell] -= share);
                proved += share * wants(clue);
            }
        }
        proved.div_ceil(WHOLE)
    };
    // Either the neediest clues take all, or each cell is shared evenly. Neither is always better.
    proved(&|_| WHOLE).max(proved(&|cell| WHOLE / grid.clues_of(cell).count().max(1)))
}
