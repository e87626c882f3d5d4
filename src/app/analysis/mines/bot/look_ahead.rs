//! Scores a guess by the positions that it can lead to.
//!
//! For each number that a cell could show, a [`Probe`] counts the resulting position, which is then
//! evaluated. The cell's score is the sum of those values, each weighted by the probability of
//! surviving to see that number.
//!
//! A *second look* goes one move further. It is many times slower, so it is used only for the few
//! cells that are almost tied, and only in positions with few safe cells or none, where
//! [`evaluate`] is least reliable.

use super::candidates::{Candidate, distinct_cells, is_dead, promise};
use super::evaluation::{
    MAX_VALUE, PER_UNCERTAINTY, evaluate, informative_safe_cells, uncertainty,
};
use crate::app::analysis::mines::odds::{
    self, Budget, CellIndex, ClueGrid, Counter, Known, Weight, Wide,
};

/// Numbers that are together less likely than this are not counted.
const RARE: f64 = 0.015;

/// A function that returns the value of the position that a probe has just counted. Its second
/// argument is the probability of reaching that position.
pub(super) type Evaluator = fn(&mut Probe, f64) -> f64;

/// The [`Evaluator`] that evaluates the position as it is, without trying another move.
pub(super) fn evaluate_now(probe: &mut Probe, _chance: f64) -> f64 {
    let chances = odds::chances(&probe.hypothetical, probe.counter);
    evaluate(&probe.hypothetical, probe.counter, &chances)
}

/// Scores `candidates`, and returns, best first, those that reach the share `keep` of the top
/// score.
///
/// If the budget runs out, the rest are left out.
pub(super) fn rank(
    candidates: &[Candidate],
    keep: f64,
    evaluator: Evaluator,
    probe: &mut Probe,
) -> Vec<Candidate> {
    let mut ranked = Vec::new();
    let mut floor = 0.0_f64;
    for &candidate in candidates {
        let Candidate { cell, multiplier, .. } = candidate;
        if let Some(value) = expected_value(cell, floor / multiplier, evaluator, probe) {
            floor = floor.max(value * multiplier * keep);
            ranked.push(Candidate { score: value * multiplier, ..candidate });
        }
    }
    ranked.retain(|candidate| candidate.score >= floor);
    ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
    ranked
}

/// Returns the expected value of opening `cell`, where hitting a mine has the value 0.
///
/// Returns `None` as soon as the result cannot reach `floor`, or if the budget runs out.
fn expected_value(
    cell: CellIndex,
    floor: f64,
    evaluator: Evaluator,
    probe: &mut Probe,
) -> Option<f64> {
    let safety = 1.0 - probe.chances[cell];
    let mut sum = 0.0;
    let mut unseen = safety;
    for mines in likeliest_first(probe.real, probe.chances, cell) {
        if sum + unseen * MAX_VALUE < floor {
            return None;
        }
        let chance = probe.chance_of_showing(cell, mines);
        if chance > 0.0 {
            let certainty_bonus =
                PER_UNCERTAINTY * (probe.real_uncertainty - uncertainty(probe.counter));
            sum += chance * (evaluator(probe, chance) + certainty_bonus);
            unseen -= chance;
            if unseen < RARE {
                break;
            }
        }
    }
    if unseen < safety && !probe.is_spent() {
        // Scale the sum up, to make up for the rare numbers that were skipped.
        Some(sum * safety / (safety - unseen))
    } else {
        None
    }
}

/// Returns the possible numbers of mines among the undecided neighbours of `cell`, likeliest first.
fn likeliest_first(grid: &ClueGrid, chances: &[f64], cell: CellIndex) -> Vec<u8> {
    let expected: f64 = grid.undecided_neighbours(cell).map(|near| chances[near]).sum();
    let surprise = |&mines: &u8| (f64::from(mines) - expected).abs();
    let mut numbers: Vec<_> = (0..=grid.undecided_around(cell).count_ones() as u8).collect();
    numbers.sort_by(|a, b| surprise(a).total_cmp(&surprise(b)));
    numbers
}

/// The maximum number of cells that get a second look.
pub(super) const FINALISTS: usize = 4;
/// The share of the best score that a cell needs to get a second look.
pub(super) const FINALIST_SHARE: f64 = 0.978;

/// A position that is less likely than this gets no second look.
const UNLIKELY: f64 = 0.07;

/// A position with this many safe cells gets no second look.
const ENOUGH_SAFE_CELLS: usize = 5;

/// How many guesses are tried in a position.
const NEXT_GUESSES: usize = 2;

/// The weight of the second look, against the first. Their blend is more accurate than either.
const SECOND_LOOK_WEIGHT: f64 = 0.7;

/// The [`Evaluator`] of the second look, which also tries the next move.
pub(super) fn evaluate_with_next_move(probe: &mut Probe, chance: f64) -> f64 {
    let Probe { hypothetical: grid, counter, budget, .. } = probe;
    let chances = odds::chances(grid, counter);
    let first_look = evaluate(grid, counter, &chances);
    if chance < UNLIKELY {
        return first_look;
    }
    let moves = next_moves(grid, counter, &chances);
    let probe = &mut Probe::new(grid, &chances, counter, budget);
    let mut best = None;
    for cell in moves {
        let floor = best.unwrap_or(0.0);
        if let Some(value) = expected_value(cell, floor, evaluate_now, probe) {
            best = Some(value.max(floor));
        }
    }
    match best {
        Some(second_look) => first_look + SECOND_LOOK_WEIGHT * (second_look - first_look),
        None => first_look,
    }
}

/// Returns the moves that the second look tries: one safe cell, or else the best few guesses.
fn next_moves(grid: &ClueGrid, counter: &Counter, chances: &[f64]) -> Vec<CellIndex> {
    let safe: Vec<_> =
        informative_safe_cells(grid, counter, chances).take(ENOUGH_SAFE_CELLS).collect();
    if let Some(&first) = safe.first() {
        return if safe.len() < ENOUGH_SAFE_CELLS { vec![first] } else { vec![] };
    }
    let guesses = distinct_cells(grid).filter(|&cell| 0.0 < chances[cell] && chances[cell] < 0.5);
    let mut guesses: Vec<_> = guesses.map(|cell| (promise(grid, chances, cell), cell)).collect();
    guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
    let cells = guesses.into_iter().map(|(_, cell)| cell);
    cells.filter(|&cell| !is_dead(grid, cell)).take(NEXT_GUESSES).collect()
}

/// Answers "what if?" questions about one position, by counting the positions that could follow.
pub(super) struct Probe<'a> {
    /// The actual position. The next three fields describe it.
    pub(super) real: &'a ClueGrid,
    pub(super) chances: &'a [f64],
    real_uncertainty: f64,
    real_layouts: Wide,
    /// The position of the latest question. `counter` holds its count.
    pub(super) hypothetical: ClueGrid,
    pub(super) counter: &'a mut Counter,
    budget: &'a mut Budget,
}

impl<'a> Probe<'a> {
    /// Creates a probe. `counter` must hold the count of `real`, and is overwritten by questions.
    pub(super) fn new(
        real: &'a ClueGrid,
        chances: &'a [f64],
        counter: &'a mut Counter,
        budget: &'a mut Budget,
    ) -> Self {
        let real_uncertainty = uncertainty(counter);
        let real_layouts = counter.layouts();
        Self {
            real,
            chances,
            real_uncertainty,
            real_layouts,
            hypothetical: real.clone(),
            counter,
            budget,
        }
    }

    /// Returns the probability that `cell` is safe and has `mines` among its undecided neighbours.
    fn chance_of_showing(&mut self, cell: CellIndex, mines: u8) -> f64 {
        self.chance_after(|grid| grid.open(cell, grid.mines_around(cell) + mines))
    }

    /// Returns the probability that all `facts` are true. A fact is a cell and whether it is a
    /// mine.
    pub(super) fn chance_of(&mut self, facts: impl Iterator<Item = (CellIndex, bool)>) -> f64 {
        self.chance_after(|grid| {
            for (cell, is_mine) in facts {
                if grid.known(cell) == Known::Nothing {
                    grid.decide(cell, is_mine);
                }
            }
        })
    }

    /// Returns true if the budget has run out. Every probability is 0 from then on.
    fn is_spent(&self) -> bool {
        self.budget.is_spent()
    }

    fn chance_after(&mut self, suppose: impl FnOnce(&mut ClueGrid)) -> f64 {
        if self.budget.spend(self.real.index_count()).is_none() {
            return 0.0;
        }
        self.hypothetical = self.real.clone();
        suppose(&mut self.hypothetical);
        if self.hypothetical.settle().is_err()
            || self.counter.recount(&self.hypothetical, self.budget).is_err()
        {
            return 0.0;
        }
        if !self.counter.is_exact() {
            *self.budget = Budget::new(0);
            return 0.0;
        }
        self.counter.layouts().share_of(self.real_layouts)
    }
}
