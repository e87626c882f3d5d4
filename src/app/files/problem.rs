//! The reasons for refusing a board, a map or a position, and the message for each.

use super::foreign::Foreign;
use super::special::SpecialProblem;
use crate::app::text::{Lang, Localized, count, printable};
use crate::engine::{Position, Size};
use crate::mines::MapError;
use crate::snakes::{BoardFault, Square};

/// One reason for refusing a file. The messages below say what each variant means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    // In any file.
    Special(SpecialProblem),
    Foreign(Foreign),

    // In a board.
    NoBoard,
    TooLongForABoard,
    UnknownForm,
    /// The value is the first line that would make the board valid.
    EndsMissing(&'static str),
    EndsCount(usize),
    /// The size of the grid, and the final square.
    WrongGrid(Size, Square),
    SeveralBoards,
    OnlyADrawing,
    CountExpected,
    WrongCount {
        stated: usize,
        found: usize,
    },
    NotASquare,
    NotAPosition,
    OffTheGrid,
    NoSuchSquare,
    Unpaired(Option<Square>),
    Board(BoardFault),

    // In a map.
    NoMap,
    NoMines,
    SeveralMaps(usize),
    PositionHeader,
    InProgress(Position, char),
    NotACell(Position, char),
    NotARow,
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    WrongSize {
        stated: Size,
        found: Size,
    },
    WrongMines {
        stated: usize,
        found: usize,
    },
    ColumnNumbers,
    RowNumber(usize),
    Map(MapError),

    // In a position.
    NoPosition,
    MinesNeeded,
    MinesDiffer {
        stated: usize,
        given: usize,
    },
    NotATile(Position, char),
    ShowsMine(Position, char),
    OutsidePosition,
}

impl Localized for Problem {
    fn text(&self, lang: Lang) -> String {
        let pick = |spanish: &str, english: &str| lang.pick(spanish, english).to_owned();
        let limit = Square::MAX;
        let form = lang.pick(
            "Un tablero tiene tres líneas: la salida y la meta (1,64), las serpientes \
             (31,3|41,22) y las escaleras (8,39)",
            "A board has three lines: the start and the goal (1,64), the snakes \
             (31,3|41,22) and the ladders (8,39)",
        );
        match *self {
            Self::Special(ref problem) => problem.text(lang),
            Self::Foreign(foreign) => foreign.text(lang),

            Self::NoBoard => pick(
                "el archivo está vacío o solo tiene comentarios: no hay ningún tablero",
                "the file is empty or has only comments: there is no board in it",
            ),
            Self::TooLongForABoard => lang.pick(
                format!(
                    "el archivo es demasiado largo para un tablero, cuyo límite es de {limit} \
                     casillas"
                ),
                format!("the file is too long for a board, whose limit is {limit} squares"),
            ),
            Self::UnknownForm => lang.pick(
                format!(
                    "no se conoce la forma de este archivo, y esta línea no se entiende como la \
                     salida y la meta. {form}"
                ),
                format!(
                    "the form of this file is unknown, and this line is not understood as the \
                     start and the goal. {form}"
                ),
            ),
            Self::EndsMissing(ends) => lang.pick(
                format!(
                    "parece que falta la primera línea, con la salida y la meta; añade \
                     encima de esta una como {ends}"
                ),
                format!(
                    "the first line, with the start and the goal, seems to be missing; \
                     add one such as {ends} above this line"
                ),
            ),
            Self::EndsCount(found) => {
                let odd = if found % 2 == 1 {
                    lang.pick(", un número impar", ", an odd count")
                } else {
                    ""
                };
                lang.pick(
                    format!(
                        "en la primera línea van dos posiciones, la salida y la meta, y \
                         hay {found}{odd}"
                    ),
                    format!(
                        "the first line takes two positions, the start and the goal, and \
                         has {found}{odd}"
                    ),
                )
            }
            Self::WrongGrid(size, goal) if size.area() < usize::from(goal.0) => {
                let cells = size.area();
                lang.pick(
                    format!("la meta es la casilla {goal}, y en la cuadrícula solo caben {cells}"),
                    format!("the goal is square {goal}, and the grid has room for only {cells}"),
                )
            }
            Self::WrongGrid(..) => BoardFault::BadPath.text(lang),
            Self::SeveralBoards => pick(
                "el archivo contiene varios tableros; guarda cada uno en su propio archivo",
                "the file holds several boards; save each in a file of its own",
            ),
            Self::OnlyADrawing => pick(
                "el dibujo no dice adónde lleva cada salto; usa todo lo que escribe «snakes show»",
                "the drawing does not say where each jump leads; use all that 'snakes show' \
                 prints",
            ),
            Self::CountExpected => lang.pick(
                format!(
                    "si el archivo empieza con una cantidad de saltos, aquí debería ir otra \
                     cantidad; si no, no se conoce su forma. {form}"
                ),
                format!(
                    "if the file opens with a count of jumps, another count belongs here; \
                     otherwise its form is unknown. {form}"
                ),
            ),
            Self::WrongCount { stated, found } => {
                let stated =
                    lang.pick(count(stated, "salto", "saltos"), count(stated, "jump", "jumps"));
                lang.pick(
                    format!(
                        "anuncia {stated}, pero tras {found} no sigue; si no es una cantidad, no \
                         se conoce la forma del archivo. {form}"
                    ),
                    format!(
                        "it announces {stated}, but they stop after {found}; if it is not a \
                         count, the form of the file is unknown. {form}"
                    ),
                )
            }
            Self::NotASquare => pick("no es un número de casilla", "this is not a square number"),
            Self::NotAPosition => pick(
                "no es una posición <fila,columna>, que es la notación de la primera línea",
                "this is not a position <row,column>, which is the notation of the first line",
            ),
            Self::OffTheGrid => pick(
                "la posición está fuera del tablero: las filas y las columnas van de 0 a 7",
                "the position is off the board: rows and columns run from 0 to 7",
            ),
            Self::NoSuchSquare => lang.pick(
                format!(
                    "la casilla está fuera del tablero: los números van de 0 al límite de {limit}"
                ),
                format!("the square is off the board: numbers run from 0 to the limit of {limit}"),
            ),
            Self::Unpaired(square) => {
                let which = match square {
                    Some(square) => format!("{} {square}", lang.pick("la casilla", "square")),
                    None => pick("esta", "this one"),
                };
                lang.pick(
                    format!(
                        "la línea tiene un número impar de posiciones, y {which} queda sin pareja"
                    ),
                    format!("the line has an odd count of positions, and {which} has no partner"),
                )
            }
            Self::Board(ref fault) => fault.text(lang),

            Self::NoMap => pick(
                "el mapa está vacío: no hay ninguna fila de celdas",
                "the map is empty: there are no rows of cells",
            ),
            Self::NoMines => pick(
                "hay números, pero ninguna mina; un mapa es una cuadrícula, con una línea por fila y \
                 M o * en cada mina, como M1O",
                "there are numbers, but no mines; a map is a grid, with a line for each row and M \
                 or * for each mine, such as M1O",
            ),
            Self::SeveralMaps(maps) => lang.pick(
                format!("el archivo contiene {maps} mapas, y aquí hace falta uno solo"),
                format!("the file holds {maps} maps, and only one can be used here"),
            ),
            Self::PositionHeader => pick(
                "así empieza una posición (.mine): es una partida en curso, no un mapa",
                "this opens a position (.mine): it is a game in progress, not a map",
            ),
            Self::InProgress(at, cell) => {
                let (place, cell) = (row_and_column(at, lang), printable_char(cell));
                lang.pick(
                    format!(
                        "la «{cell}» de la {place} es una celda oculta o una bandera: esto es \
                         una partida en curso, no un mapa"
                    ),
                    format!(
                        "the '{cell}' at {place} is a hidden cell or a flag: this is a game in \
                         progress, not a map"
                    ),
                )
            }
            Self::NotACell(at, cell) => {
                let (place, cell) = (row_and_column(at, lang), printable_char(cell));
                lang.pick(
                    format!(
                        "«{cell}», en la {place}, no es una celda: una mina es M o *, y las \
                         demás son O, un punto o una cifra de 0 a 8"
                    ),
                    format!(
                        "'{cell}' at {place} is not a cell: a mine is M or *, and the rest are \
                         O, a dot or a digit from 0 to 8"
                    ),
                )
            }
            Self::NotARow => pick(
                "no es una fila del mapa; un comentario empieza con # o //",
                "this is not a row of the map; a comment begins with # or //",
            ),
            Self::Ragged { row, found, expected } => {
                let row = row + 1;
                let col = found.min(expected) + 1;
                let cells =
                    lang.pick(count(found, "celda", "celdas"), count(found, "cell", "cells"));
                let state = if found < expected {
                    lang.pick("falta", "missing")
                } else {
                    lang.pick("sobra", "extra")
                };
                lang.pick(
                    format!(
                        "la fila {row} tiene {cells} en vez de {expected}: {state} la columna {col}"
                    ),
                    format!("row {row} has {cells} instead of {expected}: column {col} is {state}"),
                )
            }
            Self::WrongSize { stated, found } => {
                let stated = rows_and_columns(stated, lang);
                let found = rows_and_columns(found, lang);
                lang.pick(
                    format!("la cabecera indica {stated}, pero el mapa tiene {found}"),
                    format!("the header says {stated}, but the map has {found}"),
                )
            }
            Self::WrongMines { stated, found } => {
                let stated = mine_count(stated, lang);
                lang.pick(
                    format!("la cabecera indica {stated}, pero el mapa tiene {found}"),
                    format!("the header says {stated}, but the map has {found}"),
                )
            }
            Self::ColumnNumbers => pick(
                "los números de las columnas deben ir seguidos, desde el 1",
                "the column numbers must count up from 1",
            ),
            Self::RowNumber(expected) => lang.pick(
                format!("aquí va la fila {expected}, con su número delante"),
                format!("row {expected} belongs here, with its number in front"),
            ),
            Self::Map(error) => error.text(lang),

            Self::NoPosition => pick(
                "el archivo está vacío o solo tiene comentarios: no hay ninguna posición",
                "the file is empty or has only comments: there is no position in it",
            ),
            Self::MinesNeeded => pick(
                "falta el número total de minas: indícalo con --mines",
                "the total number of mines is missing: give it with --mines",
            ),
            Self::MinesDiffer { stated, given } => {
                let stated = mine_count(stated, lang);
                lang.pick(
                    format!("la cabecera indica {stated}, pero --mines indica {given}"),
                    format!("the header says {stated}, but --mines says {given}"),
                )
            }
            Self::NotATile(at, cell) => {
                let (place, cell) = (row_and_column(at, lang), printable_char(cell));
                lang.pick(
                    format!(
                        "«{cell}», en la {place}, no es una celda: una oculta es H, X, ? o #, \
                         una bandera es F, y las abiertas son O o una cifra de 0 a 8"
                    ),
                    format!(
                        "'{cell}' at {place} is not a cell: a hidden one is H, X, ? or #, a flag \
                         is F, and an open one is O or a digit from 0 to 8"
                    ),
                )
            }
            Self::ShowsMine(at, cell) => {
                let (place, cell) = (row_and_column(at, lang), printable_char(cell));
                lang.pick(
                    format!(
                        "«{cell}», en la {place}, es una mina a la vista: esto es un mapa o una \
                         partida perdida, no una partida en curso"
                    ),
                    format!(
                        "'{cell}' at {place} is a mine in plain view: this is a map or a lost \
                         game, not a game in progress"
                    ),
                )
            }
            Self::OutsidePosition => pick(
                "la línea queda fuera de toda posición: cada una es una cabecera \
                 COLUMNASxFILASxMINAS y tantas filas como esta indica",
                "the line is outside any position: each is a header COLSxROWSxMINES and as many \
                 rows as that says",
            ),
        }
    }
}

/// Returns text such as "row 3, column 9".
pub(super) fn row_and_column(at: Position, lang: Lang) -> String {
    let (row, col) = (at.row + 1, at.col + 1);
    lang.pick(format!("fila {row}, columna {col}"), format!("row {row}, column {col}"))
}

/// Returns text such as "5 rows and 6 columns".
pub(super) fn rows_and_columns(Size { rows, cols }: Size, lang: Lang) -> String {
    lang.pick(
        format!("{} y {}", count(rows, "fila", "filas"), count(cols, "columna", "columnas")),
        format!("{} and {}", count(rows, "row", "rows"), count(cols, "column", "columns")),
    )
}

fn mine_count(mines: usize, lang: Lang) -> String {
    lang.pick(count(mines, "mina", "minas"), count(mines, "mine", "mines"))
}

fn printable_char(symbol: char) -> String {
    printable(&symbol.to_string())
}
