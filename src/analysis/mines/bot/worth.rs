//! How good a position looks, without playing on.
//!
//! The worth is in proportion to the chance of winning from there, and near 1. A position is better
//! the more safe cells it has, the safer its next guesses are if it has none, and the less doubt
//! there is left in it. The weights were fitted to games of self-play: see `docs/solver.md`.

use super::dead::is_dead;
use super::promise::{PROGRESS_BONUS, progress_chance, promise};
use crate::analysis::mines::odds::{Counter, Grid, Spot, is_in_doubt};

/// The base worth, by the number of [`informative_safe_cells`]. More than five add nothing.
const BY_SAFE_CELLS: [f64; 6] = [1.03, 1.048, 1.06, 1.083, 1.083, 1.092];

/// What the three lowest risks cost where a guess is forced. The second and third count because
/// one guess is often not enough.
const PER_RISK: [f64; 3] = [0.66, 0.165, 0.165];

/// What the lowest risk costs where there are safe cells, but they may prove no other cell safe.
const PER_LATER_RISK: f64 = 0.42;

/// The weight of the chance that the next guess proves another cell safe.
const PER_PROMISE: f64 = 0.25;

/// The worth gained by removing one unit of [`doubt`].
pub(super) const PER_DOUBT: f64 = 0.011;

/// No position is worth much more, so a cell that would need more to be the best can be dropped.
pub(super) const TOP_WORTH: f64 = 1.1;

/// The worth of `grid`, apart from its doubt.
pub(super) fn worth(grid: &Grid, counter: &Counter, chances: &[f64]) -> f64 {
    let (mut safe_cells, mut no_progress) = (0, 1.0);
    for cell in informative_safe_cells(grid, counter, chances).take(BY_SAFE_CELLS.len() - 1) {
        safe_cells += 1;
        no_progress *= 1.0 - progress_chance(grid, chances, cell);
    }
    if counter.layouts() == 1.0.into() {
        return TOP_WORTH;
    }
    let risks = lowest_risks(grid, counter);
    if safe_cells > 0 {
        return BY_SAFE_CELLS[safe_cells] - PER_LATER_RISK * no_progress * risks[0];
    }
    let cost: f64 = risks.iter().zip(PER_RISK).map(|(risk, weight)| risk * weight).sum();
    BY_SAFE_CELLS[0] - cost
        + PER_PROMISE * (best_promise(grid, counter, chances) - (1.0 - risks[0]))
}

/// The variance of every cell, added up. It is 0 where all is known.
pub(super) fn doubt(counter: &Counter) -> f64 {
    let groups = counter.groups().map(|(group, risk)| (usize::from(group.size), risk));
    groups.chain([counter.interior()]).map(|(cells, risk)| cells as f64 * risk * (1.0 - risk)).sum()
}

/// The safe cells whose number is not known already.
pub(super) fn informative_safe_cells(
    grid: &Grid,
    counter: &Counter,
    chances: &[f64],
) -> impl Iterator<Item = Spot> {
    let safe = grid.safe_cells().chain(counter.cells_with_chance(grid, 0.0));
    safe.filter(|&cell| {
        grid.undecided_neighbours(cell).any(|near| is_in_doubt(chances[near]))
            && !is_dead(grid, cell)
    })
}

fn best_promise(grid: &Grid, counter: &Counter, chances: &[f64]) -> f64 {
    let (interior, risk) = counter.interior();
    // A typical one of the best interior cells, on an edge or in a corner. `powi` would be shorter,
    // but may round differently on another platform.
    let inside =
        (1.0 - risk) * (1.0 + PROGRESS_BONUS * (0..4).map(|_| 1.0 - risk).product::<f64>());
    let mut best = if interior > 0 { inside.max(0.5) } else { 0.5 };
    for (group, risk) in counter.groups() {
        if (1.0 - risk) * (1.0 + PROGRESS_BONUS) > best {
            let live = group.cells(grid).filter(|&cell| !is_dead(grid, cell));
            best = live.map(|cell| promise(grid, chances, cell)).fold(best, f64::max);
        }
    }
    best
}

/// The risks of the three safest cells that are not dead, padded with 0.5 where there are fewer.
fn lowest_risks(grid: &Grid, counter: &Counter) -> [f64; 3] {
    let (interior, risk) = counter.interior();
    let mut lowest = [0.5; 3];
    if is_in_doubt(risk) {
        lowest[..interior.min(3)].fill(risk.min(0.5));
    }
    for (group, risk) in counter.groups().filter(|&(_, risk)| risk > 0.0) {
        for cell in group.cells(grid) {
            if risk < lowest[2] && !is_dead(grid, cell) {
                lowest =
                    [lowest[0].min(risk), lowest[1].min(risk.max(lowest[0])), risk.max(lowest[1])];
            }
        }
    }
    lowest
}
