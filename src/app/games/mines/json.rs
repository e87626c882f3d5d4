//! Maps, moves and advice as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::lines::{EXPLODED, WRONG_FLAG, is_protected, mines_left, symbol};
use crate::app::analysis::Difficulty;
use crate::app::analysis::mines::hint::safe_cells;
use crate::app::analysis::mines::{Hint, Impossible, Odds, Reason, Review, Verdict};
use crate::engine::{Advice, Board, Game, Position, Size, Status};
use crate::mines::{Field, Gains, MineBoard, Minesweeper};

pub(crate) fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Certain => "certain",
        Verdict::Needless => "needless",
        Verdict::Poor => "poor",
        Verdict::Forced => "forced",
    }
}

/// Returns `[row, column]`, counted from 1.
pub(crate) fn pair(at: Position) -> [usize; 2] {
    [at.row + 1, at.col + 1]
}

/// Returns one string for each row, with the `symbol` of each cell.
pub(crate) fn rows(size: Size, symbol: impl Fn(Position) -> char) -> Vec<String> {
    (0..size.rows)
        .map(|row| (0..size.cols).map(|col| symbol(Position::new(row, col))).collect())
        .collect()
}

#[derive(Serialize)]
pub(crate) struct MapJson {
    rows: usize,
    cols: usize,
    mines: usize,
    /// `bbbv` and `openings` are `null` for a variant's map, because its cells may open others.
    bbbv: Option<usize>,
    openings: Option<usize>,
    map: Vec<String>,
}

impl From<&MineBoard> for MapJson {
    fn from(board: &MineBoard) -> Self {
        let size = board.size();
        let difficulty = (!board.has_custom_parts()).then(|| Difficulty::of(board));
        let bbbv = difficulty.as_ref().map(|difficulty| difficulty.bbbv);
        let openings = difficulty.as_ref().map(|difficulty| difficulty.openings);
        let map = rows(size, |at| board.symbol(at).unwrap_or(' '));
        Self { rows: size.rows, cols: size.cols, mines: board.plan().mines(), bbbv, openings, map }
    }
}

#[derive(Serialize)]
pub(super) struct GameJson {
    state: &'static str,
    grid: Vec<String>,
    mines_left: i64,
    #[serde(flatten)]
    loss: Option<LossJson>,
    #[serde(flatten)]
    gains: Option<GainsJson>,
}

/// Present only in a variant.
#[derive(Serialize)]
struct GainsJson {
    score: i64,
    lives: u32,
}

#[derive(Serialize)]
struct LossJson {
    exploded: [usize; 2],
    wrong_flags: Vec<[usize; 2]>,
    review: Option<ReviewJson>,
}

#[derive(Serialize)]
struct ReviewJson {
    forced: bool,
    verdict: &'static str,
    risk: f64,
    /// A cell that was safe, or the best guess if there was none.
    best: Option<[usize; 2]>,
}

impl From<Review> for ReviewJson {
    fn from(review: Review) -> Self {
        let verdict = review.verdict();
        let best = review.hint.cell().map(pair);
        Self {
            forced: verdict == Verdict::Forced,
            verdict: verdict_word(verdict),
            risk: review.risk,
            best,
        }
    }
}

impl From<&Minesweeper> for GameJson {
    fn from(game: &Minesweeper) -> Self {
        let size = game.view().size();
        let state = match game.status() {
            Status::Won(_) => "won",
            Status::Lost => "lost",
            _ => "playing",
        };
        // The grid uses only the exercise's letters. `LossJson` has the other details.
        let grid = rows(size, |at| match symbol(game, at) {
            EXPLODED => 'M',
            WRONG_FLAG => 'F',
            other => other,
        });
        let loss = game.exploded().map(|mine| LossJson {
            exploded: pair(mine),
            wrong_flags: size
                .positions()
                .filter(|&at| symbol(game, at) == WRONG_FLAG)
                .map(pair)
                .collect(),
            review: Review::of(game).map(ReviewJson::from),
        });
        let &Gains { score, lives, .. } = game.view().gains();
        let gains = (game.view().has_custom_parts()).then_some(GainsJson { score, lives });
        Self { state, grid, mines_left: mines_left(game.view()), loss, gains }
    }
}

#[derive(Serialize)]
pub(crate) struct HintJson {
    safe: Vec<[usize; 2]>,
    best: Option<[usize; 2]>,
    risk: f64,
    reason: &'static str,
    exact: bool,
    #[serde(flatten)]
    pattern: Option<PatternJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wrong_flags: Vec<[usize; 2]>,
}

#[derive(Serialize)]
struct PatternJson {
    pattern: &'static str,
    reduced: bool,
}

impl HintJson {
    pub(crate) fn new(field: &Field, odds: &Odds) -> Result<Self, Impossible> {
        let hint = Hint::with_odds(field, odds)?;
        Ok(Self::with(&hint, safe_cells(field, odds, &hint), odds.is_exact()))
    }

    fn with(hint: &Hint, safe: Vec<Position>, exact: bool) -> Self {
        let reason = match hint.reason() {
            Reason::FirstOpening => "first_opening",
            Reason::OneNumber => "one_number",
            Reason::TwoNumbers => "two_numbers",
            Reason::Chain => "chain",
            Reason::MineCount => "mine_count",
            Reason::Guess => "guess",
            Reason::Cleared => "cleared",
        };
        Self {
            safe: safe.into_iter().map(pair).collect(),
            best: hint.cell().map(pair),
            risk: hint.risk(),
            reason,
            exact,
            pattern: hint.pattern_match().map(|seen| PatternJson {
                pattern: seen.pattern.name(),
                reduced: seen.is_reduced(),
            }),
            wrong_flags: hint.wrong_flags().iter().copied().map(pair).collect(),
        }
    }
}

pub(super) fn advice_json(game: &Minesweeper, advice: Advice) -> Result<Value, Impossible> {
    let field = game.view();
    let is_protected = is_protected(game);
    Ok(match advice {
        Advice::MustGuess => {
            json!({ "must_guess": Hint::in_game(game)?.reason() == Reason::Guess })
        }
        Advice::Hint if is_protected => {
            // Any first cell is safe, but list only one: a program may open every listed cell.
            let hint = Hint::in_game(game)?;
            json!(HintJson::with(&hint, hint.cell().into_iter().collect(), true))
        }
        Advice::Hint => {
            let odds = Odds::of(field)?;
            // With nothing open, the hint depends on the game and not only on the position.
            let nothing_is_open = field.opened() == 0;
            let hint =
                if nothing_is_open { Hint::in_game(game) } else { Hint::with_odds(field, &odds) }?;
            json!(HintJson::with(&hint, safe_cells(field, &odds, &hint), odds.is_exact()))
        }
        Advice::Odds => {
            let size = field.size();
            let odds = Odds::of(field)?;
            let risk = |row, col| {
                if is_protected { Some(0.0) } else { odds.chance(Position::new(row, col)) }
            };
            let row = |row| (0..size.cols).map(|col| risk(row, col)).collect();
            let rows: Vec<Vec<_>> = (0..size.rows).map(row).collect();
            json!({ "exact": odds.is_exact(), "odds": rows, "first_opening": is_protected })
        }
    })
}
