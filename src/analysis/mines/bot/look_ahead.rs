//! One guess of look-ahead.
//!
//! For each number that a cell could show, count the position that would follow, and ask what it is
//! worth. A cell's score is the sum of those worths, each weighed by the chance of surviving to see
//! that number.

use super::candidates::Candidate;
use super::probe::Probe;
use super::worth::{PER_DOUBT, TOP_WORTH, doubt, worth};
use crate::analysis::mines::odds::{self, Grid, Spot};

/// Numbers that are together less likely than this are not counted.
const RARE: f64 = 0.015;

/// Tells the worth of the position that a probe has just counted, given the chance of seeing it.
pub(super) type Judge = fn(&mut Probe, f64) -> f64;

/// The [`Judge`] that takes the [`worth`] of the position as it stands.
pub(super) fn without_playing_on(Probe { imagined, counter, .. }: &mut Probe, _: f64) -> f64 {
    worth(imagined, counter, &odds::chances(imagined, counter))
}

/// Scores `candidates`, and returns, best first, those that reach the share `keep` of the top
/// score.
///
/// If the budget runs out, the rest are left out.
pub(super) fn rank(
    candidates: &[Candidate],
    keep: f64,
    judge: Judge,
    probe: &mut Probe,
) -> Vec<Candidate> {
    let (mut ranked, mut floor) = (Vec::new(), 0.0_f64);
    for &candidate in candidates {
        let Candidate { cell, favour, .. } = candidate;
        if let Some(worth) = expected_worth(cell, floor / favour, judge, probe) {
            floor = floor.max(worth * favour * keep);
            ranked.push(Candidate { score: worth * favour, ..candidate });
        }
    }
    ranked.retain(|candidate| candidate.score >= floor);
    ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
    ranked
}

/// The mean worth after opening `cell`, where a mine is worth 0, unless it falls short of `floor`.
pub(super) fn expected_worth(
    cell: Spot,
    floor: f64,
    judge: Judge,
    probe: &mut Probe,
) -> Option<f64> {
    let safety = 1.0 - probe.chances[cell];
    let (mut sum, mut unseen) = (0.0, safety);
    for mines in likeliest_first(probe.real, probe.chances, cell) {
        if sum + unseen * TOP_WORTH < floor {
            return None;
        }
        let chance = probe.chance_of_showing(cell, mines);
        if chance > 0.0 {
            let doubt_bonus = PER_DOUBT * (probe.real_doubt - doubt(probe.counter));
            sum += chance * (judge(probe, chance) + doubt_bonus);
            unseen -= chance;
            if unseen < RARE {
                break;
            }
        }
    }
    (unseen < safety && !probe.is_spent()).then(|| sum * safety / (safety - unseen))
}

/// The numbers of mines that `cell` may find among its undecided neighbours.
fn likeliest_first(grid: &Grid, chances: &[f64], cell: Spot) -> Vec<u8> {
    let expected: f64 = grid.undecided_neighbours(cell).map(|near| chances[near]).sum();
    let surprise = |&mines: &u8| (f64::from(mines) - expected).abs();
    let mut numbers: Vec<_> = (0..=grid.undecided_around(cell).count_ones() as u8).collect();
    numbers.sort_by(|a, b| surprise(a).total_cmp(&surprise(b)));
    numbers
}
