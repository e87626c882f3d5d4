//! The map in its frame: where each cell is on the screen, and how it is painted there.

use anstyle::Style;

use super::look::Look;
use crate::app::games::mines::variant::RowOffsets;
use crate::app::screen::{Area, BOLD, Canvas, QUIET, Window, on};
use crate::engine::{Position, Size};

/// How many cells stay visible beyond the cursor, so that a number's neighbours can be read.
const SCROLL_MARGIN: usize = 2;

#[derive(Default)]
pub(super) struct MapGrid {
    window: Window,
    frame: Area,
    /// Whether each cell has three columns. A narrow cell has two: a gap, and its symbol.
    has_wide_cells: bool,
    /// The last cell that was clicked. The map must not scroll away from under the mouse.
    clicked: Option<Position>,
    /// Where a narrow cell's closing bracket was painted, in the gap of the next cell.
    closing_brackets: Vec<Position>,
    /// How far a variant moves each row to the right.
    pub(super) offsets: RowOffsets,
    /// The columns that are kept free for those offsets.
    offset_room: usize,
}

impl MapGrid {
    /// Fits as much of `map` as possible into `room`. Returns the size used, including the labels.
    pub(super) fn fit(&mut self, map: Size, cursor: Position, room: Size) -> Size {
        let labels = digits(map.rows);
        let inside = room.cols - labels - 2;
        let wide = self.wide_cell_width();
        self.has_wide_cells = map.cols * wide + self.offsets.largest() * wide / 2 <= inside;
        self.offset_room = self.offsets.largest() * self.cell_width() / 2;
        if !self.has_wide_cells {
            self.offset_room = self.offset_room.min(inside / 2);
        }
        let shown_cols = map.cols.min((inside - self.offset_room - 1) / 2);
        let shown = Size::new(map.rows.min(room.rows - 2), shown_cols);
        let margin = if self.clicked == Some(cursor) { 0 } else { SCROLL_MARGIN };
        self.window.follow(map, shown, cursor, margin);
        // Narrow cells need one more column, for the gap after the last cell.
        let last_gap = if self.has_wide_cells { 0 } else { 1 };
        let cells = shown.cols * self.cell_width() + last_gap + self.offset_room;
        Size::new(shown.rows + 2, labels + cells + 2)
    }

    /// Returns the cell that was last painted at this position on the screen.
    pub(super) fn cell_at(&self, screen: Position) -> Option<Position> {
        let row = screen.row.checked_sub(self.frame.top + 1)?;
        let mut col = screen.col.checked_sub(self.left_of_row(row))? / self.cell_width();
        if self.closing_brackets.contains(&screen) {
            col -= 1;
        }
        let place = Position::new(row, col);
        self.window.size.contains(place).then(|| self.window.cell(place))
    }

    /// Like [`cell_at`](Self::cell_at), and remembers that the cell was clicked.
    pub(super) fn click(&mut self, screen: Position) -> Option<Position> {
        self.clicked = Some(self.cell_at(screen)?);
        self.clicked
    }

    pub(super) fn has_wide_cells(&self) -> bool {
        self.has_wide_cells
    }

    /// Paints the visible cells, calling `look` only for those. Returns the area of the frame.
    pub(super) fn paint(
        &mut self,
        canvas: &mut Canvas,
        area: Area,
        map: Size,
        cursor: Position,
        look: impl Fn(Position) -> Look,
    ) -> Area {
        self.frame = area.split_left(digits(map.rows)).1;
        canvas.frame(self.frame, QUIET);
        self.paint_labels(canvas, map, cursor);
        for (at, arrow) in self.window.arrows(map, self.frame) {
            canvas.put(at.row, at.col, arrow, BOLD);
        }
        self.closing_brackets.clear();
        for row in 0..self.window.size.rows {
            let cells = (0..self.window.size.cols).map(|col| Position::new(row, col));
            let looks: Vec<_> = cells.map(|place| look(self.window.cell(place))).collect();
            let start = Position::new(self.frame.top + 1 + row, self.left_of_row(row));
            if self.has_wide_cells {
                paint_wide_row(canvas, start, &looks, self.cell_width());
            } else {
                self.closing_brackets.extend(paint_narrow_row(canvas, start, &looks));
            }
        }
        self.frame
    }

    fn cell_width(&self) -> usize {
        if self.has_wide_cells { self.wide_cell_width() } else { 2 }
    }

    /// Rows with an offset need a fourth column, so that half a cell is a whole number of columns.
    fn wide_cell_width(&self) -> usize {
        if self.offsets.largest() > 0 { 4 } else { 3 }
    }

    /// Returns the screen column where a row begins. `row` counts from the top of the window.
    fn left_of_row(&self, row: usize) -> usize {
        let offset = self.offsets.columns(self.window.first.row + row, self.cell_width());
        self.frame.left + 1 + offset.min(self.offset_room)
    }

    /// Numbers every row, and as many columns as fit. Hints refer to cells by these numbers.
    fn paint_labels(&self, canvas: &mut Canvas, map: Size, cursor: Position) {
        let style = |is_current| if is_current { BOLD } else { QUIET };
        let first = self.window.first;
        let width = digits(map.rows);
        for row in first.row..first.row + self.window.size.rows {
            let y = self.frame.top + 1 + row - first.row;
            let label = format!("{:>width$}", row + 1);
            canvas.put(y, self.frame.left - width, &label, style(row == cursor.row));
        }
        let needed = digits(map.cols) + 1;
        let every = [1, 2].into_iter().find(|n| n * self.cell_width() >= needed).unwrap_or(5);
        for col in first.col..first.col + self.window.size.cols {
            let label = (col + 1).to_string();
            let end = self.frame.left + 3 + (col - first.col) * self.cell_width();
            if (col + 1) % every == 0 && end > self.frame.left + label.len() {
                canvas.put(self.frame.top, end - label.len(), &label, style(col == cursor.col));
            }
        }
    }
}

fn digits(n: usize) -> usize {
    n.to_string().len().max(2)
}

fn paint_wide_row(canvas: &mut Canvas, start: Position, looks: &[Look], cell_width: usize) {
    for (col, look) in (start.col..).step_by(cell_width).zip(looks) {
        let [open, close] = look.brackets.unwrap_or([' ', ' ']);
        let text = match look.risk_digits {
            Some([tens, units]) if look.brackets.is_none() => [tens, units, ' '],
            _ => [open, look.symbol, close],
        };
        canvas.put(start.row, col, &String::from_iter(text), look.style());
    }
}

/// Paints a row of narrow cells, and returns where it has painted closing brackets.
fn paint_narrow_row(canvas: &mut Canvas, start: Position, looks: &[Look]) -> Vec<Position> {
    let mut closing_brackets = Vec::new();
    for (col, look) in (start.col..).step_by(2).zip(looks) {
        canvas.put(start.row, col, " ", on(look.background, Style::new()));
        canvas.put(start.row, col + 1, &look.symbol.to_string(), look.style());
    }
    // Two neighbours share one gap. The higher priority gets it, and a tie leaves it empty.
    let priority = |index: usize| looks.get(index).map_or(0, |look| look.priority);
    for (index, look) in looks.iter().enumerate() {
        let Some([open, close]) = look.brackets else { continue };
        let col = start.col + 2 * index;
        if index == 0 || look.priority > priority(index - 1) {
            canvas.put(start.row, col, &open.to_string(), look.style());
        }
        if look.priority > priority(index + 1) {
            canvas.put(start.row, col + 2, &close.to_string(), look.style());
            closing_brackets.push(Position::new(start.row, col + 2));
        }
    }
    closing_brackets
}
