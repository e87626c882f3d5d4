//! A 50/50 that nothing can ever resolve is best taken at once.
//!
//! Its risk must be run sooner or later, and the number that it uncovers may spare another guess.
//! Such a toss is a chain of cells, tied in pairs by clues that lack one mine, so that either the
//! odd ones or the even ones are mines; and every cell that could tell which is itself a mine.

use crate::analysis::mines::odds::{Grid, Known, Spot};

/// Longer chains are too rare to look for.
const LONGEST: usize = 16;

/// A cell of an unavoidable 50/50, if there is one.
pub(super) fn unavoidable(grid: &Grid) -> Option<Spot> {
    let ties = grid.live_clues().filter(|&clue| ties_a_pair(grid, clue));
    let mut cells = ties.filter_map(|clue| grid.undecided_neighbours(clue).next());
    cells.find(|&cell| cannot_be_resolved(grid, &chain(grid, cell)))
}

/// Whether `cell` is one of an unavoidable 50/50.
pub(super) fn includes(grid: &Grid, cell: Spot) -> bool {
    cannot_be_resolved(grid, &chain(grid, cell))
}

/// In a settled grid, a clue with two undecided cells lacks exactly one mine.
fn ties_a_pair(grid: &Grid, clue: Spot) -> bool {
    grid.undecided_around(clue).count_ones() == 2
}

/// The cells tied to `first`, each with 1 if it is a mine whenever `first` is, and otherwise -1.
fn chain(grid: &Grid, first: Spot) -> Vec<(Spot, i32)> {
    let mut chain = vec![(first, 1)];
    for n in 0..LONGEST {
        let Some(&(cell, side)) = chain.get(n) else { break };
        let ties = grid.clues_of(cell).filter(|&clue| ties_a_pair(grid, clue));
        for other in ties.flat_map(|clue| grid.undecided_neighbours(clue)) {
            if chain.iter().all(|&(known, _)| known != other) {
                chain.push((other, -side));
            }
        }
    }
    chain
}

/// Whether the total of mines, and every number around, would be the same either way.
fn cannot_be_resolved(grid: &Grid, chain: &[(Spot, i32)]) -> bool {
    let side = |spot| chain.iter().find(|&&(cell, _)| cell == spot).map_or(0, |&(_, side)| side);
    let is_blind = |witness| {
        matches!(grid.known(witness), Known::Mine | Known::Wall)
            || side(witness) != 0
            || grid.undecided_neighbours(witness).map(side).sum::<i32>() == 0
    };
    chain.iter().map(|&(_, side)| side).sum::<i32>() == 0
        && chain.iter().all(|&(cell, _)| grid.neighbours(cell).all(is_blind))
}
