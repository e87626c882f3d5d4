//! Judges an opening by what the player could see, not by whether the player survived it.

use std::collections::HashSet;

use once_cell::unsync::OnceCell;

use super::bot::{Strategy, is_unavoidable_toss};
use super::hint::proof::Proof;
use super::hint::{Hint, safe_cells, safe_cells_near, why_a_mine};
use super::odds::{Budget, Odds};
use crate::engine::{Game, Position};
use crate::mines::{Field, Minesweeper, Tile};

/// How much riskier than the computer's guess a good guess may be. The 1e-9 allows for rounding.
const MARGIN: f64 = 0.10 + 1e-9;

/// The judge's classification of an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The opening had no risk.
    Certain,
    /// The opening had a risk while another cell was safe, or the cell was certainly a mine.
    Needless,
    /// A guess was needed, but this one was far riskier than the computer's.
    Poor,
    /// Any other guess.
    Forced,
}

impl Verdict {
    pub(crate) fn is_mistake(self) -> bool {
        matches!(self, Self::Needless | Self::Poor)
    }
}

/// The verdict on an opening, with the facts behind it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    /// The cell opened, or the riskiest of those that a chord opened.
    pub(crate) cell: Position,
    /// The chance of a mine in that cell.
    pub(crate) risk: f64,
    /// False where the odds were an estimate, which may have missed a safe cell.
    pub(crate) is_exact: bool,
}

/// The error returned when judging has used up its [`Budget`].
#[derive(Debug)]
pub(crate) struct OverBudget;

/// Judges the openings of one game, in the order in which they were made.
pub(crate) struct Judge {
    /// The strategy whose guess is compared with the player's.
    strategy: Strategy,
    /// The cells known to be safe. A safe cell stays safe, so most openings need no new work.
    safe: HashSet<Position>,
    /// The latest odds that were computed, which make the next ones quicker.
    odds: Option<Odds>,
    /// How many cells were open at the previous judgement.
    opened: usize,
}

impl Judge {
    pub(crate) fn new(strategy: Strategy) -> Self {
        Self { strategy, safe: HashSet::new(), odds: None, opened: 0 }
    }

    /// Judges opening `at` in `field`. The first opening of a game is not judged.
    pub(crate) fn judge(&mut self, field: &Field, at: Position) -> Option<Judgement> {
        let odds = OnceCell::new();
        let earlier = self.odds.take().filter(|_| field.opened() > self.opened);
        let count = || match &earlier {
            Some(earlier) => Odds::after(earlier, field),
            None => Odds::of(field),
        };
        let judgement = self.judge_with(field, at, || odds.get_or_try_init(count).ok());
        self.odds = odds.into_inner().or(earlier);
        judgement
    }

    /// Like [`Self::judge`], but uses only exact odds, and pays for them from `budget`.
    pub(crate) fn judge_within(
        &mut self,
        field: &Field,
        at: Position,
        budget: &mut Budget,
    ) -> Result<Option<Judgement>, OverBudget> {
        let odds = OnceCell::new();
        let judgement = self
            .judge_with(field, at, || odds.get_or_init(|| Odds::within(field, budget)).as_ref());
        let odds_failed = odds.get().is_some_and(Option::is_none);
        if odds_failed { Err(OverBudget) } else { Ok(judgement) }
    }

    /// Returns `true` if some cell was certainly safe at the guess that has just been judged.
    pub(crate) fn saw_a_safe_cell(&self) -> bool {
        !self.safe.is_empty()
    }

    /// Like [`Self::judge`], but takes a callback that returns the odds of `field` when needed.
    fn judge_with<'a>(
        &mut self,
        field: &Field,
        at: Position,
        odds: impl FnOnce() -> Option<&'a Odds>,
    ) -> Option<Judgement> {
        // After an undo, the numbers that proved a cell may be hidden again.
        if field.opened() <= self.opened {
            self.safe.clear();
        }
        self.opened = field.opened();
        if field.opened() == 0 || field.has_custom_parts() {
            return None;
        }
        let cells = match field.tiles().get(at)? {
            Tile::Open(_) => field.around(at, Tile::Hidden).collect(),
            Tile::Hidden | Tile::Flagged => vec![at],
        };
        if !self.are_safe(&cells) {
            self.safe.extend(safe_cells_near(field, at));
        }
        if !self.are_safe(&cells) {
            let odds = odds()?;
            self.safe = known_safe(field, odds);
            if !self.are_safe(&cells) {
                return self.judge_guess(field, odds, &cells);
            }
        }
        let cell = *cells.first()?;
        Some(Judgement { verdict: Verdict::Certain, cell, risk: 0.0, is_exact: true })
    }

    fn are_safe(&self, cells: &[Position]) -> bool {
        cells.iter().all(|cell| self.safe.contains(cell))
    }

    fn judge_guess(&self, field: &Field, odds: &Odds, cells: &[Position]) -> Option<Judgement> {
        let doubtful = cells.iter().filter(|cell| !self.safe.contains(cell));
        let risks = doubtful.filter_map(|&cell| Some((cell, odds.chance(cell)?)));
        let (cell, risk) = risks.rev().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let is_far_above = |other: Option<f64>| other.is_some_and(|other| risk > other + MARGIN);
        let computer_risk = || odds.chance(self.strategy.best_move(field, odds)?);
        // The computer's guess is slow to find and never beats the safest cell, so it comes last.
        let is_poor = || {
            is_far_above(odds.safest().map(|(_, risk)| risk))
                && !is_unavoidable_toss(field, cell)
                && is_far_above(computer_risk())
        };

        let verdict = if risk == 1.0 || !self.safe.is_empty() {
            Verdict::Needless
        } else if is_poor() {
            Verdict::Poor
        } else {
            Verdict::Forced
        };
        Some(Judgement { verdict, cell, risk, is_exact: odds.is_exact() || risk == 1.0 })
    }
}

/// Returns the safe cells. Estimated odds may miss some, so a hint then adds those that it finds.
fn known_safe(field: &Field, odds: &Odds) -> HashSet<Position> {
    if !odds.is_exact()
        && let Ok(hint) = Hint::with_odds(field, odds)
    {
        return HashSet::from_iter(safe_cells(field, odds, &hint));
    }
    HashSet::from_iter(odds.safe_cells())
}

/// The analysis of one opening, and of the move that would have been better.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// The cell that the player chose.
    pub(crate) opened: Position,
    /// Whether the move was a chord: a click on a number that opens its unflagged neighbours.
    pub(crate) is_chord: bool,
    /// The chance that the move would lose.
    pub(crate) risk: f64,
    /// Whether several doubtful cells opened at once, so that the true risk may be higher.
    pub(crate) is_lower_bound: bool,
    pub(crate) is_exact: bool,
    /// `None` for the first opening.
    pub(crate) judgement: Option<Judgement>,
    /// The proof that one of the opened cells was a mine, if the player could have known.
    pub(crate) mine: Option<Proof>,
    /// The safe cell that is nearest to the judged one, or else the best guess.
    pub(crate) hint: Hint,
}

impl Review {
    /// Reviews the move that lost `game`, or returns `None` if the game is not lost.
    ///
    /// A losing move opens nothing, so the game's field is still the one that the player saw.
    pub(crate) fn of(game: &Minesweeper) -> Option<Self> {
        Self::of_opening(game.view(), game.losing_move()?)
    }

    /// Reviews the move that opens the cell `opened` in `field`.
    pub(crate) fn of_opening(field: &Field, opened: Position) -> Option<Self> {
        let odds = Odds::of(field).ok()?;
        let chances = |tile| field.around(opened, tile).filter_map(|at| odds.chance(at));
        let (risk, is_lower_bound) = match odds.chance(opened) {
            Some(risk) => (risk, false),
            None => chord_risk(
                chances(Tile::Hidden).collect(),
                chances(Tile::Flagged).map(|mine| 1.0 - mine).collect(),
            ),
        };
        let judgement = Judge::new(Strategy::BEST).judge_with(field, opened, || Some(&odds));
        let certain_mine = judgement.filter(|judgement| judgement.risk == 1.0);
        let judged_cell = judgement.map_or(opened, |judgement| judgement.cell);
        Some(Self {
            opened,
            is_chord: odds.chance(opened).is_none(),
            risk,
            is_lower_bound,
            is_exact: odds.is_exact(),
            judgement,
            mine: certain_mine.map(|judgement| why_a_mine(field, judgement.cell)),
            hint: Hint::nearest_to(judged_cell, field, &odds).ok()?,
        })
    }

    /// Returns the verdict. The first opening has no judgement, and counts as a forced guess.
    pub(crate) fn verdict(&self) -> Verdict {
        self.judgement.map_or(Verdict::Forced, |judgement| judgement.verdict)
    }
}

/// Returns the risk of a chord, and whether that risk is only a lower bound.
///
/// A chord loses when it opens a mine, which happens exactly when one of its flags is wrong. So
/// the risk is exact if only one cell, or only one flag, is in doubt.
fn chord_risk(cell_is_mine: Vec<f64>, flag_is_wrong: Vec<f64>) -> (f64, bool) {
    let several = |risks: &[f64]| risks.iter().filter(|&&risk| risk > 0.0).count() > 1;
    let highest = cell_is_mine.iter().chain(&flag_is_wrong).copied().fold(0.0, f64::max);
    (highest, highest < 1.0 && several(&cell_is_mine) && several(&flag_is_wrong))
}
