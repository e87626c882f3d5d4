//! Each rule that is marked, in the exercise's terms.

use crate::shell::text::messages;

messages! {
    demand_move() {
        es: "Todas las fichas empiezan en la casilla de salida. Una tirada avanza la ficha tantas \
             casillas como marca el dado.",
        en: "Every token begins on the start square. A roll moves the token as many squares as \
             the die shows.",
    }
    demand_turns() {
        es: "Dos o más jugadores tiran por turnos, en el orden dado, y cada uno mueve su ficha.",
        en: "Two or more players roll in turn, in the order given, and each moves their own token.",
    }
    demand_ladder() {
        es: "La ficha que termina su movimiento al pie de una escalera sube hasta su final. Pasar \
             por encima, o caer en el final, no hace nada.",
        en: "A move that ends on a ladder's start climbs to its top. Passing over it, or landing \
             on the top, does nothing.",
    }
    demand_snake() {
        es: "La ficha que termina su movimiento en la cabeza de una serpiente baja hasta su cola. \
             Pasar por encima, o caer en la cola, no hace nada.",
        en: "A move that ends on a snake's head slides to its tail. Passing over it, or landing \
             on the tail, does nothing.",
    }
    demand_board_file() {
        es: "El tablero es el de la entrada: salida y meta, serpientes y escaleras. Una posición es \
             <fila,columna>, desde 0 y con la fila 0 arriba. La casilla 1 está abajo a la \
             izquierda, y las filas alternan su sentido.",
        en: "The board is the one in the input: start and final square, snakes, and ladders. A \
             position is <row,column>, from 0, with row 0 on top. Square 1 is bottom left, and \
             the rows run in alternate directions.",
    }
    demand_six_again() {
        es: "Un 6 mueve la ficha como cualquier tirada, y el mismo jugador vuelve a tirar.",
        en: "A 6 moves the token as any roll does, and the same player rolls again.",
    }
    demand_three_sixes() {
        es: "El tercer 6 seguido devuelve la ficha a la casilla de salida. Los seises de turnos \
             anteriores no cuentan.",
        en: "The third 6 in a row sends the token to the start square. Sixes from earlier turns \
             do not count.",
    }
    demand_locked() {
        es: "La ficha que vuelve a la salida por tres seises queda bloqueada: con un número del 1 \
             al 5 no se mueve, y pasa el turno.",
        en: "A token that three sixes sent back is locked: with a 1 to 5 it stays on the start \
             square, and the turn passes.",
    }
    demand_unlock() {
        es: "Un 6 libera la ficha bloqueada, que desde entonces juega como las demás. Tú decides \
             si ese 6 también la mueve, y si da otra tirada.",
        en: "A 6 frees a locked token, which from then on plays like any other. Whether that 6 \
             also moves it, or rolls again, is up to you.",
    }
    demand_finish() {
        es: "La primera ficha que llega a la meta, con el dado o por una escalera, gana, y la \
             partida termina ahí. Con reach, la que se pasa también gana, y queda en la meta.",
        en: "The first token to rest on the final square, by a roll or a ladder, wins, and the \
             game ends there. With reach, a roll past it wins too, and rests on it.",
    }
    demand_exact() {
        es: "Con exact, si la tirada se pasa de la meta la ficha no se mueve, y pasa el turno.",
        en: "With exact, a roll past the final square leaves the token where it is, and the turn \
             passes.",
    }
    roll_differs(roll: usize, pips: u8) {
        es: "La línea de la tirada {roll}, un {pips}, es distinta.",
        en: "The line for roll {roll}, a {pips}, differs.",
    }
}
