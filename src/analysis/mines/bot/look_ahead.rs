//! One guess of look-ahead.
//!
//! For each number that a cell could show, count the position that would follow, and ask how good
//! it is: best if some cell is then safe, and otherwise as good as the next guess. A cell's score is
//! the sum of those worths, each weighed by the chance of surviving to see that number.

use super::candidates::Candidate;
use super::dead::is_dead;
use super::probe::Probe;
use crate::analysis::mines::odds::{Grid, Spot};

/// The worth of a position with a safe cell.
const PROGRESS: f64 = 1.05;

/// Numbers that are together less likely than this are not counted.
const RARE: f64 = 0.003;

/// The candidate with the best score, of those that the budget allows a look at.
pub(super) fn best(
    grid: &Grid,
    chances: &[f64],
    shortlist: &[Candidate],
    probe: &mut Probe,
) -> Option<Spot> {
    let (mut best, mut to_beat) = (None, 0.0);
    for candidate in shortlist {
        if let Some(score) = score(grid, chances, candidate, to_beat, probe) {
            (best, to_beat) = (Some(candidate.cell), score);
        }
    }
    best
}

/// The score of `candidate`, if it is above `to_beat`.
fn score(
    grid: &Grid,
    chances: &[f64],
    candidate: &Candidate,
    to_beat: f64,
    probe: &mut Probe,
) -> Option<f64> {
    let (mut score, mut unseen) = (0.9 * candidate.credit, 1.0 - chances[candidate.cell]);
    for mines in likeliest_first(grid, chances, candidate.cell) {
        if unseen < RARE || score + unseen * PROGRESS <= to_beat {
            break;
        }
        let chance = probe.chance_of_showing(grid, candidate.cell, mines);
        if chance > 0.0 {
            score += chance * worth(probe);
            unseen -= chance;
        }
    }
    Some(score + unseen * PROGRESS).filter(|&score| score > to_beat && !probe.is_spent())
}

/// The numbers of mines that `cell` may find among its undecided neighbours.
fn likeliest_first(grid: &Grid, chances: &[f64], cell: Spot) -> Vec<u8> {
    let expected: f64 = grid.undecided_neighbours(cell).map(|near| chances[near]).sum();
    let surprise = |&mines: &u8| (f64::from(mines) - expected).abs();
    let mut numbers: Vec<_> = (0..=grid.undecided_around(cell).count_ones() as u8).collect();
    numbers.sort_by(|a, b| surprise(a).total_cmp(&surprise(b)));
    numbers
}

fn worth(Probe { grid, census, .. }: &Probe) -> f64 {
    let mut risks = [0.5_f64; 2];
    let mut note = |risk: f64| risks = [risks[0].min(risk), risks[1].min(risk.max(risks[0]))];
    grid.safe_cells().filter(|&cell| !is_dead(grid, cell)).for_each(|_| note(0.0));
    for (group, risk) in census.groups().filter(|&(_, risk)| risk < 0.5) {
        group.cells(grid).filter(|&cell| !is_dead(grid, cell)).for_each(|_| note(risk));
    }
    let (interior, risk) = census.interior();
    (0..interior.min(2)).for_each(|_| note(risk));
    if risks[0] == 0.0 { PROGRESS } else { 1.0 - 0.8 * risks[0] - 0.2 * risks[1] }
}
