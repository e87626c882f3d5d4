//! What the reader of position files says.

use crate::engine::Position;
use crate::shell::text::{count, messages};

messages! {
    position_file_empty() {
        es: "el archivo está vacío o solo tiene comentarios: no hay ninguna posición",
        en: "the file is empty or has only comments: there is no position in it",
    }
    position_file_mines_needed() {
        es: "falta el número total de minas: indícalo con --mines",
        en: "the total number of mines is missing: give it with --mines",
    }
    position_file_mines_differ(stated: usize, given: usize) {
        es: "la cabecera indica {}, pero --mines indica {given}" [count(stated, "mina", "minas")],
        en: "the header says {}, but --mines says {given}" [count(stated, "mine", "mines")],
    }
    position_file_not_a_tile(at: Position, cell: &str) {
        es: "«{cell}», en la fila {}, columna {}, no es una celda: \
             una oculta es H, X, ? o #, una bandera es F, y las abiertas son O o una cifra de 0 a 8"
            [at.row + 1, at.col + 1],
        en: "'{cell}' at row {}, column {} is not a cell: \
             a hidden one is H, X, ? or #, a flag is F, and an open one is O or a digit from 0 to 8"
            [at.row + 1, at.col + 1],
    }
    position_file_shows_mine(at: Position, cell: &str) {
        es: "«{cell}», en la fila {}, columna {}, es una mina a la vista: \
             esto es un mapa o una partida perdida, no una partida en curso"
            [at.row + 1, at.col + 1],
        en: "'{cell}' at row {}, column {} is a mine in plain view: \
             this is a map or a lost game, not a game in progress" [at.row + 1, at.col + 1],
    }
    position_file_hidden_signs() {
        es: "las celdas ocultas llevan signos distintos: cada H, X, ? y # se lee como una",
        en: "the hidden cells have different signs: each H, X, ? and # is read as one",
    }
    position_file_outside() {
        es: "la línea queda fuera de toda posición: cada una es una cabecera \
             COLUMNASxFILASxMINAS y tantas filas como esta indica",
        en: "the line is outside any position: each is a header \
             COLSxROWSxMINES and as many rows as that says",
    }
    position_file_several(positions: usize) {
        es: "el archivo contiene {positions} posiciones",
        en: "the file holds {positions} positions",
    }
    position_file_joined(blocks: usize) {
        es: "los {blocks} bloques de filas se leen como una sola posición; \
             si son varias, pon una línea COLUMNASxFILASxMINAS sobre cada una",
        en: "the {blocks} blocks of rows are read as one position; \
             if they are several, put a line COLSxROWSxMINES above each",
    }
}
