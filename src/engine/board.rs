//! A grid of cells.

use super::{Cell, Matrix, Position, Size};

/// A grid of [`Cell`]s.
///
/// A board must implement [`cells`](Board::cells). The other methods have a default implementation.
///
/// A custom board can change its shape by overriding [`path`](Board::path) or
/// [`neighbours`](Board::neighbours). To play on a custom board, pass it to
/// [`SnakesBoard::from_board`](crate::snakes::SnakesBoard::from_board) or
/// [`MineBoard::from_board`](crate::mines::MineBoard::from_board).
///
/// ```
/// use ludoteca::mines::MineBoard;
/// use ludoteca::snakes::SnakesBoard;
/// use ludoteca::{Board, Matrix, Size};
///
/// fn count(board: &impl Board, symbol: char) -> usize {
///     board.size().positions().filter(|&at| board.symbol(at) == Some(symbol)).count()
/// }
///
/// assert_eq!(count(&SnakesBoard::exercise(), '$'), 4);
/// let mines = Matrix::from_fn(Size::new(3, 3), |at| at.row == at.col);
/// assert_eq!(count(&MineBoard::from_mines(&mines)?, 'M'), 3);
/// # Ok::<(), ludoteca::mines::MapError>(())
/// ```
///
/// In Java: `Tablero`.
pub trait Board {
    /// The [`Effect`](Cell::Effect) type of the cells on this board.
    type Effect;

    /// Returns the cells. Each one is a `Box<dyn Cell>`, so they can be of different types.
    fn cells(&self) -> &Matrix<Box<dyn Cell<Effect = Self::Effect>>>;

    /// Returns the number of rows and columns.
    fn size(&self) -> Size {
        self.cells().size()
    }

    /// Returns the effect of the cell at `at`, or `None` if `at` is outside the board.
    fn activate(&self, at: Position) -> Option<Self::Effect> {
        self.cells().get(at).map(|cell| cell.activate())
    }

    /// Returns the symbol of the cell at `at`, or `None` if `at` is outside the board.
    fn symbol(&self, at: Position) -> Option<char> {
        self.cells().get(at).map(|cell| cell.symbol())
    }

    /// Returns the positions in the order in which a token visits them. The default is a zigzag.
    fn path(&self) -> Vec<Position> {
        self.size().zigzag().collect()
    }

    /// Returns the positions that are next to `at`. The default is the eight around it.
    fn neighbours(&self, at: Position) -> Vec<Position> {
        self.size().neighbours(at).collect()
    }
}
