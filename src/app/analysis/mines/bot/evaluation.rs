//! The evaluation function: estimates how good a position is, without trying any move.
//!
//! The value is near 1, and proportional to the probability of winning. A position is better if it
//! has more safe cells, safer next guesses, and less uncertainty. The weights were fitted to games
//! of self-play: see `docs/solver.md`.

use super::candidates::{PROGRESS_BONUS, is_dead, progress_chance, promise};
use crate::app::analysis::mines::odds::{CellIndex, ClueGrid, Counter, is_in_doubt};

/// The base value, by the number of [`informative_safe_cells`]. More than five add nothing.
const BY_SAFE_CELLS: [f64; 6] = [1.03, 1.048, 1.06, 1.083, 1.083, 1.092];

/// What the three lowest risks cost where a guess is forced. The second and third count because
/// one guess is often not enough.
const PER_RISK: [f64; 3] = [0.66, 0.165, 0.165];

/// What the lowest risk costs where there are safe cells, but they may prove no other cell safe.
const PER_LATER_RISK: f64 = 0.42;

/// The weight of the chance that the next guess proves another cell safe.
const PER_PROMISE: f64 = 0.25;

/// The value gained by removing one unit of [`uncertainty`].
pub(super) const PER_UNCERTAINTY: f64 = 0.011;

/// No position has a much higher value, so a cell that needs more to be the best can be dropped.
pub(super) const MAX_VALUE: f64 = 1.1;

/// Returns the value of `grid`, without the term for its uncertainty.
pub(super) fn evaluate(grid: &ClueGrid, counter: &Counter, chances: &[f64]) -> f64 {
    let mut safe_cells = 0;
    let mut no_progress = 1.0;
    for cell in informative_safe_cells(grid, counter, chances).take(BY_SAFE_CELLS.len() - 1) {
        safe_cells += 1;
        no_progress *= 1.0 - progress_chance(grid, chances, cell);
    }
    if counter.layouts() == 1.0.into() {
        return MAX_VALUE;
    }
    let risks = lowest_risks(grid, counter);
    if safe_cells > 0 {
        return BY_SAFE_CELLS[safe_cells] - PER_LATER_RISK * no_progress * risks[0];
    }
    let cost: f64 = risks.iter().zip(PER_RISK).map(|(risk, weight)| risk * weight).sum();
    BY_SAFE_CELLS[0] - cost
        + PER_PROMISE * (best_promise(grid, counter, chances) - (1.0 - risks[0]))
}

/// Returns the sum of the variances of all cells. It is 0 when every cell is known.
pub(super) fn uncertainty(counter: &Counter) -> f64 {
    let groups = counter.groups().map(|(group, risk)| (usize::from(group.size), risk));
    groups.chain([counter.interior()]).map(|(cells, risk)| cells as f64 * risk * (1.0 - risk)).sum()
}

/// Returns the safe cells whose number is not known yet.
pub(super) fn informative_safe_cells(
    grid: &ClueGrid,
    counter: &Counter,
    chances: &[f64],
) -> impl Iterator<Item = CellIndex> {
    let safe = grid.safe_cells().chain(counter.cells_with_chance(grid, 0.0));
    safe.filter(|&cell| {
        grid.undecided_neighbours(cell).any(|near| is_in_doubt(chances[near]))
            && !is_dead(grid, cell)
    })
}

/// Returns the highest [`promise`] of any cell that is not dead, and at least 0.5.
fn best_promise(grid: &ClueGrid, counter: &Counter, chances: &[f64]) -> f64 {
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

/// Returns the three lowest risks among the cells that are not dead, padded with 0.5.
fn lowest_risks(grid: &ClueGrid, counter: &Counter) -> [f64; 3] {
    let (interior, risk) = counter.interior();
    let mut lowest = [0.5; 3];
    if is_in_doubt(risk) {
        lowest[..interior.min(3)].fill(risk.min(0.5));
    }
    for (group, risk) in counter.groups().filter(|&(_, risk)| risk > 0.0) {
        for cell in group.cells(grid) {
            if risk < lowest[2] && !is_dead(grid, cell) {
                lowest[2] = risk;
                lowest.sort_by(f64::total_cmp);
            }
        }
    }
    lowest
}
