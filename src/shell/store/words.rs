//! What the data folder says when it cannot be used.

use std::path::Path;

use super::error::{StoreError, Wrong};
use crate::shell::text::{
    Lang, Localized, clipped, count, english_errors, messages, printable, shown,
};

english_errors!(StoreError);

messages! {
    store_has_no_folder() {
        es: "No hay dónde guardar los datos: indica una carpeta en LUDOTECA_HOME.",
        en: "There is nowhere to keep data: name a folder in LUDOTECA_HOME.",
    }
    store_unreadable(file: &str, cause: &str) {
        es: "No se pudo leer {file}: {cause}.",
        en: "Could not read {file}: {cause}.",
    }
    store_too_large(file: &str, limit: u64) {
        es: "El archivo {file} es demasiado grande: el límite es de {limit} MiB.",
        en: "The file {file} is too large: the limit is {limit} MiB.",
    }
    store_unsaved(file: &str, cause: &str) {
        es: "No se pudo guardar {file}: {cause}.",
        en: "Could not save {file}: {cause}.",
    }
    store_damaged(file: &str) {
        es: "El archivo {file} está dañado y no se usa. Se conservará una copia al volver a guardar.",
        en: "The file {file} is damaged, and is not used. A copy will be kept at the next save.",
    }
    store_line(file: &str, line: usize) {
        es: "{file} (línea {line})",
        en: "{file} (line {line})",
    }
    store_wrong_value(file: &str, detail: &str) {
        es: "{file}, con un valor que falta o no vale ({detail}),",
        en: "{file}, with a missing or wrong value ({detail}),",
    }
    store_entry(file: &str, list: &str, entry: &str, cause: &str) {
        es: "En {file}, la entrada {entry} de {list} no se usa hasta que se corrija. {cause}",
        en: "In {file}, the entry {entry} of {list} is not used until it is mended. {cause}",
    }
    store_entry_has_no_name() {
        es: "Le falta «name», con un nombre entre comillas.",
        en: "It lacks 'name', with a name in quotes.",
    }
    store_entry_has_no_number(key: &str) {
        es: "«{key}» debe ser un número entero, sin signo ni comillas.",
        en: "'{key}' must be a whole number, without a sign or quotes.",
    }
    store_kept_aside(file: &str, copy: &str) {
        es: "El archivo {file} estaba dañado y se ha empezado otro. El anterior queda en {copy}.",
        en: "The file {file} was damaged, so a new one was begun. The old one is kept as {copy}.",
    }
    store_lines_skipped(file: &str, lines: usize) {
        es: "El archivo {file} tiene {} que no se {}. El resto sí se cuenta."
            [count(lines, "línea", "líneas"), if lines == 1 { "entiende" } else { "entienden" }],
        en: "The file {file} has {} that cannot be understood. The rest is counted." [count(lines, "line", "lines")],
    }
    store_newer(file: &str, version: u64) {
        es: "El archivo {file} es de una versión más reciente de Ludoteca (formato {version}): no se lee ni se guarda nada en él.",
        en: "The file {file} is from a newer version of Ludoteca (format {version}): nothing is read from it or saved to it.",
    }
}

impl Localized for StoreError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NoFolder => lang.store_has_no_folder(),
            Self::Unreadable { file, cause } => {
                lang.store_unreadable(&shown(file), &cause.text(lang))
            }
            Self::TooLarge { file, limit } => lang.store_too_large(&shown(file), *limit),
            Self::Unsaved { file, cause } => lang.store_unsaved(&shown(file), &cause.text(lang)),
            Self::Damaged { file, flaw } => lang.store_damaged(&with_flaw(file, flaw, lang)),
            Self::KeptAside { file, flaw, copy } => {
                lang.store_kept_aside(&with_flaw(file, flaw, lang), &shown(copy))
            }
            Self::Entry { file, list, entry, wrong } => {
                let cause = match wrong {
                    Wrong::NoName => lang.store_entry_has_no_name(),
                    Wrong::Name(error) => lang.sentence(&error.text(lang)),
                    Wrong::Number(key) => lang.store_entry_has_no_number(key),
                };
                let [list, entry] = [list, entry].map(|text| printable(&clipped(text, 120)));
                lang.store_entry(&shown(file), &list, &entry, &cause)
            }
            Self::LinesSkipped { file, lines, first } => {
                lang.store_lines_skipped(&lang.store_line(&shown(file), *first), *lines)
            }
            Self::Newer { file, version } => lang.store_newer(&shown(file), *version),
        }
    }
}

/// The file's name, with the line at which it stops making sense.
fn with_flaw(file: &Path, flaw: &serde_json::Error, lang: Lang) -> String {
    let place = lang.store_line(&shown(file), flaw.line());
    let detail = flaw.to_string();
    match detail.rsplit_once(" at line ").filter(|_| flaw.is_data()) {
        Some((detail, _)) => lang.store_wrong_value(&place, &printable(&clipped(detail, 120))),
        None => place,
    }
}
