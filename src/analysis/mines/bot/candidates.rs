//! The few cells that deserve a closer look.
//!
//! A cell is promising if it is likely to be safe, and more so if its number is likely to prove
//! another cell safe.

use std::mem;

use super::Strategy;
use super::dead::is_dead;
use super::promise::promise;
use crate::analysis::mines::odds::{Grid, Spot};

/// The most cells on the shortlist, and how promising each must be beside the first.
const MOST: usize = 30;
const NEARLY: f64 = 0.82;

/// A frontier of this many cells counts as broad.
const BROAD_FRONTIER: f64 = 40.0;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) cell: Spot,
    /// What its score is multiplied by, for what look-ahead cannot see.
    pub(super) favour: f64,
    pub(super) score: f64,
}

/// The most promising cells, from the best. `favours` has one for each spot.
pub(super) fn shortlist(
    strategy: Strategy,
    grid: &Grid,
    chances: &[f64],
    favours: &[f64],
) -> Vec<Candidate> {
    let frontier = grid.undecided() - grid.interior().count();
    let breadth = (frontier as f64 / BROAD_FRONTIER).min(1.0);
    let assess = |cell: Spot| {
        let mut favour = favours[cell];
        if !strategy.look_ahead {
            return Candidate { cell, favour, score: favour * (1.0 - chances[cell]) };
        }
        favour *= correction(grid, chances, breadth, cell);
        Candidate { cell, favour, score: favour * promise(grid, chances, cell) }
    };
    let mut list: Vec<_> = distinct_cells(grid).map(assess).collect();
    if strategy.skip_dead_cells && list.iter().any(|one| !is_dead(grid, one.cell)) {
        list.retain(|one| !is_dead(grid, one.cell));
    }
    list.sort_by(|a, b| b.score.total_cmp(&a.score));
    let floor = list.first().map_or(0.0, |best| best.score * NEARLY);
    list.truncate(MOST);
    list.retain(|one| one.score >= floor);
    list
}

/// A factor that corrects the bias that look-ahead showed in self-play. Where the frontier is
/// broad, it underrates risky cells and overrates those far from any clue.
fn correction(grid: &Grid, chances: &[f64], breadth: f64, cell: Spot) -> f64 {
    let for_the_place = match grid.clues_around(cell) {
        0 if is_remote(grid, cell) => -0.011 * breadth,
        0 => -0.0045,
        _ => 0.0,
    };
    1.0 + for_the_place + 0.28 * breadth * chances[cell]
}

/// The undecided cells. The remote ones differ only in how many neighbours they have, so one of
/// each kind stands for the rest.
pub(super) fn distinct_cells(grid: &Grid) -> impl Iterator<Item = Spot> {
    let mut is_seen = [false; 9];
    grid.undecided_cells().filter(move |&cell| {
        let neighbours = grid.undecided_around(cell).count_ones() as usize;
        !is_remote(grid, cell) || !mem::replace(&mut is_seen[neighbours], true)
    })
}

/// Whether no clue touches `cell` or an undecided neighbour of it.
fn is_remote(grid: &Grid, cell: Spot) -> bool {
    grid.clues_around(cell) == 0
        && grid.undecided_neighbours(cell).all(|near| grid.clues_around(near) == 0)
}
