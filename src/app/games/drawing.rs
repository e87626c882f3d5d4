//! Drawing any [`Board`] as lines of text. Both games use this code.

use std::collections::BTreeSet;
use std::ops::Range;

use anstyle::Style;
use unicode_width::UnicodeWidthChar;

use crate::app::screen::Scene;
use crate::app::text::columns;
use crate::engine::{Board, Cell, Position, Size, is_dangerous};

/// What is drawn around the cells of a grid. Each game has its own border.
pub(super) trait Border {
    /// Returns how many columns of cells fit side by side.
    fn fitting(&self) -> usize;
    /// Returns the text above the columns `cols`.
    fn above(&self, cols: &Range<usize>) -> String;
    /// Returns one line of `row`, given each cell's part of that line.
    fn line<'a>(&self, row: usize, cells: impl Iterator<Item = &'a str>) -> String;
    /// Returns the text below the columns `cols`.
    fn below(&self, cols: &Range<usize>) -> String;
}

/// Draws the grid of `board`. The callback `cell_lines` returns the lines of each cell.
pub(super) fn draw_board<B: Board>(
    board: &B,
    border: &impl Border,
    cell_lines: impl Fn(Position, &dyn Cell<Effect = B::Effect>) -> Vec<String>,
) -> String {
    draw_grid(board.size(), border, |at| cell_lines(at, board.cells()[at].as_ref()))
}

/// Draws a grid of `size`. The callback `cell_lines` returns the lines of each cell.
///
/// A grid that is too wide for the terminal is drawn in several strips. A row is as tall as its
/// tallest cell, so a row of empty cells is left out.
pub(super) fn draw_grid(
    size: Size,
    border: &impl Border,
    cell_lines: impl Fn(Position) -> Vec<String>,
) -> String {
    let strip_width = border.fitting().clamp(1, size.cols);
    let mut text = String::new();
    for first in (0..size.cols).step_by(strip_width) {
        let cols = first..size.cols.min(first + strip_width);
        text += &border.above(&cols);
        for row in 0..size.rows {
            let cells: Vec<_> =
                cols.clone().map(|col| cell_lines(Position::new(row, col))).collect();
            let height = cells.iter().map(Vec::len).max().unwrap_or(0);
            for line in 0..height {
                let parts = cells.iter().map(|cell| cell.get(line).map_or("", String::as_str));
                text += &border.line(row, parts);
            }
        }
        text += &border.below(&cols);
    }
    text
}

/// Returns a legend entry for each kind of cell on `board`.
///
/// The callback `describe` returns a cell's style and name, or `None` if it needs no entry.
pub(super) fn legend_entries<B: Board>(
    board: &B,
    scene: &Scene,
    describe: impl Fn(Position, &dyn Cell<Effect = B::Effect>) -> Option<(Style, String)>,
) -> Vec<String> {
    let mut entries = BTreeSet::new();
    for at in board.size().positions() {
        let cell = board.cells()[at].as_ref();
        if let Some((style, name)) = describe(at, cell) {
            entries.insert((drawable(cell.symbol()), name, style));
        }
    }
    entries
        .iter()
        .rev()
        .map(|(symbol, name, style)| format!("{} {name}", scene.paint(*style, symbol)))
        .collect()
}

/// Lays `entries` side by side, and starts a new line when the next one would not fit.
pub(super) fn flow(entries: impl Iterator<Item = String>, width: Option<usize>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if columns(line) + 3 + columns(&entry) <= width.unwrap_or(80) => {
                *line += &format!("   {entry}")
            }
            _ => lines.push(entry),
        }
    }
    lines.join("\n")
}

/// Returns `symbol`, or `?` if it is unsafe to print or is not exactly one column wide.
pub(super) fn drawable(symbol: char) -> char {
    if symbol.width() == Some(1) && !is_dangerous(symbol) { symbol } else { '?' }
}
