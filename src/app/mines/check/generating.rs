//! The rules of `generarMapa`. A map is random, so each is judged by its own mines.

use std::thread;
use std::time::Duration;

use super::rows::{map_rows, tidy};
use crate::app::check::{Difference, Fault, Submission};
use crate::engine::{Matrix, Position, Size};
use crate::mines::MineBoard;

/// A size and a number of mines to ask for.
#[derive(Clone, Copy)]
struct Order(Size, usize);

const WIDE: Order = Order(Size::new(6, 9), 10);
const TALL: Order = Order(Size::new(8, 5), 7);
/// So full that luck hides no mistake: a mine laid twice, a neighbour missed, a row never used.
const CROWDED: Order = Order(Size::new(16, 20), 200);

/// What a program answered to an order. It has the right size.
struct Map {
    order: Order,
    lines: Vec<String>,
    is_mine: Matrix<bool>,
}

impl Order {
    fn input(self) -> String {
        format!("generate {} {} {}\n", self.0.rows, self.0.cols, self.1)
    }

    fn map(self, program: &mut Submission) -> Result<Map, Fault> {
        self.read(&program.answer(&self.input())?, program)
    }

    fn another_map(self, program: &mut Submission) -> Result<Map, Fault> {
        self.read(&program.answer_again(&self.input())?, program)
    }

    fn read(self, lines: &[String], program: &Submission) -> Result<Map, Fault> {
        let (lang, size) = (program.lang, self.0);
        let lines: Vec<_> = lines.iter().map(|line| tidy(line)).collect();
        let cells: Vec<Vec<_>> =
            lines.iter().map(|line| line.split_whitespace().collect()).collect();
        let reason = match cells.iter().position(|row| row.len() != size.cols) {
            _ if cells.len() != size.rows => lang.wrong_row_count(size.rows, cells.len()),
            Some(row) => lang.wrong_row_length(row + 1, size.cols, cells[row].len()),
            None => {
                let is_mine = Matrix::from_fn(size, |at| cells[at.row][at.col] == "M");
                return Ok(Map { order: self, lines, is_mine });
            }
        };
        Err(self.fault(&lines, reason, None))
    }

    fn fault(self, lines: &[String], reason: String, difference: Option<Difference>) -> Fault {
        Fault::wrong(&self.input(), reason, difference)
            .quoting(lines.iter().map(|it| format!("@ {it}")))
    }
}

impl Map {
    fn fail(&self, reason: String, difference: Option<Difference>) -> Result<(), Fault> {
        Err(self.order.fault(&self.lines, reason, difference))
    }
}

pub(super) fn size(program: &mut Submission) -> Result<(), Fault> {
    [WIDE, TALL].into_iter().try_for_each(|order| order.map(program).map(drop))
}

pub(super) fn mine_count(program: &mut Submission) -> Result<(), Fault> {
    for order @ Order(_, asked) in [WIDE, TALL, CROWDED] {
        let map = order.map(program)?;
        let laid = map.is_mine.items().iter().filter(|&&is_mine| is_mine).count();
        if laid != asked {
            return map.fail(program.lang.wrong_mine_count(asked, laid), None);
        }
    }
    Ok(())
}

pub(super) fn numbers(program: &mut Submission) -> Result<(), Fault> {
    for order in [WIDE, TALL, CROWDED] {
        let map = order.map(program)?;
        let expected = MineBoard::from_mines(&map.is_mine).map(|board| map_rows(&board));
        if let Some(difference) = Difference::between(&expected.unwrap_or_default(), &map.lines) {
            return map.fail(program.lang.wrong_numbers(difference.line), Some(difference));
        }
    }
    Ok(())
}

pub(super) fn random(program: &mut Submission) -> Result<(), Fault> {
    let (first, mut second) = (CROWDED.map(program)?, CROWDED.another_map(program)?);
    if second.is_mine == first.is_mine {
        // It is fair to seed the generator from a clock that counts whole seconds.
        thread::sleep(Duration::from_millis(1100));
        second = CROWDED.another_map(program)?;
    }
    let (lang, size) = (program.lang, CROWDED.0);
    if second.is_mine == first.is_mine {
        return second.fail(lang.same_map_again(), None);
    }

    // A fair program leaves a whole row or column empty in both maps once in a million million.
    let is_mined = |&at: &Position| first.is_mine[at] || second.is_mine[at];
    let mined: Vec<_> = size.positions().filter(is_mined).collect();
    if let Some(row) = (0..size.rows).find(|&row| mined.iter().all(|at| at.row != row)) {
        return second.fail(lang.row_never_mined(row + 1), None);
    }
    if let Some(col) = (0..size.cols).find(|&col| mined.iter().all(|at| at.col != col)) {
        return second.fail(lang.column_never_mined(col + 1), None);
    }
    Ok(())
}
