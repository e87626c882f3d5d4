//! Favour for the cells that would spare a future 50/50.
//!
//! Two cells side by side with one mine between them can be told apart only from the three cells at
//! each end, its *witnesses*. In the layouts where all six are mines (or off the map), a coin must
//! be tossed there sooner or later. The same goes for a square of four with two mines on a
//! diagonal, and a mine off each of its corners. Surviving a guess on one of those cells gets the
//! 50/50 over with, and surviving one on a witness shows that there is no 50/50.

use super::probe::Probe;
use crate::analysis::mines::odds::{self, Known, Spot};

/// A 50/50, in rows and columns from its first cell.
struct Shape {
    /// The mines are all of one side or all of the other.
    sides: [&'static [(isize, isize)]; 2],
    /// The cells that could tell which.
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

/// For each spot, how much likelier a win is after surviving a guess there than after any other.
pub(super) fn favours(probe: &mut Probe) -> Vec<f64> {
    let mut favours = vec![1.0; probe.real.spots()];
    for first in probe.real.undecided_cells() {
        for shape in &SHAPES {
            shape.foresee(first, probe, &mut favours);
        }
    }
    favours
}

impl Shape {
    fn foresee(&self, first: Spot, probe: &mut Probe, favours: &mut [f64]) {
        let (grid, chances) = (probe.real, probe.chances);
        let place = |offsets: &'static [_]| offsets.iter().map(move |&by| grid.shift(first, by));
        let [mined, clear] = self.sides.map(place);
        let cells = mined.clone().chain(clear.clone());
        if cells.clone().any(|cell| grid.known(cell) != Known::Nothing) {
            return;
        }
        let witnesses = place(self.witnesses).filter(|&spot| grid.known(spot) != Known::Wall);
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
        let (loss, own) = (BONUS_SHARE * chance, mines.chain(clear));
        own.clone().for_each(|cell| favours[cell] /= 1.0 - loss);
        if is_near_a_clue && loss > TOO_UNLIKELY {
            // Surviving on any other cell of the frontier makes the 50/50 likelier, or less likely.
            let given = odds::chances(&probe.imagined, probe.counter);
            let others = grid.undecided_cells().filter(|&cell| grid.clues_around(cell) != 0);
            for cell in others.filter(|&cell| own.clone().all(|own| own != cell)) {
                let loss_after = loss * (1.0 - given[cell]) / (1.0 - chances[cell]);
                favours[cell] *= (1.0 - loss_after.min(0.5)) / (1.0 - loss);
            }
        }
    }
}
