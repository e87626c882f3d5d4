//! A grid of cells.

use super::{Cell, Matrix, Position, Size};

/// A grid of [`Cell`]s. A board supplies its matrix, and inherits the rest.
///
/// A board of your own decides its geometry by overriding [`path`](Board::path) or
/// [`neighbours`](Board::neighbours). The games take it through
/// [`SnakesBoard::from_board`](crate::snakes::SnakesBoard::from_board) and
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
    /// What activating one of its cells gives.
    type Effect;

    /// The cells, which may each be of a different type.
    fn cells(&self) -> &Matrix<Box<dyn Cell<Effect = Self::Effect>>>;

    /// The number of rows and columns.
    fn size(&self) -> Size {
        self.cells().size()
    }

    /// Activates the cell at `at`, or gives `None` off the board.
    fn activate(&self, at: Position) -> Option<Self::Effect> {
        self.cells().get(at).map(|cell| cell.activate())
    }

    /// How the cell at `at` is drawn, or `None` off the board.
    fn symbol(&self, at: Position) -> Option<char> {
        self.cells().get(at).map(|cell| cell.symbol())
    }

    /// The positions in the order in which a token goes through them: by default, in a zigzag.
    fn path(&self) -> Vec<Position> {
        self.size().zigzag().collect()
    }

    /// The positions that count as being next to `at`: by default, the eight around it.
    fn neighbours(&self, at: Position) -> Vec<Position> {
        self.size().neighbours(at).collect()
    }
}
