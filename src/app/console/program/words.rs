//! The messages of the main menu and of the command line.

use crate::app::text::messages;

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
