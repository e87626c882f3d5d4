//! The board: a grid of cells, and the path that the tokens follow through it.

use std::sync::Arc;

use once_cell::sync::Lazy;

use super::cells::{LadderStart, Landing, PlainSquare, SnakeHead};
use super::custom::CustomParts;
use super::{BoardFault, BoardFaults, BoardPlan, Jump, JumpKind, Square};
use crate::engine::{Board, Cell, Matrix, Position, Size};

/// A cell of any type, like a variable of an interface type in Java.
pub(crate) type BoxedCell = Box<dyn Cell<Effect = Landing>>;

/// A Snakes and Ladders board.
///
/// The constructors check the board, so every `SnakesBoard` is valid. For example, its snakes and
/// ladders stay inside it and never form a loop.
///
/// In Java: `TableroSerpientes`.
#[derive(Clone, Debug)]
pub struct SnakesBoard {
    start: Square,
    goal: Square,
    cells: Matrix<BoxedCell>,
    /// The position of each square, starting with square 1. Clones of the board share this list.
    path: Arc<Vec<Position>>,
    /// Custom squares and rules. In the exercise, none.
    pub(crate) custom: CustomParts,
}

impl SnakesBoard {
    /// The number of rows, and of columns, of the exercise's grid.
    pub const EXERCISE_SIDE: usize = 8;
    /// The maximum number of cells in a grid. A custom path may leave many of them unused.
    const MAX_CELLS: usize = 64 * 64;

    /// Creates the board that `plan` describes, or returns everything that is wrong with the plan.
    ///
    /// The grid is 8×8, or a larger square if the board does not fit.
    pub fn new(plan: &BoardPlan) -> Result<Self, BoardFaults> {
        Self::on_grid(plan, Self::default_size(plan.goal))
    }

    /// Like [`new`](Self::new), but on a grid of the given `size`.
    pub fn on_grid(plan: &BoardPlan, size: Size) -> Result<Self, BoardFaults> {
        Self::check(plan, size)?;
        Ok(Self::build(plan, size, size.zigzag().collect()))
    }

    /// Returns the example board of the exercise's statement.
    pub fn exercise() -> Self {
        // `Lazy` builds the board the first time that it is used, like a `static` block in Java.
        static BOARD: Lazy<SnakesBoard> = Lazy::new(|| {
            let jumps = vec![
                Jump::snake(31, 3),
                Jump::snake(41, 22),
                Jump::snake(51, 5),
                Jump::snake(60, 43),
                Jump::ladder(8, 39),
                Jump::ladder(12, 38),
                Jump::ladder(32, 47),
                Jump::ladder(44, 61),
            ];
            let plan = BoardPlan { start: Square(1), goal: Square(64), jumps };
            let size = Size::new(8, 8);
            SnakesBoard::build(&plan, size, size.zigzag().collect())
        });
        BOARD.clone()
    }

    /// Returns the square on which the tokens start.
    pub fn start(&self) -> Square {
        self.start
    }

    /// Returns the final square.
    pub fn goal(&self) -> Square {
        self.goal
    }

    /// Returns the row and the column of `square`, or `None` if the square is not on the grid.
    pub fn position(&self, square: Square) -> Option<Position> {
        self.path.get(square.index()?).copied()
    }

    /// Returns the effect of landing on `square`.
    pub fn landing(&self, square: Square) -> Landing {
        match self.cell(square) {
            Some(cell) => cell.activate(),
            None => Landing::Rest,
        }
    }

    /// Returns the board's start, final square, snakes and ladders.
    pub fn plan(&self) -> BoardPlan {
        let mut jumps = Vec::new();
        for number in self.start.0..=self.goal.0 {
            if let Some(jump) = self.jump(Square(number)) {
                jumps.push(jump);
            }
        }
        BoardPlan { start: self.start, goal: self.goal, jumps }
    }

    /// Returns the cell on `square`, or `None` if the square is not on the grid.
    pub(crate) fn cell(&self, square: Square) -> Option<&BoxedCell> {
        let at = self.position(square)?;
        Some(&self.cells[at])
    }

    /// Returns the snake or the ladder that starts on `square`, if there is one.
    pub(crate) fn jump(&self, square: Square) -> Option<Jump> {
        match self.landing(square) {
            Landing::Slide(to) => Some(Jump { kind: JumpKind::Snake, from: square, to }),
            Landing::Climb(to) => Some(Jump { kind: JumpKind::Ladder, from: square, to }),
            Landing::Rest | Landing::RollAgain => None,
        }
    }

    /// Returns the smallest square grid that holds `goal`, and at least 8×8.
    pub(crate) fn default_size(goal: Square) -> Size {
        let mut side = Self::EXERCISE_SIDE;
        while side * side < usize::from(goal.0) {
            side += 1;
        }
        Size::new(side, side)
    }

    /// Checks that `plan` is valid, and that it fits on a grid of `size`.
    pub(super) fn check(plan: &BoardPlan, size: Size) -> Result<(), BoardFaults> {
        plan.check()?;
        if size.area() < usize::from(plan.goal.0) || size.area() > Self::MAX_CELLS {
            return Err(BoardFaults(vec![BoardFault::BadPath]));
        }
        Ok(())
    }

    /// Creates a board from a plan that is known to be valid.
    pub(super) fn build(plan: &BoardPlan, size: Size, path: Vec<Position>) -> Self {
        let plain: BoxedCell = Box::new(PlainSquare);
        let cells = Matrix::filled(size, plain);
        let custom = CustomParts::default();
        let mut board =
            Self { start: plan.start, goal: plan.goal, cells, path: Arc::new(path), custom };
        for jump in &plan.jumps {
            match jump.kind {
                JumpKind::Snake => board.put(jump.from, Box::new(SnakeHead { tail: jump.to })),
                JumpKind::Ladder => board.put(jump.from, Box::new(LadderStart { top: jump.to })),
            }
        }
        board
    }

    /// Replaces the cell on `square`, without checking the result.
    pub(super) fn put(&mut self, square: Square, cell: BoxedCell) {
        if let Some(at) = self.position(square) {
            self.cells[at] = cell;
        }
    }
}

impl Board for SnakesBoard {
    type Effect = Landing;

    fn cells(&self) -> &Matrix<BoxedCell> {
        &self.cells
    }

    fn path(&self) -> Vec<Position> {
        self.path.to_vec()
    }
}
