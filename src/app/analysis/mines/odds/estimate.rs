//! The fallback for positions that would take too long to count.
//!
//! [`refine`] estimates the probabilities by belief propagation. Each clue sends each of its cells
//! a message that says how likely a mine is there, given the beliefs of its other cells. A cell's
//! belief is the product of its messages. A few rounds come close to the true probabilities, but
//! prove nothing.
//!
//! [`rules_out_total`] still detects a total number of mines that is clearly impossible.

use super::weight::uncertain;
use crate::app::analysis::mines::grid::{CellIndex, Grid, directions};

/// The maximum number of rounds.
const ROUNDS: usize = 40;
/// The maximum number of visits to a cell, in all the rounds together.
const VISITS: usize = 3_000_000;

/// No clue may favour or disfavour a mine by more than this factor.
const STRONGEST: f64 = 1e3;

/// Improves the `chances` of the `uncounted` cells and of the interior, which start out all equal.
pub(super) fn refine(grid: &Grid, uncounted: &[CellIndex], chances: &mut [f64]) {
    let Some(density) = uncounted.first().map(|&cell| chances[cell]) else { return };
    if density == 0.0 || density == 1.0 {
        return;
    }
    let interior: Vec<_> = grid.interior().collect();
    let mines = density * (uncounted.len() + interior.len()) as f64;
    // Beliefs are kept as odds (mine to no mine), apart from the `prior` that all cells share.
    let mut beliefs = vec![1.0; grid.index_count()];
    let mut prior = density / (1.0 - density);
    let mut messages: Vec<_> = clues_of(grid, uncounted).map(|clue| (clue, [1.0; 8])).collect();
    for _ in 0..(VISITS / uncounted.len()).clamp(3, ROUNDS) {
        for (clue, sent) in &mut messages {
            update_messages(grid, *clue, sent, prior, &mut beliefs);
        }
        let held = uncounted.iter().map(|&cell| as_chance(prior * beliefs[cell])).sum::<f64>()
            + interior.len() as f64 * as_chance(prior);
        let cells = (uncounted.len() + interior.len()) as f64;
        let correction = mines / held * (cells - held) / (cells - mines);
        prior = (prior * correction.clamp(0.5, 2.0)).clamp(1e-9, 1e9);
    }
    for &cell in uncounted.iter().chain(&interior) {
        chances[cell] = uncertain(as_chance(prior * beliefs[cell]));
    }
}

fn as_chance(odds: f64) -> f64 {
    odds / (1.0 + odds)
}

fn clues_of(grid: &Grid, cells: &[CellIndex]) -> impl Iterator<Item = CellIndex> {
    let mut is_wanted = vec![false; grid.index_count()];
    for clue in cells.iter().flat_map(|&cell| grid.clues_of(cell)) {
        is_wanted[clue] = true;
    }
    grid.live_clues().filter(move |&clue| is_wanted[clue])
}

/// Updates the message that `clue` has `sent` in each direction, and the `beliefs` of those cells.
fn update_messages(
    grid: &Grid,
    clue: CellIndex,
    sent: &mut [f64; 8],
    prior: f64,
    beliefs: &mut [f64],
) {
    let cells = grid.undecided_around(clue);
    let missing_mines = usize::from(grid.missing_mines(clue));
    let mut received = [0.0; 8];
    for direction in directions(cells) {
        received[direction] = prior * beliefs[grid.step(clue, direction)] / sent[direction];
    }
    for direction in directions(cells) {
        // The weight of each number of mines among the other cells.
        let mut others = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        for other in directions(cells & !(1 << direction)) {
            for mines in (1..missing_mines + 1).rev() {
                others[mines] += others[mines - 1] * received[other];
            }
        }
        let message =
            (others[missing_mines - 1] / others[missing_mines]).clamp(1.0 / STRONGEST, STRONGEST);
        // Applying only half of the change prevents oscillation between rounds.
        let change = (message / sent[direction]).sqrt();
        sent[direction] *= change;
        beliefs[grid.step(clue, direction)] *= change;
    }
}

/// Returns true if the clues clearly need more than `mines` mines, or leave no room for so many.
pub(super) fn rules_out_total(grid: &Grid, mines: usize) -> bool {
    let mines_needed = |clue| usize::from(grid.missing_mines(clue));
    let safe_needed = |clue| grid.undecided_neighbours(clue).count() - mines_needed(clue);
    lower_bound(grid, mines_needed) > mines
        || lower_bound(grid, safe_needed) + mines > grid.undecided()
}

/// Returns a lower bound on the cells that it takes to give each clue as many as it `wants`.
///
/// Each cell is divided into shares among its clues, so that no cell is counted twice. A clue that
/// gets some fraction of each of its cells adds that fraction of what it wants to the bound.
fn lower_bound(grid: &Grid, wants: impl Fn(CellIndex) -> usize) -> usize {
    /// The shares in one cell. This number is divisible by every number of clues from 1 to 8.
    const WHOLE: usize = 840;
    let mut clues: Vec<_> = grid.live_clues().collect();
    clues.sort_by_cached_key(|&clue| {
        std::cmp::Reverse(wants(clue) * WHOLE / grid.undecided_neighbours(clue).count())
    });
    let proved = |first_share: &dyn Fn(CellIndex) -> usize| {
        let mut left = vec![WHOLE; grid.index_count()];
        let mut proved = 0;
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
