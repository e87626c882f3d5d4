//! What the main menu and the command line say.

use std::time::Duration;

use crate::engine::Name;
use crate::shell::text::{Lang, count, messages};

// Loading and saving
messages! {
    another_file() { es: "Otro archivo…", en: "Another file…", }
    ask_file() { es: "Ruta del archivo", en: "Path of the file", }
}

// Help
messages! {
    about_program(games: &str) {
        es: "{games} para la consola. Sin comando, abre el menú.",
        en: "{games} for the console. With no command, it opens the menu.",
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
    about_seed() { es: "Fija el azar, para repetir una partida", en: "Fix all chance, to repeat a game", }
    about_json() { es: "Escribe un objeto JSON por línea", en: "Print one JSON object a line", }
    about_scores() { es: "Muestra los tres mejores de cada juego", en: "Show each game's top three", }
    about_auto() { es: "Tira sin esperar a Enter", en: "Roll without waiting for Enter", }
}

// Errors
messages! {
    see_help() { es: "Más información con --help.", en: "Try --help for more.", }
    unknown_argument(word: &str) { es: "no se esperaba «{word}»", en: "'{word}' was not expected", }
    unknown_command(word: &str) { es: "el comando «{word}» no existe", en: "there is no command '{word}'", }
    did_you_mean(word: &str) { es: "¿Querías decir «{word}»?", en: "Did you mean '{word}'?", }
    command_missing(commands: &str) { es: "falta un comando: {commands}", en: "a command is missing: {commands}", }
    argument_missing(argument: &str) { es: "falta {argument}", en: "missing {argument}", }
    value_missing(argument: &str) { es: "falta el valor de {argument}", en: "the value of {argument} is missing", }
    value_refused(value: &str, argument: &str, cause: &str) {
        es: "«{value}» no vale para {argument}. {cause}",
        en: "'{value}' is not valid for {argument}. {cause}",
    }
    value_unexpected(argument: &str) { es: "{argument} no lleva valor", en: "{argument} takes no value", }
    argument_repeated(argument: &str) { es: "{argument} aparece más de una vez", en: "{argument} is given more than once", }
    arguments_conflict(one: &str, other: &str) {
        es: "{one} no se puede usar con {other}",
        en: "{one} cannot be used with {other}",
    }
    argument_not_text() { es: "un argumento no es texto UTF-8", en: "an argument is not UTF-8 text", }
    json_needs_a_command() { es: "--json necesita un comando: el menú es para personas", en: "--json needs a command: the menu is for people", }
    output_failed(cause: &str) { es: "no se pudo escribir la salida: {cause}", en: "could not write the output: {cause}", }
}

// Saving and resuming
messages! {
    no_unfinished_game() { es: "No hay ninguna partida sin terminar.", en: "There is no unfinished game.", }
    every_game_is_finished() {
        es: "La última partida ya terminó, y no queda ninguna sin terminar.",
        en: "The latest game is already finished, and no other is unfinished.",
    }
    no_game_to_replay() {
        es: "no hay ninguna partida guardada: indica el archivo de una",
        en: "no game has been saved: name the file of one",
    }
}

// Menus
messages! {
    resume_entry() { es: "Continuar una partida", en: "Resume a game", }
    replay_entry() { es: "Repasar una partida", en: "Replay a game", }
    delete_game_entry() { es: "Borrar una partida", en: "Delete a game", }
    really_delete(path: &str) { es: "¿Borrar {path} para siempre?", en: "Delete {path} for good?", }
    game_deleted() { es: "Partida borrada.", en: "The game is deleted.", }
    so_many_steps(steps: usize) { es: "{}" [count(steps, "paso", "pasos")], en: "{}" [count(steps, "step", "steps")], }
    listed_as_won() { es: "ganada", en: "won", }
    listed_as_won_by(name: &Name) { es: "ganó {name}", en: "{name} won", }
    listed_as_lost() { es: "perdida", en: "lost", }
    listed_as_drawn() { es: "empate", en: "a draw", }
    listed_as_unfinished() { es: "sin terminar", en: "unfinished", }
    listed_as_practice() { es: "práctica", en: "practice", }
    page_of(title: &str, page: usize, pages: usize) {
        es: "{title} (página {page} de {pages})",
        en: "{title} (page {page} of {pages})",
    }
    next_page() { es: "Página siguiente", en: "Next page", }
    previous_page() { es: "Página anterior", en: "Previous page", }
    and_others(others: usize) { es: "{others} más", en: "{others} more", }
    unreadable_record() { es: "Una partida que no se puede leer", en: "A game that cannot be read", }
    time_ago(amount: &str) { es: "hace {amount}", en: "{amount} ago", }
}

// The command line
messages! {
    about_resume() { es: "Continúa una partida sin terminar", en: "Go on with an unfinished game", }
    about_replay() { es: "Muestra la transcripción de una partida", en: "Print the transcript of a game", }
    about_record_file() {
        es: "El registro de la partida (por defecto, el último)",
        en: "The game's record (default: the latest)",
    }
}

// Choosing it
messages! {
    screen_entry(on: &str) {
        es: "Pantalla completa, con teclas y ratón: {on}",
        en: "Full screen, with keys and mouse: {on}",
    }
}

messages! {
    arguments_not_ours(cause: &str) {
        es: "Se abre el menú sin atender a los argumentos: {cause}",
        en: "The menu opens without regard to the arguments: {cause}",
    }
    id_is_taken(id: &str, title: &str) {
        es: "El id «{id}» ya es de {title}: el otro juego necesita uno propio para sus partidas y comandos.",
        en: "The id '{id}' already belongs to {title}: the other game needs its own for its records and commands.",
    }
}

impl Lang {
    /// An age needs no time zone, as a date would.
    pub(crate) fn ago(self, age: Duration) -> String {
        self.time_ago(&match age.as_secs() / 60 {
            0 => self.pick("un momento", "a moment").to_owned(),
            minutes @ 1..60 => format!("{minutes} min"),
            minutes @ 60..2880 => format!("{} h", minutes / 60),
            minutes => format!("{} {}", minutes / 1440, self.pick("días", "days")),
        })
    }
}
