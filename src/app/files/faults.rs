//! The Spanish messages for an invalid board or map. The core has the English ones.

use crate::app::text::{Lang, Localized, count};
use crate::mines::{MapError, MapPlan};
use crate::snakes::{BoardFault, BoardFaults, Jump, JumpKind, Snakes, Square, StartError, ranges};

impl Localized for Jump {
    fn text(&self, lang: Lang) -> String {
        match (lang, self.kind) {
            (Lang::En, _) => self.to_string(),
            (Lang::Es, JumpKind::Snake) => format!("la serpiente {}→{}", self.from, self.to),
            (Lang::Es, JumpKind::Ladder) => format!("la escalera {}→{}", self.from, self.to),
        }
    }
}

impl Localized for BoardFault {
    fn text(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        let the = |jump: &Jump| jump.text(lang);
        match self {
            Self::TooManySquares(goal) => {
                format!("la meta es la casilla {goal}, y el límite es de {} casillas", Square::MAX)
            }
            Self::StartNotBelowGoal(start, goal) => {
                format!("la salida ({start}) debe ser menor que la meta ({goal})")
            }
            Self::WrongWay(jump) => match jump.kind {
                JumpKind::Snake => format!("{} no baja, y una serpiente debe bajar", the(jump)),
                JumpKind::Ladder => format!("{} no sube, y una escalera debe subir", the(jump)),
            },
            Self::FromStart(jump) => format!("{} empieza en la casilla de salida", the(jump)),
            Self::FromGoal(jump) => format!("{} empieza en la meta", the(jump)),
            Self::Outside(jump) => {
                format!("{} queda fuera del tablero, que va de la salida a la meta", the(jump))
            }
            Self::SameSquare(first, second) => {
                format!("{} empieza en la misma casilla que {}", the(second), the(first))
            }
            Self::Loop(jumps) => {
                format!("{} forman un bucle sin fin", lang.list(jumps.iter().map(the)))
            }
            Self::CellOutside(square) => {
                format!("la casilla {square} no está entre la salida y la meta")
            }
            Self::Trap(squares) => {
                let noun = if squares.len() == 1 { "la casilla" } else { "las casillas" };
                let list = lang.list(ranges(squares));
                format!(
                    "con estas reglas, una ficha puede llegar a {noun} {list} y no terminar nunca"
                )
            }
            Self::Endless(square) => format!(
                "la casilla {square} forma parte de una cadena de casillas que no termina nunca"
            ),
            Self::BadPath => "el recorrido debe pasar una vez por cada casilla sin salirse de la \
                              cuadrícula, que tiene 4096 celdas como máximo"
                .into(),
        }
    }
}

impl Localized for BoardFaults {
    fn text(&self, lang: Lang) -> String {
        let lines: Vec<String> = self.0.iter().map(|fault| fault.text(lang)).collect();
        lines.join("\n")
    }
}

impl Localized for StartError {
    fn text(&self, lang: Lang) -> String {
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (Lang::Es, Self::Seats(seats)) => lang.wrong_seats(*seats, &(2..=Snakes::MAX_PLAYERS)),
            (Lang::Es, Self::Board(fault)) => fault.text(lang),
            (Lang::Es, Self::CustomSquares) => {
                "un tablero con casillas propias necesita `CustomSnakes::new`".to_owned()
            }
        }
    }
}

impl Localized for MapError {
    fn text(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        match *self {
            Self::Size(size) => format!(
                "un mapa de {}×{} no es posible: las filas y las columnas van de 1 a {}",
                size.rows,
                size.cols,
                MapPlan::MAX_SIDE
            ),
            Self::TooManyMines(mines, size) => format!(
                "en un mapa de {}×{} el máximo es de {}, no {mines}: debe quedar una celda sin mina",
                size.rows,
                size.cols,
                count(size.area().saturating_sub(1), "mina", "minas")
            ),
            Self::Outside(at) => format!("{at} está fuera del mapa"),
            Self::WrongNumber(at, actual) => format!(
                "el número de la fila {}, columna {} no coincide con el mapa: tiene {} alrededor",
                at.row + 1,
                at.col + 1,
                count(actual, "mina", "minas")
            ),
        }
    }
}
