//! Rectangles of the screen, and scrolling over a board that is too large for one.

use crate::engine::{Position, Size};

/// A rectangle of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Area {
    /// The first row. The top row of the screen is 0.
    pub top: usize,
    /// The first column. The leftmost column of the screen is 0.
    pub left: usize,
    /// The height, in rows.
    pub rows: usize,
    /// The width, in columns.
    pub cols: usize,
}

impl Area {
    /// Returns the first row below the area.
    pub(crate) fn bottom(self) -> usize {
        self.top + self.rows
    }

    /// Returns the first column to the right of the area.
    pub(crate) fn right(self) -> usize {
        self.left + self.cols
    }

    /// Splits the area in two, and returns its first `rows` rows and the rest.
    pub fn split_top(self, rows: usize) -> (Self, Self) {
        let rows = rows.min(self.rows);
        (Self { rows, ..self }, Self { top: self.top + rows, rows: self.rows - rows, ..self })
    }

    /// Splits the area in two, and returns its first `cols` columns and the rest.
    pub(crate) fn split_left(self, cols: usize) -> (Self, Self) {
        let cols = cols.min(self.cols);
        (Self { cols, ..self }, Self { left: self.left + cols, cols: self.cols - cols, ..self })
    }

    /// Returns a rectangle of `size` in the centre of this area, shrunk to fit if necessary.
    pub fn centred(self, size: Size) -> Self {
        let rows = size.rows.min(self.rows);
        let cols = size.cols.min(self.cols);
        let top = self.top + (self.rows - rows) / 2;
        let left = self.left + (self.cols - cols) / 2;
        Self { top, left, rows, cols }
    }
}

/// The visible part of a board. `first` is the cell at its top left.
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
    /// Resizes the window to `size`, and scrolls as little as possible to show `focus` and `margin`
    /// cells around it.
    pub(crate) fn follow(&mut self, board: Size, size: Size, focus: Position, margin: usize) {
        // Returns the new first index along one axis.
        let scroll = |first: usize, visible: usize, total: usize, focus: usize| {
            let margin = margin.min(visible.saturating_sub(1) / 2);
            let at_most = focus.saturating_sub(margin);
            let at_least = (focus + margin + 1).saturating_sub(visible);
            let last_page = total.saturating_sub(visible);
            first.min(at_most).max(at_least).min(last_page)
        };
        let row = scroll(self.first.row, size.rows, board.rows, focus.row);
        let col = scroll(self.first.col, size.cols, board.cols, focus.col);
        *self = Self { first: Position::new(row, col), size };
    }

    /// Converts a position in the window to a position on the board.
    pub(crate) fn cell(self, place: Position) -> Position {
        Position::new(self.first.row + place.row, self.first.col + place.col)
    }

    /// Returns an arrow for each side on which `board` continues, with its position on `frame`.
    pub(crate) fn arrows(self, board: Size, frame: Area) -> Vec<(Position, &'static str)> {
        let end = self.cell(Position::new(self.size.rows, self.size.cols));
        let middle = frame.top + frame.rows / 2;
        let last = frame.right() - 1;
        let sides = [
            (self.first.row > 0, Position::new(frame.top, last), "▲"),
            (end.row < board.rows, Position::new(frame.bottom() - 1, last), "▼"),
            (self.first.col > 0, Position::new(middle, frame.left), "◄"),
            (end.col < board.cols, Position::new(middle, last), "►"),
        ];
        sides
            .into_iter()
            .filter(|(has_more, ..)| *has_more)
            .map(|(_, at, arrow)| (at, arrow))
            .collect()
    }
}
