//! A grid of cells.

use super::{Cell, Matrix, Position, Size};

/// A grid of [`Cell`]s. A board supplies its matrix, and inherits the rest.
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
#[doc(alias = "Tablero")]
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
}
