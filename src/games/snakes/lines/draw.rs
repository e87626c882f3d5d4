//! The board as text.

use std::ops::Range;

use anstyle::Style;
use unicode_normalization::UnicodeNormalization;

use crate::engine::{Board, Name, Position, Seat};
use crate::games::drawing::flow;
use crate::snakes::{JumpKind, Landing, SnakesBoard, Square, Token};
use crate::term::{BOLD, Scene, ink};
use crate::text::{pad, printable, wrap};

/// One for each of the most players that a game may have. Digits would read as square numbers.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzαβγδεζηθλμπσ";

/// The most tokens that fit beside a square's number. More go on the lines below.
const TOKENS_BESIDE: usize = 4;

/// The letter of each token: the players' initials if those tell them apart, or else A, B, C…
pub(crate) fn token_letters(names: &[Name]) -> Vec<char> {
    let mut initials = Vec::new();
    for name in names {
        match name.as_str().nfd().next().map(|first| first.to_ascii_uppercase()) {
            Some(initial) if initial.is_ascii_uppercase() && !initials.contains(&initial) => {
                initials.push(initial)
            }
            _ => return LETTERS.chars().take(names.len()).collect(),
        }
    }
    initials
}

pub(crate) fn token_style(seat: Seat) -> Style {
    const COLOURS: [u8; 6] = [33, 166, 135, 37, 162, 136];
    ink(COLOURS[seat % COLOURS.len()]).bold().invert()
}

pub(crate) fn landing_style(landing: Landing) -> Style {
    match landing {
        Landing::Rest => Style::new(),
        Landing::Slide(_) => ink(160).bold(),
        Landing::Climb(_) => ink(34).bold(),
        Landing::RollAgain => BOLD,
    }
}

/// The board with `tokens` on it, a legend, and where each player is.
pub(crate) fn draw_race(board: &SnakesBoard, tokens: &[Token], scene: &Scene) -> String {
    let letters = token_letters(&scene.names);
    let piece = |seat: Seat| scene.paint(token_style(seat), letters.get(seat).unwrap_or(&'?'));
    let pieces_on = |square| {
        (0..tokens.len()).filter(|&seat| tokens[seat].square == square).map(piece).collect()
    };
    let places = tokens.iter().enumerate().map(|(seat, token)| {
        let place = scene.lang.token_place(token.square, token.locked);
        format!("{} = {} ({place})", piece(seat), scene.name(seat))
    });
    format!(
        "{}{}\n{}",
        draw_grid(board, scene, pieces_on),
        legend(board, scene),
        flow(places, scene.width)
    )
}

/// The empty board, with where each of its jumps leads.
pub(crate) fn describe_board(board: &SnakesBoard, scene: &Scene) -> String {
    let grid = draw_grid(board, scene, |_| Vec::new());
    format!("{grid}{}\n{}", legend(board, scene), wrap(&list_jumps(board, scene), scene.width))
}

pub(crate) fn list_jumps(board: &SnakesBoard, scene: &Scene) -> String {
    let plan = board.plan();
    let list = |kind| {
        let jumps = plan.jumps.iter().filter(|jump| jump.kind == kind);
        let jumps: Vec<_> = jumps.map(|jump| format!("{}→{}", jump.from, jump.to)).collect();
        if jumps.is_empty() { scene.lang.no_jumps() } else { jumps.join(", ") }
    };
    scene.lang.board_summary(plan.start, plan.goal, &list(JumpKind::Snake), &list(JumpKind::Ladder))
}

/// Each mark on the board, explained by what its cell does, so that a new cell gets its line too.
pub(crate) fn legend(board: &SnakesBoard, scene: &Scene) -> String {
    let mut entries: Vec<_> = board
        .cells()
        .items()
        .iter()
        .filter_map(|cell| {
            Some((
                printable(&cell.to_string()),
                cell.activate(),
                scene.lang.landing_name(cell.activate())?,
            ))
        })
        .collect();
    entries.sort_by(|a, b| (&b.0, &b.2).cmp(&(&a.0, &a.2)));
    entries.dedup_by(|a, b| (&a.0, &a.2) == (&b.0, &b.2));
    let entries = entries.iter().map(|(mark, landing, name)| {
        format!("{} {name}", scene.paint(landing_style(*landing), mark))
    });
    flow(entries.chain([scene.lang.goal_legend(board.goal())]), scene.width)
}

/// The grid, with the one-column `pieces_on` each square drawn in it.
pub(crate) fn draw_grid(
    board: &SnakesBoard,
    scene: &Scene,
    pieces_on: impl Fn(Square) -> Vec<String>,
) -> String {
    let (side, grid) = (board.size().cols, Grid::new(board, scene));
    // A board too wide for the terminal is drawn in several strips.
    let strip = (inner_width(scene) / (grid.cell_width + 1)).clamp(1, side);
    (0..side)
        .step_by(strip)
        .map(|first| grid.strip(first..side.min(first + strip), &pieces_on))
        .collect()
}

/// How many pieces fit beside a square's number.
pub(crate) fn room_for_pieces(board: &SnakesBoard, scene: &Scene) -> usize {
    let grid = Grid::new(board, scene);
    grid.cell_width - grid.label_width
}

fn inner_width(scene: &Scene) -> usize {
    scene.width.unwrap_or(usize::MAX) - 1
}

struct Grid<'a> {
    board: &'a SnakesBoard,
    scene: &'a Scene,
    label_width: usize,
    cell_width: usize,
}

impl<'a> Grid<'a> {
    fn new(board: &'a SnakesBoard, scene: &'a Scene) -> Self {
        let label_width = board.goal().to_string().len() + 1;
        let room = (inner_width(scene) / board.size().cols).saturating_sub(1);
        let cell_width = room.clamp(label_width, label_width + 1 + TOKENS_BESIDE);
        Self { board, scene, label_width, cell_width }
    }

    fn strip(&self, cols: Range<usize>, pieces_on: &impl Fn(Square) -> Vec<String>) -> String {
        let rule = |left, middle, right| {
            format!("{left}{}{right}\n", vec!["─".repeat(self.cell_width); cols.len()].join(middle))
        };
        let side = self.board.size().rows;
        let top_row = self.board.goal().position(side).map_or(0, |at| at.row);
        let mut text = rule("┌", "┬", "┐");
        for row in top_row..side {
            let cells: Vec<_> =
                cols.clone().map(|col| self.cell(Position::new(row, col), pieces_on)).collect();
            for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                for cell in &cells {
                    text += &format!(
                        "│{}",
                        pad(cell.get(line).map_or("", String::as_str), self.cell_width)
                    );
                }
                text += "│\n";
            }
        }
        text + &rule("└", "┴", "┘")
    }

    /// The lines of one square: its number and mark, then as many as its pieces need.
    fn cell(&self, at: Position, pieces_on: &impl Fn(Square) -> Vec<String>) -> Vec<String> {
        let square =
            Square::at(at, self.board.size().cols).filter(|&square| square <= self.board.goal());
        let (Some(square), Some(symbol)) = (square, self.board.symbol(at)) else {
            return Vec::new();
        };
        let label = printable(&format!("{square:>digits$}{symbol}", digits = self.label_width - 1));
        let label = self.scene.paint(landing_style(self.board.landing(square)), label);

        let pieces = pieces_on(square);
        let room = self.cell_width - self.label_width;
        let (beside, below) = pieces.split_at(pieces.len().min(room));
        let gap = if beside.len() < room { " " } else { "" };
        let first_line = format!("{label}{gap}{}", beside.concat());
        [first_line]
            .into_iter()
            .chain(below.chunks(self.cell_width).map(<[String]>::concat))
            .collect()
    }
}
