//! A quick estimate, with no count, of how likely a cell's number is to prove another cell safe.
//!
//! It can do so alone, by showing that its neighbours are all safe. Or it can do so beside a clue
//! that shares some of them: then all of one's own cells are mines, and all of the other's are safe.
//! The chances of different cells are multiplied as if they had nothing to do with each other.

use crate::analysis::mines::odds::{Grid, Spot, is_in_doubt};

/// The share by which a cell's [`promise`] rises if its number is sure to prove another cell safe.
pub(super) const PROGRESS_BONUS: f64 = 0.2;

/// The chance that `cell` is safe, raised if its number is likely to prove another cell safe.
pub(super) fn promise(grid: &Grid, chances: &[f64], cell: Spot) -> f64 {
    (1.0 - chances[cell]) * (1.0 + PROGRESS_BONUS * progress_chance(grid, chances, cell))
}

/// Roughly, the chance that the number of `cell` proves another cell safe.
pub(super) fn progress_chance(grid: &Grid, chances: &[f64], cell: Spot) -> f64 {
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

/// The chances that some cells are all safe, and that they are all mines. The first is 0 if none of
/// them is in doubt, because then nothing would be learnt.
struct Extremes {
    all_safe: f64,
    all_mines: f64,
}

impl Extremes {
    fn of(cells: impl Iterator<Item = Spot>, chances: &[f64]) -> Self {
        let (mut all_safe, mut all_mines, mut any_in_doubt) = (1.0, 1.0, false);
        for risk in cells.map(|cell| chances[cell]).filter(|&risk| is_in_doubt(risk)) {
            (all_safe, all_mines, any_in_doubt) = (all_safe * (1.0 - risk), all_mines * risk, true);
        }
        Self { all_safe: if any_in_doubt { all_safe } else { 0.0 }, all_mines }
    }
}
