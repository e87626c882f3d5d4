//! Small positions to practise on, in which some cell can be proved safe.

use std::ops::Range;

use rand::RngExt;

use super::hint::proof::Proof;
use super::hint::{Hint, Pattern, Reason, safe_cells, why_a_mine};
use super::odds::Odds;
use crate::engine::{Matrix, Position, Seed, Size};
use crate::mines::{Field, Tile};

/// How many random positions are tried for one pattern. The rarest pattern needs far fewer.
const MAX_TRIES: usize = 100_000;
/// A position with at most this many cells is not cropped.
const SMALL_AREA: usize = 100;
/// The widest margin that a cropped position keeps around the cells of its proof.
const MAX_MARGIN: usize = 6;

/// A practice position, with everything that is needed to check an answer.
#[derive(Clone, Debug)]
pub(crate) struct Drill {
    pub(crate) field: Field,
    pub(crate) hint: Hint,
    odds: Odds,
}

impl Drill {
    /// Creates a drill from `field` without its flags. Returns `None` if the field is impossible.
    fn new(field: &Field) -> Option<Self> {
        let unflagged = |at| match field.tiles()[at] {
            Tile::Flagged => Tile::Hidden,
            tile => tile,
        };
        let tiles = Matrix::from_fn(field.size(), unflagged);
        let field = Field::new(tiles, field.plan().mines()).ok()?;
        let odds = Odds::of(&field).ok()?;
        Some(Self { hint: Hint::with_odds(&field, &odds).ok()?, field, odds })
    }

    /// Creates a drill on the map `is_mine`. A safe cell starts open if `is_open` returns true.
    pub(crate) fn from_mines(
        is_mine: &Matrix<bool>,
        is_open: impl Fn(Position) -> bool,
    ) -> Option<Self> {
        let tile =
            |at| if is_open(at) && !is_mine[at] { solved_tile(is_mine, at) } else { Tile::Hidden };
        let mines = is_mine.items().iter().filter(|&&mine| mine).count();
        Self::new(&Field::new(Matrix::from_fn(is_mine.size(), tile), mines).ok()?)
    }

    /// Generates a drill whose simplest reason is `pattern`, in its plain or its reduced form.
    pub(crate) fn of_pattern(pattern: Pattern, is_reduced: bool, seed: Seed) -> Option<Self> {
        let mut generator = seed.generator();
        let drills = (0..MAX_TRIES).map(|_| Self::along_a_wall(is_reduced, &mut generator));
        drills.flatten().find(|drill| {
            let seen = drill.hint.pattern_match();
            seen.is_some_and(|seen| seen.pattern == pattern && seen.is_reduced() == is_reduced)
        })
    }

    /// Generates two hidden rows beside a row of numbers, in a random orientation.
    fn along_a_wall(has_stray_mines: bool, generator: &mut impl RngExt) -> Option<Self> {
        let flat = Size::new(if has_stray_mines { 5 } else { 4 }, generator.random_range(6..=8));
        let flat_mines = Matrix::from_fn(flat, |at| match at.row {
            0 => generator.random_ratio(1, 3),
            1 => generator.random_ratio(2, 5),
            3 if has_stray_mines => generator.random_ratio(1, 5),
            _ => false,
        });
        let is_upright: bool = generator.random();
        let is_turned: bool = generator.random();
        let laid_flat = |at: Position| {
            let (row, col) = if is_upright { (at.col, at.row) } else { (at.row, at.col) };
            Position::new(if is_turned { flat.rows - 1 - row } else { row }, col)
        };
        let size = if is_upright { Size::new(flat.cols, flat.rows) } else { flat };
        Self::from_mines(&Matrix::from_fn(size, |at| flat_mines[laid_flat(at)]), |at| {
            laid_flat(at).row > 1
        })
    }

    /// Creates a drill from the position of a game, or returns `None` if no cell is provably safe,
    /// or if the drill would give its answer away. A large position is cropped to the part that
    /// matters, where possible.
    pub(crate) fn of_position(field: &Field) -> Option<Self> {
        let whole = Self::new(field).filter(|whole| whole.hint.reason() < Reason::Guess)?;
        if field.size().area() > SMALL_AREA {
            let mut parts = (2..=MAX_MARGIN).filter_map(|margin| whole.crop(margin));
            if let Some(part) = parts.find(|part| !part.has_unfinished_flood()) {
                return Some(part);
            }
        }
        if whole.has_unfinished_flood() { None } else { Some(whole) }
    }

    /// Returns true if an `O` touches a hidden cell, which the game would have opened. Cropping can
    /// cause that, and so can removing a wrong flag.
    fn has_unfinished_flood(&self) -> bool {
        let field = &self.field;
        let mut blanks = field.size().positions().filter(|&at| field.tiles()[at] == Tile::Open(0));
        blanks.any(|at| field.around(at, Tile::Hidden).next().is_some())
    }

    /// Returns the area around the hint's proof as a separate drill.
    ///
    /// The numbers and the total are adjusted to the mines that are likely to be inside that area.
    /// Returns `None` if the hint's cell is no longer safe, or needs another kind of reason.
    fn crop(&self, margin: usize) -> Option<Self> {
        let whole = self.field.size();
        let cell = self.hint.cell()?;
        let cells = [self.hint.proving_clues(), vec![cell]].concat();
        let rows = span(cells.iter().map(|at| at.row), margin, whole.rows)?;
        let cols = span(cells.iter().map(|at| at.col), margin, whole.cols)?;
        let in_whole = |at: Position| Position::new(rows.start + at.row, cols.start + at.col);
        let size = Size::new(rows.len(), cols.len());
        let likely_mines = |cells: &mut dyn Iterator<Item = Position>| {
            cells.filter_map(|at| self.odds.chance(in_whole(at))).sum::<f64>().round()
        };
        let tiles = Matrix::from_fn(size, |at| match self.field.tiles()[in_whole(at)] {
            Tile::Open(_) => Tile::Open(likely_mines(&mut size.neighbours(at)) as u8),
            hidden => hidden,
        });
        let mines = likely_mines(&mut size.positions()) as usize;
        let part = Self::new(&Field::new(tiles, mines).ok()?)?;
        let stays_safe = part.safe_cells().into_iter().any(|at| in_whole(at) == cell);
        (stays_safe && part.hint.reason() == self.hint.reason()).then_some(part)
    }

    /// Returns every cell that can be proved safe.
    pub(crate) fn safe_cells(&self) -> Vec<Position> {
        safe_cells(&self.field, &self.odds, &self.hint)
    }

    /// Returns the probability of a mine at `at`, or `None` if there is no hidden cell there.
    pub(crate) fn risk(&self, at: Position) -> Option<f64> {
        self.odds.chance(at).map(|risk| if self.safe_cells().contains(&at) { 0.0 } else { risk })
    }

    /// Returns the proof that `at` is a mine, or `None` if that is not certain.
    pub(crate) fn why_a_mine(&self, at: Position) -> Option<Proof> {
        (self.odds.chance(at) == Some(1.0)).then(|| why_a_mine(&self.field, at))
    }
}

/// Returns the range that covers `indices` and a `margin` on each side, limited to `0..end`.
fn span(
    indices: impl Iterator<Item = usize> + Clone,
    margin: usize,
    end: usize,
) -> Option<Range<usize>> {
    let first = indices.clone().min()?.saturating_sub(margin);
    let last = indices.max()? + margin;
    Some(first..end.min(last + 1))
}

/// Returns the tile that `at` shows when the map `is_mine` is solved: its number, or a flag.
pub(crate) fn solved_tile(is_mine: &Matrix<bool>, at: Position) -> Tile {
    let around = is_mine.size().neighbours(at).map(|near| u8::from(is_mine[near])).sum();
    if is_mine[at] { Tile::Flagged } else { Tile::Open(around) }
}
