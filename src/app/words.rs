//! The sentences that both games say.

use crate::shell::text::messages;

messages! {
    ask_file_name() { es: "Nombre o ruta del archivo", en: "Name or path of the file", }
    save_it() { es: "¿Guardarlo en un archivo?", en: "Save it to a file?", }
    overwrite(path: &str) { es: "{path} ya existe. ¿Reemplazarlo?", en: "{path} already exists. Replace it?", }
    saved_in(path: &str) { es: "Guardado en {path}.", en: "Saved to {path}.", }
    could_not_save(path: &str, cause: &str) {
        es: "No se pudo guardar {path}: {cause}.",
        en: "Could not save {path}: {cause}.",
    }
    rule_word() { es: "REGLA", en: "RULE", }
    about_board_file(built_in: &str) {
        es: "Una ruta, - (entrada estándar), {built_in}",
        en: "A path, - (standard input), {built_in}",
    }
    standard_input() { es: "entrada estándar", en: "standard input", }
}
