//! Chooses the few cells that deserve a look-ahead.
//!
//! A cell is promising if it is likely to be safe, and more so if its number is likely to prove
//! another cell safe. That is only estimated here, without counting any layouts. A cell is *dead*
//! if its number is already known: opening it is a risk that gives no information.

use std::mem;

use super::Strategy;
use crate::app::analysis::mines::odds::{CellIndex, ClueGrid, is_in_doubt};

/// The maximum number of cells on the shortlist.
const MAX_CANDIDATES: usize = 30;
/// The share of the best score that a cell needs to be on the shortlist.
const MIN_SHARE_OF_BEST: f64 = 0.82;

/// A frontier of this many cells counts as broad.
const BROAD_FRONTIER: f64 = 40.0;

/// A cell that may be guessed, and its score so far.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) cell: CellIndex,
    /// A factor of the score, which accounts for what look-ahead cannot see.
    pub(super) multiplier: f64,
    pub(super) score: f64,
}

/// Returns the most promising cells, best first. `multipliers` has an entry for each index.
pub(super) fn shortlist(
    strategy: Strategy,
    grid: &ClueGrid,
    chances: &[f64],
    multipliers: &[f64],
) -> Vec<Candidate> {
    let frontier = grid.undecided() - grid.interior().count();
    let breadth = (frontier as f64 / BROAD_FRONTIER).min(1.0);
    let assess = |cell: CellIndex| {
        let mut multiplier = multipliers[cell];
        if !strategy.look_ahead {
            return Candidate { cell, multiplier, score: multiplier * (1.0 - chances[cell]) };
        }
        multiplier *= correction(grid, chances, breadth, cell);
        Candidate { cell, multiplier, score: multiplier * promise(grid, chances, cell) }
    };
    let mut list: Vec<_> = distinct_cells(grid).map(assess).collect();
    if strategy.skip_dead_cells && list.iter().any(|one| !is_dead(grid, one.cell)) {
        list.retain(|one| !is_dead(grid, one.cell));
    }
    list.sort_by(|a, b| b.score.total_cmp(&a.score));
    let floor = list.first().map_or(0.0, |best| best.score * MIN_SHARE_OF_BEST);
    list.truncate(MAX_CANDIDATES);
    list.retain(|one| one.score >= floor);
    list
}

/// Returns a factor that corrects the bias that look-ahead showed in self-play. Where the frontier
/// is broad, look-ahead underrates risky cells and overrates cells that are far from any clue.
fn correction(grid: &ClueGrid, chances: &[f64], breadth: f64, cell: CellIndex) -> f64 {
    let for_the_place = match grid.clues_around(cell) {
        0 if is_remote(grid, cell) => -0.011 * breadth,
        0 => -0.0045,
        _ => 0.0,
    };
    1.0 + for_the_place + 0.28 * breadth * chances[cell]
}

/// Returns the undecided cells. Remote cells differ only in their number of neighbours, so only
/// the first remote cell with each number is included.
pub(super) fn distinct_cells(grid: &ClueGrid) -> impl Iterator<Item = CellIndex> {
    let mut is_seen = [false; 9];
    grid.undecided_cells().filter(move |&cell| {
        let neighbours = grid.undecided_around(cell).count_ones() as usize;
        !is_remote(grid, cell) || !mem::replace(&mut is_seen[neighbours], true)
    })
}

/// Returns true if no clue touches `cell` or any of its undecided neighbours.
fn is_remote(grid: &ClueGrid, cell: CellIndex) -> bool {
    grid.clues_around(cell) == 0
        && grid.undecided_neighbours(cell).all(|near| grid.clues_around(near) == 0)
}

/// Returns true if `cell` is clearly dead: it has no undecided neighbours, or exactly the same ones
/// as an adjacent clue.
pub(super) fn is_dead(grid: &ClueGrid, cell: CellIndex) -> bool {
    let own = grid.undecided_around(cell);
    let has_the_same = |clue| {
        let others = grid.undecided_neighbours(clue).filter(|&other| other != cell);
        others.eq(grid.undecided_neighbours(cell))
    };
    own == 0 || grid.neighbours(cell).filter(|&near| grid.is_clue(near)).any(has_the_same)
}

/// The share by which a cell's [`promise`] rises if its number is sure to prove another cell safe.
pub(super) const PROGRESS_BONUS: f64 = 0.2;

/// Returns the probability that `cell` is safe, raised if it is likely to prove another cell safe.
pub(super) fn promise(grid: &ClueGrid, chances: &[f64], cell: CellIndex) -> f64 {
    (1.0 - chances[cell]) * (1.0 + PROGRESS_BONUS * progress_chance(grid, chances, cell))
}

/// Estimates the probability that the number of `cell` proves another cell safe.
///
/// The number can do so alone, by showing that all its neighbours are safe. It can also do so with
/// a clue that shares some of them: the unshared cells of one are then all mines, and those of the
/// other are all safe. The estimate treats the cells as independent.
pub(super) fn progress_chance(grid: &ClueGrid, chances: &[f64], cell: CellIndex) -> f64 {
    let alone = Extremes::of(grid.undecided_neighbours(cell), chances).all_safe;
    let beside = |clue: CellIndex| {
        let own = grid.undecided_neighbours(cell).filter(|&near| !grid.touches(near, clue));
        let theirs =
            grid.undecided_neighbours(clue).filter(|&far| far != cell && !grid.touches(far, cell));
        let own = Extremes::of(own, chances);
        let theirs = Extremes::of(theirs, chances);
        own.all_safe * theirs.all_mines + own.all_mines * theirs.all_safe
    };
    grid.clues_sharing_with(cell).map(beside).fold(alone, f64::max)
}

/// The chances that some cells are all safe, and that they are all mines. The first is 0 if none of
/// them is in doubt, because then nothing would be learnt.
struct Extremes {
    all_safe: f64,
    all_mines: f64,
}

impl Extremes {
    fn of(cells: impl Iterator<Item = CellIndex>, chances: &[f64]) -> Self {
        let mut all_safe = 1.0;
        let mut all_mines = 1.0;
        let mut any_in_doubt = false;
        for risk in cells.map(|cell| chances[cell]).filter(|&risk| is_in_doubt(risk)) {
            all_safe *= 1.0 - risk;
            all_mines *= risk;
            any_in_doubt = true;
        }
        Self { all_safe: if any_in_doubt { all_safe } else { 0.0 }, all_mines }
    }
}
