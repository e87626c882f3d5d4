//! A quick estimate, with no count, of how likely a cell's number is to prove another cell safe.
//!
//! It can do so alone, by showing that its neighbours are all safe. Or it can do so beside a clue
//! that shares some of them: then all of one's own cells are mines, and all of the other's are safe.
//! The chances of different cells are multiplied as if they had nothing to do with each other.

use crate::analysis::mines::odds::{Grid, Spot, is_in_doubt};

/// What it adds to a cell's promise to be certain to lead on.
pub(super) const LEADING_ON: f64 = 0.2;

/// The chance that `cell` is safe, raised if it is likely to lead on.
pub(super) fn promise(grid: &Grid, chances: &[f64], cell: Spot) -> f64 {
    (1.0 - chances[cell]) * (1.0 + LEADING_ON * leads_on(grid, chances, cell))
}

/// Roughly, the chance that the number of `cell` proves another cell safe.
pub(super) fn leads_on(grid: &Grid, chances: &[f64], cell: Spot) -> f64 {
    let alone = Extremes::of(grid.undecided_neighbours(cell), chances).all_safe;
    let beside = |clue: Spot| {
        let own = grid.undecided_neighbours(cell).filter(|&near| !grid.touches(near, clue));
        let its =
            grid.undecided_neighbours(clue).filter(|&far| far != cell && !grid.touches(far, cell));
        let (own, its) = (Extremes::of(own, chances), Extremes::of(its, chances));
        own.all_safe * its.all_mines + own.all_mines * its.all_safe
    };
    grid.clues_sharing_with(cell).map(beside).fold(alone, f64::max)
}

/// The chances that some cells are all safe, which is no news where there are none, and all mines.
struct Extremes {
    all_safe: f64,
    all_mines: f64,
}

impl Extremes {
    fn of(cells: impl Iterator<Item = Spot>, chances: &[f64]) -> Self {
        let (mut all_safe, mut all_mines, mut is_news) = (1.0, 1.0, false);
        for risk in cells.map(|cell| chances[cell]).filter(|&risk| is_in_doubt(risk)) {
            (all_safe, all_mines, is_news) = (all_safe * (1.0 - risk), all_mines * risk, true);
        }
        Self { all_safe: if is_news { all_safe } else { 0.0 }, all_mines }
    }
}
