//! The board in its frame. It is painted in layers: the squares, the ladders, the snakes, the
//! numbers and the tokens.

use anstyle::Style;

use super::animation::{Ride, position_of};
use super::drawings::{Route, WOOD, draw_body, draw_head, draw_ladder};
use super::marks::Marks;
use super::sheet::{Point, Sheet};
use crate::app::games::snakes::lines::squares;
use crate::app::screen::{Area, BOLD, Canvas, QUIET, Window, ink};
use crate::engine::{Board, Position, Size};
use crate::snakes::{Jump, JumpKind, SnakesBoard, Square};

/// The two colours of the chequered board, which make it look the same on any terminal.
const BACKGROUNDS: [u8; 2] = [230, 187];
const PINK: u8 = 217;
const LIGHT_BLUE: u8 = 153;
const YELLOW: u8 = 220;
/// How many squares stay visible around the focus, on a board that scrolls.
const SCROLL_MARGIN: usize = 2;
/// A board is crowded if it has fewer pixels than this for each pixel of length of its jumps.
const ROOM_FOR_JUMPS: f64 = 10.0;

/// A token as it is drawn.
pub(super) struct Piece {
    pub(super) letter: char,
    pub(super) style: Style,
    pub(super) square: Square,
    pub(super) locked: bool,
    /// The jump along which the token is travelling, if any.
    pub(super) ride: Option<Ride>,
}

/// Which part of the board is visible, and how large its squares are.
#[derive(Default)]
pub(super) struct BoardPicture {
    window: Window,
    /// The height and the width of one square.
    square: Area,
    /// The number of rows at the top of the grid that have no squares. They are not shown.
    unused_rows: usize,
}

impl BoardPicture {
    /// Fits as much of `board` as possible in `room`, around `focus`. Returns the size that the
    /// picture takes, including its frame.
    pub(super) fn fit(&mut self, board: &SnakesBoard, focus: Position, room: Size) -> Size {
        let positions = (1..=board.goal().0).filter_map(|number| board.position(Square(number)));
        self.unused_rows = positions.map(|at| at.row).min().unwrap_or(0);
        let used = self.used_size(board);
        let inside = Size::new(room.rows - 2, room.cols - 2);
        // The goal has no symbol, so the longest label belongs to a square before it.
        let min_cols = (board.goal().0 - 1).to_string().len().max(2) + 3;
        let rows = (inside.rows / used.rows).clamp(2, 6);
        let cols = (inside.cols / used.cols).clamp(min_cols, min_cols.max(rows * 3));
        let rows = rows.min(cols - 1);
        self.square = Area { rows, cols, ..Area::default() };

        let shown = Size::new(used.rows.min(inside.rows / rows), used.cols.min(inside.cols / cols));
        let focus = Position::new(focus.row.saturating_sub(self.unused_rows), focus.col);
        self.window.follow(used, shown, focus, SCROLL_MARGIN);
        Size::new(shown.rows * rows + 2, shown.cols * cols + 2)
    }

    fn used_size(&self, board: &SnakesBoard) -> Size {
        Size::new(board.size().rows - self.unused_rows, board.size().cols)
    }

    /// Returns `true` if drawing all the jumps would bury the board.
    pub(super) fn is_crowded(&self, board: &SnakesBoard, marks: &Marks) -> bool {
        let length: f64 = marks.jumps().map(|jump| self.route_of(board, jump).length()).sum();
        let pixels = self.used_size(board).area() * self.square.rows * 2 * self.square.cols;
        length * ROOM_FOR_JUMPS > pixels as f64
    }

    /// Paints the visible squares, and the jumps in `drawn`. If a square has too many `pieces`, it
    /// shows the first ones.
    pub(super) fn paint(
        &self,
        canvas: &mut Canvas,
        frame: Area,
        board: &SnakesBoard,
        marks: &Marks,
        drawn: &[Jump],
        pieces: &[Piece],
    ) {
        canvas.frame(frame, QUIET);
        for (at, arrow) in self.window.arrows(self.used_size(board), frame) {
            canvas.put(at.row, at.col, arrow, BOLD);
        }

        let size = Size::new(frame.rows - 2, frame.cols - 2);
        let mut sheet = Sheet::new(size, canvas.has_colour());
        let visible = self.visible_squares(board);
        for &(square, area) in &visible {
            let at = position_of(square, board);
            let background = match marks.jump(square) {
                Some(jump) if !drawn.contains(&jump) && jump.kind == JumpKind::Snake => PINK,
                Some(jump) if !drawn.contains(&jump) => WOOD,
                None if marks.symbol(square).is_some() => LIGHT_BLUE,
                _ if square == board.goal() => YELLOW,
                _ => BACKGROUNDS[(at.row + at.col) % 2],
            };
            paint_square(&mut sheet, area, background);
        }
        self.draw_jumps(&mut sheet, board, marks, drawn);
        for &(square, area) in &visible {
            write_number(&mut sheet, area, square, marks.symbol(square));
            if let Some(jump) = marks.jump(square) {
                // In a low square the destination covers the snake's head or the ladder's foot. So
                // it is left out if the drawing shows where the jump ends.
                let end_is_visible = visible.iter().any(|&(other, _)| other == jump.to);
                if area.rows > 2 || !drawn.contains(&jump) || !end_is_visible {
                    write_destination(&mut sheet, area, jump);
                }
            }
            if square == board.goal() {
                write_star(&mut sheet, area);
            }
            let is_here = |piece: &&Piece| piece.square == square && piece.ride.is_none();
            paint_pieces(&mut sheet, area, &Vec::from_iter(pieces.iter().filter(is_here)));
        }
        for piece in pieces {
            if let Some(ride) = piece.ride {
                let route = self.route(board, ride.from, ride.to, ride.kind);
                let point = route.point_at(ride.progress);
                // A snake may swing over the edge of the board, but the token stays inside.
                let row = point.row().clamp(0, size.rows as isize - 1);
                let col = point.col().clamp(1, size.cols as isize - 2);
                let text = wide_token(piece, sheet.has_colour);
                sheet.write(row, col - 1, &text, piece.style);
            }
        }
        sheet.copy_to(canvas, Position::new(frame.top + 1, frame.left + 1));
    }

    /// Returns each visible square, with its area on the sheet.
    fn visible_squares(&self, board: &SnakesBoard) -> Vec<(Square, Area)> {
        let squares = squares(board);
        let mut visible = Vec::new();
        for place in self.window.size.positions() {
            let Position { row, col } = self.window.cell(place);
            if let Some(square) = squares[Position::new(row + self.unused_rows, col)] {
                let top = place.row * self.square.rows;
                let left = place.col * self.square.cols;
                visible.push((square, Area { top, left, ..self.square }));
            }
        }
        visible
    }

    fn draw_jumps(&self, sheet: &mut Sheet, board: &SnakesBoard, marks: &Marks, drawn: &[Jump]) {
        let mut snakes = Vec::new();
        for &jump in drawn {
            let route = self.route_of(board, jump);
            match jump.kind {
                JumpKind::Ladder => draw_ladder(sheet, route),
                JumpKind::Snake => {
                    // A snake keeps its index, and so its colour, whichever others are drawn.
                    let earlier = marks.jumps().take_while(|other| other.from < jump.from);
                    snakes.push((route, earlier.filter(|other| other.kind == jump.kind).count()));
                }
            }
        }
        let radius = 0.6 + 0.2 * self.scale();
        for &(route, index) in &snakes {
            draw_body(sheet, route, radius, index);
        }
        for &(route, index) in &snakes {
            draw_head(sheet, route, index);
        }
    }

    fn route_of(&self, board: &SnakesBoard, jump: Jump) -> Route {
        self.route(board, jump.from, jump.to, Some(jump.kind))
    }

    /// Returns the route between two squares. Only a snake winds.
    fn route(
        &self,
        board: &SnakesBoard,
        from: Square,
        to: Square,
        kind: Option<JumpKind>,
    ) -> Route {
        let start = self.centre_of(board, from);
        let end = self.centre_of(board, to);
        match kind {
            Some(JumpKind::Snake) => Route::winding(start, end, 0.6 + 0.4 * self.scale()),
            _ => Route::straight(start, end),
        }
    }

    /// Returns a number from 2 to 4 that grows with the squares. Snakes grow with it.
    fn scale(&self) -> f64 {
        self.square.rows.min(self.square.cols / 2).min(4) as f64
    }

    /// Returns the point of `square` where its jumps start and end. It is outside the sheet if the
    /// square is not visible.
    fn centre_of(&self, board: &SnakesBoard, square: Square) -> Point {
        let at = position_of(square, board);
        let Area { rows, cols, .. } = self.square;
        let first_row = (self.window.first.row + self.unused_rows) * rows;
        let first_col = self.window.first.col * cols;
        let row = (at.row * rows + rows / 2) as f64 - first_row as f64;
        let col = (at.col * cols + cols.div_ceil(2)) as f64 - first_col as f64;
        Point { x: col, y: 2.0 * row + 1.0 }
    }
}

const PLAIN: Style = ink(235);
const STRONG: Style = PLAIN.bold();

pub(super) fn paint_square(sheet: &mut Sheet, area: Area, background: u8) {
    sheet.fill(area, background);
    if sheet.has_colour {
        return;
    }
    // Without colours to separate the squares, each gets a faint line on its left and another below.
    let edge = if area.left == 0 { " " } else { "│" };
    let line = format!("{edge:width$}", width = area.cols);
    let faint = Style::new().dimmed();
    for row in area.top..area.bottom() {
        let style = if row + 1 == area.bottom() { faint.underline() } else { faint };
        sheet.write(row as isize, area.left as isize, &line, style);
    }
}

/// Writes a square's number and symbol on its top line.
pub(super) fn write_number(sheet: &mut Sheet, area: Area, square: Square, symbol: Option<char>) {
    match symbol {
        Some(symbol) => write_aside(sheet, area, area.top, &format!("{square}{symbol}"), STRONG),
        None => write_aside(sheet, area, area.top, &square.to_string(), PLAIN),
    }
}

/// Writes where `jump` leads on the bottom line of its square.
pub(super) fn write_destination(sheet: &mut Sheet, area: Area, jump: Jump) {
    let arrow = if jump.to < jump.from { '↓' } else { '↑' };
    write_aside(sheet, area, area.bottom() - 1, &format!("{arrow}{}", jump.to), STRONG);
}

pub(super) fn write_star(sheet: &mut Sheet, area: Area) {
    sheet.write(
        (area.top + area.rows / 2) as isize,
        (area.left + area.cols / 2) as isize,
        "★",
        STRONG,
    );
}

/// Writes `text` at the left of a square, or at the right if it covers less of a drawing there.
fn write_aside(sheet: &mut Sheet, area: Area, row: usize, text: &str, style: Style) {
    let width = text.chars().count();
    let left = Position::new(row, area.left + 1);
    let right = Position::new(row, area.right() - width);
    let at =
        if sheet.covered_by(right, width) < sheet.covered_by(left, width) { right } else { left };
    sheet.write(at.row as isize, at.col as isize, text, style);
}

/// Paints `pieces` in the middle of a square. Each is three columns wide if they all fit, and
/// otherwise one. A `+` stands for those that still do not fit.
pub(super) fn paint_pieces(sheet: &mut Sheet, area: Area, pieces: &[&Piece]) {
    let room = area.cols - 1;
    let are_wide = pieces.len() * 3 <= room;
    let mut tokens = Vec::new();
    for piece in pieces {
        let text = if are_wide { wide_token(piece, sheet.has_colour) } else { piece.letter.into() };
        tokens.push((text, piece.style));
    }
    if tokens.len() > room {
        tokens.truncate(room - 1);
        tokens.push(("+".to_owned(), STRONG));
    }

    let width = if are_wide { 3 } else { 1 };
    let row = area.top + area.rows / 2;
    let mut col = area.left + 1 + (room - tokens.len() * width).div_ceil(2);
    for (text, style) in tokens {
        sheet.write(row as isize, col as isize, &text, style);
        col += width;
    }
}

/// Returns a token three columns wide. Without colour, brackets set it apart from a snake.
pub(super) fn wide_token(piece: &Piece, has_colour: bool) -> String {
    if has_colour { format!(" {} ", piece.letter) } else { format!("[{}]", piece.letter) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::engine::{FairDie, Game, Seed};
    use crate::snakes::{Rules, Snakes};

    /// Returns the text of the exercise's board in `room`, with `jumps` drawn and a token `A` that
    /// is on its way along the first.
    fn picture(room: Size, jumps: &[Jump], progress: Option<f64>) -> String {
        let board = SnakesBoard::exercise();
        let die = Box::new(FairDie::new(Seed(1)));
        let game = Snakes::new(board.clone(), Rules::default(), 2, die).unwrap();
        let Jump { kind, from, to } = jumps[0];
        let ride = progress.map(|progress| Ride { from, to, kind: Some(kind), progress });
        let piece = Piece { letter: 'A', style: BOLD, square: from, locked: false, ride };

        let mut picture = BoardPicture::default();
        let focus = ride.map_or(position_of(from, &board), |ride| ride.position(&board));
        let size = picture.fit(&board, focus, room);
        let mut canvas = Canvas::new(size, false);
        let frame = canvas.area();
        picture.paint(&mut canvas, frame, &board, &Marks::of(game.view().board()), jumps, &[piece]);

        let mut terminal = vt100::Parser::default();
        let [rows, cols] = [size.rows, size.cols].map(|length| (length as u16).try_into().unwrap());
        terminal.set_size(rows, cols);
        terminal.process(canvas.changes_from(None).as_bytes());
        terminal.screen().contents()
    }

    fn any_jumps() -> impl Strategy<Value = Vec<Jump>> {
        let kind = prop::sample::select(vec![JumpKind::Snake, JumpKind::Ladder]);
        let jump = (kind, 1..=64_u16, 0..=64_u16).prop_map(|(kind, from, to)| Jump {
            kind,
            from: Square(from),
            to: Square(to),
        });
        prop::collection::vec(jump, 1..12)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn no_drawing_hides_a_number(rows in 18..40_usize, cols in 42..90_usize, jumps in any_jumps()) {
            let text = picture(Size::new(rows, cols), &jumps, None);
            let labels: Vec<_> = text.split(|letter| !"0123456789$#".contains(letter)).collect();
            let board = SnakesBoard::exercise();
            for square in (1..=64).map(Square) {
                let symbol = board.symbol(position_of(square, &board)).unwrap();
                let label = format!("{square}{symbol}");
                prop_assert!(labels.contains(&label.trim()), "no {} in\n{}", label, text);
            }
        }

        #[test]
        fn a_travelling_token_stays_in_sight(
            rows in 16..30_usize, cols in 33..60_usize, jumps in any_jumps(), progress in 0.0..=1.0,
        ) {
            let text = picture(Size::new(rows, cols), &jumps, Some(progress));
            prop_assert!(text.contains("[A]"), "{}", text);
        }
    }
}
