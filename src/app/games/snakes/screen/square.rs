//! What is inside one square: its background, its number, where it leads, and its tokens.

use anstyle::Style;

use super::board::Piece;
use super::sheet::Sheet;
use crate::app::console::term::ink;
use crate::app::screen::Area;
use crate::engine::Position;
use crate::snakes::{Jump, Square};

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
