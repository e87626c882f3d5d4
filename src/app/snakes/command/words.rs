//! What the commands say, in their help and their errors.

use crate::shell::text::messages;

messages! {
    example_of_new_board() { es: "--squares 100 > tablero.txt", en: "--squares 100 > board.txt", }
    about_snakes_show() { es: "Comprueba un tablero y lo dibuja", en: "Check a board and draw it", }
    about_snakes_new() { es: "Escribe un tablero al azar, o a la medida", en: "Print a random board, or one made to order", }
    about_finish(reach: &str, exact: &str, bounce: &str) {
        es: "Pasarse de la meta: reach (gana{reach}), exact (se queda{exact}) o bounce (rebota{bounce})",
        en: "Going past the goal: reach (wins{reach}), exact (stays{exact}) or bounce (walks back{bounce})",
    }
    is_the_default() { es: "; por defecto", en: "; the default", }
    about_board_rows() { es: "Filas de un tablero rectangular; con --cols", en: "Rows of a rectangular board; with --cols", }
    about_board_cols() { es: "Columnas de un tablero rectangular", en: "Columns of a rectangular board", }
    about_no_sixes() { es: "El 6 no repite ni bloquea", en: "A 6 neither rolls again nor locks", }
    about_dice() {
        es: "Tiradas preparadas, o ask para usar un dado de verdad",
        en: "Scripted rolls, or ask to use a real die",
    }
    about_squares() { es: "Casillas, hasta 1024 (por defecto, 64)", en: "Squares, up to 1024 (default: 64)", }
    about_snakes() { es: "Serpientes (por defecto, una cada 16 casillas)", en: "Snakes (default: one for every 16 squares)", }
    about_ladders() { es: "Escaleras (por defecto, una cada 16 casillas)", en: "Ladders (default: one for every 16 squares)", }
    about_turns() {
        es: "Turnos que tarda una ficha, de media, con un margen del 1%",
        en: "Turns that one token takes on average, to within 1%",
    }
    about_snakes_odds() {
        es: "Calcula cuánto dura una partida en un tablero, y quién gana",
        en: "Work out how long a game on a board lasts, and who wins",
    }
    about_seats() { es: "Jugadores, de 1 a 64 (por defecto, 2)", en: "Players, from 1 to 64 (default: 2)", }
}
