//! The two-dimensional array that both boards use, with its positions and its size.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

/// A row and a column in a [`Matrix`]. Both start at 0, and row 0 is at the top.
///
/// In Java: `Posicion`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Position {
    /// Creates a position.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

/// Prints the position as players type it, counting from 1: `[03:09]`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = self.row.saturating_add(1);
        let col = self.col.saturating_add(1);
        write!(f, "[{row:02}:{col:02}]")
    }
}

/// The number of rows and columns of a [`Matrix`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// Creates a size.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Returns the number of positions.
    pub const fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Returns `true` if `at` is inside a matrix of this size.
    pub const fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// Returns the middle position. With an even number of rows or columns, it rounds down.
    pub const fn centre(self) -> Position {
        Position::new(self.rows.saturating_sub(1) / 2, self.cols.saturating_sub(1) / 2)
    }

    /// Returns every position, row by row, from the top left.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position { row, col }))
    }

    /// Returns every position in the order of a Snakes and Ladders board: from the bottom left,
    /// with the rows going in alternate directions.
    pub fn zigzag(self) -> impl Iterator<Item = Position> {
        self.positions().map(move |at| {
            let goes_right = at.row.is_multiple_of(2);
            let col = if goes_right { at.col } else { self.cols - 1 - at.col };
            Position::new(self.rows - 1 - at.row, col)
        })
    }

    /// Returns the positions around `at`, including diagonals: eight, or fewer at an edge.
    pub fn neighbours(self, at: Position) -> impl Iterator<Item = Position> {
        const OFFSETS: &[(isize, isize)] =
            &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        OFFSETS.iter().filter_map(move |&(down, right)| {
            // A row or a column below 0 gives `None`, and `?` then skips this offset.
            let row = at.row.checked_add_signed(down)?;
            let col = at.col.checked_add_signed(right)?;
            let neighbour = Position { row, col };
            if self.contains(neighbour) { Some(neighbour) } else { None }
        })
    }
}

/// A two-dimensional array, like Java's `T[][]` with every row of the same length.
///
/// `matrix[at]` panics if `at` is outside the matrix. [`Matrix::get`] returns `None` instead.
///
/// Cloning is cheap, even with a million cells. The clones share their items, and a clone copies
/// them only when it is changed ("copy on write").
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix<T> {
    size: Size,
    /// The items, row by row. An `Arc` is a shared, read-only reference.
    items: Arc<Vec<T>>,
}

impl<T> Matrix<T> {
    /// Creates a matrix by calling `item` for each position, row by row.
    pub fn from_fn(size: Size, mut item: impl FnMut(Position) -> T) -> Self {
        let mut items = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            for col in 0..size.cols {
                items.push(item(Position { row, col }));
            }
        }
        Self { size, items: Arc::new(items) }
    }

    /// Returns the number of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the item at `at`, or `None` if `at` is outside the matrix.
    pub fn get(&self, at: Position) -> Option<&T> {
        if self.size.contains(at) { Some(&self[at]) } else { None }
    }

    /// Returns every item, row by row.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Returns the rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.items.chunks(self.size.cols.max(1))
    }

    /// Returns the index of `at` in `items`.
    fn offset(&self, at: Position) -> usize {
        assert!(self.size.contains(at), "{at} is outside {:?}", self.size);
        at.row * self.size.cols + at.col
    }
}

impl<T: Clone> Matrix<T> {
    /// Creates a matrix with a clone of `item` in every position.
    pub fn filled(size: Size, item: T) -> Self {
        Self { size, items: Arc::new(vec![item; size.area()]) }
    }
}

/// Implements reading with `matrix[at]`.
impl<T> Index<Position> for Matrix<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        &self.items[self.offset(at)]
    }
}

/// Implements writing with `matrix[at] = item`.
impl<T: Clone> IndexMut<Position> for Matrix<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        let offset = self.offset(at);
        // `make_mut` copies the items first if another matrix shares them.
        &mut Arc::make_mut(&mut self.items)[offset]
    }
}
