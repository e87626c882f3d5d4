//! What the reader of board files says.

use crate::shell::text::{count, messages};
use crate::snakes::Square;

messages! {
    board_file_empty() {
        es: "el archivo está vacío o solo tiene comentarios: no hay ningún tablero",
        en: "the file is empty or has only comments: there is no board in it",
    }
    board_file_too_long(limit: Square) {
        es: "el archivo es demasiado largo para un tablero, cuyo límite es de {limit} casillas",
        en: "the file is too long for a board, whose limit is {limit} squares",
    }
    board_file_ends_missing() {
        es: "faltan la salida y la casilla final, que van en la primera línea: <7,0>,<0,0> o 1,64",
        en: "the start and the final square are missing; they go on the first line: <7,0>,<0,0> or 1,64",
    }
    board_file_ends_count(found: usize) {
        es: "en la primera línea van dos posiciones, la salida y la casilla final, y hay {found}{}"
            [if found % 2 == 1 { ", un número impar" } else { "" }],
        en: "the first line takes two positions, the start and the final square, and has {found}{}"
            [if found % 2 == 1 { ", an odd count" } else { "" }],
    }
    board_file_not_the_ends(start: Square, goal: Square) {
        es: "los saltos no caben en un tablero de {start} a {goal}: parece que falta \
             la primera línea, con la salida y la casilla final; añade una como 1,100",
        en: "the jumps do not fit a board from {start} to {goal}: the first line, with the start \
             and the final square, seems to be missing; add one such as 1,100",
    }
    board_file_several() {
        es: "el archivo contiene varios tableros; guarda cada uno en su propio archivo",
        en: "the file holds several boards; save each in a file of its own",
    }
    board_file_only_a_drawing() {
        es: "el dibujo no dice adónde lleva cada salto; usa todo lo que escribe «snakes show»",
        en: "the drawing does not say where each jump leads; use all that 'snakes show' prints",
    }
    board_file_count_expected() {
        es: "el archivo empieza con una cantidad de saltos, y aquí debería ir otra cantidad; \
             corrígelas, o pon en la primera línea la salida y la casilla final, como 1,100",
        en: "the file opens with a count of jumps, so another count belongs here; \
             mend the counts, or put the start and the final square on the first line, as 1,100",
    }
    board_file_wrong_count(stated: usize, found: usize) {
        es: "anuncia {}, pero tras {found} no sigue; corrige la cantidad, \
             o pon en la primera línea la salida y la casilla final, como 1,100"
            [count(stated, "salto", "saltos")],
        en: "it announces {}, but they stop after {found}; mend the count, \
             or put the start and the final square on the first line, as 1,100"
            [count(stated, "jump", "jumps")],
    }
    board_file_counted(start: Square, goal: Square) {
        es: "el archivo da cantidades y saltos, sin los extremos: el tablero se toma de {start} a {goal}",
        en: "the file gives counts and jumps, but no ends: the board is taken to run from {start} to {goal}",
    }
    board_file_label() {
        es: "se omite una etiqueta que no se entiende del todo",
        en: "a label that is not fully understood is passed over",
    }
    board_file_ends() {
        es: "se lee como la salida y la casilla final; si es un salto, pon encima una línea como 1,100",
        en: "read as the start and the final square; if it is a jump, put a line such as 1,100 above it",
    }
    board_file_like_ends() {
        es: "se lee como una escalera; si aquí empieza otro tablero, guárdalo en su propio archivo",
        en: "read as a ladder; if another board begins here, save it in a file of its own",
    }
    board_file_counts() {
        es: "se lee como las cantidades de saltos de las dos líneas siguientes, no como un salto",
        en: "read as the counts of the jumps on the next two lines, and not as a jump",
    }
    board_file_direction() {
        es: "desde aquí, un salto que baja se toma por serpiente y uno que sube, por escalera; \
             para que se compruebe, escribe delante «Serpientes:» o «Escaleras:»",
        en: "from here, a jump down is taken for a snake and a jump up for a ladder; \
             to have that checked, write 'Snakes:' or 'Ladders:' in front",
    }
    board_file_pairs() {
        es: "las posiciones se leen de dos en dos, aunque los separadores las agrupan de otro modo",
        en: "the positions are read two at a time, though the separators group them otherwise",
    }
    board_file_players() {
        es: "desde aquí vienen los jugadores, que se omiten",
        en: "the players come from here on, and are skipped",
    }
    board_file_not_a_square() {
        es: "no es un número de casilla",
        en: "this is not a square number",
    }
    board_file_not_a_position() {
        es: "no es una posición <fila,columna>, que es la notación de la primera línea",
        en: "this is not a position <row,column>, which is the notation of the first line",
    }
    board_file_off_the_grid() {
        es: "la posición está fuera del tablero: las filas y las columnas van de 0 a 7",
        en: "the position is off the board: rows and columns run from 0 to 7",
    }
    board_file_no_such_square(limit: Square) {
        es: "la casilla está fuera del tablero: los números van de 0 al límite de {limit}",
        en: "the square is off the board: numbers run from 0 to the limit of {limit}",
    }
    board_file_unpaired(square: Option<Square>) {
        es: "la línea tiene un número impar de posiciones, y {} queda sin pareja"
            [square.map_or("esta".into(), |square| format!("la casilla {square}"))],
        en: "the line has an odd count of positions, and {} has no partner"
            [square.map_or("this one".into(), |square| format!("square {square}"))],
    }
    board_file_column_first() {
        es: "las posiciones se leen como <columna,fila>, porque como <fila,columna> no encajan",
        en: "the positions are read as <column,row>, because as <row,column> they do not fit",
    }
    board_file_swapped(snakes: u32, ladders: u32) {
        es: "las líneas {} y {} parecen intercambiadas: las serpientes suben y las escaleras bajan"
            [snakes.min(ladders), snakes.max(ladders)],
        en: "lines {} and {} look swapped: the snakes go up and the ladders go down"
            [snakes.min(ladders), snakes.max(ladders)],
    }
}
