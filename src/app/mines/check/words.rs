//! Each rule that is marked, in the exercise's terms, and the ways to break it.

use crate::shell::text::messages;

messages! {
    demand_size() {
        es: "generarMapa llena una matriz con las filas y las columnas que se piden, en ese orden.",
        en: "generarMapa fills a matrix with the rows and the columns asked for, in that order.",
    }
    demand_mine_count() {
        es: "El mapa tiene exactamente las minas (M) que se piden, cada una en su propia celda.",
        en: "The map has exactly the mines (M) asked for, each in a cell of its own.",
    }
    demand_numbers() {
        es: "Cada celda sin mina dice cuántas minas la tocan, diagonales incluidas, o lleva O si no \
             hay ninguna. Más allá del borde no hay vecinas.",
        en: "Every other cell holds the count of the mines that touch it, diagonals included, or \
             O for none. There are no neighbours beyond an edge.",
    }
    demand_random() {
        es: "Las minas se colocan al azar: pueden caer en cualquier celda, y cada mapa es distinto.",
        en: "The mines are laid at random: they can fall on any cell, and each map is new.",
    }
    demand_open_number() {
        es: "La cuadrícula empieza llena de X, y se imprime tras cada jugada. [03:09] es la fila 3, \
             columna 9, desde 1. Un número se descubre solo, y queda a la vista.",
        en: "The grid starts as X, and is printed after each move. [03:09] is row 3, column 9, \
             from 1. A number opens alone, and stays open.",
    }
    demand_flood() {
        es: "Una O descubre toda su región, diagonales incluidas, y los números que la rodean.",
        en: "An O opens its whole region, diagonals included, and the numbers around it.",
    }
    demand_explode() {
        es: "Descubrir una mina pierde la partida, que termina ahí.",
        en: "Opening a mine loses the game, which ends there.",
    }
    demand_clear() {
        es: "Se gana cuando solo quedan minas por descubrir, y no antes. La partida termina ahí.",
        en: "The game is won when only mines are still hidden, and no sooner. It ends there.",
    }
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
    grid_differs(row: usize, at: &str) {
        es: "La fila {row} de la cuadrícula que sigue a {at} es distinta.",
        en: "Row {row} of the grid after {at} differs.",
    }
}
