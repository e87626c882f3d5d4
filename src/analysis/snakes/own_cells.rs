//! Finding the cells that come from another crate.

use crate::engine::{Board, Cell, Face};
use crate::snakes::{
    JumpKind, LadderStart, Landing, PlainSquare, Rules, SnakeHead, SnakesBoard, Square, Token,
};

/// The cells that [`SnakesBoard::plan`] would not bring back, each with its square.
pub(crate) fn own_cells(
    board: &SnakesBoard,
) -> impl Iterator<Item = (Square, &(dyn Cell<Effect = Landing> + 'static))> {
    (1..=board.goal().0).map(Square).filter_map(|square| {
        let cell = board.cells()[board.position(square)?].as_ref();
        let usual = match board.jump(square) {
            Some(jump) if jump.kind == JumpKind::Snake => {
                format!("{:?}", SnakeHead { tail: jump.to })
            }
            Some(jump) => format!("{:?}", LadderStart { top: jump.to }),
            None => format!("{PlainSquare:?}"),
        };
        (format!("{cell:?}") != usual).then_some((square, cell))
    })
}

/// A square whose cell does not do the same each time, as one that draws random numbers would.
pub(crate) fn unsteady_cell(board: &SnakesBoard) -> Option<Square> {
    // A cell that tosses a coin passes all of these once in two thousand million boards.
    const TRIES: usize = 32;
    own_cells(board).map(|(square, _)| square).find(|square| {
        let land = || Rules::default().step(board, Token::on(Square(square.0 - 1)), Face::ALL[0]);
        let first = land();
        (1..TRIES).any(|_| land() != first)
    })
}
