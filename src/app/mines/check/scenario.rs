//! One scripted game. The engine plays the same moves on the same map, to get the right answer.

use super::rows::{map_rows, rows, tidy};
use crate::app::check::{Difference, Fault, Submission};
use crate::app::mines::lines::tile_symbol;
use crate::engine::{Board, Game, Matrix, Position, Size, Status};
use crate::mines::{MineBoard, Minesweeper, Move};

pub(super) const WON: &str = "won";
pub(super) const LOST: &str = "lost";

/// Where the mines are, and the rows and columns to open, counted from 1.
pub(super) struct Scenario(
    pub(super) &'static [&'static str],
    pub(super) &'static [(usize, usize)],
);

impl Scenario {
    /// Compares a game that does not end. To say one of `left_to_others` is another rule's mistake.
    pub(super) fn try_grids(
        &self,
        program: &mut Submission,
        left_to_others: &[&str],
    ) -> Result<(), Fault> {
        let (mut lines, mut expected) = (self.lines(program)?, self.answer(true));
        if let Some(end) = lines.iter().position(|line| left_to_others.contains(&line.as_str())) {
            // After a win that comes too soon, no more grids can be expected.
            if lines[end] == WON && end > 0 && end.is_multiple_of(self.0.len()) {
                expected.truncate(end);
            }
            lines.truncate(end);
        }
        self.compare(&[expected], &lines, program)
    }

    pub(super) fn try_to_the_end(&self, program: &mut Submission) -> Result<(), Fault> {
        let (mut lines, fair) = (self.lines(program)?, [self.answer(true), self.answer(false)]);
        // It is fair to show the grid once more, with its mines, before saying `lost`.
        let (last, grid) = (fair[0].len() - 1, self.0.len());
        if fair[0][last] == LOST && lines.get(last + grid).is_some_and(|line| line == LOST) {
            lines.drain(last..last + grid);
        }
        self.compare(&fair, &lines, program)
    }

    fn lines(&self, program: &mut Submission) -> Result<Vec<String>, Fault> {
        Ok(program.answer(&self.input())?.iter().map(|line| tidy(line)).collect())
    }

    fn compare(
        &self,
        fair: &[Vec<String>],
        lines: &[String],
        program: &Submission,
    ) -> Result<(), Fault> {
        let Some(difference) = Difference::from_nearest(fair, lines) else { return Ok(()) };
        let (lang, index, height) = (program.lang, difference.line - 1, self.0.len());
        let is_row = fair[0].get(index).is_some_and(|line| line != WON && line != LOST);
        let reason = match self.moves().nth(index / height) {
            Some(at) if is_row => lang.grid_differs(index % height + 1, &at.to_string()),
            _ => lang.check_line_differs(difference.line),
        };
        Err(Fault::wrong(&self.input(), reason, Some(difference)))
    }

    fn input(&self) -> String {
        let board = self.board();
        let mut lines = vec![format!("play {} {}", board.size().rows, board.size().cols)];
        lines.extend(map_rows(&board));
        lines.extend(self.moves().map(|at| at.to_string()));
        lines.join("\n") + "\n"
    }

    /// The exercise does not say whether choosing an open cell prints the grid again.
    fn answer(&self, open_cell_prints: bool) -> Vec<String> {
        let (mut game, mut lines) = (Minesweeper::on(self.board()), Vec::new());
        for at in self.moves() {
            let was_taken = game.apply(&Move::Open(at)).is_ok();
            let (field, status) = (game.view(), game.status());
            if status != Status::Lost && (was_taken || open_cell_prints) {
                lines.extend(rows(field.size(), |at| tile_symbol(field.tiles()[at])));
            }
            if status.is_over() {
                lines.push(if status == Status::Lost { LOST } else { WON }.to_owned());
                break;
            }
        }
        lines
    }

    fn moves(&self) -> impl Iterator<Item = Position> {
        self.1.iter().map(|&(row, col)| Position::new(row - 1, col - 1))
    }

    #[expect(clippy::expect_used, reason = "the maps are constants, and the tests play them all")]
    fn board(&self) -> MineBoard {
        let size = Size::new(self.0.len(), self.0[0].len());
        let is_mine = Matrix::from_fn(size, |at| self.0[at.row].as_bytes()[at.col] == b'M');
        MineBoard::from_mines(&is_mine).expect("a valid map")
    }
}
