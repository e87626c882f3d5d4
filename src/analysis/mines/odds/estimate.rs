//! When counting would take too long: estimate, by passing messages between clues and cells.
//!
//! Each clue tells each of its cells how much it favours a mine there, given what its other cells
//! believe; each cell believes the product of what its clues tell it. A few rounds of this (known
//! as belief propagation) come close to the true chances, but prove nothing.

use super::grid::{Grid, Spot, directions};
use super::weight::uncertain;

/// The most rounds, and the most work for all of them together, in visits to a cell.
const ROUNDS: usize = 40;
const VISITS: usize = 3_000_000;

/// No clue may favour or disfavour a mine by more than this factor.
const STRONGEST: f64 = 1e3;

/// Improves the `chances` of the `tangled` cells and of the interior, which so far are all alike.
pub(super) fn refine(grid: &Grid, tangled: &[Spot], chances: &mut [f64]) {
    let Some(density) = tangled.first().map(|&cell| chances[cell]) else { return };
    if density == 0.0 || density == 1.0 {
        return;
    }
    let interior: Vec<_> = grid.interior().collect();
    let mines = density * (tangled.len() + interior.len()) as f64;
    // Beliefs are kept as odds (mine to no mine), apart from the `prior` that all cells share.
    let mut beliefs = vec![1.0; grid.spots()];
    let mut prior = density / (1.0 - density);
    let mut opinions: Vec<_> = clues_of(grid, tangled).map(|clue| (clue, [1.0; 8])).collect();
    for _ in 0..(VISITS / tangled.len()).clamp(3, ROUNDS) {
        for (clue, told) in &mut opinions {
            revise(grid, *clue, told, prior, &mut beliefs);
        }
        let held = tangled.iter().map(|&cell| as_chance(prior * beliefs[cell])).sum::<f64>()
            + interior.len() as f64 * as_chance(prior);
        let cells = (tangled.len() + interior.len()) as f64;
        let correction = mines / held * (cells - held) / (cells - mines);
        prior = (prior * correction.clamp(0.5, 2.0)).clamp(1e-9, 1e9);
    }
    for &cell in tangled.iter().chain(&interior) {
        chances[cell] = uncertain(as_chance(prior * beliefs[cell]));
    }
}

fn as_chance(odds: f64) -> f64 {
    odds / (1.0 + odds)
}

fn clues_of(grid: &Grid, cells: &[Spot]) -> impl Iterator<Item = Spot> {
    let mut is_wanted = vec![false; grid.spots()];
    for clue in cells.iter().flat_map(|&cell| grid.clues_of(cell)) {
        is_wanted[clue] = true;
    }
    grid.live_clues().filter(move |&clue| is_wanted[clue])
}

/// Updates what `clue` has `told` the cell in each direction, and so the cells' `beliefs`.
fn revise(grid: &Grid, clue: Spot, told: &mut [f64; 8], prior: f64, beliefs: &mut [f64]) {
    let (cells, lacks) = (grid.undecided_around(clue), usize::from(grid.lacks(clue)));
    let mut heard = [0.0; 8];
    for direction in directions(cells) {
        heard[direction] = prior * beliefs[grid.step(clue, direction)] / told[direction];
    }
    for direction in directions(cells) {
        // The weight of each number of mines among the other cells.
        let mut others = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        for other in directions(cells & !(1 << direction)) {
            for mines in (1..lacks + 1).rev() {
                others[mines] += others[mines - 1] * heard[other];
            }
        }
        let message = (others[lacks - 1] / others[lacks]).clamp(1.0 / STRONGEST, STRONGEST);
        // Going only half the way keeps the rounds from swinging to and fro.
        let change = (message / told[direction]).sqrt();
        told[direction] *= change;
        beliefs[grid.step(clue, direction)] *= change;
    }
}
