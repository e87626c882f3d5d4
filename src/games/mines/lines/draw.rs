//! The grid as text.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::Range;

use anstyle::Style;

use crate::analysis::Difficulty;
use crate::engine::{Board, Cell, Game, Position, Size, Status, Words};
use crate::files::special::is_ordinary_map;
use crate::games::drawing::{self, Border, draw_board, drawable, flow, legend_entries};
use crate::mines::{Field, Gains, MineBoard, Minesweeper, NumberCell, Tile};
use crate::term::{BOLD, Scene, ink};
use crate::text::{Lang, Localized, wrap};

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
    if let Some(&(own, _)) = game.view().found.get(&at) {
        return drawable(own);
    }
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

/// The score and the lives, where a variant's cells have given any.
pub(crate) fn gains(field: &Field, lang: Lang) -> impl Iterator<Item = String> {
    let &Gains { score, lives, .. } = field.gains();
    let lives = (lives > 0).then(|| lang.spare_lives(lives));
    (score != 0).then(|| lang.points(score)).into_iter().chain(lives)
}

/// What the symbols of a variant's cells mean, for those that have been found.
pub(crate) fn found_legend(field: &Field, lang: Lang) -> BTreeSet<String> {
    let entry = |(symbol, legend): &(char, Option<Words>)| {
        Some(format!("{} {}", drawable(*symbol), legend.as_ref()?.text(lang)))
    };
    field.found.values().filter_map(entry).collect()
}

pub(crate) fn draw_game(game: &Minesweeper, scene: &Scene) -> String {
    let (field, lang) = (game.view(), scene.lang);
    let grid = draw_symbols(field.size(), scene, |at| symbol(game, at));
    let footer = match game.status() {
        Status::Lost => lang.loss_legend(),
        Status::Turn(_) => lang.mines_left(mines_left(field)),
        _ => String::new(),
    };
    let variant = flow(gains(field, lang).chain(found_legend(field, lang)), scene.width);
    grid + format!("{}\n{variant}", wrap(&footer, scene.width)).trim()
}

/// A whole map, face up, with how hard it is, or else what its own cells are.
pub(crate) fn describe_map(board: &MineBoard, scene: &Scene) -> String {
    let border = Numbers::new(board.size(), scene, 1);
    let grid = draw_board(board, &border, |_, cell| {
        vec![scene.paint(symbol_style(cell.symbol()), drawable(cell.symbol()))]
    });
    let summary = scene.lang.map_summary(board.plan());
    if !is_ordinary_map(board) {
        let legend = legend_entries(board, scene, |cell| (symbol_style(cell.symbol()), None));
        return format!(
            "{grid}{}\n{}",
            wrap(&summary, scene.width),
            flow(legend.into_iter(), scene.width)
        );
    }
    let Difficulty { bbbv, openings, .. } = Difficulty::of(board);
    grid + &wrap(&format!("{summary} {}", scene.lang.map_difficulty(bbbv, openings)), scene.width)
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
    drawing::draw_grid(size, &Numbers::new(size, scene, text_width), |at| {
        let (text, style) = cell(at);
        vec![scene.paint(style, text)]
    })
}

/// The numbers of the rows and the columns.
struct Numbers {
    size: Size,
    room: usize,
    text_width: usize,
    cell_width: usize,
}

impl Numbers {
    fn new(size: Size, scene: &Scene, text_width: usize) -> Self {
        let roomy = digits(size.cols).max(text_width);
        let cell_width = if fits(size, scene, text_width) { roomy } else { text_width };
        Self { size, room: room(size, scene), text_width, cell_width }
    }
}

impl Border for Numbers {
    fn fitting(&self) -> usize {
        self.room / (self.cell_width + 1)
    }

    /// The column numbers, on as many lines as it takes to fit their digits over narrow cells.
    fn above(&self, cols: &Range<usize>) -> String {
        let (margin, digits, width) =
            (digits(self.size.rows), digits(self.size.cols), self.cell_width);
        let mut text = String::from(if cols.start > 0 { "\n" } else { "" });
        for first_digit in (0..digits).step_by(width) {
            text += &format!("{:>margin$}", if first_digit == 0 { "-" } else { "" });
            for col in cols.clone() {
                let number = format!("{:0digits$}", col + 1);
                text +=
                    &format!(" {:>width$}", &number[first_digit..digits.min(first_digit + width)]);
            }
            text.push('\n');
        }
        text
    }

    fn line<'a>(&self, row: usize, cells: impl Iterator<Item = &'a str>) -> String {
        let gap = " ".repeat(self.cell_width + 1 - self.text_width);
        let number = format!("{:0margin$}", row + 1, margin = digits(self.size.rows));
        cells.fold(number, |line, cell| line + &gap + cell) + "\n"
    }

    fn below(&self, _: &Range<usize>) -> String {
        String::new()
    }
}
