//! Custom squares, custom paths, and the boards that have them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use dyn_clone::{DynClone, clone_trait_object};

use super::Turn;
use crate::engine::{Board, Cell, Die, Face, Position, Seat, Seed, Size, Words};
use crate::snakes::board::BoxedCell;
use crate::snakes::{BoardFault, BoardFaults, BoardPlan, Landing, Race, SnakesBoard, Square};

/// A square that runs its own code when a token lands on it. Put it on a board with
/// [`SnakesBoard::with_custom_square`].
///
/// It must implement [`symbol`](Self::symbol) and [`act`](Self::act), and derive `Clone` and `Debug`.
///
/// Undo, saved games and the calculation of probabilities play the same moves again, so a square
/// must do the same thing each time.
///
/// - Do not use random numbers or the clock. For chance, call [`Turn::request_rolls`].
/// - Do not keep state in a `static`. Use [`Turn::count`].
/// - Do not print or read input. Use [`Turn::say`] and [`Turn::ask`].
pub trait CustomSquare: DynClone + Debug + Send + Sync {
    /// Returns the character that represents this square. It must be one column wide.
    fn symbol(&self) -> char;

    /// Runs once when a token lands on this square. It changes the game through `turn`.
    fn act(&self, turn: &mut Turn);

    /// Runs when the player answers the question of [`Turn::ask`]. `answer` is an index, from 0.
    fn on_answer(&self, _turn: &mut Turn, _answer: usize) {}

    /// Runs when the player has made the rolls of [`Turn::request_rolls`].
    fn on_rolls(&self, _turn: &mut Turn, _faces: &[Face]) {}

    /// Returns the effect that players expect of this square. With a slide or a climb, the square
    /// is listed and drawn as a snake or a ladder. The default is neither.
    ///
    /// The rules do not apply this effect. To apply it, call [`Turn::apply`] in `act`.
    fn shown_effect(&self) -> Landing {
        Landing::Rest
    }

    /// Returns the text that explains the symbol under the board. With the default, `None`, the
    /// legend calls it a special square, a snake or a ladder.
    fn legend(&self) -> Option<Words> {
        None
    }

    /// Returns the name under which files and saved games store this square.
    ///
    /// The default is the `Debug` text. Files write it as one lowercase word, so `Bridge { to: 12 }`
    /// becomes `bridge-to-12`. If you rename a type or a field, override this to keep old files
    /// readable.
    fn saved_name(&self) -> String {
        format!("{self:?}")
    }
}

clone_trait_object!(CustomSquare);

/// An adapter that lets a custom square stand in a board's matrix of cells.
#[derive(Clone, Debug)]
struct AsCell(Box<dyn CustomSquare>);

impl Cell for AsCell {
    type Effect = Landing;

    fn activate(&self) -> Landing {
        self.0.shown_effect()
    }

    fn symbol(&self) -> char {
        self.0.symbol()
    }
}

/// What has been added to a board. In the exercise, nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct CustomParts {
    /// The squares whose cell was given to the board, and not built from its plan.
    pub(crate) given: BTreeSet<Square>,
    squares: BTreeMap<Square, Box<dyn CustomSquare>>,
    /// The board holds these, so that the game, the check for traps and the odds all see them.
    pub(crate) variant_rules: Option<VariantRules>,
}

/// The functions with which a variant changes a game in progress. See `SnakesVariant` for each of them.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "app"), expect(dead_code, reason = "only the application has variants"))]
pub(crate) struct VariantRules {
    pub(crate) steps: fn(&mut Turn) -> Option<u8>,
    pub(crate) steps_after_rolls: fn(&mut Turn, &[Face]) -> Option<u8>,
    pub(crate) steps_after_answer: fn(&mut Turn, usize) -> Option<u8>,
    pub(crate) after_move: fn(&mut Turn),
    pub(crate) die: fn(Seed) -> Option<Box<dyn Die>>,
    pub(crate) player_text: fn(&Race, Seat) -> Words,
    pub(crate) drawn_cell: fn(&Race, Square) -> Option<Box<dyn CustomSquare>>,
    pub(crate) explanation: fn() -> Words,
}

impl SnakesBoard {
    /// Returns this board with `cell` on `square`, in place of whatever was there.
    pub fn with_cell(
        mut self,
        square: Square,
        cell: impl Cell<Effect = Landing> + 'static,
    ) -> Result<Self, BoardFaults> {
        self.add_cell(square, Box::new(cell))?;
        self.plan().check()?;
        Ok(self)
    }

    /// Returns this board with `custom` on `square`, in place of whatever was there. To play on
    /// that board, use [`CustomSnakes`](super::CustomSnakes) or a variant.
    pub fn with_custom_square(
        mut self,
        square: Square,
        custom: impl CustomSquare + 'static,
    ) -> Result<Self, BoardFaults> {
        self.add_custom_square(square, Box::new(custom))?;
        self.plan().check()?;
        Ok(self)
    }

    /// Creates a board with the cells and the [path](Board::path) of a custom board.
    ///
    /// Square 1 is the first position of the path, and the final square is the last. If `start` is
    /// `Square(0)`, the tokens start off the board.
    pub fn from_board(
        board: &impl Board<Effect = Landing>,
        start: Square,
    ) -> Result<Self, BoardFaults> {
        let path = board.path();
        let goal = Square(u16::try_from(path.len()).unwrap_or(u16::MAX));
        let plan = BoardPlan { start, goal, jumps: Vec::new() };
        let mut result = Self::on_path(&plan, board.size(), path.clone())?;

        for at in board.size().positions() {
            if !is_blank(&board.cells()[at]) && !path.contains(&at) {
                return Err(BoardFaults(vec![BoardFault::BadPath]));
            }
        }
        for (number, at) in (1..).zip(path) {
            let cell = &board.cells()[at];
            if !is_blank(cell) {
                result.add_cell(Square(number), cell.clone())?;
            }
        }
        result.plan().check()?;
        Ok(result)
    }

    /// Creates the board that `plan` describes, with its squares along `path`.
    pub(crate) fn on_path(
        plan: &BoardPlan,
        size: Size,
        path: Vec<Position>,
    ) -> Result<Self, BoardFaults> {
        Self::check(plan, size)?;
        let distinct: BTreeSet<&Position> = path.iter().collect();
        let has_repeats = distinct.len() < path.len();
        let leaves_grid = path.iter().any(|&at| !size.contains(at));
        let is_too_short = path.len() < usize::from(plan.goal.0);
        if has_repeats || leaves_grid || is_too_short {
            return Err(BoardFaults(vec![BoardFault::BadPath]));
        }
        Ok(Self::build(plan, size, path))
    }

    /// Returns the custom square that is on `square`, if there is one.
    pub(crate) fn custom_square(&self, square: Square) -> Option<&(dyn CustomSquare + 'static)> {
        self.custom.squares.get(&square).map(Box::as_ref)
    }

    /// Returns `true` if a move on this board may run custom code.
    pub(crate) fn has_custom_code(&self) -> bool {
        !self.custom.squares.is_empty() || self.custom.variant_rules.is_some()
    }

    /// Puts `cell` on `square`. The caller must then check the board's [plan](Self::plan).
    fn add_cell(&mut self, square: Square, cell: BoxedCell) -> Result<(), BoardFaults> {
        if square <= self.start() || square >= self.goal() {
            return Err(BoardFaults(vec![BoardFault::CellOutside(square)]));
        }
        self.put(square, cell);
        self.custom.given.insert(square);
        self.custom.squares.remove(&square);
        Ok(())
    }

    /// Like [`add_cell`](Self::add_cell), for a custom square.
    pub(crate) fn add_custom_square(
        &mut self,
        square: Square,
        custom: Box<dyn CustomSquare>,
    ) -> Result<(), BoardFaults> {
        self.add_cell(square, Box::new(AsCell(custom.clone())))?;
        self.custom.squares.insert(square, custom);
        Ok(())
    }
}

/// Returns `true` for a cell that shows nothing and does nothing.
fn is_blank(cell: &BoxedCell) -> bool {
    cell.symbol().is_whitespace() && cell.activate() == Landing::Rest
}
