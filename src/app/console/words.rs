//! The messages of the menus and of the command line.

use crate::app::text::{count, messages};
use crate::engine::Name;

// Menus and players
messages! {
    play_entry() { es: "Jugar", en: "Play", }
    rules_entry() { es: "Reglas", en: "Rules", }
    play_again() { es: "¿Otra partida?", en: "Play again?", }
    ask_names() { es: "Nombres, separados por comas", en: "Names, separated by commas", }
    ask_bots() { es: "Rivales que maneja la computadora", en: "Computer players", }
    unnamed_player() { es: "Jugador", en: "Player", }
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
    win_counted(name: &Name) { es: "{name} suma una victoria en el ranking.", en: "{name} adds a win to the ranking.", }
    new_best_time() { es: "¡Y es un nuevo mejor tiempo: puesto 1!", en: "And that is a new best time: 1st place!", }
    place_among_times(place: usize) {
        es: "Puesto {place} entre los mejores tiempos.",
        en: "Place {place} among the best times.",
    }
    outside_best_times(places: usize) {
        es: "No entra entre los {places} mejores tiempos.",
        en: "That is outside the {places} best times.",
    }
    resumed_sets_no_time() {
        es: "No cuenta para los mejores tiempos, porque la partida se dejó y se continuó.",
        en: "It sets no best time, because the game was left and resumed.",
    }
    practice_does_not_count() {
        es: "Partida de práctica: no cuenta para el ranking ni las estadísticas.",
        en: "A practice game: it counts for neither the ranking nor the statistics.",
    }
    previous_game_given_up() {
        es: "Abandonaste la partida anterior: cuenta como perdida.",
        en: "You gave up the previous game: it counts as a loss.",
    }
    previous_game_saved() {
        es: "La partida anterior queda guardada, y puedes continuarla.",
        en: "The previous game is saved, and you can resume it.",
    }
    history_not_saved(cause: &str) {
        es: "La partida no se guardó en las estadísticas. {cause}",
        en: "The game was not saved to the statistics. {cause}",
    }
    mistakes_not_saved(cause: &str) {
        es: "Los errores de la partida no se guardaron para practicar. {cause}",
        en: "The game's mistakes were not saved for practice. {cause}",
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

// Saving and resuming
messages! {
    game_saved(program: &str) {
        es: "La partida queda guardada. Sigue desde el menú, o con «{program} resume».",
        en: "The game is saved. Resume it from the menu, or with '{program} resume'.",
    }
    game_saved_in(program: &str, path: &str) {
        es: "La partida queda guardada. Sigue con:\n  {program} resume {path}",
        en: "The game is saved. Resume it with:\n  {program} resume {path}",
    }
    game_not_saved(cause: &str) { es: "Esta partida no se guardará. {cause}", en: "This game will not be saved. {cause}", }
    game_partly_saved(cause: &str) {
        es: "Las últimas jugadas no se guardaron. {cause}",
        en: "The last moves were not saved. {cause}",
    }
    saving_stopped(cause: &str) {
        es: "Las últimas jugadas no se guardaron, ni se guardarán las siguientes. {cause}",
        en: "The last moves were not saved, nor will the next ones be. {cause}",
    }
    game_too_long(cause: &str) {
        es: "La partida se detiene aquí, sin terminar, y todavía se puede ver su repetición. {cause}",
        en: "The game stops here, unfinished, and can still be replayed. {cause}",
    }
    already_finished(path: &str) { es: "La partida de {path} ya terminó.", en: "The game in {path} is already finished.", }
    record_cut_off(path: &str, line: usize) {
        es: "{path}: la línea {line} está cortada, así que se lee hasta la última jugada completa",
        en: "{path}: line {line} is cut off, so the game is read up to its last whole move",
    }
}

// A game's commands
messages! {
    file_word() { es: "ARCHIVO", en: "FILE", }
    about_play() { es: "Juega una partida", en: "Play a game", }
    about_players() { es: "Los nombres, separados por comas", en: "The names, separated by commas", }
    about_bots() { es: "Cuántos jugadores pone la computadora", en: "How many computer players join", }
    about_option(label: &str, default: &str) { es: "{label} (por defecto, {default})", en: "{label} (default: {default})", }
    about_record() {
        es: "Guarda la partida en este archivo nuevo, y no en la carpeta de datos",
        en: "Save the game to this new file, and not in the data folder",
    }
    about_screen() { es: "A pantalla completa, con teclas y ratón", en: "In full screen, with keys and mouse", }
    about_no_screen() {
        es: "Por líneas, aunque el menú tenga elegida la pantalla completa",
        en: "By lines, even if full screen is chosen in the menu",
    }
    arguments_not_understood() { es: "no se entienden los argumentos", en: "the arguments make no sense", }
}

// The main menu
messages! {
    resume_entry() { es: "Continuar una partida", en: "Resume a game", }
    replay_entry() { es: "Ver la repetición de una partida", en: "Replay: watch a game again", }
    screen_entry(on: &str) {
        es: "Pantalla completa, con teclas y ratón: {on}",
        en: "Full screen, with keys and mouse: {on}",
    }
    id_is_taken(id: &str, title: &str) {
        es: "El id «{id}» ya es de {title}: el otro juego necesita uno propio para sus partidas y comandos.",
        en: "The id '{id}' already belongs to {title}: the other game needs its own for its records and commands.",
    }
}

// Lists of games
messages! {
    another_file() { es: "Otro archivo…", en: "Another file…", }
    ask_file() { es: "Ruta del archivo", en: "Path of the file", }
    delete_game_entry() { es: "Borrar una partida", en: "Delete a game", }
    really_delete(path: &str) { es: "¿Borrar {path} para siempre?", en: "Delete {path} for good?", }
    game_deleted() { es: "Partida borrada.", en: "The game is deleted.", }
    no_unfinished_game() { es: "No hay ninguna partida sin terminar.", en: "There is no unfinished game.", }
    every_game_is_finished() {
        es: "La última partida ya terminó, y no queda ninguna sin terminar.",
        en: "The latest game is already finished, and no other is unfinished.",
    }
    no_game_to_replay() {
        es: "no hay ninguna partida guardada: indica el archivo de una",
        en: "no game has been saved: name the file of one",
    }
    unreadable_record() { es: "Una partida que no se puede leer", en: "A game that cannot be read", }
    and_others(others: usize) { es: "{others} más", en: "{others} more", }
    page_of(title: &str, page: usize, pages: usize) {
        es: "{title} (página {page} de {pages})",
        en: "{title} (page {page} of {pages})",
    }
    next_page() { es: "Página siguiente", en: "Next page", }
    previous_page() { es: "Página anterior", en: "Previous page", }
}

// Help
messages! {
    about_program(games: &str) {
        es: "Juegos para la consola: {games}. Sin comando, abre el menú.",
        en: "Games for the console: {games}. With no command, it opens the menu.",
    }
    examples_heading() { es: "Ejemplos", en: "Examples", }
    usage_heading() { es: "Uso", en: "Usage", }
    commands_heading() { es: "Comandos", en: "Commands", }
    arguments_heading() { es: "Argumentos", en: "Arguments", }
    options_heading() { es: "Opciones", en: "Options", }
    general_heading() { es: "Opciones generales", en: "General options", }
    command_word() { es: "COMANDO", en: "COMMAND", }
    about_help() { es: "Muestra esta ayuda", en: "Show this help", }
    about_version() { es: "Muestra la versión", en: "Show the version", }
    about_lang() { es: "El idioma: es (español) o en (English)", en: "The language: es (español) or en (English)", }
    about_seed() { es: "Fija la semilla del azar, para repetir una partida", en: "Set the random seed, to repeat a game", }
    about_json() { es: "Escribe un objeto JSON por línea", en: "Print one JSON object a line", }
    about_scores() { es: "Muestra los tres mejores de cada juego", en: "Show each game's top three", }
    about_auto() { es: "Tira sin esperar a Enter", en: "Roll without waiting for Enter", }
    about_resume() { es: "Continúa una partida sin terminar", en: "Resume an unfinished game", }
    about_replay() { es: "Muestra la repetición de una partida", en: "Show the replay of a game", }
    about_record_file() {
        es: "El registro de la partida (por defecto, el último)",
        en: "The game's record (default: the latest)",
    }
}

// Errors
messages! {
    see_help() { es: "Más información con --help.", en: "Try --help for more.", }
    did_you_mean(word: &str) { es: "¿Querías decir «{word}»?", en: "Did you mean '{word}'?", }
    arguments_conflict(one: &str, other: &str) {
        es: "{one} no se puede usar con {other}",
        en: "{one} cannot be used with {other}",
    }
    json_needs_a_command() { es: "--json necesita un comando: el menú es para personas", en: "--json needs a command: the menu is for people", }
    output_failed(cause: &str) { es: "no se pudo escribir la salida: {cause}", en: "could not write the output: {cause}", }
    arguments_not_ours(cause: &str) {
        es: "Se abre el menú sin atender a los argumentos: {cause}",
        en: "The menu opens without regard to the arguments: {cause}",
    }
}
