//! What the reader of map files says.

use crate::engine::{Position, Size};
use crate::shell::text::{count, messages};

messages! {
    map_file_empty() {
        es: "el mapa está vacío: no hay ninguna fila de celdas",
        en: "the map is empty: there are no rows of cells",
    }
    map_file_several(maps: usize) {
        es: "el archivo contiene {maps} mapas",
        en: "the file holds {maps} maps",
    }
    map_file_wants_one(maps: usize) {
        es: "el archivo contiene {maps} mapas, y aquí hace falta uno solo",
        en: "the file holds {maps} maps, and only one can be used here",
    }
    map_file_joined(blocks: usize) {
        es: "los {blocks} bloques de filas se leen como un solo mapa; \
             si son varios, pon una línea «filas columnas» sobre cada uno",
        en: "the {blocks} blocks of rows are read as one map; \
             if they are several, put a line 'rows cols' above each",
    }
    map_file_empty_cells(size: Size) {
        es: "la hoja tiene celdas vacías, y se lee con {} y {}; \
             si no es así, escribe 0 en cada celda sin número"
            [count(size.rows, "fila", "filas"), count(size.cols, "columna", "columnas")],
        en: "the sheet has empty cells, and is read as {} and {}; \
             if that is wrong, write 0 in every cell without a number"
            [count(size.rows, "row", "rows"), count(size.cols, "column", "columns")],
    }
    map_file_header() {
        es: "se lee como el tamaño del mapa, no como su primera fila",
        en: "read as the size of the map, and not as its first row",
    }
    map_file_numbering() {
        es: "los números de las filas o de las columnas se omiten",
        en: "the numbers of the rows or of the columns are skipped",
    }
    map_file_loss() {
        es: "es una partida perdida: se lee el mapa que revela, o la posición antes de la explosión",
        en: "this is a lost game: what is read is the map that it reveals, \
             or the position before the explosion",
    }
    map_file_mine(cell: &str) {
        es: "no hay ninguna M ni *, así que cada «{cell}» se lee como una mina",
        en: "there is no M or *, so each '{cell}' is read as a mine",
    }
    map_file_unnumbered(at: Position) {
        es: "la celda de la fila {}, columna {} toca una mina y no lleva su número, aunque otras \
             sí; los números se calculan a partir de las minas" [at.row + 1, at.col + 1],
        en: "the cell at row {}, column {} touches a mine but lacks its number, though others have \
             theirs; the numbers are worked out from the mines" [at.row + 1, at.col + 1],
    }
    map_file_no_mines() {
        es: "hay números, pero ninguna mina: escribe cada mina como M o *",
        en: "there are numbers, but no mines: write each mine as M or *",
    }
    map_file_position_header() {
        es: "así empieza una posición (.mine): es una partida en curso, no un mapa",
        en: "this opens a position (.mine): it is a game in progress, not a map",
    }
    map_file_in_progress(at: Position, cell: &str) {
        es: "la «{cell}» de la fila {}, columna {} es una celda oculta o una bandera: \
             esto es una partida en curso, no un mapa" [at.row + 1, at.col + 1],
        en: "the '{cell}' at row {}, column {} is a hidden cell or a flag: \
             this is a game in progress, not a map" [at.row + 1, at.col + 1],
    }
    map_file_not_a_cell(at: Position, cell: &str) {
        es: "«{cell}», en la fila {}, columna {}, no es una celda: \
             una mina es M o *, y las demás son O, un punto o una cifra de 0 a 8"
            [at.row + 1, at.col + 1],
        en: "'{cell}' at row {}, column {} is not a cell: \
             a mine is M or *, and the rest are O, a dot or a digit from 0 to 8"
            [at.row + 1, at.col + 1],
    }
    map_file_not_a_row() {
        es: "no es una fila del mapa; un comentario empieza con # o //",
        en: "this is not a row of the map; a comment begins with # or //",
    }
    map_file_ragged(row: usize, found: usize, expected: usize) {
        es: "la fila {} tiene {} en vez de {expected}: {} la columna {}"
            [row + 1, count(found, "celda", "celdas"),
             if found < expected { "falta" } else { "sobra" }, found.min(expected) + 1],
        en: "row {} has {} instead of {expected}: column {} is {}"
            [row + 1, count(found, "cell", "cells"),
             found.min(expected) + 1, if found < expected { "missing" } else { "extra" }],
    }
    map_file_wrong_size(stated: Size, found: Size) {
        es: "la cabecera indica {} y {}, pero el mapa tiene {} y {}"
            [count(stated.rows, "fila", "filas"), count(stated.cols, "columna", "columnas"),
             count(found.rows, "fila", "filas"), count(found.cols, "columna", "columnas")],
        en: "the header says {} and {}, but the map has {} and {}"
            [count(stated.rows, "row", "rows"), count(stated.cols, "column", "columns"),
             count(found.rows, "row", "rows"), count(found.cols, "column", "columns")],
    }
    map_file_wrong_mines(stated: usize, found: usize) {
        es: "la cabecera indica {}, pero el mapa tiene {found}" [count(stated, "mina", "minas")],
        en: "the header says {}, but the map has {found}" [count(stated, "mine", "mines")],
    }
    map_file_column_numbers() {
        es: "los números de las columnas deben ir seguidos, desde el 1",
        en: "the column numbers must count up from 1",
    }
    map_file_row_number(expected: usize) {
        es: "aquí va la fila {expected}, con su número delante",
        en: "row {expected} belongs here, with its number in front",
    }
}
