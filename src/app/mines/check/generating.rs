//! The tests of `generarMapa`. A map is random, so each map is checked against its own mines.

use std::thread;
use std::time::Duration;

use crate::app::check::{Difference, Fault, Submission};
use crate::engine::{Board, Matrix, Position, Size};
use crate::mines::MineBoard;
use crate::shell::text::{Lang, messages};

const WIDE: MapRequest = MapRequest { size: Size::new(6, 9), mines: 10 };
const TALL: MapRequest = MapRequest { size: Size::new(8, 5), mines: 7 };
/// So full that luck hides no mistake: a mine laid twice, a neighbour missed, a row never used.
const CROWDED: MapRequest = MapRequest { size: Size::new(16, 20), mines: 200 };

pub(super) fn size(program: &mut Submission) -> Result<(), Fault> {
    WIDE.map(program)?;
    TALL.map(program)?;
    Ok(())
}

pub(super) fn mine_count(program: &mut Submission) -> Result<(), Fault> {
    for request in [WIDE, TALL, CROWDED] {
        let map = request.map(program)?;
        let mines = map.is_mine.items().iter().filter(|&&is_mine| is_mine).count();
        if mines != request.mines {
            let reason = program.lang.wrong_mine_count(request.mines, mines);
            return Err(request.fault(&map.lines, reason, None));
        }
    }
    Ok(())
}

pub(super) fn numbers(program: &mut Submission) -> Result<(), Fault> {
    for request in [WIDE, TALL, CROWDED] {
        let map = request.map(program)?;
        let expected = MineBoard::from_mines(&map.is_mine).map(|board| map_rows(&board));
        if let Some(difference) = Difference::between(&expected.unwrap_or_default(), &map.lines) {
            let reason = program.lang.wrong_numbers(difference.line);
            return Err(request.fault(&map.lines, reason, Some(difference)));
        }
    }
    Ok(())
}

pub(super) fn random(program: &mut Submission) -> Result<(), Fault> {
    let first = CROWDED.map(program)?;
    let mut second = CROWDED.another_map(program)?;
    if second.is_mine == first.is_mine {
        // A program may seed its generator from a clock that counts whole seconds.
        thread::sleep(Duration::from_millis(1100));
        second = CROWDED.another_map(program)?;
    }
    let lang = program.lang;
    let fault = |reason| CROWDED.fault(&second.lines, reason, None);
    if second.is_mine == first.is_mine {
        return Err(fault(lang.same_map_again()));
    }

    // A correct program leaves a whole row or column empty in both maps once in a million million.
    let size = CROWDED.size;
    let mined: Vec<_> =
        size.positions().filter(|&at| first.is_mine[at] || second.is_mine[at]).collect();
    if let Some(row) = (0..size.rows).find(|&row| mined.iter().all(|at| at.row != row)) {
        return Err(fault(lang.row_never_mined(row + 1)));
    }
    if let Some(col) = (0..size.cols).find(|&col| mined.iter().all(|at| at.col != col)) {
        return Err(fault(lang.column_never_mined(col + 1)));
    }
    Ok(())
}

/// The size and the number of mines that a program is asked for.
#[derive(Clone, Copy)]
struct MapRequest {
    size: Size,
    mines: usize,
}

/// A map that a program printed, and that has the requested size.
struct PrintedMap {
    lines: Vec<String>,
    is_mine: Matrix<bool>,
}

impl MapRequest {
    fn input(self) -> String {
        format!("generate {} {} {}\n", self.size.rows, self.size.cols, self.mines)
    }

    /// Returns the program's first map for this request.
    fn map(self, program: &mut Submission) -> Result<PrintedMap, Fault> {
        self.parse(&program.answer(&self.input())?, program.lang)
    }

    /// Runs the program again, and returns its new map.
    fn another_map(self, program: &mut Submission) -> Result<PrintedMap, Fault> {
        self.parse(&program.run(&self.input())?, program.lang)
    }

    /// Parses a program's answer. Fails if the map has the wrong size.
    fn parse(self, lines: &[String], lang: Lang) -> Result<PrintedMap, Fault> {
        let size = self.size;
        let lines: Vec<_> = lines.iter().map(|line| normalize_row(line)).collect();
        let cells: Vec<Vec<_>> =
            lines.iter().map(|line| line.split_whitespace().collect()).collect();
        if cells.len() != size.rows {
            return Err(self.fault(&lines, lang.wrong_row_count(size.rows, cells.len()), None));
        }
        if let Some(row) = cells.iter().position(|row| row.len() != size.cols) {
            let reason = lang.wrong_row_length(row + 1, size.cols, cells[row].len());
            return Err(self.fault(&lines, reason, None));
        }
        let is_mine = Matrix::from_fn(size, |at| cells[at.row][at.col] == "M");
        Ok(PrintedMap { lines, is_mine })
    }

    /// Creates a fault that quotes the map, because another run would print a different one.
    fn fault(self, lines: &[String], reason: String, difference: Option<Difference>) -> Fault {
        Fault::wrong(&self.input(), reason, difference)
            .with_output(lines.iter().map(|line| format!("@ {line}")))
    }
}

/// Formats a grid as the protocol does: one line for each row, such as `M 1 O`.
pub(super) fn grid_rows(size: Size, symbol: impl Fn(Position) -> char) -> Vec<String> {
    let cells = Matrix::from_fn(size, |at| symbol(at).to_string());
    cells.rows().map(|row| row.join(" ")).collect()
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

messages! {
    wrong_row_count(expected: usize, got: usize) {
        es: "Se esperaban {expected} filas, y hay {got}.",
        en: "Expected {expected} rows, and got {got}.",
    }
    wrong_row_length(row: usize, expected: usize, got: usize) {
        es: "Se esperaban {expected} celdas en la fila {row}, y hay {got}.",
        en: "Expected {expected} cells in row {row}, and got {got}.",
    }
    wrong_mine_count(expected: usize, got: usize) {
        es: "Se esperaban {expected} minas, y hay {got}.",
        en: "Expected {expected} mines, and got {got}.",
    }
    wrong_numbers(row: usize) {
        es: "La fila {row} no cuadra con las minas del propio mapa.",
        en: "Row {row} disagrees with the map's own mines.",
    }
    same_map_again() {
        es: "Se esperaban mapas distintos, y tres ejecuciones dieron el mismo.",
        en: "Expected different maps, and three runs gave the same one.",
    }
    row_never_mined(row: usize) {
        es: "En dos mapas así de llenos, la fila {row} no recibió ninguna mina.",
        en: "In two maps as full as this, row {row} got no mine.",
    }
    column_never_mined(col: usize) {
        es: "En dos mapas así de llenos, la columna {col} no recibió ninguna mina.",
        en: "In two maps as full as this, column {col} got no mine.",
    }
}
