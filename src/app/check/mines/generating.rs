//! The tests of `generarMapa`. A map is random, so each map is checked against its own mines.

use std::thread;
use std::time::Duration;

use rand::RngExt;

use super::scenario::{map_rows, normalize_row};
use crate::app::check::fault::{Difference, Fault};
use crate::app::check::submission::Submission;
use crate::app::text::{Lang, messages};
use crate::engine::{Matrix, Position, Size};
use crate::mines::MineBoard;

const WIDE: MapRequest = MapRequest { size: Size::new(6, 9), mines: 10 };
const TALL: MapRequest = MapRequest { size: Size::new(8, 5), mines: 7 };
/// So full that luck hides no mistake: a mine laid twice, a neighbour missed, a row never used.
const CROWDED: MapRequest = MapRequest { size: Size::new(16, 20), mines: 200 };
/// So full that a few maps put a mine on every cell.
const NEARLY_FULL: MapRequest = MapRequest { size: Size::new(16, 20), mines: 300 };
/// So empty that a program which tosses a coin for each cell runs out of mines in the first rows.
const SPARSE: MapRequest = MapRequest { size: Size::new(30, 30), mines: 20 };

/// The most maps of one kind that `random` asks for. A fair generator needs about three.
///
/// One fair map leaves a given area without mines with a chance of at most 0.119, which is that of
/// three rows of [`SPARSE`]. It is 1/16 for a cell of [`NEARLY_FULL`], and under 10⁻⁶ for a line of
/// [`CROWDED`]. A given cell of [`SPARSE`] has a mine with a chance of 1/45. So a fair generator
/// fails with a chance below 29 × 0.119¹⁶ + 320 × 16⁻¹⁶ + 900 × 45⁻¹⁶ < 10⁻¹³.
/// A repeated map is not counted, so this also holds for a generator that the clock seeds.
const MAX_MAPS: usize = 16;

pub(super) fn size(program: &mut Submission) -> Result<(), Fault> {
    WIDE.map(program)?;
    TALL.map(program)?;
    Ok(())
}

pub(super) fn mine_count(program: &mut Submission) -> Result<(), Fault> {
    for request in [WIDE, TALL, CROWDED] {
        request.check_mine_count(program)?;
    }
    Ok(())
}

pub(super) fn numbers(program: &mut Submission) -> Result<(), Fault> {
    for request in [WIDE, TALL, CROWDED] {
        request.check_numbers(program)?;
    }
    Ok(())
}

pub(super) fn random(program: &mut Submission) -> Result<(), Fault> {
    // Whole lines come first. A program that never uses one would hang on a nearly full map.
    CROWDED.check_spread(&Area::bands(CROWDED.size, 1), program)?;
    NEARLY_FULL.check_spread(&Area::blocks(NEARLY_FULL.size, Size::new(1, 1)), program)?;

    let mut areas = Area::bands(SPARSE.size, 3);
    // Mines that keep near a diagonal reach every band, but not every block.
    areas.extend(Area::blocks(SPARSE.size, Size::new(10, 10)));
    areas.extend(SPARSE.size.positions().map(Area::safe_cell));
    SPARSE.check_spread(&areas, program)
}

/// Checks unusual maps: two that `random` has asked for, and some whose sizes come from the seed.
pub(super) fn drawn_maps(program: &mut Submission) -> Result<(), Fault> {
    let mut generator = program.seed.generator();
    let side = generator.random_range(3..=7);
    let length = generator.random_range(11..=30);
    for request in [
        NEARLY_FULL,
        SPARSE,
        MapRequest { size: Size::new(side, side), mines: side * side - 1 },
        MapRequest { size: Size::new(30, 30), mines: 800 },
        MapRequest { size: Size::new(1, length), mines: side },
        MapRequest { size: Size::new(length, 1), mines: 1 },
        MapRequest { size: Size::new(length, 10), mines: length * side },
    ] {
        request.check_mine_count(program)?;
        request.check_numbers(program)?;
    }
    Ok(())
}

/// A rectangle of cells, on which a mine must fall sooner or later.
#[derive(Clone, Copy)]
struct Area {
    top_left: Position,
    bottom_right: Position,
    /// If this is `false`, the demand is the opposite: sooner or later, the area has no mine.
    needs_a_mine: bool,
}

impl Area {
    /// Returns the cell `at` as an area that must sometimes have no mine.
    fn safe_cell(at: Position) -> Self {
        Self { top_left: at, bottom_right: at, needs_a_mine: false }
    }

    /// Divides a map of `size` into areas of the size `block`.
    fn blocks(size: Size, block: Size) -> Vec<Self> {
        let mut blocks = Vec::new();
        for row in (0..size.rows).step_by(block.rows) {
            for col in (0..size.cols).step_by(block.cols) {
                let top_left = Position::new(row, col);
                let bottom_right = Position::new(row + block.rows - 1, col + block.cols - 1);
                blocks.push(Self { top_left, bottom_right, needs_a_mine: true });
            }
        }
        blocks
    }

    /// Divides a map into bands of `width` rows, and also into bands of `width` columns.
    fn bands(size: Size, width: usize) -> Vec<Self> {
        let mut bands = Self::blocks(size, Size::new(width, size.cols));
        bands.extend(Self::blocks(size, Size::new(size.rows, width)));
        bands
    }

    fn is_satisfied_by(self, is_mine: &Matrix<bool>) -> bool {
        let mut rows = self.top_left.row..=self.bottom_right.row;
        let cols = self.top_left.col..=self.bottom_right.col;
        let has_a_mine = rows.any(|row| cols.clone().any(|col| is_mine[Position::new(row, col)]));
        has_a_mine == self.needs_a_mine
    }

    /// Returns a sentence that says that no map satisfied this area.
    fn complaint(self, lang: Lang) -> String {
        let (first, last) = (self.top_left.to_string(), self.bottom_right.to_string());
        if !self.needs_a_mine {
            lang.cell_always_mined(MAX_MAPS, &first)
        } else if first == last {
            lang.cell_never_mined(MAX_MAPS, &first)
        } else {
            lang.area_never_mined(MAX_MAPS, &first, &last)
        }
    }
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

    /// Returns the program's latest map for this request.
    fn map(self, program: &mut Submission) -> Result<PrintedMap, Fault> {
        let lang = program.lang;
        program.check(&self.input(), |lines| self.parse(lines, lang))
    }

    fn check_mine_count(self, program: &mut Submission) -> Result<(), Fault> {
        let map = self.map(program)?;
        let mines = map.is_mine.items().iter().filter(|&&is_mine| is_mine).count();
        if mines == self.mines {
            return Ok(());
        }
        Err(self.fault(&map.lines, program.lang.wrong_mine_count(self.mines, mines), None))
    }

    fn check_numbers(self, program: &mut Submission) -> Result<(), Fault> {
        let map = self.map(program)?;
        // A map with no mines has nothing to count, so it does not earn this mark.
        if !map.is_mine.items().contains(&true) {
            return self.check_mine_count(program);
        }
        let expected = MineBoard::from_mines(&map.is_mine).map(|board| map_rows(&board));
        let Some(difference) = Difference::between(&expected.unwrap_or_default(), &map.lines)
        else {
            return Ok(());
        };
        let reason = program.lang.wrong_numbers(difference.line);
        Err(self.fault(&map.lines, reason, Some(difference)))
    }

    /// Asks for new maps until each of the `areas` has been satisfied by one.
    fn check_spread(self, areas: &[Area], program: &mut Submission) -> Result<(), Fault> {
        let mut pending_areas = areas.to_vec();
        let mut earlier_maps = Vec::new();
        let mut map = self.map(program)?;
        loop {
            pending_areas.retain(|area| !area.is_satisfied_by(&map.is_mine));
            let Some(area) = pending_areas.first() else { return Ok(()) };
            earlier_maps.push(map.is_mine);
            if earlier_maps.len() == MAX_MAPS {
                return Err(self.fault(&map.lines, area.complaint(program.lang), None));
            }
            map = self.new_map(&earlier_maps, program)?;
        }
    }

    /// Runs the program again. Fails if it keeps printing one of the `earlier` maps.
    fn new_map(
        self,
        earlier: &[Matrix<bool>],
        program: &mut Submission,
    ) -> Result<PrintedMap, Fault> {
        program.forget(&self.input());
        let mut map = self.map(program)?;
        if earlier.contains(&map.is_mine) {
            // A program may seed its generator from a clock that counts whole seconds.
            thread::sleep(Duration::from_millis(1100));
            program.forget(&self.input());
            map = self.map(program)?;
        }
        if earlier.contains(&map.is_mine) {
            return Err(self.fault(&map.lines, program.lang.same_map_again(), None));
        }
        Ok(map)
    }

    /// Parses a program's answer. Fails if the map has the wrong size.
    fn parse(self, lines: &[String], lang: Lang) -> Result<PrintedMap, Fault> {
        let size = self.size;
        let lines: Vec<_> = lines.iter().map(|line| normalize_row(line)).collect();
        let cells: Vec<Vec<_>> =
            lines.iter().map(|line| line.split_whitespace().collect()).collect();
        if cells.len() != size.rows {
            let fault = self.fault(&lines, lang.wrong_row_count(size.rows, cells.len()), None);
            return Err(Fault { is_incomplete: cells.len() < size.rows, ..fault });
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
        es: "Se esperaba un mapa nuevo en cada ejecución, y los mapas se repiten.",
        en: "Expected a new map from each run, and the maps repeat.",
    }
    cell_never_mined(maps: usize, cell: &str) {
        es: "En {maps} mapas como este, la celda {cell} no recibió ninguna mina.",
        en: "In {maps} maps like this one, cell {cell} never got a mine.",
    }
    cell_always_mined(maps: usize, cell: &str) {
        es: "En {maps} mapas como este, la celda {cell} siempre tuvo una mina.",
        en: "In {maps} maps like this one, cell {cell} always had a mine.",
    }
    area_never_mined(maps: usize, first: &str, last: &str) {
        es: "En {maps} mapas como este, ninguna celda de {first} a {last} recibió una mina.",
        en: "In {maps} maps like this one, no cell from {first} to {last} got a mine.",
    }
}
