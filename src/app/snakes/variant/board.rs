//! Boards and cells from another crate.

use crate::engine::{Board, Cell};
use crate::files::special::along;
use crate::snakes::{
    BoardFault, BoardFaults, BoardPlan, Landing, PlainSquare, SnakesBoard, Square,
};

impl SnakesBoard {
    /// A board of your own. Square 1 is the first position of its [path](Board::path), and the
    /// final square is the last. With `Square(0)` for `start`, the tokens begin off the board.
    pub fn from_board(
        board: &impl Board<Effect = Landing>,
        start: Square,
    ) -> Result<Self, BoardFaults> {
        let path = board.path();
        let goal = Square(path.len().try_into().unwrap_or(u16::MAX));
        let mut built =
            along(&BoardPlan { start, goal, jumps: Vec::new() }, board.size(), path.clone())?;
        let is_plain = |at| format!("{:?}", board.cells()[at]) == format!("{PlainSquare:?}");
        if !board.size().positions().all(|at| is_plain(at) || path.contains(&at)) {
            return Err(BoardFaults(vec![BoardFault::BadPath]));
        }
        for (square, at) in (1..).map(Square).zip(path).filter(|&(_, at)| !is_plain(at)) {
            built = built.with_boxed_cell(square, board.cells()[at].clone())?;
        }
        Ok(built)
    }

    /// This board with `cell` on `square`, which is how a cell from another crate gets into play.
    pub fn with_cell(
        self,
        square: Square,
        cell: impl Cell<Effect = Landing> + 'static,
    ) -> Result<Self, BoardFaults> {
        self.with_boxed_cell(square, Box::new(cell))
    }

    /// As [`with_cell`](Self::with_cell), for a cell whose type is not known.
    fn with_boxed_cell(
        mut self,
        square: Square,
        cell: Box<dyn Cell<Effect = Landing>>,
    ) -> Result<Self, BoardFaults> {
        if square <= self.start() || square >= self.goal() {
            return Err(BoardFaults(vec![BoardFault::CellOutside(square)]));
        }
        self.put(square, cell);
        // Whatever its symbol, a cell that answers with a jump is checked as one.
        let jumps = (self.start().0..=self.goal().0).filter_map(|from| self.any_jump(Square(from)));
        BoardPlan { jumps: jumps.collect(), ..self.plan() }.check().map(|()| self)
    }
}
