//! Scores a guess by the positions that it can lead to.
//!
//! For each number that a cell could show, a [`Probe`] counts the resulting position, which is then
//! evaluated. The cell's score is the sum of those values, each weighted by the probability of
//! surviving to see that number.
//!
//! A *second look* goes one move further. It is many times slower, so it is used only for the few
//! cells that are almost tied, and only in positions with few safe cells or none, where
//! [`evaluate`] is least reliable.
//!
//! Only the cells with the most [`promise`] are scored at all, and that is estimated without any
//! count. A cell is *dead* if its number is already known: opening it gives no information.

use std::mem;

use crate::app::analysis::mines::grid::{CellIndex, Grid, Known};
use crate::app::analysis::mines::odds::{self, Budget, Counter, Weight, Wide, is_in_doubt};

/// A cell that may be guessed, and its score so far.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) cell: CellIndex,
    /// A factor of the score, which accounts for what look-ahead cannot see.
    pub(super) multiplier: f64,
    pub(super) score: f64,
}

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
fn likeliest_first(grid: &Grid, chances: &[f64], cell: CellIndex) -> Vec<u8> {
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
fn next_moves(grid: &Grid, counter: &Counter, chances: &[f64]) -> Vec<CellIndex> {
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
    pub(super) real: &'a Grid,
    pub(super) chances: &'a [f64],
    real_uncertainty: f64,
    real_layouts: Wide,
    /// The position of the latest question. `counter` holds its count.
    pub(super) hypothetical: Grid,
    pub(super) counter: &'a mut Counter,
    budget: &'a mut Budget,
}

impl<'a> Probe<'a> {
    /// Creates a probe. `counter` must hold the count of `real`, and is overwritten by questions.
    pub(super) fn new(
        real: &'a Grid,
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

    fn chance_after(&mut self, suppose: impl FnOnce(&mut Grid)) -> f64 {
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
const PER_UNCERTAINTY: f64 = 0.011;

/// No position has a much higher value, so a cell that needs more to be the best can be dropped.
const MAX_VALUE: f64 = 1.1;

/// Returns the value of `grid`, without trying any move and without the term for its uncertainty.
///
/// The value is near 1, and proportional to the probability of winning. A position is better if it
/// has more safe cells, safer next guesses, and less uncertainty. The weights were fitted to games
/// of self-play, by least squares.
fn evaluate(grid: &Grid, counter: &Counter, chances: &[f64]) -> f64 {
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
fn uncertainty(counter: &Counter) -> f64 {
    let groups = counter.groups().map(|(group, risk)| (usize::from(group.size), risk));
    groups.chain([counter.interior()]).map(|(cells, risk)| cells as f64 * risk * (1.0 - risk)).sum()
}

/// Returns the safe cells whose number is not known yet.
fn informative_safe_cells(
    grid: &Grid,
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

/// Returns the three lowest risks among the cells that are not dead, padded with 0.5.
fn lowest_risks(grid: &Grid, counter: &Counter) -> [f64; 3] {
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

/// Returns the undecided cells. Remote cells differ only in their number of neighbours, so only
/// the first remote cell with each number is included.
pub(super) fn distinct_cells(grid: &Grid) -> impl Iterator<Item = CellIndex> {
    let mut is_seen = [false; 9];
    grid.undecided_cells().filter(move |&cell| {
        let neighbours = grid.undecided_around(cell).count_ones() as usize;
        !is_remote(grid, cell) || !mem::replace(&mut is_seen[neighbours], true)
    })
}

/// Returns true if no clue touches `cell` or any of its undecided neighbours.
pub(super) fn is_remote(grid: &Grid, cell: CellIndex) -> bool {
    grid.clues_around(cell) == 0
        && grid.undecided_neighbours(cell).all(|near| grid.clues_around(near) == 0)
}

/// Returns true if `cell` is clearly dead: it has no undecided neighbours, or exactly the same ones
/// as an adjacent clue.
pub(super) fn is_dead(grid: &Grid, cell: CellIndex) -> bool {
    let own = grid.undecided_around(cell);
    let has_the_same = |clue| {
        let others = grid.undecided_neighbours(clue).filter(|&other| other != cell);
        others.eq(grid.undecided_neighbours(cell))
    };
    own == 0 || grid.clues_of(cell).any(has_the_same)
}

/// The share by which a cell's [`promise`] rises if its number is sure to prove another cell safe.
const PROGRESS_BONUS: f64 = 0.2;

/// Returns the probability that `cell` is safe, raised if it is likely to prove another cell safe.
pub(super) fn promise(grid: &Grid, chances: &[f64], cell: CellIndex) -> f64 {
    (1.0 - chances[cell]) * (1.0 + PROGRESS_BONUS * progress_chance(grid, chances, cell))
}

/// Estimates the probability that the number of `cell` proves another cell safe.
///
/// The number can do so alone, by showing that all its neighbours are safe. It can also do so with
/// a clue that shares some of them: the unshared cells of one are then all mines, and those of the
/// other are all safe. The estimate treats the cells as independent.
fn progress_chance(grid: &Grid, chances: &[f64], cell: CellIndex) -> f64 {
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
