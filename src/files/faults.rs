//! Why a board or a map is refused.

use crate::engine::{Position, Size};
use crate::mines::{MapError, MapPlan};
use crate::shell::text::{Lang, Localized, count, english_errors, messages};
use crate::snakes::{BoardFault, BoardFaults, Jump, JumpKind, Snakes, Square, StartError};

english_errors!(BoardFault, BoardFaults, StartError, MapError);

messages! {
    the_snake(from: Square, to: Square) {
        es: "la serpiente {from}→{to}",
        en: "the snake {from}→{to}",
    }
    the_ladder(from: Square, to: Square) {
        es: "la escalera {from}→{to}",
        en: "the ladder {from}→{to}",
    }
    too_many_squares(goal: Square, limit: Square) {
        es: "la casilla final es la {goal}, y el límite es de {limit} casillas",
        en: "the final square is {goal}, and the limit is {limit} squares",
    }
    start_not_below_goal(start: Square, goal: Square) {
        es: "la salida ({start}) debe ser menor que la casilla final ({goal})",
        en: "the start ({start}) must be below the final square ({goal})",
    }
    does_not_go_down(jump: &str) {
        es: "{jump} no baja, y una serpiente debe bajar",
        en: "{jump} does not go down, as a snake must",
    }
    does_not_go_up(jump: &str) {
        es: "{jump} no sube, y una escalera debe subir",
        en: "{jump} does not go up, as a ladder must",
    }
    jump_from_start(jump: &str) {
        es: "{jump} empieza en la casilla de salida",
        en: "{jump} begins on the start square",
    }
    jump_from_goal(jump: &str) {
        es: "{jump} empieza en la casilla final",
        en: "{jump} begins on the final square",
    }
    jump_outside(jump: &str) {
        es: "{jump} queda fuera del tablero, que va de la salida a la casilla final",
        en: "{jump} goes outside the board, which runs from the start to the final square",
    }
    jumps_share_a_square(first: &str, second: &str) {
        es: "{second} empieza en la misma casilla que {first}",
        en: "{second} begins on the same square as {first}",
    }
    jumps_loop(jumps: &str) {
        es: "{jumps} forman un bucle sin fin",
        en: "{jumps} form an endless loop",
    }
    cell_outside(square: Square) {
        es: "la casilla {square} no está entre la salida y la casilla final",
        en: "square {square} is not between the start and the final square",
    }
    endless_chain(square: Square) {
        es: "la casilla {square} forma parte de una cadena de casillas que no termina nunca",
        en: "square {square} is part of a chain of cells that never ends",
    }
    bad_path() {
        es: "el recorrido debe pasar una vez por cada casilla sin salirse de la cuadrícula, que tiene 4096 celdas como máximo",
        en: "the path must go once through every square and stay on the grid, which has at most 4,096 cells",
    }
    trap(squares: &[Square], runs: &str) {
        es: "con estas reglas, una ficha puede llegar a {} {runs} y no terminar nunca"
            [if squares.len() == 1 { "la casilla" } else { "las casillas" }],
        en: "under these rules, a token can reach {} {runs} and never finish"
            [if squares.len() == 1 { "square" } else { "squares" }],
    }
    wrong_size(size: Size, limit: usize) {
        es: "un mapa de {}×{} no es posible: las filas y las columnas van de 1 a {limit}"
            [size.rows, size.cols],
        en: "there can be no {}×{} map: rows and columns run from 1 to {limit}"
            [size.rows, size.cols],
    }
    too_many_mines(mines: usize, size: Size, most: usize) {
        es: "en un mapa de {}×{} el máximo es de {}, no {mines}: debe quedar una celda libre"
            [size.rows, size.cols, count(most, "mina", "minas")],
        en: "a {}×{} map holds at most {}, not {mines}: one cell must be safe"
            [size.rows, size.cols, count(most, "mine", "mines")],
    }
    wrong_number(at: Position, actual: u8) {
        es: "el número de la fila {}, columna {} no coincide con el mapa: tiene {} alrededor"
            [at.row + 1, at.col + 1, count(actual, "mina", "minas")],
        en: "the number at row {}, column {} disagrees with the map: it has {} around it"
            [at.row + 1, at.col + 1, count(actual, "mine", "mines")],
    }
}

impl Localized for Jump {
    fn text(&self, lang: Lang) -> String {
        match self.kind {
            JumpKind::Snake => lang.the_snake(self.from, self.to),
            JumpKind::Ladder => lang.the_ladder(self.from, self.to),
        }
    }
}

impl Localized for BoardFault {
    fn text(&self, lang: Lang) -> String {
        let the = |jump: &Jump| jump.text(lang);
        match self {
            Self::TooManySquares(goal) => lang.too_many_squares(*goal, Square::MAX),
            Self::StartNotBelowGoal(start, goal) => lang.start_not_below_goal(*start, *goal),
            Self::WrongWay(jump) => match jump.kind {
                JumpKind::Snake => lang.does_not_go_down(&the(jump)),
                JumpKind::Ladder => lang.does_not_go_up(&the(jump)),
            },
            Self::FromStart(jump) => lang.jump_from_start(&the(jump)),
            Self::FromGoal(jump) => lang.jump_from_goal(&the(jump)),
            Self::Outside(jump) => lang.jump_outside(&the(jump)),
            Self::SameSquare(first, second) => lang.jumps_share_a_square(&the(first), &the(second)),
            Self::Loop(jumps) => lang.jumps_loop(&lang.list(jumps.iter().map(the))),
            Self::CellOutside(square) => lang.cell_outside(*square),
            Self::Endless(square) => lang.endless_chain(*square),
            Self::BadPath => lang.bad_path(),
            Self::Trap(squares) => lang.trap(squares, &lang.list(runs(squares))),
        }
    }
}

/// `1–4` for 1, 2, 3 and 4: a trap can be a thousand squares long.
fn runs(squares: &[Square]) -> impl Iterator<Item = String> {
    squares.chunk_by(|a, b| a.0.checked_add(1) == Some(b.0)).filter_map(|run| match run {
        [first, .., last] => Some(format!("{first}–{last}")),
        _ => run.first().map(Square::to_string),
    })
}

impl Localized for BoardFaults {
    fn text(&self, lang: Lang) -> String {
        self.0.iter().map(|fault| fault.text(lang)).collect::<Vec<_>>().join("\n")
    }
}

impl Localized for StartError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Seats(seats) => lang.wrong_seats(*seats, &(2..=Snakes::MAX_PLAYERS)),
            Self::Board(fault) => fault.text(lang),
        }
    }
}

impl Localized for MapError {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::Size(size) => lang.wrong_size(size, MapPlan::MAX_SIDE),
            Self::TooManyMines(mines, size) => {
                lang.too_many_mines(mines, size, size.area().saturating_sub(1))
            }
            Self::WrongNumber(at, actual) => lang.wrong_number(at, actual),
        }
    }
}
