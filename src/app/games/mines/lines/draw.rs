//! The grid as text.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::Range;

use anstyle::Style;

use super::highlights::{Highlights, Role};
use crate::app::analysis::Difficulty;
use crate::app::games::drawing::{self, Border, draw_board, drawable, flow, legend_entries};
use crate::app::games::mines::variant::{RowOffsets, Variant};
use crate::app::screen::{BOLD, QUIET, Scene, ink, on};
use crate::app::text::{Lang, Localized, wrap};
use crate::engine::{Board, Cell, Game, Position, Size, Status};
use crate::mines::{Field, Gains, MineBoard, Minesweeper, NumberCell, Tile};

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
    if let Some(found) = game.view().found.get(&at) {
        return drawable(found.symbol);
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

/// Returns the style of a symbol. Its colour is legible on both black and white.
pub(crate) fn symbol_style(symbol: char) -> Style {
    match symbol {
        '1' => ink(63).bold(),
        '2' | '6' => ink(29).bold(),
        '3' => ink(163).bold(),
        '4' => ink(98).bold(),
        '5' => ink(131).bold(),
        '7' | 'M' => BOLD,
        '8' => QUIET.bold(),
        'O' => QUIET,
        'F' => on(16, ink(208)).bold().invert(),
        EXPLODED | WRONG_FLAG => on(231, ink(160)).bold().invert(),
        _ => Style::new(),
    }
}

/// The mines that have no flag yet. With too many flags it goes below zero.
pub(crate) fn mines_left(field: &Field) -> i64 {
    field.plan().mines() as i64 - field.flags() as i64
}

/// Returns what a variant shows beside the map: the score, the lives, its own text, and the
/// legend of the custom cells that the player has found. In the exercise, there is nothing.
pub(crate) fn variant_notes(game: &Minesweeper, lang: Lang) -> Vec<String> {
    let field = game.view();
    let &Gains { score, lives, .. } = field.gains();
    let mut notes = Vec::new();
    if score != 0 {
        notes.push(lang.points(score));
    }
    if lives > 0 {
        notes.push(lang.spare_lives(lives));
    }
    if let Some(variant) = game.variant {
        let text = (variant.player_text)(field).text(lang);
        if !text.is_empty() {
            notes.push(text);
        }
    }
    notes.extend(found_legend(field, lang));
    notes
}

fn found_legend(field: &Field, lang: Lang) -> BTreeSet<String> {
    let mut entries = BTreeSet::new();
    for found in field.found.values() {
        if let Some(legend) = &found.legend {
            entries.insert(format!("{} {}", drawable(found.symbol), legend.text(lang)));
        }
    }
    entries
}

/// Draws the map as the player sees it, and the notes below it.
pub(crate) fn draw_game(game: &Minesweeper, scene: &Scene) -> String {
    let field = game.view();
    let lang = scene.lang;
    let border = Numbers::of_variant(Variant(game.variant), field.size(), scene);
    let grid = drawing::draw_grid(field.size(), &border, |at| {
        let symbol = symbol(game, at);
        vec![scene.paint(symbol_style(symbol), symbol)]
    });
    let footer = match game.status() {
        Status::Lost => lang.loss_legend(),
        Status::Turn(_) => lang.mines_left(mines_left(field)),
        _ => String::new(),
    };
    let mut notes = variant_notes(game, lang);
    if scene.is_unranked {
        notes.push(lang.capitalized(&lang.unranked()));
    }
    let notes = flow(notes.into_iter(), scene.width);
    grid + format!("{}\n{notes}", wrap(&footer, scene.width)).trim()
}

/// A whole map, face up, with how hard it is, or else what its own cells are.
pub(in crate::app::games::mines) fn describe_map(
    variant: Variant,
    board: &MineBoard,
    scene: &Scene,
) -> String {
    let border = Numbers::of_variant(variant, board.size(), scene);
    let grid = draw_board(board, &border, |_, cell| {
        vec![scene.paint(symbol_style(cell.symbol()), drawable(cell.symbol()))]
    });
    let summary = scene.lang.map_summary(board.plan());
    if board.has_custom_parts() {
        let legend = legend_entries(board, scene, |at, cell| {
            let legend = board.custom_cells.get(&at).and_then(|custom| custom.legend());
            Some((symbol_style(cell.symbol()), legend?.text(scene.lang)))
        });
        return format!(
            "{grid}{}\n{}",
            wrap(&summary, scene.width),
            flow(legend.into_iter(), scene.width)
        );
    }
    let Difficulty { bbbv, openings, .. } = Difficulty::of(board);
    grid + &wrap(&format!("{summary} {}", scene.lang.map_difficulty(bbbv, openings)), scene.width)
}

/// The grid, with brackets in the spaces around the cells of `highlights`, and then their legend.
/// The cells keep their symbols and their columns, so it still reads back as a position.
pub(crate) fn draw_marked(
    size: Size,
    scene: &Scene,
    symbol: impl Fn(Position) -> char,
    highlights: &Highlights,
) -> String {
    let marked = |at| highlights.role(at).and_then(|role| Some((role, brackets(role)?)));
    // Each cell is given the gap on its left to fill.
    let numbers = Numbers::new(size, scene, 1);
    let (gap, strip) = (numbers.cell_width, numbers.fitting().max(1));
    let grid = drawing::draw_grid(size, &Numbers { text_width: gap + 1, ..numbers }, |at| {
        let left =
            (at.col % strip > 0).then(|| marked(Position::new(at.row, at.col - 1))).flatten();
        let own = marked(at);
        let (closing, opening) = (left.map_or(' ', |(_, b)| b[1]), own.map_or(' ', |(_, b)| b[0]));
        let before = match left.cmp(&own) {
            _ if gap > 1 => format!("{closing}{opening:>0$}", gap - 1),
            Ordering::Less => opening.to_string(),
            Ordering::Equal => " ".to_owned(),
            Ordering::Greater => closing.to_string(),
        };
        let ends_line = at.col + 1 == size.cols || (at.col + 1) % strip == 0;
        let after = String::from_iter(own.filter(|_| ends_line).map(|(_, b)| b[1]));
        vec![before + &scene.paint(symbol_style(symbol(at)), symbol(at)) + &after]
    });
    let lang = scene.lang;
    let meanings = [
        (Role::Mistake, lang.marked_mistake()),
        (
            Role::Answer,
            highlights.first(Role::Mistake).map_or(lang.marked_cell(), |_| lang.marked_better()),
        ),
        (Role::Clue, lang.marked_clues()),
        (Role::Mine, lang.marked_mines()),
    ];
    let entries = meanings.into_iter().filter_map(|(role, meaning)| {
        let [open, close] = highlights.first(role).and(brackets(role))?;
        Some(format!("{open} {close} {meaning}"))
    });
    format!("{}\n", (grid + &flow(entries, scene.width)).trim_end())
}

fn brackets(role: Role) -> Option<[char; 2]> {
    match role {
        Role::Mistake => Some(['>', '<']),
        Role::Answer => Some(['[', ']']),
        Role::Clue => Some(['(', ')']),
        Role::Mine => Some(['{', '}']),
        Role::Safe | Role::SupposedSafe | Role::SupposedMine => None,
    }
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
    offsets: RowOffsets,
}

impl Numbers {
    fn new(size: Size, scene: &Scene, text_width: usize) -> Self {
        let roomy = digits(size.cols).max(text_width);
        let cell_width = if fits(size, scene, text_width) { roomy } else { text_width };
        Self {
            size,
            room: room(size, scene),
            text_width,
            cell_width,
            offsets: RowOffsets::default(),
        }
    }

    /// Creates the border of a map whose rows a variant may move to the right.
    fn of_variant(variant: Variant, size: Size, scene: &Scene) -> Self {
        let mut numbers = Self::new(size, scene, 1);
        let offsets = RowOffsets::of(variant, size.rows);
        if offsets.largest() > 0 {
            // With its gap, a cell takes 4 columns or 2, so that half a cell is a whole number.
            let half_cells = 2 * size.cols + offsets.largest();
            let is_wide = 2 * half_cells <= numbers.room;
            numbers.cell_width = if is_wide { 3 } else { 1 };
            let largest = offsets.largest() * (numbers.cell_width + 1) / 2;
            numbers.room = numbers.room.saturating_sub(largest);
            numbers.offsets = offsets;
        }
        numbers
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
        let offset = " ".repeat(self.offsets.columns(row, self.cell_width + 1));
        cells.fold(number + &offset, |line, cell| line + &gap + cell) + "\n"
    }

    fn below(&self, _: &Range<usize>) -> String {
        String::new()
    }
}
