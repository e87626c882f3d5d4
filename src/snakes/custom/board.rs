//! The methods of [`SnakesBoard`] for custom cells and custom boards.

use std::collections::BTreeSet;

use crate::engine::{Board, Cell, CellKind, Position, Size};
#[cfg(feature = "app")]
use crate::snakes::Race;
use crate::snakes::board::BoxedCell;
use crate::snakes::{BoardFault, BoardFaults, BoardPlan, Jump, Landing, SnakesBoard, Square, Turn};

/// What a variant changes about the dice. The default is the exercise's one fair die.
///
/// The board holds this, so that the game, the check for traps and the odds all see it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CustomDice {
    /// The function that turns throws into steps. See `SnakesVariant::steps`.
    pub(crate) steps: Option<fn(&mut Turn) -> Option<u8>>,
    /// Whether the variant has its own die. Only the odds use this.
    #[cfg(feature = "app")]
    pub(crate) has_custom_die: bool,
}

impl SnakesBoard {
    /// Returns this board with `cell` on `square`. This is how a custom cell gets into a game.
    ///
    /// The cell replaces whatever was on that square, including a snake's head or a ladder's start.
    pub fn with_cell(
        mut self,
        square: Square,
        cell: impl Cell<Effect = Landing> + 'static,
    ) -> Result<Self, BoardFaults> {
        self.put_inside(square, Box::new(cell))?;
        self.check_jumps()?;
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
            if !is_empty(&board.cells()[at]) && !path.contains(&at) {
                return Err(BoardFaults(vec![BoardFault::BadPath]));
            }
        }
        for (number, at) in (1..).zip(path) {
            let square = Square(number);
            let cell = &board.cells()[at];
            if result.can_hold_cell(square) || !is_empty(cell) {
                result.put_inside(square, cell.clone())?;
            }
        }
        result.check_jumps()?;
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

    /// Returns the custom cells, each with its square. [`plan`](Self::plan) does not describe them.
    #[cfg(feature = "app")]
    pub(crate) fn custom_cells(
        &self,
    ) -> impl Iterator<Item = (Square, &(dyn Cell<Effect = Landing> + 'static))> {
        (1..=self.goal().0).map(Square).filter_map(|square| {
            let cell = self.cell(square)?;
            if cell.kind() == CellKind::BuiltIn { None } else { Some((square, cell.as_ref())) }
        })
    }

    fn can_hold_cell(&self, square: Square) -> bool {
        self.start() < square && square < self.goal()
    }

    fn put_inside(&mut self, square: Square, cell: BoxedCell) -> Result<(), BoardFaults> {
        if !self.can_hold_cell(square) {
            return Err(BoardFaults(vec![BoardFault::CellOutside(square)]));
        }
        self.put(square, cell);
        Ok(())
    }

    /// Checks every cell whose effect is a jump, as if it were a snake or a ladder.
    fn check_jumps(&self) -> Result<(), BoardFaults> {
        let squares = (self.start().0..=self.goal().0).map(Square);
        let jumps = squares.filter_map(|square| Jump::from_landing(square, self.landing(square)));
        BoardPlan { start: self.start(), goal: self.goal(), jumps: jumps.collect() }.check()
    }
}

#[cfg(feature = "app")]
impl Race {
    /// Returns a copy of this race, for drawing only, in which `cells` replace those of the board.
    /// It leaves out a cell that is outside the board, or that leads outside it.
    pub(crate) fn drawn_with(&self, cells: Vec<(Square, BoxedCell)>) -> Self {
        let mut race = self.clone();
        let squares = race.board.start()..=race.board.goal();
        for (square, cell) in cells {
            let jump = Jump::from_landing(square, cell.activate());
            let leads_outside = jump.is_some_and(|jump| !squares.contains(&jump.to));
            if race.board.can_hold_cell(square) && !leads_outside {
                race.board.put(square, cell);
            }
        }
        race
    }
}

/// Returns `true` for a cell that shows nothing and leaves the token where it is.
fn is_empty(cell: &BoxedCell) -> bool {
    cell.kind() != CellKind::Custom && cell.activate() == Landing::Rest
}
