//! Prompts, menus and whatever all games say alike.

use std::fmt::Display;

use super::count;
use crate::engine::Name;

// Prompts
messages! {
    leave() { es: "Salir", en: "Exit", }
    choose_an_option() { es: "Elige una opción", en: "Choose an option", }
    type_a_number(low: &dyn Display, high: &dyn Display) {
        es: "Escribe un número entero del {low} al {high}.",
        en: "Type a whole number from {low} to {high}.",
    }
    yes_or_no(question: &str) { es: "{question} (s/n)", en: "{question} (y/n)", }
    yes_no(yes: bool) {
        es: "{}" [if yes { "sí" } else { "no" }],
        en: "{}" [if yes { "yes" } else { "no" }],
    }
    type_yes_or_no() { es: "Escribe «s» para sí o «n» para no.", en: "Type 'y' for yes or 'n' for no.", }
    line_too_long(kib: usize) {
        es: "La línea es demasiado larga: el límite es de {kib} KiB.",
        en: "That line is too long: the limit is {kib} KiB.",
    }
}

// Menus and players
messages! {
    play_entry() { es: "Jugar", en: "Play", }
    rules_entry() { es: "Reglas", en: "Rules", }
    top_three_entry() { es: "Los tres mejores", en: "Top three", }
    play_again() { es: "¿Otra partida?", en: "Play again?", }
    ask_names() { es: "Nombres, separados por comas", en: "Names, separated by commas", }
    ask_name() { es: "Tu nombre", en: "Your name", }
    ask_bots() { es: "Jugadores de la computadora", en: "Computer players", }
    unnamed_player() { es: "Jugador", en: "Player", }
    name_taken(name: &Name) {
        es: "dos jugadores no pueden llamarse «{name}»",
        en: "two players cannot share the name '{name}'",
    }
    no_computer_player() {
        es: "la computadora no sabe jugar a este juego",
        en: "the computer cannot play this game",
    }
}

// Play
messages! {
    help_is_there() {
        es: "Escribe «ayuda» cuando quieras, o «salir» para dejar la partida.",
        en: "Type 'help' at any time, or 'quit' to leave the game.",
    }
    help_in_game(moves: &str) {
        es: "{moves}\n\
             - deshacer: retira tu última jugada; la partida ya no cuenta para el ranking.\n\
             - reglas: muestra las reglas.\n\
             - salir: deja la partida.",
        en: "{moves}\n\
             - undo: takes back your last move; the game no longer counts for the ranking.\n\
             - rules: shows the rules.\n\
             - quit: leaves the game.",
    }
    turn_of(name: &str) { es: "Turno de {name}.", en: "It is {name}'s turn.", }
    wins(name: &str) { es: "¡{name} gana la partida!", en: "{name} wins the game!", }
    game_lost() { es: "¡Perdiste!", en: "You lost!", }
    game_drawn() { es: "La partida termina en empate.", en: "The game is a draw.", }
    game_stalled() { es: "La partida queda sin terminar.", en: "The game stops unfinished.", }
    game_is_over() { es: "La partida ya terminó.", en: "The game is over.", }
    no_such_advice() { es: "Este juego no ofrece esa ayuda.", en: "This game offers no such help.", }
    nothing_to_undo() { es: "No hay ninguna jugada que se pueda deshacer.", en: "There is no move that can be undone.", }
    undone(moves: usize) {
        es: "Deshacer: se {} {}." [if moves == 1 { "retira" } else { "retiran" }, count(moves, "jugada", "jugadas")],
        en: "Undo: {} taken back." [count(moves, "move", "moves")],
    }
    undo_or_end() {
        es: "Pulsa Enter para terminar, o escribe «deshacer»:",
        en: "Press Enter to finish, or type 'undo':",
    }
    help_after_loss() {
        es: "«deshacer» retira la jugada que perdió y sigue la partida, fuera del ranking. Enter o «salir» la terminan.",
        en: "'undo' takes back the losing move and plays on, outside the ranking. Enter or 'quit' ends the game.",
    }
}

// Ranking
messages! {
    top_three_of(game: &str) { es: "{game}: los tres mejores", en: "{game}: top three", }
    nobody_has_won() { es: "Todavía no ha ganado nadie.", en: "Nobody has won yet.", }
    games_won(wins: u64) {
        es: "{}" [count(wins, "partida ganada", "partidas ganadas")],
        en: "{}" [count(wins, "game won", "games won")],
    }
    best_times_of(level: &str) { es: "Mejores tiempos, nivel {level}:", en: "Best times, {level} level:", }
    win_counted(name: &Name, is_best_time: bool) {
        es: "{name} suma una victoria en el ranking.{}"
            [if is_best_time { " ¡Y es un nuevo mejor tiempo!" } else { "" }],
        en: "{name} adds a win to the ranking.{}"
            [if is_best_time { " And that is a new best time!" } else { "" }],
    }
    helped_win_not_counted() {
        es: "Esta partida no cuenta para el ranking, porque se deshizo una jugada o se pidió ayuda.",
        en: "This game does not count for the ranking, because it had an undo or advice.",
    }
    win_not_saved(cause: &str) {
        es: "La victoria no se guardó en el ranking. {cause}",
        en: "The win was not saved to the ranking. {cause}",
    }
}

// Loading and saving
messages! {
    another_file() { es: "Otro archivo…", en: "Another file…", }
    ask_file() { es: "Ruta del archivo", en: "Path of the file", }
    ask_file_name() { es: "Nombre o ruta del archivo", en: "Name or path of the file", }
    type_a_path() { es: "Escribe la ruta de un archivo, o 0 para volver.", en: "Type the path of a file, or 0 to go back.", }
    save_it() { es: "¿Guardarlo en un archivo?", en: "Save it to a file?", }
    overwrite(path: &str) { es: "{path} ya existe. ¿Reemplazarlo?", en: "{path} already exists. Replace it?", }
    saved_in(path: &str) { es: "Guardado en {path}.", en: "Saved to {path}.", }
    could_not_save(path: &str, cause: &str) {
        es: "No se pudo guardar {path}: {cause}.",
        en: "Could not save {path}: {cause}.",
    }
}
