//! A second move of look-ahead, to settle a close call.
//!
//! It costs many times the first, so only the few cells that are almost level get it, and only in
//! the positions where [`worth`] is least reliable: those with few safe cells, or none.

use super::candidates::distinct_cells;
use super::dead::is_dead;
use super::look_ahead::{expected_worth, without_playing_on};
use super::probe::Probe;
use super::promise::promise;
use super::worth::{informative_safe_cells, worth};
use crate::analysis::mines::odds::{self, Counter, Grid, Spot};

/// How many cells get a second look, and the share of the best score that they must have.
pub(super) const FINALISTS: usize = 4;
pub(super) const CLOSE: f64 = 0.978;

/// A position less likely than this is judged by [`worth`] alone.
const UNLIKELY: f64 = 0.07;

/// So is one with this many safe cells.
const PLENTY: usize = 5;

/// How many guesses are tried in a position.
const NEXT_GUESSES: usize = 2;

/// The weight of the second look, against the first. Their blend is more accurate than either.
const TRUST: f64 = 0.7;

/// The [`Judge`](super::look_ahead::Judge) that also tries the next move.
pub(super) fn with_next_move(probe: &mut Probe, chance: f64) -> f64 {
    let Probe { imagined: grid, counter, budget, .. } = probe;
    let chances = odds::chances(grid, counter);
    let looks = worth(grid, counter, &chances);
    if chance < UNLIKELY {
        return looks;
    }
    let moves = next_moves(grid, counter, &chances);
    let probe = &mut Probe::new(grid, &chances, counter, budget);
    let mut best = None;
    for cell in moves {
        let floor = best.unwrap_or(0.0);
        best = expected_worth(cell, floor, without_playing_on, probe)
            .map(|own| own.max(floor))
            .or(best);
    }
    best.map_or(looks, |played| looks + TRUST * (played - looks))
}

fn next_moves(grid: &Grid, counter: &Counter, chances: &[f64]) -> Vec<Spot> {
    let safe: Vec<_> = informative_safe_cells(grid, counter, chances).take(PLENTY).collect();
    if let Some(&first) = safe.first() {
        return if safe.len() < PLENTY { vec![first] } else { vec![] };
    }
    let guesses = distinct_cells(grid).filter(|&cell| 0.0 < chances[cell] && chances[cell] < 0.5);
    let mut guesses: Vec<_> = guesses.map(|cell| (promise(grid, chances, cell), cell)).collect();
    guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
    let cells = guesses.into_iter().map(|(_, cell)| cell);
    cells.filter(|&cell| !is_dead(grid, cell)).take(NEXT_GUESSES).collect()
}
