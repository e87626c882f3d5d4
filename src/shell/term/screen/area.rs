//! Parts of the screen, and the part of a large board that shows in one.

use crate::engine::{Position, Size};

/// A rectangle of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// Its first row, counted from 0 at the top of the screen.
    pub top: usize,
    /// Its first column.
    pub left: usize,
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
}

impl Area {
    /// The first row below it.
    pub(crate) fn bottom(self) -> usize {
        self.top + self.rows
    }

    /// The first column after it.
    pub(crate) fn right(self) -> usize {
        self.left + self.cols
    }

    /// Its first `rows`, and the rest.
    pub fn split_top(self, rows: usize) -> (Self, Self) {
        let rows = rows.min(self.rows);
        (Self { rows, ..self }, Self { top: self.top + rows, rows: self.rows - rows, ..self })
    }

    /// Its first `cols`, and the rest.
    pub fn split_left(self, cols: usize) -> (Self, Self) {
        let cols = cols.min(self.cols);
        (Self { cols, ..self }, Self { left: self.left + cols, cols: self.cols - cols, ..self })
    }

    /// As much of `size` as fits, in its middle.
    pub fn centred(self, size: Size) -> Self {
        let (rows, cols) = (size.rows.min(self.rows), size.cols.min(self.cols));
        let (top, left) = (self.top + (self.rows - rows) / 2, self.left + (self.cols - cols) / 2);
        Self { top, left, rows, cols }
    }
}

/// The cells of a board that are in sight, from `first` at the top left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) first: Position,
    pub(crate) size: Size,
}

impl Default for Window {
    fn default() -> Self {
        Self { first: Position::new(0, 0), size: Size::new(0, 0) }
    }
}

impl Window {
    /// Takes `size`, and scrolls no more than it must to show `margin` cells around `focus`.
    pub(crate) fn follow(&mut self, board: Size, size: Size, focus: Position, margin: usize) {
        let along = |first: usize, shown: usize, all: usize, focus: usize| {
            let margin = margin.min(shown.saturating_sub(1) / 2);
            let first = first.min(focus.saturating_sub(margin));
            first.max((focus + margin + 1).saturating_sub(shown)).min(all.saturating_sub(shown))
        };
        let row = along(self.first.row, size.rows, board.rows, focus.row);
        let col = along(self.first.col, size.cols, board.cols, focus.col);
        *self = Self { first: Position::new(row, col), size };
    }

    /// The cell that shows at `place` in the window.
    pub(crate) fn cell(self, place: Position) -> Position {
        Position::new(self.first.row + place.row, self.first.col + place.col)
    }

    /// An arrow for each side where `board` goes on, with its place on the edge of `frame`.
    pub(crate) fn arrows(self, board: Size, frame: Area) -> Vec<(Position, &'static str)> {
        let end = self.cell(Position::new(self.size.rows, self.size.cols));
        let (middle, last) = (frame.top + frame.rows / 2, frame.right() - 1);
        let sides = [
            (self.first.row > 0, Position::new(frame.top, last), "▲"),
            (end.row < board.rows, Position::new(frame.bottom() - 1, last), "▼"),
            (self.first.col > 0, Position::new(middle, frame.left), "◄"),
            (end.col < board.cols, Position::new(middle, last), "►"),
        ];
        sides.into_iter().filter_map(|(more, at, arrow)| more.then_some((at, arrow))).collect()
    }
}
