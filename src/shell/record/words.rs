//! What is said about a record that cannot be used.

use std::fmt::Display;

use crate::engine::Name;
use crate::shell::text::messages;

// Prompts
messages! {
    type_a_number(low: &dyn Display, high: &dyn Display) {
        es: "Escribe un número entero del {low} al {high}.",
        en: "Type a whole number from {low} to {high}.",
    }
}

// Menus and players
messages! {
    name_taken(name: &Name) {
        es: "dos jugadores no pueden llamarse «{name}»",
        en: "two players cannot share the name '{name}'",
    }
    no_computer_player() {
        es: "la computadora no sabe jugar a este juego",
        en: "the computer cannot play this game",
    }
}

// Errors
messages! {
    type_one_of(words: &dyn Display) { es: "Escribe {words}.", en: "Type {words}.", }
}

// Damage
messages! {
    record_line(path: &str, line: usize, text: &str) {
        es: "{path}, línea {line}: «{text}»",
        en: "{path}, line {line}: '{text}'",
    }
    record_unwritable(cause: &str) { es: "no se puede escribir: {cause}", en: "it cannot be written: {cause}", }
    record_exists() { es: "el archivo ya existe, y no se reemplaza", en: "the file already exists, and will not be replaced", }
    record_in_use() { es: "esa partida ya se está jugando en otro sitio", en: "that game is already being played elsewhere", }
    record_full(mib: usize) {
        es: "el registro ha llegado a su límite de {mib} MiB",
        en: "the record has reached its limit of {mib} MiB",
    }
    record_unfinished() {
        es: "la partida no ha terminado, y revisarla ayudaría a ganarla: termínala antes",
        en: "the game is unfinished, and a review would help to win it: finish it first",
    }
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
