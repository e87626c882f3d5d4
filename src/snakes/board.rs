//! The board: a grid of boxed cells and a path through it, valid by construction.

use std::sync::Arc;

use once_cell::sync::Lazy;

use super::cells::{LadderStart, Landing, PlainSquare, SnakeHead};
use super::{BoardFault, BoardFaults, BoardPlan, Jump, JumpKind, Square};
use crate::engine::{Board, Cell, Matrix, Position, Size};

/// A Snakes and Ladders board. Its jumps all stay on it, and none of them loop.
#[derive(Clone, Debug)]
pub struct SnakesBoard {
    start: Square,
    goal: Square,
    cells: Matrix<Box<dyn Cell<Effect = Landing>>>,
    path: Arc<[Position]>,
}

impl SnakesBoard {
    /// The side of the exercise's grid. Only a board that does not fit gets a larger one.
    pub const EXERCISE_SIDE: usize = 8;
    /// Room for the longest path to wind about.
    pub(crate) const MOST_CELLS: usize = 64 * 64;

    /// Builds the board that `plan` describes, or lists everything wrong with it.
    pub fn new(plan: &BoardPlan) -> Result<Self, BoardFaults> {
        Self::on_grid(plan, Self::usual_size(plan.goal))
    }

    /// As [`new`](Self::new), in a zigzag on a rectangle of `size`.
    pub fn on_grid(plan: &BoardPlan, size: Size) -> Result<Self, BoardFaults> {
        plan.check()?;
        if !(plan.goal.0.into()..=Self::MOST_CELLS).contains(&size.area()) {
            return Err(BoardFaults(vec![BoardFault::BadPath]));
        }
        Ok(Self::lay_out(plan, size, size.zigzag().collect()))
    }

    /// The board in the exercise's statement.
    pub fn exercise() -> Self {
        static BOARD: Lazy<SnakesBoard> = Lazy::new(|| {
            let snakes = [(31, 3), (41, 22), (51, 5), (60, 43)].map(|(a, b)| Jump::snake(a, b));
            let ladders = [(8, 39), (12, 38), (32, 47), (44, 61)].map(|(a, b)| Jump::ladder(a, b));
            let (jumps, size) = ([snakes, ladders].concat(), Size::new(8, 8));
            let plan = BoardPlan { start: Square(1), goal: Square(64), jumps };
            SnakesBoard::lay_out(&plan, size, size.zigzag().collect())
        });
        BOARD.clone()
    }

    /// Where the tokens begin.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The final square.
    pub fn goal(&self) -> Square {
        self.goal
    }

    /// Where `square` lies on the grid, if it is on it.
    pub fn position(&self, square: Square) -> Option<Position> {
        self.path.get(usize::from(square.0).checked_sub(1)?).copied()
    }

    /// What the cell on `square` answers.
    pub fn landing(&self, square: Square) -> Landing {
        self.position(square).map_or(Landing::Rest, |at| self.cells[at].activate())
    }

    /// The snake or the ladder that begins on `square`. A cell with another symbol is neither.
    pub(crate) fn jump(&self, square: Square) -> Option<Jump> {
        let (jump, symbol) = (self.any_jump(square)?, self.symbol(self.position(square)?)?);
        (symbol == if jump.kind == JumpKind::Snake { '$' } else { '#' }).then_some(jump)
    }

    pub(crate) fn any_jump(&self, square: Square) -> Option<Jump> {
        match self.landing(square) {
            Landing::Slide(tail) => Some(Jump::snake(square.0, tail.0)),
            Landing::Climb(top) => Some(Jump::ladder(square.0, top.0)),
            Landing::Rest | Landing::RollAgain => None,
        }
    }

    /// Its ends, and its snakes and ladders in the order of their squares. Other cells are left out.
    pub fn plan(&self) -> BoardPlan {
        let jumps = (self.start.0..=self.goal.0).filter_map(|from| self.jump(Square(from)));
        BoardPlan { start: self.start, goal: self.goal, jumps: jumps.collect() }
    }

    /// The smallest square grid that holds `goal`.
    pub(crate) fn usual_size(goal: Square) -> Size {
        let side = (usize::from(goal.0.saturating_sub(1)).isqrt() + 1).max(Self::EXERCISE_SIDE);
        Size::new(side, side)
    }

    pub(crate) fn lay_out(plan: &BoardPlan, size: Size, path: Arc<[Position]>) -> Self {
        let plain: Box<dyn Cell<Effect = Landing>> = Box::new(PlainSquare);
        let cells = Matrix::filled(size, plain);
        let mut board = Self { start: plan.start, goal: plan.goal, cells, path };
        for jump in &plan.jumps {
            match jump.kind {
                JumpKind::Snake => board.put(jump.from, Box::new(SnakeHead { tail: jump.to })),
                JumpKind::Ladder => board.put(jump.from, Box::new(LadderStart { top: jump.to })),
            }
        }
        board
    }

    pub(crate) fn put(&mut self, square: Square, cell: Box<dyn Cell<Effect = Landing>>) {
        if let Some(at) = self.position(square) {
            self.cells[at] = cell;
        }
    }
}

impl Board for SnakesBoard {
    type Effect = Landing;

    fn cells(&self) -> &Matrix<Box<dyn Cell<Effect = Landing>>> {
        &self.cells
    }

    fn path(&self) -> Vec<Position> {
        self.path.to_vec()
    }
}
