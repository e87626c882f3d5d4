//! Credit for the cells that may turn out to be part of a 50/50.
//!
//! Two cells side by side with one mine between them can be told apart only from the three cells at
//! each end. In the layouts where all six are mines (or off the map), a coin must be tossed there
//! sooner or later, so opening one of the two now costs nothing extra. The same goes for a square
//! of four with two mines on a diagonal, and a mine off each of its corners.

use super::probe::Probe;
use crate::analysis::mines::odds::{Grid, Known, Spot};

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
const TOO_UNLIKELY: f64 = 0.002;

/// For each spot, the chance that it is the safe side of a 50/50 that nothing could resolve.
pub(super) fn credits(grid: &Grid, chances: &[f64], floor: f64, probe: &mut Probe) -> Vec<f64> {
    let mut credits = vec![0.0; grid.spots()];
    let firsts = grid.undecided_cells().filter(|&cell| is_near_a_clue(grid, cell));
    for (first, shape) in firsts.flat_map(|first| SHAPES.iter().map(move |shape| (first, shape))) {
        let place = |offsets: &'static [_]| offsets.iter().map(move |&by| grid.shift(first, by));
        let [mined, clear] = shape.sides.map(place);
        let cells = mined.clone().chain(clear.clone());
        if cells.clone().any(|cell| grid.known(cell) != Known::Nothing) {
            continue;
        }
        let witnesses = place(shape.witnesses).filter(|&spot| grid.known(spot) != Known::Wall);
        let mines = witnesses.chain(mined);
        let rough: f64 = mines.clone().map(|mine| chances[mine].max(0.0)).product();
        if rough < TOO_UNLIKELY {
            continue;
        }
        let facts = mines.map(|mine| (mine, true)).chain(clear.map(|cell| (cell, false)));
        let chance = probe.chance_of(grid, facts);
        cells.for_each(|cell| credits[cell] += chance);
    }
    credits
}

/// Whether `cell`, or a cell that can share a shape that begins with it, touches a clue.
fn is_near_a_clue(grid: &Grid, cell: Spot) -> bool {
    let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|by| grid.shift(cell, by));
    cells.iter().any(|&cell| grid.known(cell) == Known::Nothing && grid.clues_around(cell) != 0)
}
