//! The two-dimensional array under both boards.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

/// A place in a [`Matrix`], counted from 0 with row 0 on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Position {
    /// The position at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

/// Prints as players type it, counted from 1: `[03:09]`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, col] = [self.row, self.col].map(|n| n.saturating_add(1));
        write!(f, "[{row:02}:{col:02}]")
    }
}

/// The shape of a [`Matrix`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A shape of `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of positions.
    pub const fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether `at` is inside.
    pub const fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// The middle position, or the first of those that share the middle.
    pub const fn centre(self) -> Position {
        Position::new(self.rows.saturating_sub(1) / 2, self.cols.saturating_sub(1) / 2)
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position { row, col }))
    }

    /// Every position, from the bottom left, with the rows running in alternate directions.
    pub fn zigzag(self) -> impl Iterator<Item = Position> {
        self.positions().map(move |Position { row, col }| {
            let col = if row.is_multiple_of(2) { col } else { self.cols - 1 - col };
            Position::new(self.rows - 1 - row, col)
        })
    }

    /// The positions around `at`, diagonals included: eight, or fewer at an edge.
    pub fn neighbours(self, at: Position) -> impl Iterator<Item = Position> {
        const STEPS: &[(isize, isize)] =
            &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        STEPS.iter().filter_map(move |&(down, right)| {
            let near =
                Position::new(at.row.checked_add_signed(down)?, at.col.checked_add_signed(right)?);
            self.contains(near).then_some(near)
        })
    }
}

/// Java's `T[][]`, with every row the same length.
///
/// Clones share their items until one of them is written to, so cloning a game does not copy a
/// million cells. Indexing outside the matrix panics, as with a slice; [`Matrix::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix<T> {
    size: Size,
    items: Arc<Vec<T>>,
}

impl<T> Matrix<T> {
    /// Asks `item` for the content of each position, in reading order.
    pub fn from_fn(size: Size, mut item: impl FnMut(Position) -> T) -> Self {
        let mut items = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            items.extend((0..size.cols).map(|col| item(Position { row, col })));
        }
        Self { size, items: Arc::new(items) }
    }

    /// The shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The item at `at`, or `None` outside the matrix.
    pub fn get(&self, at: Position) -> Option<&T> {
        self.size.contains(at).then(|| &self[at])
    }

    /// Every item, in reading order.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.items.chunks(self.size.cols.max(1))
    }

    fn offset(&self, at: Position) -> usize {
        assert!(self.size.contains(at), "{at} is outside {:?}", self.size);
        at.row * self.size.cols + at.col
    }
}

impl<T: Clone> Matrix<T> {
    /// A matrix with a clone of `item` everywhere.
    pub fn filled(size: Size, item: T) -> Self {
        Self { size, items: Arc::new(vec![item; size.area()]) }
    }
}

/// What makes `matrix[at]` work.
impl<T> Index<Position> for Matrix<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        &self.items[self.offset(at)]
    }
}

impl<T: Clone> IndexMut<Position> for Matrix<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        let offset = self.offset(at);
        // Copies the items first, if a clone still shares them.
        &mut Arc::make_mut(&mut self.items)[offset]
    }
}
