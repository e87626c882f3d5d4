//! Hints that teach: a safe cell, with the simplest reason there is for it.
//!
//! The reasons are tried in order: one number, two numbers, a longer chain, and the count of mines
//! left. The first two need no odds, so most hints never compute them. If no cell is certainly
//! safe, the hint is the computer's guess.

mod chain;
mod direct;
mod notes;
pub(crate) mod proof;

use once_cell::unsync::OnceCell;

use super::bot::{Pick, Strategy, first_move};
use super::grid::{Impossible, Known};
use super::odds::Odds;
use crate::engine::{Game, Matrix, Position, Size};
use crate::mines::{Field, Minesweeper, Start, Tile};
pub(super) use chain::why_a_mine;
pub use direct::Pattern;
pub(crate) use direct::PatternMatch;
use direct::Wanted;
use notes::Notes;
use proof::{Argument, Proof};

/// The kind of reasoning behind a [`Hint`].
///
/// The reasons for a safe cell are ordered from the simplest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reason {
    /// The mines are not placed yet, and none will be placed on the first cell opened.
    FirstOpening,
    /// One number already has all its mines, and each of those mines follows from a single number.
    OneNumber,
    /// At least one step compares two numbers.
    TwoNumbers,
    /// The proof needs three or more numbers at once.
    Chain,
    /// The proof needs the count of remaining mines as well as the numbers.
    MineCount,
    /// No cell is known to be safe.
    Guess,
    /// Only mines are still hidden.
    Cleared,
}

/// A suggestion of the cell to open next, with the reason for it.
///
/// Its [`text`](crate::Localized::text) explains the reason to a beginner.
///
/// ```
/// use ludoteca::analysis::{Hint, Reason};
/// use ludoteca::mines::{Field, Tile};
/// use ludoteca::{Matrix, Position, Size};
///
/// // `1X1X`: the first 1 shows a mine, which is all that the second one needs.
/// let tile = |at: Position| if at.col % 2 == 0 { Tile::Open(1) } else { Tile::Hidden };
/// let hint = Hint::of(&Field::new(Matrix::from_fn(Size::new(1, 4), tile), 1)?)?;
///
/// assert_eq!(hint.reason(), Reason::OneNumber);
/// assert_eq!(hint.cell(), Some(Position::new(0, 3)));
/// assert_eq!(hint.known_mines(), [Position::new(0, 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hint {
    pub(crate) finding: Finding,
    /// Whether the cell has a flag, which must be removed before the cell can be opened.
    pub(crate) is_flagged: bool,
    wrong_flags: Vec<Position>,
    pattern_match: Option<PatternMatch>,
}

/// What a hint found.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    FirstOpening(Position),
    Safe(Reason, Proof),
    Guess(Guess),
    Cleared,
}

/// The suggested guess in a position with no safe cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guess {
    pub(crate) cell: Position,
    pub(crate) risk: f64,
    /// The safest cell, which is not always the best, and its risk.
    pub(crate) safest: (Position, f64),
    /// Whether a guess in that part of the map is needed, whatever happens elsewhere.
    pub(crate) is_unavoidable: bool,
    /// False if the odds are an estimate, which may have missed a safe cell.
    pub(crate) is_exact: bool,
}

impl Hint {
    /// Returns the hint for any position.
    ///
    /// # Errors
    ///
    /// Returns [`Impossible`] if no layout of the mines fits `field`, or if it is not standard.
    pub fn of(field: &Field) -> Result<Self, Impossible> {
        Self::with_odds(field, &Odds::of(field)?)
    }

    /// Returns the hint for a game in progress.
    ///
    /// Unlike [`Hint::of`], this knows whether the first opening is protected. It is also faster,
    /// because the position of a real game is always possible and needs no check.
    ///
    /// # Errors
    ///
    /// Returns [`Impossible::NotStandard`] if the game's field is not standard.
    pub fn in_game(game: &Minesweeper) -> Result<Self, Impossible> {
        let field = game.view();
        let cached_odds = OnceCell::new();
        let odds = || cached_odds.get_or_try_init(|| Odds::of(field));
        match game.pending_start() {
            Some(start @ (Start::Opening | Start::Safe)) => {
                let cell = first_move(field.plan(), start);
                Ok(Self::new(field, Finding::FirstOpening(cell), Vec::new()))
            }
            None if field.opened() == 0
                && !field.has_custom_parts()
                && field.plan().mines() > 0 =>
            {
                Ok(Self::new(field, Finding::Guess(blind_start(field)), Vec::new()))
            }
            Some(Start::Any) | None => Self::compute(field, odds, &|_| true),
        }
    }

    pub(crate) fn with_odds(field: &Field, odds: &Odds) -> Result<Self, Impossible> {
        Self::compute(field, || Ok(odds), &|_| true)
    }

    /// Like [`with_odds`](Self::with_odds), but suggests the safe cell that is nearest to `at`,
    /// even if another has a simpler reason.
    pub(super) fn nearest_to(at: Position, field: &Field, odds: &Odds) -> Result<Self, Impossible> {
        let simplest = Self::with_odds(field, odds)?;
        let safe = safe_cells(field, odds, &simplest);
        let Some(least) = safe.iter().map(|&cell| distance(cell, at)).min() else {
            return Ok(simplest);
        };
        let nearest = Self::compute(field, || Ok(odds), &|cell| distance(cell, at) == least)?;
        // If the odds are an estimate, the search for that proof can fail.
        Ok(if nearest.proof().is_some() { nearest } else { simplest })
    }

    /// Finds the simplest reason. The callback `odds` is called only if the odds are needed.
    fn compute<'a>(
        field: &Field,
        odds: impl Fn() -> Result<&'a Odds, Impossible>,
        wanted: Wanted,
    ) -> Result<Self, Impossible> {
        if field.has_custom_parts() {
            return Err(Impossible::NotStandard);
        }
        let mut notes = Notes::new(field.tiles());
        let mut pattern_match = None;
        let finding = if field.is_cleared() {
            Finding::Cleared
        } else if let Some(proof) = direct::one_number(&mut notes, wanted) {
            Finding::Safe(Reason::OneNumber, proof)
        } else if let Some((proof, seen)) = direct::two_numbers(&mut notes, wanted) {
            pattern_match = seen;
            Finding::Safe(Reason::TwoNumbers, proof)
        } else {
            beyond_pairs(field, &mut notes, odds()?, wanted)
        };
        let wrong_flags = wrong_flags(field, &mut notes, odds)?;
        Ok(Self { pattern_match, ..Self::new(field, finding, wrong_flags) })
    }

    fn new(field: &Field, finding: Finding, wrong_flags: Vec<Position>) -> Self {
        let mut hint = Self { finding, wrong_flags, is_flagged: false, pattern_match: None };
        hint.is_flagged = hint.cell().is_some_and(|at| field.tiles()[at] == Tile::Flagged);
        hint
    }

    /// Returns the kind of reasoning behind the hint.
    pub fn reason(&self) -> Reason {
        match self.finding {
            Finding::FirstOpening(_) => Reason::FirstOpening,
            Finding::Safe(reason, _) => reason,
            Finding::Guess(_) => Reason::Guess,
            Finding::Cleared => Reason::Cleared,
        }
    }

    /// Returns the pattern that the hint's numbers form, if any.
    ///
    /// The numbers may form the pattern only after the known mines are subtracted from them.
    pub fn pattern(&self) -> Option<Pattern> {
        self.pattern_match().map(|seen| seen.pattern)
    }

    pub(crate) fn pattern_match(&self) -> Option<&PatternMatch> {
        self.pattern_match.as_ref()
    }

    /// Returns the cell to open, or `None` if only mines are left.
    pub fn cell(&self) -> Option<Position> {
        match self.finding {
            Finding::FirstOpening(cell)
            | Finding::Safe(_, Proof { cell, .. })
            | Finding::Guess(Guess { cell, .. }) => Some(cell),
            Finding::Cleared => None,
        }
    }

    /// Returns the probability that the cell is a mine. It is 0 unless the hint is a guess.
    pub fn risk(&self) -> f64 {
        if let Finding::Guess(guess) = self.finding { guess.risk } else { 0.0 }
    }

    /// Returns the positions of the numbers that the proof uses, in reading order.
    pub fn proving_clues(&self) -> Vec<Position> {
        let numbers = self.proof().map(|proof| proof.argument.numbers()).unwrap_or_default();
        let mut clues: Vec<_> = numbers.iter().map(|number| number.at).collect();
        clues.sort();
        clues.dedup();
        clues
    }

    /// Returns the mines that the proof relies on. They are deduced from numbers, never from flags.
    pub fn known_mines(&self) -> Vec<Position> {
        self.proof().map(|proof| proof.known_mines.clone()).unwrap_or_default()
    }

    /// Returns the positions of the flags that are on cells which are certainly safe.
    pub fn wrong_flags(&self) -> &[Position] {
        &self.wrong_flags
    }

    fn proof(&self) -> Option<&Proof> {
        if let Finding::Safe(_, proof) = &self.finding { Some(proof) } else { None }
    }
}

/// Returns how far apart two cells are: first in steps to a neighbour, and then, to break a tie, in
/// steps along a row or a column.
fn distance(from: Position, to: Position) -> (usize, usize) {
    let rows = from.row.abs_diff(to.row);
    let cols = from.col.abs_diff(to.col);
    (rows.max(cols), rows + cols)
}

/// Returns the finding for a position in which no number or pair of numbers proves a cell safe.
fn beyond_pairs(field: &Field, notes: &mut Notes, odds: &Odds, wanted: Wanted) -> Finding {
    let safe = odds.safe_cells().into_iter().filter(|&at| wanted(at));
    let safe: Vec<_> = safe.map(|at| notes.grid.index_of(at)).collect();
    // Exact odds miss nothing, but an estimate may miss what the count shows.
    if !safe.is_empty() || !odds.is_exact() {
        let proof =
            chain::shortest(notes, &safe).or_else(|| chain::by_count(field, notes, &safe, wanted));
        if let Some(proof) = proof {
            let counts = matches!(proof.argument, Argument::Count { .. });
            return Finding::Safe(if counts { Reason::MineCount } else { Reason::Chain }, proof);
        }
    }
    best_guess(field, odds).map_or(Finding::Cleared, Finding::Guess)
}

/// Returns the first guess on a map whose mines are already placed. Every cell has the same risk,
/// but such maps, like the built-in ones, are usually designed to be opened at the centre.
fn blind_start(field: &Field) -> Guess {
    let cell = field.size().centre();
    let risk = field.plan().mines() as f64 / field.size().area() as f64;
    Guess { cell, risk, safest: (cell, risk), is_unavoidable: false, is_exact: true }
}

fn best_guess(field: &Field, odds: &Odds) -> Option<Guess> {
    let Pick { cell, is_unavoidable } = Strategy::BEST.pick(field, odds)?;
    let risk = odds.chance(cell)?;
    let safest = odds.safest()?;
    Some(Guess { cell, risk, safest, is_unavoidable, is_exact: odds.is_exact() })
}

/// Returns the flags on safe cells. The odds are used only where one or two numbers are not enough.
fn wrong_flags<'a>(
    field: &Field,
    notes: &mut Notes,
    odds: impl Fn() -> Result<&'a Odds, Impossible>,
) -> Result<Vec<Position>, Impossible> {
    let flags = field.size().positions().filter(|&at| field.tiles()[at] == Tile::Flagged);
    let doubted: Vec<_> = flags
        .take(field.flags())
        .filter(|&at| notes.grid.known(notes.grid.index_of(at)) != Known::Mine)
        .collect();
    if !doubted.is_empty() {
        notes.settle();
    }
    let mut wrong = Vec::new();
    for at in doubted {
        let mark = notes.grid.known(notes.grid.index_of(at));
        if mark == Known::Safe || (mark == Known::Nothing && odds()?.chance(at) == Some(0.0)) {
            wrong.push(at);
        }
    }
    Ok(wrong)
}

/// Returns every cell known to be safe, in reading order. That includes the cell of `hint`, unless
/// the hint is a guess.
pub(crate) fn safe_cells(field: &Field, odds: &Odds, hint: &Hint) -> Vec<Position> {
    let mut safe = odds.safe_cells();
    if !odds.is_exact() {
        let mut notes = Notes::new(field.tiles());
        notes.settle();
        safe.extend(notes.grid.positions(notes.grid.all(Known::Safe)));
        safe.extend(hint.proof().map(|proof| proof.cell));
        safe.sort();
        safe.dedup();
    }
    safe
}

/// Returns the cells near `at` that one or two numbers at a time prove safe. It looks at a small
/// window only, so it takes as little time on the largest map as on the smallest.
pub(super) fn safe_cells_near(field: &Field, at: Position) -> Vec<Position> {
    const REACH: usize = 5;
    let first = Position::new(at.row.saturating_sub(REACH), at.col.saturating_sub(REACH));
    let rows = field.size().rows.min(at.row + REACH + 1) - first.row;
    let cols = field.size().cols.min(at.col + REACH + 1) - first.col;
    let in_field = |near: Position| Position::new(first.row + near.row, first.col + near.col);
    let window = Matrix::from_fn(Size::new(rows, cols), |near| {
        let cell = in_field(near);
        // A number on the rim of the window counts mines that are outside it.
        let is_on_the_rim =
            cell.row.abs_diff(at.row) == REACH || cell.col.abs_diff(at.col) == REACH;
        if is_on_the_rim { Tile::Hidden } else { field.tiles()[cell] }
    });
    let mut notes = Notes::new(&window);
    notes.settle();
    notes.grid.all(Known::Safe).map(|cell| in_field(notes.grid.position(cell))).collect()
}
