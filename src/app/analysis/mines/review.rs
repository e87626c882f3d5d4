//! Reviews one opening in detail: its verdict, the best alternative, and the proofs.

use super::hint::proof::Proof;
use super::hint::{Hint, why_a_mine};
use super::judge::{Judge, Judgement, Verdict};
use super::{Odds, Strategy};
use crate::engine::{Game, Position};
use crate::mines::{Field, Minesweeper, Tile};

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
