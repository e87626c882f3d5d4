//! What the data folder says when it cannot be used.

use super::StoreError;
use crate::text::{Lang, Localized, english_errors, messages, shown};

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
    store_kept_aside(file: &str, copy: &str) {
        es: "El archivo {file} estaba dañado y se ha empezado otro. El anterior queda en {copy}.",
        en: "The file {file} was damaged, so a new one was begun. The old one is kept as {copy}.",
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
            Self::Damaged { file, line: None } => lang.store_damaged(&shown(file)),
            Self::Damaged { file, line: Some(line) } => {
                lang.store_damaged(&lang.store_line(&shown(file), *line))
            }
            Self::KeptAside { file, copy } => lang.store_kept_aside(&shown(file), &shown(copy)),
            Self::Newer { file, version } => lang.store_newer(&shown(file), *version),
        }
    }
}
