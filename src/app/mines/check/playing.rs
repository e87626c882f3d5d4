//! The tests of `empezarJuego`. The core plays the same moves on the same map, to get the right
//! answer.

use super::generating::{grid_rows, map_rows, normalize_row};
use crate::app::check::{Difference, Fault, Submission};
use crate::app::mines::lines::tile_symbol;
use crate::engine::{Board, Game, Matrix, Position, Size, Status};
use crate::mines::{MineBoard, Minesweeper, Move};
use crate::shell::text::{Lang, messages};

const WON: &str = "won";
const LOST: &str = "lost";

/// The region of `[05:06]` touches all four edges, and a flood that misses any one direction
/// misses part of it. The top left corner is a separate region, unless the edges wrap around.
const LARGE: &[&str] = &[
    "..M.M........",
    "..M..........",
    ".............",
    ".......M....M",
    ".MM....M....M",
    "...M......M..",
    ".......M.....",
    ".........M...",
    ".............",
    "...M.........",
];
/// Every safe cell is a number, so it can be won without a flood.
const NUMBERS_ONLY: &[&str] = &["M..M", "..M."];
/// One flood opens all but `[01:01]`, and the numbers beside it can be opened first.
const ONE_REGION: &[&str] = &[".M...", ".....", "....."];

/// Numbers beside a region and on the edges, at places that differ if row and column are swapped.
const NUMBERS: Scenario = Scenario::new(LARGE, &[(2, 5), (8, 9), (10, 3), (3, 12), (9, 10)]);
const FLOODS: Scenario = Scenario::new(LARGE, &[(1, 4), (5, 6), (2, 1)]);

pub(super) fn open_number(program: &mut Submission) -> Result<(), Fault> {
    NUMBERS.check_grids(program, &[WON, LOST])
}

pub(super) fn flood(program: &mut Submission) -> Result<(), Fault> {
    FLOODS.check_grids(program, &[WON, LOST])
}

/// A mine at the first move and at the second, each with a move left over.
pub(super) fn explode(program: &mut Submission) -> Result<(), Fault> {
    Scenario::new(LARGE, &[(10, 4), (2, 5)]).check_whole_game(program)?;
    // A program that wins too soon would never reach this mine.
    if NUMBERS.check_grids(program, &[LOST]).is_ok() {
        Scenario::new(LARGE, &[(2, 5), (4, 8), (8, 9)]).check_whole_game(program)?;
    }
    // When the moves run out first, nobody has lost.
    NUMBERS.check_grids(program, &[WON])
}

pub(super) fn win(program: &mut Submission) -> Result<(), Fault> {
    // A cell opened twice counts once, and the move after the win is never made.
    let moves = &[(1, 2), (2, 1), (1, 2), (1, 3), (2, 4), (2, 2), (1, 1)];
    Scenario::new(NUMBERS_ONLY, moves).check_whole_game(program)?;
    NUMBERS.check_grids(program, &[LOST])?;
    if program.has_passed("flood") {
        FLOODS.check_grids(program, &[LOST])?;
        Scenario::new(ONE_REGION, &[(1, 1), (2, 1), (2, 3), (3, 5)]).check_whole_game(program)?;
    }
    if program.has_passed("explode") {
        // A mine in place of the last safe cell is no win.
        Scenario::new(NUMBERS_ONLY, &[(1, 2), (2, 1), (1, 3), (2, 4), (2, 3)])
            .check_whole_game(program)?;
    }
    Ok(())
}

/// One scripted game.
struct Scenario {
    /// The rows of the map, with `M` for a mine.
    map: &'static [&'static str],
    /// The row and the column of each cell to open, counted from 1.
    moves: &'static [(usize, usize)],
}

impl Scenario {
    const fn new(map: &'static [&'static str], moves: &'static [(usize, usize)]) -> Self {
        Self { map, moves }
    }

    /// Checks the grids of a game that does not end. The check stops at any of the
    /// `ignored_endings`, because another rule reports that mistake.
    fn check_grids(&self, program: &mut Submission, ignored_endings: &[&str]) -> Result<(), Fault> {
        let mut lines = self.printed_lines(program)?;
        let mut expected = self.answer(true);
        if let Some(end) = lines.iter().position(|line| ignored_endings.contains(&line.as_str())) {
            // After a win that comes too soon, no more grids can be expected.
            let follows_a_whole_grid = end > 0 && end.is_multiple_of(self.map.len());
            if lines[end] == WON && follows_a_whole_grid {
                expected.truncate(end);
            }
            lines.truncate(end);
        }
        self.compare(&[expected], &lines, program.lang)
    }

    /// Checks every line, including the final `won` or `lost`.
    fn check_whole_game(&self, program: &mut Submission) -> Result<(), Fault> {
        let mut lines = self.printed_lines(program)?;
        let accepted = [self.answer(true), self.answer(false)];
        // A program may print the grid once more, with its mines, before it prints `lost`.
        let last = accepted[0].len() - 1;
        let height = self.map.len();
        if accepted[0][last] == LOST && lines.get(last + height).is_some_and(|line| line == LOST) {
            lines.drain(last..last + height);
        }
        self.compare(&accepted, &lines, program.lang)
    }

    fn printed_lines(&self, program: &mut Submission) -> Result<Vec<String>, Fault> {
        let lines = program.answer(&self.input())?;
        Ok(lines.iter().map(|line| normalize_row(line)).collect())
    }

    /// Fails unless `lines` are one of the `accepted` answers.
    fn compare(&self, accepted: &[Vec<String>], lines: &[String], lang: Lang) -> Result<(), Fault> {
        let Some(difference) = Difference::from_nearest(accepted, lines) else { return Ok(()) };
        let index = difference.line - 1;
        let height = self.map.len();
        let is_row = accepted[0].get(index).is_some_and(|line| line != WON && line != LOST);
        let reason = match self.positions().nth(index / height) {
            Some(at) if is_row => lang.grid_differs(index % height + 1, &at.to_string()),
            _ => difference.default_reason(lang),
        };
        Err(Fault::wrong(&self.input(), reason, Some(difference)))
    }

    /// Returns the text that the program gets on its standard input.
    fn input(&self) -> String {
        let board = self.board();
        let mut lines = vec![format!("play {} {}", board.size().rows, board.size().cols)];
        lines.extend(map_rows(&board));
        lines.extend(self.positions().map(|at| at.to_string()));
        lines.join("\n") + "\n"
    }

    /// Returns the right answer. The exercise does not say whether choosing an open cell prints
    /// the grid again, so `open_cell_prints` decides.
    fn answer(&self, open_cell_prints: bool) -> Vec<String> {
        let mut game = Minesweeper::on(self.board());
        let mut lines = Vec::new();
        for at in self.positions() {
            let was_legal = game.apply(&Move::Open(at)).is_ok();
            if game.status() == Status::Lost {
                lines.push(LOST.to_owned());
                break;
            }
            if was_legal || open_cell_prints {
                let field = game.view();
                lines.extend(grid_rows(field.size(), |at| tile_symbol(field.tiles()[at])));
            }
            if game.status().is_over() {
                lines.push(WON.to_owned());
                break;
            }
        }
        lines
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        self.moves.iter().map(|&(row, col)| Position::new(row - 1, col - 1))
    }

    #[expect(clippy::expect_used, reason = "the maps are constants, and the tests play them all")]
    fn board(&self) -> MineBoard {
        let size = Size::new(self.map.len(), self.map[0].len());
        let is_mine = Matrix::from_fn(size, |at| self.map[at.row].as_bytes()[at.col] == b'M');
        MineBoard::from_mines(&is_mine).expect("a valid map")
    }
}

messages! {
    grid_differs(row: usize, at: &str) {
        es: "La fila {row} de la cuadrícula que sigue a {at} es distinta.",
        en: "Row {row} of the grid after {at} differs.",
    }
}
