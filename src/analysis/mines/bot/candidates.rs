//! The few cells that deserve a closer look.
//!
//! A cell is promising if it is likely to be safe, and more so if it is likely to have no new mine
//! around it, which would make all its neighbours safe.

use std::mem;

use super::Strategy;
use super::dead::is_dead;
use crate::analysis::mines::odds::{Grid, Spot};

/// The most cells on the shortlist, and how promising each must be beside the first.
const MOST: usize = 20;
const NEARLY: f64 = 0.8;

/// What it adds to a cell's promise to be certain to clear its neighbours.
const CLEARING: f64 = 0.25;

pub(super) struct Candidate {
    pub(super) cell: Spot,
    /// The risk that it is forgiven, as part of a future 50/50.
    pub(super) credit: f64,
    promise: f64,
}

/// The most promising cells, from the best.
pub(super) fn shortlist(
    strategy: Strategy,
    grid: &Grid,
    chances: &[f64],
    credits: &[f64],
) -> Vec<Candidate> {
    let assess = |cell: Spot| {
        let mut promise = 1.0 - chances[cell] + credits[cell];
        if strategy.look_ahead {
            let clear: f64 = grid.undecided_neighbours(cell).map(|n| 1.0 - chances[n]).product();
            promise *= 1.0 + CLEARING * clear;
        }
        Candidate { cell, credit: credits[cell], promise }
    };
    let mut list: Vec<_> = distinct_cells(grid).map(assess).collect();
    if strategy.skip_dead_cells && list.iter().any(|one| !is_dead(grid, one.cell)) {
        list.retain(|one| !is_dead(grid, one.cell));
    }
    list.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    let floor = list.first().map_or(0.0, |best| best.promise * NEARLY);
    list.truncate(MOST);
    list.retain(|one| one.promise >= floor);
    list
}

/// The undecided cells. Those far from every clue differ only in how many neighbours they have, so
/// one of each kind stands for the rest.
fn distinct_cells(grid: &Grid) -> impl Iterator<Item = Spot> {
    let mut is_seen = [false; 9];
    grid.undecided_cells().filter(move |&cell| {
        let mut around = grid.undecided_neighbours(cell).chain([cell]);
        let neighbours = grid.undecided_around(cell).count_ones() as usize;
        around.any(|near| grid.clues_around(near) != 0)
            || !mem::replace(&mut is_seen[neighbours], true)
    })
}
