//! What the menu says.

use crate::shell::text::messages;

// Menu
messages! {
    load_board_entry() { es: "Cargar un tablero", en: "Load a board", }
    see_board_entry(name: &str) { es: "Ver el tablero ({name})", en: "See the board ({name})", }
    save_board_entry() { es: "Guardar el tablero", en: "Save the board", }
    snakes_options_entry() { es: "Opciones", en: "Options", }
    exercise_board() { es: "ejercicio", en: "exercise", }
    unsaved_board() { es: "sin guardar", en: "not saved", }
    default_board_file() { es: "mi-tablero.txt", en: "my-board.txt", }
    play_it_now() { es: "¿Jugarlo ahora?", en: "Play it now?", }
    finish_title() { es: "Cómo se llega a la meta", en: "How to finish", }
    finish_entry(finish: &str) { es: "Final: {finish}", en: "Finish: {finish}", }
    sixes_entry(on: &str) {
        es: "El 6 repite, y tres seguidos bloquean: {on}",
        en: "A 6 rolls again, and three in a row lock: {on}",
    }
    die_title() { es: "Dado", en: "Die", }
    die_entry(die: &str) { es: "Dado: {die}", en: "Die: {die}", }
    auto_entry(on: &str) { es: "Tirar sin esperar a Enter: {on}", en: "Roll without waiting for Enter: {on}", }
    ask_script() { es: "Tiradas, en orden (como 3,6,2)", en: "Rolls, in order (such as 3,6,2)", }
}

// The report
messages! {
    odds_entry() { es: "Probabilidades del tablero", en: "The board's odds", }
    ask_seats() { es: "Número de jugadores", en: "Number of players", }
}
