//! The grid as text.

use std::fmt::Display;
use std::ops::Range;

use anstyle::Style;

use crate::analysis::Difficulty;
use crate::engine::{Board, Cell, Game, Position, Size, Status};
use crate::mines::{Field, MineBoard, Minesweeper, NumberCell, Tile};
use crate::term::{BOLD, Scene, ink};
use crate::text::wrap;

pub(crate) const EXPLODED: char = '*';
pub(crate) const WRONG_FLAG: char = '!';

pub(crate) fn tile_symbol(tile: Tile) -> char {
    match tile {
        Tile::Hidden => 'X',
        Tile::Flagged => 'F',
        Tile::Open(mines) => NumberCell(mines).symbol(),
    }
}

/// What is drawn at `at`: the tile, or after a loss the truth about it.
pub(crate) fn symbol(game: &Minesweeper, at: Position) -> char {
    let tile = game.view().tiles()[at];
    let Some(board) = game.revealed().filter(|_| game.status() == Status::Lost) else {
        return tile_symbol(tile);
    };
    match (tile, board.explodes(at)) {
        _ if game.exploded() == Some(at) => EXPLODED,
        (Tile::Hidden, true) => 'M',
        (Tile::Flagged, false) => WRONG_FLAG,
        _ => tile_symbol(tile),
    }
}

/// The classic colours of the numbers, lightened enough to be read on black as well.
pub(crate) fn symbol_style(symbol: char) -> Style {
    match symbol {
        '1' => ink(33).bold(),
        '2' => ink(34).bold(),
        '3' => ink(196).bold(),
        '4' => ink(99).bold(),
        '5' => ink(131).bold(),
        '6' => ink(37).bold(),
        '7' | 'M' => BOLD,
        '8' => ink(244).bold(),
        'O' => ink(244),
        'F' => ink(166).bold().invert(),
        EXPLODED | WRONG_FLAG => ink(196).bold().invert(),
        _ => Style::new(),
    }
}

/// The mines that have no flag yet. With too many flags it goes below zero.
pub(crate) fn mines_left(field: &Field) -> i64 {
    field.plan().mines() as i64 - field.flags() as i64
}

pub(crate) fn draw_game(game: &Minesweeper, scene: &Scene) -> String {
    let field = game.view();
    let grid = draw_symbols(field.size(), scene, |at| symbol(game, at));
    let footer = match game.status() {
        Status::Lost => scene.lang.loss_legend(),
        Status::Turn(_) => scene.lang.mines_left(mines_left(field)),
        _ => String::new(),
    };
    grid + &wrap(&footer, scene.width)
}

/// A whole map, face up, with how hard it is.
pub(crate) fn describe_map(board: &MineBoard, scene: &Scene) -> String {
    let grid = draw_symbols(board.size(), scene, |at| board.symbol(at).unwrap_or(' '));
    let Difficulty { bbbv, openings, .. } = Difficulty::of(board);
    let summary = format!(
        "{} {}",
        scene.lang.map_summary(board.plan()),
        scene.lang.map_difficulty(bbbv, openings)
    );
    grid + &wrap(&summary, scene.width)
}

pub(crate) fn draw_symbols(size: Size, scene: &Scene, symbol: impl Fn(Position) -> char) -> String {
    draw_grid(size, scene, |at| {
        let symbol = symbol(at);
        (symbol, symbol_style(symbol))
    })
}

/// The exercise's grid, with row and column numbers on its borders and one character a cell.
pub(crate) fn draw_grid(
    size: Size,
    scene: &Scene,
    cell: impl Fn(Position) -> (char, Style),
) -> String {
    draw_cells(size, scene, 1, cell)
}

fn digits(n: usize) -> usize {
    n.to_string().len().max(2)
}

/// The columns that are left beside the row numbers.
fn room(size: Size, scene: &Scene) -> usize {
    scene.width.map_or(usize::MAX, |width| width - digits(size.rows))
}

/// Whether a whole row of cells, each `width` columns wide, has room.
pub(crate) fn fits(size: Size, scene: &Scene, width: usize) -> bool {
    size.cols * (width.max(digits(size.cols)) + 1) <= room(size, scene)
}

/// The same grid, for cells whose text is `text_width` columns wide.
pub(crate) fn draw_cells<T: Display>(
    size: Size,
    scene: &Scene,
    text_width: usize,
    cell: impl Fn(Position) -> (T, Style),
) -> String {
    let (margin, col_digits, room) = (digits(size.rows), digits(size.cols), room(size, scene));
    let cell_width =
        if fits(size, scene, text_width) { col_digits.max(text_width) } else { text_width };

    // A map too wide even when tight is drawn in several strips.
    let strip = (room / (cell_width + 1)).min(size.cols);
    let strips = (0..size.cols).step_by(strip).map(|first| {
        let cols = first..size.cols.min(first + strip);
        let mut text = header(&cols, margin, col_digits, cell_width);
        for row in 0..size.rows {
            text += &format!("{:0margin$}", row + 1);
            for col in cols.clone() {
                let (symbol, style) = cell(Position::new(row, col));
                text.extend(std::iter::repeat_n(' ', cell_width + 1 - text_width));
                text += &scene.paint(style, symbol);
            }
            text.push('\n');
        }
        text
    });
    strips.collect::<Vec<_>>().join("\n")
}

/// The column numbers, on as many lines as it takes to fit their digits over narrow cells.
fn header(cols: &Range<usize>, margin: usize, digits: usize, cell_width: usize) -> String {
    let mut text = String::new();
    for first_digit in (0..digits).step_by(cell_width) {
        text += &format!("{:>margin$}", if first_digit == 0 { "-" } else { "" });
        for col in cols.clone() {
            let number = format!("{:0digits$}", col + 1);
            text += &format!(
                " {:>cell_width$}",
                &number[first_digit..digits.min(first_digit + cell_width)]
            );
        }
        text.push('\n');
    }
    text
}
