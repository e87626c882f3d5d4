//! Saving, resuming and replaying games.

use std::time::Duration;

use super::{Lang, Localized, count, printable, shortened};
use crate::record::{Cause, RecordError, SetupError};

english_errors!(RecordError, SetupError);

// Saving and resuming
messages! {
    game_saved() {
        es: "La partida queda guardada. Sigue desde el menú, o con «ludoteca resume».",
        en: "The game is saved. Go on with it from the menu, or with 'ludoteca resume'.",
    }
    game_saved_in(path: &str) {
        es: "La partida queda guardada. Sigue con «ludoteca resume {path}».",
        en: "The game is saved. Go on with it with 'ludoteca resume {path}'.",
    }
    game_not_saved(cause: &str) { es: "Esta partida no se guardará. {cause}", en: "This game will not be saved. {cause}", }
    game_partly_saved(cause: &str) {
        es: "Las últimas jugadas no se guardaron. {cause}",
        en: "The last moves were not saved. {cause}",
    }
    already_finished(path: &str) { es: "La partida de {path} ya terminó.", en: "The game in {path} is already finished.", }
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
    review_entry() { es: "Repasar una partida", en: "Replay a game", }
    delete_game_entry() { es: "Borrar una partida", en: "Delete a game", }
    really_delete(path: &str) { es: "¿Borrar {path} para siempre?", en: "Delete {path} for good?", }
    game_deleted() { es: "Partida borrada.", en: "The game is deleted.", }
    game_summary(title: &str, players: &str, steps: usize) {
        es: "{title}: {players}, {}" [count(steps, "paso", "pasos")],
        en: "{title}: {players}, {}" [count(steps, "step", "steps")],
    }
    and_others(others: usize) { es: "{others} más", en: "{others} more", }
    unreadable_record() { es: "Una partida que no se puede leer", en: "A game that cannot be read", }
    time_ago(amount: &str) { es: "hace {amount}", en: "{amount} ago", }
    ask_step(here: usize, last: usize) {
        es: "Paso {here} de {last}. Enter {}, «-» retrocede, un número salta, «salir» sale"
            [if here < last { "avanza" } else { "termina" }],
        en: "Step {here} of {last}. Enter {}, '-' goes back, a number jumps, 'quit' leaves"
            [if here < last { "goes on" } else { "ends" }],
    }
    already_at_start() { es: "Ya estás al principio de la partida.", en: "This is already the start of the game.", }
    how_to_step(last: usize) {
        es: "Pulsa Enter, o escribe «-», un paso del 0 al {last} o «salir».",
        en: "Press Enter, or type '-', a step from 0 to {last}, or 'quit'.",
    }
    ask_next_move() {
        es: "Enter: siguiente jugada. «todo»: hasta el final. «salir»: dejarlo",
        en: "Enter: next move. 'all': to the end. 'quit': stop",
    }
    how_to_watch() { es: "Pulsa Enter, o escribe «todo» o «salir».", en: "Press Enter, or type 'all' or 'quit'.", }
}

// The command line
messages! {
    about_resume() { es: "Continúa una partida sin terminar", en: "Go on with an unfinished game", }
    about_replay() { es: "Muestra la transcripción de una partida", en: "Print the transcript of a game", }
    about_record_file() {
        es: "El registro de la partida (por defecto, el último)",
        en: "The game's record (default: the latest)",
    }
    about_record() {
        es: "Guarda la partida en este archivo nuevo, y no en la carpeta de datos",
        en: "Save the game to this new file, and not in the data folder",
    }
}

// Damage
messages! {
    record_cut_off(path: &str, line: usize) {
        es: "{path}: la línea {line} está cortada, así que se lee hasta la última jugada completa",
        en: "{path}: line {line} is cut off, so the game is read up to its last whole move",
    }
    record_line(path: &str, line: usize, text: &str) {
        es: "{path}, línea {line}: «{text}»",
        en: "{path}, line {line}: '{text}'",
    }
    record_unwritable(cause: &str) { es: "no se puede escribir: {cause}", en: "it cannot be written: {cause}", }
    record_exists() { es: "el archivo ya existe, y no se reemplaza", en: "the file already exists, and will not be replaced", }
    record_in_use() { es: "esa partida ya se está jugando en otro sitio", en: "that game is already being played elsewhere", }
    not_a_record() {
        es: "no es el registro de una partida, que empieza por «ludoteca record 1»",
        en: "this is not the record of a game, which begins 'ludoteca record 1'",
    }
    record_newer(version: u64) {
        es: "el registro es de una versión más reciente de Ludoteca (formato {version})",
        en: "the record is from a newer version of Ludoteca (format {version})",
    }
    record_head_cut_off() {
        es: "el registro se corta antes de terminar de describir la partida",
        en: "the record is cut off before it has described its game",
    }
    record_of_other_game() { es: "este programa no conoce ese juego", en: "this program does not know that game", }
    record_garbled() { es: "la línea no se entiende", en: "the line makes no sense", }
    record_line_repeated() { es: "esa línea ya apareció antes", en: "that line has already appeared", }
    option_missing(key: &str) { es: "falta la línea «{key}»", en: "the '{key}' line is missing", }
    option_garbled(key: &str) { es: "el valor de «{key}» no se entiende", en: "the value of '{key}' makes no sense", }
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

impl Localized for RecordError {
    fn text(&self, lang: Lang) -> String {
        let cause = match &*self.cause {
            Cause::Unreadable(error) => return error.text(lang),
            Cause::Unwritable(error) => lang.record_unwritable(&error.text(lang)),
            Cause::Exists => lang.record_exists(),
            Cause::InUse => lang.record_in_use(),
            Cause::NotARecord => lang.not_a_record(),
            Cause::Newer(version) => lang.record_newer(*version),
            Cause::HeadCutOff => lang.record_head_cut_off(),
            Cause::OtherGame => lang.record_of_other_game(),
            Cause::Garbled => lang.record_garbled(),
            Cause::Repeated => lang.record_line_repeated(),
            Cause::Refused(error) => error.text(lang),
        };
        let path = printable(&self.path.to_string_lossy());
        match &self.line {
            Some((number, text)) => format!(
                "{}: {cause}",
                lang.record_line(&path, *number, &printable(&shortened(text)))
            ),
            None => format!("{path}: {cause}"),
        }
    }
}
