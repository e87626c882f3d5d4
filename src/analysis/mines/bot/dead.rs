//! A cell whose number is known already is *dead*: opening it runs a risk and teaches nothing.

use crate::analysis::mines::odds::{Grid, Spot};

/// Whether `cell` is plainly dead: it has no undecided neighbours, or just those of some clue.
pub(super) fn is_dead(grid: &Grid, cell: Spot) -> bool {
    let own = grid.undecided_around(cell);
    let has_the_same = |clue| {
        let others = grid.undecided_neighbours(clue).filter(|&other| other != cell);
        others.eq(grid.undecided_neighbours(cell))
    };
    own == 0 || grid.neighbours(cell).filter(|&near| grid.is_clue(near)).any(has_the_same)
}
