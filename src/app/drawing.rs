//! The drawing by lines that both games share, for any [`Board`].

use std::ops::Range;

use anstyle::Style;
use unicode_width::UnicodeWidthChar;

use crate::engine::{Board, Cell, Position, Size, is_dangerous};
use crate::shell::term::Scene;
use crate::shell::text::{Localized, columns};

/// All that is drawn around the cells of a grid, which is where the two games differ.
pub(super) trait Border {
    /// How many columns of cells fit side by side.
    fn fitting(&self) -> usize;
    fn above(&self, cols: &Range<usize>) -> String;
    /// One line of `row`, with its part of each cell.
    fn line<'a>(&self, row: usize, cells: impl Iterator<Item = &'a str>) -> String;
    fn below(&self, cols: &Range<usize>) -> String;
}

/// The grid of `board`, where `look` gives the lines of each cell.
pub(super) fn draw_board<B: Board>(
    board: &B,
    border: &impl Border,
    look: impl Fn(Position, &dyn Cell<Effect = B::Effect>) -> Vec<String>,
) -> String {
    draw_grid(board.size(), border, |at| look(at, board.cells()[at].as_ref()))
}

/// A grid too wide for the terminal is drawn in several strips. A row of cells that have no lines
/// takes none.
pub(super) fn draw_grid(
    size: Size,
    border: &impl Border,
    look: impl Fn(Position) -> Vec<String>,
) -> String {
    let (mut text, strip) = (String::new(), border.fitting().clamp(1, size.cols));
    for cols in (0..size.cols).step_by(strip).map(|first| first..size.cols.min(first + strip)) {
        text += &border.above(&cols);
        for row in 0..size.rows {
            let cells: Vec<_> = cols.clone().map(|col| look(Position::new(row, col))).collect();
            for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                let parts = cells.iter().map(|cell| cell.get(line).map_or("", String::as_str));
                text += &border.line(row, parts);
            }
        }
        text += &border.below(&cols);
    }
    text
}

/// An entry for each kind of cell on `board`. `usual` gives a cell's style, and its name if it has
/// no [legend](Cell::legend) of its own.
pub(super) fn legend_entries<B: Board>(
    board: &B,
    scene: &Scene,
    usual: impl Fn(&dyn Cell<Effect = B::Effect>) -> (Style, Option<String>),
) -> Vec<String> {
    let entry = |cell: &dyn Cell<Effect = B::Effect>| {
        let (style, name) = usual(cell);
        let name = cell.legend().map(|words| words.text(scene.lang)).or(name)?;
        Some((drawable(cell.symbol()), name, style))
    };
    let mut entries: Vec<_> =
        board.cells().items().iter().filter_map(|cell| entry(cell.as_ref())).collect();
    entries.sort_by(|a, b| b.cmp(a));
    entries.dedup();
    entries
        .iter()
        .map(|(symbol, name, style)| format!("{} {name}", scene.paint(*style, symbol)))
        .collect()
}

/// Lays `entries` side by side, starting a new line where one would not fit.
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

/// A cell's symbol, or `?` for one that would not take exactly one column.
pub(super) fn drawable(symbol: char) -> char {
    if symbol.width() == Some(1) && !is_dangerous(symbol) { symbol } else { '?' }
}
