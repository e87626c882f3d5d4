//! The board in its frame, with the tokens on it.

use anstyle::Style;

use crate::app::drawing::drawable;
use crate::app::snakes::lines::squares;
use crate::engine::{Board, Position, Size};
use crate::shell::term::screen::{Area, Canvas, Window};
use crate::shell::term::{BOLD, QUIET, ink, on};
use crate::snakes::{Jump, JumpKind, SnakesBoard, Square};

/// The two colours of the chequered board, which make it look the same on any terminal.
const BACKGROUNDS: [u8; 2] = [230, 187];
/// How many squares stay visible around the focus, on a board that scrolls.
const SCROLL_MARGIN: usize = 2;

/// A token as it is drawn.
pub(super) struct Piece {
    pub(super) letter: char,
    pub(super) style: Style,
    pub(super) square: Square,
    pub(super) locked: bool,
}

/// Which part of the board is visible, and how large its squares are.
#[derive(Default)]
pub(super) struct BoardPicture {
    window: Window,
    /// The height and the width of one square.
    square: Area,
}

impl BoardPicture {
    /// Fits as much of `board` as possible in `room`, around `focus`. Returns the size that the
    /// picture takes, including its frame.
    pub(super) fn fit(&mut self, board: &SnakesBoard, focus: Position, room: Size) -> Size {
        let (used, unused_rows) = used_part(board);
        let inside = Size::new(room.rows - 2, room.cols - 2);
        // The goal has no symbol, so the longest label belongs to a square before it.
        let min_cols = (board.goal().0 - 1).to_string().len().max(2) + 3;
        let rows = (inside.rows / used.rows).clamp(2, 3);
        let cols = (inside.cols / used.cols).clamp(min_cols, min_cols.max(rows * 3));
        self.square = Area { rows, cols, ..Area::default() };

        let shown = Size::new(used.rows.min(inside.rows / rows), used.cols.min(inside.cols / cols));
        let focus = Position::new(focus.row.saturating_sub(unused_rows), focus.col);
        self.window.follow(used, shown, focus, SCROLL_MARGIN);
        Size::new(shown.rows * rows + 2, shown.cols * cols + 2)
    }

    /// Paints the visible squares. If a square has too many `pieces`, it shows the first ones.
    pub(super) fn paint(
        &self,
        canvas: &mut Canvas,
        frame: Area,
        board: &SnakesBoard,
        pieces: &[Piece],
    ) {
        let (used, unused_rows) = used_part(board);
        let squares = squares(board);
        canvas.frame(frame, QUIET);
        for (at, arrow) in self.window.arrows(used, frame) {
            canvas.put(at.row, at.col, arrow, BOLD);
        }
        for place in self.window.size.positions() {
            let Position { row, col } = self.window.cell(place);
            let at = Position::new(row + unused_rows, col);
            let Some(square) = squares[at] else { continue };
            let top = frame.top + 1 + place.row * self.square.rows;
            let left = frame.left + 1 + place.col * self.square.cols;
            let area = Area { top, left, ..self.square };
            let bottom_style = paint_square(canvas, area, board, square, at, place.col == 0);
            let here: Vec<_> = pieces.iter().filter(|piece| piece.square == square).collect();
            paint_pieces(canvas, area, &here, bottom_style);
        }
    }
}

/// Returns the size of the part of the grid that has squares, and the number of empty rows above.
fn used_part(board: &SnakesBoard) -> (Size, usize) {
    let positions = (1..=board.goal().0).filter_map(|number| board.position(Square(number)));
    let unused_rows = positions.map(|at| at.row).min().unwrap_or(0);
    let size = board.size();
    (Size::new(size.rows - unused_rows, size.cols), unused_rows)
}

/// Paints a square's number and symbol, and under them where it leads. Returns the style of its
/// bottom line.
fn paint_square(
    canvas: &mut Canvas,
    area: Area,
    board: &SnakesBoard,
    square: Square,
    at: Position,
    touches_frame: bool,
) -> Style {
    let symbol = board.symbol(at).map_or(' ', drawable);
    let (style, destination) = match board.jump(square) {
        Some(Jump { kind: JumpKind::Snake, to, .. }) => (on(217, ink(88)).bold(), format!("↓{to}")),
        Some(Jump { to, .. }) => (on(114, ink(22)).bold(), format!("↑{to}")),
        None if symbol != ' ' => (on(153, ink(18)).bold(), String::new()),
        _ if square == board.goal() => (on(220, ink(16)).bold(), "★".to_owned()),
        _ => (on(BACKGROUNDS[(at.row + at.col) % 2], ink(240)), String::new()),
    };
    // Without colours to separate the squares, each gets a line on its left and another below.
    let edge = if canvas.has_colour() || touches_frame { ' ' } else { '│' };
    let bottom_style = if canvas.has_colour() { style } else { style.underline() };
    let label = format!("{square}{symbol}");
    for row in area.top..area.bottom() {
        let text = match row - area.top {
            0 => label.trim_end(),
            1 => &destination,
            _ => "",
        };
        let text = format!("{edge}{text:width$}", width = area.cols - 1);
        let is_bottom = row + 1 == area.bottom();
        canvas.put(row, area.left, &text, if is_bottom { bottom_style } else { style });
    }
    bottom_style
}

/// Paints `pieces` on the bottom line of a square. Each is three columns wide if they all fit, and
/// otherwise one. A `+` stands for those that still do not fit.
fn paint_pieces(canvas: &mut Canvas, area: Area, pieces: &[&Piece], background: Style) {
    if pieces.is_empty() {
        return;
    }
    let row = area.bottom() - 1;
    let room = area.cols - 1;
    canvas.put(row, area.left + 1, &" ".repeat(room), background);
    let width = if pieces.len() * 3 <= room { 3 } else { 1 };
    let shown = if pieces.len() > room { room - 1 } else { pieces.len() };
    let mut col = area.left + 1;
    for piece in &pieces[..shown] {
        col = canvas.put(row, col, &format!("{:^width$}", piece.letter), piece.style);
    }
    if shown < pieces.len() {
        canvas.put(row, col, "+", background.bold());
    }
}
