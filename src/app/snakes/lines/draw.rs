//! The board as text.

use std::ops::Range;

use anstyle::Style;
use unicode_normalization::UnicodeNormalization;

use crate::analysis::snakes::own_cells;
use crate::app::drawing::{Border, draw_board, drawable, flow, legend_entries};
use crate::engine::{Board, Cell, Matrix, Name, Seat};
use crate::files::special::{is_zigzag, unusual_grid};
use crate::shell::term::{BOLD, Scene, ink};
use crate::shell::text::{pad, wrap};
use crate::snakes::{JumpKind, Landing, Race, SnakesBoard, Square};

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

fn cell_style(cell: &dyn Cell<Effect = Landing>) -> Style {
    match (cell.activate(), cell.symbol()) {
        (_, ' ') => Style::new(),
        (Landing::Slide(_), '$') => ink(160).bold(),
        (Landing::Climb(_), '#') => ink(34).bold(),
        _ => BOLD,
    }
}

/// The square at each position of the grid that has one.
pub(crate) fn squares(board: &SnakesBoard) -> Matrix<Option<Square>> {
    let mut squares = Matrix::filled(board.size(), None);
    for (number, at) in (1..=board.goal().0).zip(board.path()) {
        squares[at] = Some(Square(number));
    }
    squares
}

/// The board with the tokens on it, a legend, and where each player is.
pub(crate) fn draw_race(race: &Race, scene: &Scene) -> String {
    let (board, tokens) = (race.board(), race.tokens());
    let letters = token_letters(&scene.names);
    let piece = |seat: Seat| scene.paint(token_style(seat), letters.get(seat).unwrap_or(&'?'));
    let pieces_on = |square| {
        (0..tokens.len()).filter(|&seat| tokens[seat].square == square).map(piece).collect()
    };
    let places = tokens.iter().enumerate().map(|(seat, token)| {
        let mut place = scene.lang.token_place(token.square, token.locked);
        if race.players.effects[seat].turns_lost > 0 {
            place += &format!(", {}", scene.lang.token_is_held());
        }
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
    let (lang, special) = (scene.lang, own_cells(board).map(|(square, _)| square.to_string()));
    let special = special.collect::<Vec<_>>().join(", ");
    // A variant that has no snakes and no ladders has no need to say so.
    let mut sentences = vec![if plan.jumps.is_empty() && !special.is_empty() {
        lang.board_ends(plan.start, plan.goal)
    } else {
        lang.board_summary(plan.start, plan.goal, &list(JumpKind::Snake), &list(JumpKind::Ladder))
    }];
    sentences.extend(
        unusual_grid(board)
            .map(|size| if is_zigzag(board) { lang.grid_is(size) } else { lang.own_path() }),
    );
    sentences.extend((!special.is_empty()).then(|| lang.special_squares(&special)));
    sentences.join("\n")
}

/// An entry for each mark on the board, so a new cell gets its line too.
pub(crate) fn marks(board: &SnakesBoard, scene: &Scene) -> Vec<String> {
    legend_entries(board, scene, |cell| (cell_style(cell), scene.lang.cell_name(cell)))
}

pub(crate) fn legend(board: &SnakesBoard, scene: &Scene) -> String {
    flow(marks(board, scene).into_iter().chain([scene.lang.goal_legend(board.goal())]), scene.width)
}

/// The grid, with the one-column `pieces_on` each square drawn in it.
pub(crate) fn draw_grid(
    board: &SnakesBoard,
    scene: &Scene,
    pieces_on: impl Fn(Square) -> Vec<String>,
) -> String {
    let (grid, squares) = (Grid::new(board, scene), squares(board));
    draw_board(board, &grid, |at, cell| {
        squares[at].map_or(Vec::new(), |square| grid.lines(square, cell, pieces_on(square)))
    })
}

/// How many pieces fit beside a square's number.
pub(crate) fn room_for_pieces(board: &SnakesBoard, scene: &Scene) -> usize {
    let grid = Grid::new(board, scene);
    grid.cell_width - grid.label_width
}

fn inner_width(scene: &Scene) -> usize {
    scene.width.unwrap_or(usize::MAX) - 1
}

/// The boxes around the squares.
struct Grid<'a> {
    scene: &'a Scene,
    label_width: usize,
    cell_width: usize,
}

impl<'a> Grid<'a> {
    fn new(board: &SnakesBoard, scene: &'a Scene) -> Self {
        let label_width = board.goal().to_string().len() + 1;
        let room = (inner_width(scene) / board.size().cols).saturating_sub(1);
        let cell_width = room.clamp(label_width, label_width + 1 + TOKENS_BESIDE);
        Self { scene, label_width, cell_width }
    }

    /// The lines of one square: its number and mark, then as many as its pieces need.
    fn lines(
        &self,
        square: Square,
        cell: &dyn Cell<Effect = Landing>,
        pieces: Vec<String>,
    ) -> Vec<String> {
        let (symbol, digits) = (drawable(cell.symbol()), self.label_width - 1);
        let label = self.scene.paint(cell_style(cell), format!("{square:>digits$}{symbol}"));

        let room = self.cell_width - self.label_width;
        let (beside, below) = pieces.split_at(pieces.len().min(room));
        let gap = if beside.len() < room { " " } else { "" };
        let first_line = format!("{label}{gap}{}", beside.concat());
        [first_line]
            .into_iter()
            .chain(below.chunks(self.cell_width).map(<[String]>::concat))
            .collect()
    }

    fn rule(&self, cols: &Range<usize>, [left, middle, right]: [&str; 3]) -> String {
        format!("{left}{}{right}\n", vec!["─".repeat(self.cell_width); cols.len()].join(middle))
    }
}

impl Border for Grid<'_> {
    fn fitting(&self) -> usize {
        inner_width(self.scene) / (self.cell_width + 1)
    }

    fn above(&self, cols: &Range<usize>) -> String {
        self.rule(cols, ["┌", "┬", "┐"])
    }

    fn line<'a>(&self, _: usize, cells: impl Iterator<Item = &'a str>) -> String {
        cells.map(|cell| format!("│{}", pad(cell, self.cell_width))).collect::<String>() + "│\n"
    }

    fn below(&self, cols: &Range<usize>) -> String {
        self.rule(cols, ["└", "┴", "┘"])
    }
}
