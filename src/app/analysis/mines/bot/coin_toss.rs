//! Finds 50/50s: those that are unavoidable already, and those that may appear later.
//!
//! An unavoidable 50/50 is best taken at once. Its risk must be taken sooner or later, and the
//! number that it reveals may save another guess. It is a chain of cells, linked in pairs by clues
//! that are missing one mine, so that either the odd cells or the even cells are mines. Every cell
//! whose number could tell which, called a *witness*, is itself a mine.
//!
//! A future 50/50 is one of a few [`SHAPES`]. Two adjacent cells that hold one mine have six
//! witnesses, three at each end. In the layouts where all six are mines or off the map, the player
//! must guess there. The same is true of a 2×2 square with two mines on a diagonal and a mine
//! beyond each corner. Surviving a guess on one of those cells resolves the 50/50, and surviving
//! one on a witness shows that there is no 50/50.

use super::look_ahead::Probe;
use crate::app::analysis::mines::odds::{self, CellIndex, ClueGrid, Known};

/// Longer chains are too rare to look for.
const MAX_CHAIN: usize = 16;

/// Returns a cell of an unavoidable 50/50, if there is one.
pub(super) fn unavoidable(grid: &ClueGrid) -> Option<CellIndex> {
    let ties = grid.live_clues().filter(|&clue| ties_a_pair(grid, clue));
    let mut cells = ties.filter_map(|clue| grid.undecided_neighbours(clue).next());
    cells.find(|&cell| cannot_be_resolved(grid, &chain(grid, cell)))
}

/// Returns true if `cell` is part of an unavoidable 50/50.
pub(super) fn includes(grid: &ClueGrid, cell: CellIndex) -> bool {
    cannot_be_resolved(grid, &chain(grid, cell))
}

/// Returns true if `clue` has two undecided cells. In a settled grid, exactly one is a mine.
fn ties_a_pair(grid: &ClueGrid, clue: CellIndex) -> bool {
    grid.undecided_around(clue).count_ones() == 2
}

/// Returns the cells linked to `first`, each with its side: 1 if it is a mine whenever `first` is
/// a mine, and otherwise -1.
fn chain(grid: &ClueGrid, first: CellIndex) -> Vec<(CellIndex, i32)> {
    let mut chain = vec![(first, 1)];
    for n in 0..MAX_CHAIN {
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

/// Returns true if the total of mines and all nearby numbers are the same for both sides.
fn cannot_be_resolved(grid: &ClueGrid, chain: &[(CellIndex, i32)]) -> bool {
    let side = |index| chain.iter().find(|&&(cell, _)| cell == index).map_or(0, |&(_, side)| side);
    let is_blind = |witness| {
        matches!(grid.known(witness), Known::Mine | Known::Border)
            || side(witness) != 0
            || grid.undecided_neighbours(witness).map(side).sum::<i32>() == 0
    };
    chain.iter().map(|&(_, side)| side).sum::<i32>() == 0
        && chain.iter().all(|&(cell, _)| grid.neighbours(cell).all(is_blind))
}

/// The shape of a possible 50/50, as offsets in rows and columns from its first cell.
struct Shape {
    /// The mines are all of one side or all of the other.
    sides: [&'static [(isize, isize)]; 2],
    /// The cells whose numbers could tell which side has the mines.
    witnesses: &'static [(isize, isize)],
}

const SHAPES: [Shape; 3] = [
    Shape {
        sides: [&[(0, 0)], &[(0, 1)]],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        sides: [&[(0, 0)], &[(1, 0)]],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        sides: [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)]],
        witnesses: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// A 50/50 whose mines look less likely than this is not worth a count.
const TOO_UNLIKELY: f64 = 0.003;

/// The share of the bonus that is given, since the total of mines may yet settle a 50/50.
const BONUS_SHARE: f64 = 0.82;

/// Returns, for each index, the factor by which future 50/50s change the chance of winning after
/// surviving a guess there.
pub(super) fn multipliers(probe: &mut Probe) -> Vec<f64> {
    let mut multipliers = vec![1.0; probe.real.index_count()];
    for first in probe.real.undecided_cells() {
        for shape in &SHAPES {
            shape.foresee(first, probe, &mut multipliers);
        }
    }
    multipliers
}

impl Shape {
    /// Updates `multipliers` for the 50/50 that would have this shape and begin at `first`.
    fn foresee(&self, first: CellIndex, probe: &mut Probe, multipliers: &mut [f64]) {
        let grid = probe.real;
        let chances = probe.chances;
        let place = |offsets: &'static [_]| offsets.iter().map(move |&by| grid.shift(first, by));
        let [mined, clear] = self.sides.map(place);
        let cells = mined.clone().chain(clear.clone());
        if cells.clone().any(|cell| grid.known(cell) != Known::Nothing) {
            return;
        }
        let witnesses = place(self.witnesses).filter(|&index| grid.known(index) != Known::Border);
        let mines = witnesses.chain(mined);
        let rough: f64 = mines.clone().map(|mine| chances[mine].max(0.0)).product();
        if rough < TOO_UNLIKELY {
            return;
        }
        // The chance of one side is that of losing the 50/50, since both sides are as likely.
        let is_near_a_clue = cells.clone().any(|cell| grid.clues_around(cell) != 0);
        let chance = if is_near_a_clue {
            let facts = mines.clone().map(|mine| (mine, true));
            probe.chance_of(facts.chain(clear.clone().map(|cell| (cell, false))))
        } else {
            clear.clone().map(|cell| 1.0 - chances[cell]).product::<f64>() * rough
        };
        let loss = BONUS_SHARE * chance;
        let own = mines.chain(clear);
        for cell in own.clone() {
            multipliers[cell] /= 1.0 - loss;
        }
        if is_near_a_clue && loss > TOO_UNLIKELY {
            // Surviving on any other cell of the frontier makes the 50/50 likelier, or less likely.
            let given = odds::chances(&probe.hypothetical, probe.counter);
            let others = grid.undecided_cells().filter(|&cell| grid.clues_around(cell) != 0);
            for cell in others.filter(|&cell| own.clone().all(|own| own != cell)) {
                let loss_after = loss * (1.0 - given[cell]) / (1.0 - chances[cell]);
                multipliers[cell] *= (1.0 - loss_after.min(0.5)) / (1.0 - loss);
            }
        }
    }
}
