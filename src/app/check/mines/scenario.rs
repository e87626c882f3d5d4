//! One scripted game: its input, and the answers that are right. The core plays the same moves on
//! the same map, to get them.

use crate::app::check::fault::{Difference, Fault};
use crate::app::check::judge::Script;
use crate::app::check::submission::Submission;
use crate::app::games::mines::lines::tile_symbol;
use crate::app::text::{Lang, messages};
use crate::engine::{Board, Game, Matrix, Position, Size, Status};
use crate::mines::{MineBoard, Minesweeper, Move};

pub(super) const WON: &str = "won";
pub(super) const LOST: &str = "lost";

/// One way to settle the points that the handout leaves open. Each is about printing a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reading {
    /// Whether choosing an open cell prints nothing.
    repeat_is_silent: bool,
    grid_at_the_start: bool,
    grid_before_lost: bool,
    /// Whether the grid of the winning move is followed by one more.
    map_before_won: bool,
}

#[derive(Clone)]
pub(super) struct Scenario {
    board: MineBoard,
    moves: Vec<Position>,
}

/// A line of the right answer.
struct Line {
    text: String,
    /// How many moves had been made when the line was printed.
    moves: usize,
}

impl Scenario {
    /// Creates a game from the rows of a `map`, with `M` for a mine, and from the row and the
    /// column of each cell to open, counted from 1.
    pub(super) fn new(map: &[&str], moves: &[(usize, usize)]) -> Self {
        let size = Size::new(map.len(), map[0].len());
        let is_mine = Matrix::from_fn(size, |at| map[at.row].as_bytes()[at.col] == b'M');
        let moves = moves.iter().map(|&(row, col)| Position::new(row - 1, col - 1));
        Self { board: board(&is_mine), moves: moves.collect() }
    }

    pub(super) fn on(board: MineBoard, moves: Vec<Position>) -> Self {
        Self { board, moves }
    }

    /// Checks the grids of a game that does not end. The check stops at any of the
    /// `ignored_endings`, because another rule reports that mistake.
    pub(super) fn check_grids(
        &self,
        program: &mut Submission,
        ignored_endings: &[&str],
    ) -> Result<(), Fault> {
        let lang = program.lang;
        program.check(&self.input(), |lines| {
            let end = lines.iter().position(|line| ignored_endings.contains(&line.as_str()));
            let grids = &lines[..end.unwrap_or(lines.len())];
            // After a win that comes too soon, no more grids can be expected.
            let is_right_until =
                |moves| self.with_moves(&self.moves[..moves]).check(grids, lang).is_ok();
            if end.is_some_and(|end| lines[end] == WON) && (1..self.moves.len()).any(is_right_until)
            {
                return Ok(());
            }
            self.check_unfinished(grids, lines, lang)
        })
    }

    /// Checks every line, including the final `won` or `lost`.
    pub(super) fn check_whole_game(&self, program: &mut Submission) -> Result<(), Fault> {
        let lang = program.lang;
        program.check(&self.input(), |lines| self.check(lines, lang))
    }

    fn with_moves(&self, moves: &[Position]) -> Self {
        Self::on(self.board.clone(), moves.to_vec())
    }

    /// Returns the right answer. A program may draw the grids at the end of a game in its own way,
    /// so those rows are copied from the `printed` lines, if they are acceptable.
    fn answer(&self, reading: Reading, printed: &[String]) -> Vec<Line> {
        let mut game = Minesweeper::on(self.board.clone());
        let mut lines = Vec::new();
        if reading.grid_at_the_start {
            lines.extend(grid(&game).into_iter().map(|text| Line { text, moves: 0 }));
        }
        for (moves, &at) in (1..).zip(&self.moves) {
            let was_hidden = game.apply(&Move::Open(at)).is_ok();
            let rest = printed.get(lines.len()..).unwrap_or_default();
            let texts = match game.status() {
                Status::Lost => self.losing_lines(reading, rest),
                status if status.is_over() => winning_lines(&grid(&game), reading, rest),
                _ if was_hidden || !reading.repeat_is_silent => grid(&game),
                _ => Vec::new(),
            };
            lines.extend(texts.into_iter().map(|text| Line { text, moves }));
            if game.status().is_over() {
                break;
            }
        }
        lines
    }

    /// Returns the lines after a mine. Any rows will do for the grid.
    fn losing_lines(&self, reading: Reading, printed: &[String]) -> Vec<String> {
        let mut lines = if reading.grid_before_lost { map_rows(&self.board) } else { Vec::new() };
        for (row, printed) in lines.iter_mut().zip(printed) {
            if printed != WON && printed != LOST {
                row.clone_from(printed);
            }
        }
        lines.push(LOST.to_owned());
        lines
    }
}

/// Returns the lines after the winning move. The mines may be hidden or shown.
fn winning_lines(grid: &[String], reading: Reading, printed: &[String]) -> Vec<String> {
    let mut lines = if reading.map_before_won { [grid, grid].concat() } else { grid.to_vec() };
    for (row, printed) in lines.iter_mut().zip(printed) {
        let is_mine_symbol = |symbol: char| !"O12345678 ".contains(symbol);
        if printed.replace(is_mine_symbol, "X") == *row {
            row.clone_from(printed);
        }
    }
    lines.push(WON.to_owned());
    lines
}

impl Script for Scenario {
    type Reading = Reading;

    fn readings() -> Vec<Reading> {
        // Each of the four bits of a number decides one field.
        let from_bits = |bits: u8| {
            let is_set = |bit: u8| bits & (1 << bit) != 0;
            Reading {
                repeat_is_silent: is_set(0),
                grid_at_the_start: is_set(1),
                grid_before_lost: is_set(2),
                map_before_won: is_set(3),
            }
        };
        (0..16).map(from_bits).collect()
    }

    fn input(&self) -> String {
        let size = self.board.size();
        let mut lines = vec![format!("play {} {}", size.rows, size.cols)];
        lines.extend(map_rows(&self.board));
        lines.extend(self.moves.iter().map(Position::to_string));
        lines.join("\n") + "\n"
    }

    fn difference(&self, reading: Reading, lines: &[String]) -> Option<Difference> {
        let printed: Vec<_> = lines.iter().map(|line| normalize_row(line)).collect();
        let answer = self.answer(reading, &printed);
        let expected: Vec<_> = answer.into_iter().map(|line| line.text).collect();
        let difference = Difference::between(&expected, &printed)?;
        // A wrong first grid often begins with rows of X. Do not take it for a grid at the start.
        if reading.grid_at_the_start && difference.line <= self.board.size().rows {
            let without_it = Reading { grid_at_the_start: false, ..reading };
            return self.difference(without_it, lines).or(Some(difference));
        }
        Some(difference)
    }

    fn describe(&self, reading: Reading, difference: &Difference, lang: Lang) -> String {
        let index = difference.line - 1;
        match self.answer(reading, &[]).get(index) {
            Some(line) if line.moves > 0 && line.text != WON && line.text != LOST => {
                let row = index % self.board.size().rows + 1;
                lang.grid_differs(row, &self.moves[line.moves - 1].to_string())
            }
            _ => difference.default_reason(lang),
        }
    }

    fn smaller_games(&self, reading: Reading, wrong_line: Option<usize>) -> Vec<Self> {
        let length = self.moves.len();
        let mut games = Vec::new();
        // First find out where the mistake is, so that it comes at the end of the game.
        let lengths = match wrong_line {
            Some(line) => {
                let answer = self.answer(reading, &[]);
                // One more move is kept, in case the mistake is a missing grid.
                let moves = answer.get(line - 1).map_or(length, |line| line.moves);
                vec![moves, moves + 1]
            }
            None => vec![length / 4, length / 2, length * 3 / 4],
        };
        for shorter in lengths.into_iter().filter(|shorter| (1..length).contains(shorter)) {
            games.push(self.with_moves(&self.moves[..shorter]));
        }
        // The last move alone, and then twice, in case the mistake is in a repeated cell.
        if let Some(&last) = self.moves.last() {
            games.push(self.with_moves(&[last]));
            games.push(self.with_moves(&[last, last]));
        }
        // Without one half of the earlier moves, and then without one quarter of them.
        for parts in [2, 4] {
            let part = (length - 1).div_ceil(parts).max(1);
            for first in (0..length - 1).step_by(part) {
                let mut moves = self.moves.clone();
                moves.drain(first..(first + part).min(length - 1));
                games.push(self.with_moves(&moves));
            }
        }
        games.retain(|game| game.moves.len() < length);
        games
    }
}

/// Returns the rows of the grid, as the player sees it.
fn grid(game: &Minesweeper) -> Vec<String> {
    let field = game.view();
    grid_rows(field.size(), |at| tile_symbol(field.tiles()[at]))
}

/// Formats a grid as the protocol does: one line for each row, such as `M 1 O`.
fn grid_rows(size: Size, symbol: impl Fn(Position) -> char) -> Vec<String> {
    let mut rows = vec![String::new(); size.rows];
    for at in size.positions() {
        if at.col > 0 {
            rows[at.row].push(' ');
        }
        rows[at.row].push(symbol(at));
    }
    rows
}

pub(super) fn map_rows(board: &MineBoard) -> Vec<String> {
    grid_rows(board.size(), |at| board.cells()[at].symbol())
}

/// Rewrites a student's row as [`grid_rows`] would format it. A student may write `0` for `O`, and
/// may leave out the spaces.
pub(super) fn normalize_row(line: &str) -> String {
    let has_only_symbols = line.chars().all(|symbol| "MXO012345678".contains(symbol));
    let cells: Vec<String> = if has_only_symbols {
        line.chars().map(String::from).collect()
    } else {
        line.split(' ').map(String::from).collect()
    };
    let cells: Vec<&str> = cells.iter().map(|cell| if cell == "0" { "O" } else { cell }).collect();
    cells.join(" ")
}

#[expect(clippy::expect_used, reason = "a map is a constant, or is drawn with a safe cell")]
pub(super) fn board(is_mine: &Matrix<bool>) -> MineBoard {
    MineBoard::from_mines(is_mine).expect("a valid map")
}

messages! {
    grid_differs(row: usize, at: &str) {
        es: "La fila {row} de la cuadrícula que sigue a {at} es distinta.",
        en: "Row {row} of the grid after {at} differs.",
    }
}
