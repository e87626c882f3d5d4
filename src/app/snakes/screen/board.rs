//! The board in its frame, with the tokens on it.

use anstyle::Style;

use super::piece::Piece;
use crate::app::drawing::drawable;
use crate::app::snakes::lines::squares;
use crate::engine::{Board, Position, Size};
use crate::shell::term::screen::{Area, Canvas, Window};
use crate::shell::term::{BOLD, QUIET, ink, on};
use crate::snakes::{Jump, JumpKind, SnakesBoard, Square};

/// The two shades of the chequered ground. With them the board is the same on any terminal.
const GROUND: [u8; 2] = [230, 187];
const SCROLL_MARGIN: usize = 2;

#[derive(Default)]
pub(super) struct BoardPicture {
    window: Window,
    /// The lines and columns of one square.
    square: Area,
}

impl BoardPicture {
    /// Fits as much of `board` in `room` as it can, and tells the space that takes.
    pub(super) fn fit(&mut self, board: &SnakesBoard, focus: Position, room: Size) -> Size {
        let (used, unused_rows) = in_use(board);
        let inside = Size::new(room.rows - 2, room.cols - 2);
        // The goal has no mark, so the longest label is that of a square below it.
        let narrowest = (board.goal().0 - 1).to_string().len().max(2) + 3;
        let rows = (inside.rows / used.rows).clamp(2, 3);
        let cols = (inside.cols / used.cols).clamp(narrowest, narrowest.max(rows * 3));
        self.square = Area { rows, cols, ..Area::default() };

        let shown = Size::new(used.rows.min(inside.rows / rows), used.cols.min(inside.cols / cols));
        let focus = Position::new(focus.row.saturating_sub(unused_rows), focus.col);
        self.window.follow(used, shown, focus, SCROLL_MARGIN);
        Size::new(shown.rows * rows + 2, shown.cols * cols + 2)
    }

    /// Of the `pieces` on one square, the earlier are the last to be left out.
    pub(super) fn paint(
        &self,
        canvas: &mut Canvas,
        frame: Area,
        board: &SnakesBoard,
        pieces: &[Piece],
    ) {
        let ((used, unused_rows), squares) = (in_use(board), squares(board));
        canvas.frame(frame, QUIET);
        for (at, arrow) in self.window.arrows(used, frame) {
            canvas.put(at.row, at.col, arrow, BOLD);
        }
        for place in self.window.size.positions() {
            let Position { row, col } = self.window.cell(place);
            let at = Position::new(row + unused_rows, col);
            let top = frame.top + 1 + place.row * self.square.rows;
            let left = frame.left + 1 + place.col * self.square.cols;
            let area = Area { top, left, ..self.square };
            let Some(square) = squares[at] else { continue };
            let floor = paint_square(canvas, area, board, square, at, place.col == 0);
            let here: Vec<_> = pieces.iter().filter(|piece| piece.square == square).collect();
            paint_pieces(canvas, area, &here, floor);
        }
    }
}

/// The part of the grid that has squares, and how many rows above it have none.
fn in_use(board: &SnakesBoard) -> (Size, usize) {
    let rows = (1..=board.goal().0).filter_map(|number| Some(board.position(Square(number))?.row));
    let (size, unused_rows) = (board.size(), rows.min().unwrap_or(0));
    (Size::new(size.rows - unused_rows, size.cols), unused_rows)
}

/// Its number and mark, and under them where it leads. Gives the style of its last line.
fn paint_square(
    canvas: &mut Canvas,
    area: Area,
    board: &SnakesBoard,
    square: Square,
    at: Position,
    touches_frame: bool,
) -> Style {
    let symbol = board.symbol(at).map_or(' ', drawable);
    let (style, leads) = match board.jump(square) {
        Some(Jump { kind: JumpKind::Snake, to, .. }) => (on(217, ink(88)).bold(), format!("↓{to}")),
        Some(Jump { to, .. }) => (on(114, ink(22)).bold(), format!("↑{to}")),
        None if symbol != ' ' => (on(153, ink(18)).bold(), String::new()),
        _ if square == board.goal() => (on(220, ink(16)).bold(), "★".to_owned()),
        _ => (on(GROUND[(at.row + at.col) % 2], ink(240)), String::new()),
    };
    // Without shades to part the squares, they get a line on their left and another below.
    let edge = if canvas.has_colour() || touches_frame { ' ' } else { '│' };
    let floor = if canvas.has_colour() { style } else { style.underline() };
    let label = format!("{square}{symbol}");
    for (line, row) in (area.top..area.bottom()).enumerate() {
        let text = [&label, &leads].get(line).map_or("", |text| text.trim_end());
        let text = format!("{edge}{text:width$}", width = area.cols - 1);
        canvas.put(row, area.left, &text, if row + 1 == area.bottom() { floor } else { style });
    }
    floor
}

/// On the square's last line: wide if they fit, else a column each, and `+` for any left over.
fn paint_pieces(canvas: &mut Canvas, area: Area, pieces: &[&Piece], floor: Style) {
    let (row, room) = (area.bottom() - 1, area.cols - 1);
    if pieces.is_empty() {
        return;
    }
    canvas.put(row, area.left + 1, &" ".repeat(room), floor);
    let width = if pieces.len() * 3 <= room { 3 } else { 1 };
    let shown = if pieces.len() > room { room - 1 } else { pieces.len() };
    let mut col = area.left + 1;
    for piece in &pieces[..shown] {
        col = canvas.put(row, col, &format!("{:^width$}", piece.letter), piece.style);
    }
    if shown < pieces.len() {
        canvas.put(row, col, "+", floor.bold());
    }
}
