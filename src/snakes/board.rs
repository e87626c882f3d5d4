//! The board: a square grid of boxed cells, valid by construction.

use once_cell::sync::Lazy;

use super::{
    BoardFault, BoardFaults, BoardPlan, Jump, JumpKind, LadderStart, Landing, PlainSquare,
    SnakeHead, Square,
};
use crate::engine::{Board, Cell, Matrix, Size};

/// A Snakes and Ladders board. Its jumps all stay on it, and none of them loop.
#[derive(Clone, Debug)]
pub struct SnakesBoard {
    start: Square,
    goal: Square,
    cells: Matrix<Box<dyn Cell<Effect = Landing>>>,
}

impl SnakesBoard {
    /// The side of the exercise's grid. Only a board that does not fit gets a larger one.
    pub const EXERCISE_SIDE: usize = 8;

    /// Builds the board that `plan` describes, or lists everything wrong with it.
    pub fn new(plan: &BoardPlan) -> Result<Self, BoardFaults> {
        let faults = plan.faults();
        if faults.is_empty() { Ok(Self::lay_out(plan)) } else { Err(BoardFaults(faults)) }
    }

    /// The board in the exercise's statement.
    pub fn exercise() -> Self {
        static BOARD: Lazy<SnakesBoard> = Lazy::new(|| {
            let snakes = [(31, 3), (41, 22), (51, 5), (60, 43)].map(|(a, b)| Jump::snake(a, b));
            let ladders = [(8, 39), (12, 38), (32, 47), (44, 61)].map(|(a, b)| Jump::ladder(a, b));
            let jumps = [snakes, ladders].concat();
            SnakesBoard::lay_out(&BoardPlan { start: Square(1), goal: Square(64), jumps })
        });
        BOARD.clone()
    }

    /// This board with `cell` on `square`, which is how a cell from another crate gets into play.
    pub fn with_cell(
        mut self,
        square: Square,
        cell: impl Cell<Effect = Landing> + 'static,
    ) -> Result<Self, BoardFaults> {
        if square <= self.start || square >= self.goal {
            return Err(BoardFaults(vec![BoardFault::CellOutside(square)]));
        }
        self.put(square, Box::new(cell));
        let faults = self.plan().faults();
        if faults.is_empty() { Ok(self) } else { Err(BoardFaults(faults)) }
    }

    /// Where the tokens begin.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The final square.
    pub fn goal(&self) -> Square {
        self.goal
    }

    /// What happens to a token that lands on `square`.
    pub fn landing(&self, square: Square) -> Landing {
        match square.position(self.size().rows) {
            Some(at) => self.cells[at].activate(),
            None => Landing::Rest,
        }
    }

    /// The board's description, with its jumps in the order of their squares.
    pub fn plan(&self) -> BoardPlan {
        let mut jumps = Vec::new();
        for from in self.start.0..=self.goal.0 {
            match self.landing(Square(from)) {
                Landing::Slide(to) => jumps.push(Jump::snake(from, to.0)),
                Landing::Climb(to) => jumps.push(Jump::ladder(from, to.0)),
                Landing::Rest | Landing::RollAgain => {}
            }
        }
        BoardPlan { start: self.start, goal: self.goal, jumps }
    }

    fn lay_out(plan: &BoardPlan) -> Self {
        // The smallest square grid that holds the final square.
        let side = (usize::from(plan.goal.0 - 1).isqrt() + 1).max(Self::EXERCISE_SIDE);
        let plain: Box<dyn Cell<Effect = Landing>> = Box::new(PlainSquare);
        let cells = Matrix::filled(Size::new(side, side), plain);
        let mut board = Self { start: plan.start, goal: plan.goal, cells };
        for jump in &plan.jumps {
            match jump.kind {
                JumpKind::Snake => board.put(jump.from, Box::new(SnakeHead { tail: jump.to })),
                JumpKind::Ladder => board.put(jump.from, Box::new(LadderStart { top: jump.to })),
            }
        }
        board
    }

    fn put(&mut self, square: Square, cell: Box<dyn Cell<Effect = Landing>>) {
        if let Some(at) = square.position(self.size().rows) {
            self.cells[at] = cell;
        }
    }
}

impl Board for SnakesBoard {
    type Effect = Landing;

    fn cells(&self) -> &Matrix<Box<dyn Cell<Effect = Landing>>> {
        &self.cells
    }
}
