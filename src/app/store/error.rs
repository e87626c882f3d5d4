//! What can go wrong in the data folder.

use std::io;
use std::path::{Path, PathBuf};

use crate::app::text::{Lang, Localized, clipped, count, english_errors, printable, shown};
use crate::engine::NameError;

/// A problem with a file in the data folder.
#[derive(Debug)]
pub(crate) enum StoreError {
    /// The system has no home folder, and `LUDOTECA_HOME` is not set.
    NoFolder,
    /// The file exists, but cannot be read.
    Unreadable { file: PathBuf, cause: io::Error },
    /// The file is larger than `limit` MiB, so it is not read or changed.
    TooLarge { file: PathBuf, limit: usize },
    /// The file could not be written, and has not changed.
    Unsaved { file: PathBuf, cause: io::Error },
    /// The file cannot be parsed. It has not been changed.
    Damaged { file: PathBuf, cause: serde_json::Error },
    /// The file could not be parsed, so it was saved as `copy` and a new file was started.
    BackedUp { file: PathBuf, cause: serde_json::Error, copy: PathBuf },
    /// An editor had saved the file in another encoding. It is UTF-8 again, and `copy` is as it was.
    Converted { file: PathBuf, copy: PathBuf },
    /// An `entry` in a `list` is ignored. It stays in the file, so that somebody can correct it.
    InvalidEntry { file: PathBuf, list: String, entry: String, problem: EntryProblem },
    /// Some `lines` of a history cannot be parsed, starting at line `first`. The others are used.
    LinesSkipped { file: PathBuf, lines: usize, first: usize },
    /// A newer program wrote the file, so it is not read or changed.
    Newer { file: PathBuf, version: u64 },
}

/// What is wrong with an entry of the ranking or of the mistakes.
#[derive(Debug)]
pub(crate) enum EntryProblem {
    NoName,
    Name(NameError),
    /// This key is missing, or its value is not a whole number.
    Number(&'static str),
    /// The position is missing, or the game cannot read it.
    Position,
}

english_errors!(StoreError);

impl Localized for StoreError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NoFolder => String::from(lang.pick(
                "No hay dónde guardar los datos: indica una carpeta en LUDOTECA_HOME.",
                "There is nowhere to keep data: name a folder in LUDOTECA_HOME.",
            )),
            Self::Unreadable { file, cause } => {
                let failed = lang.pick("No se pudo leer", "Could not read");
                format!("{failed} {}: {}.", shown(file), cause.text(lang))
            }
            Self::Unsaved { file, cause } => {
                let failed = lang.pick("No se pudo guardar", "Could not save");
                format!("{failed} {}: {}.", shown(file), cause.text(lang))
            }
            Self::TooLarge { file, limit } => {
                let file = shown(file);
                lang.pick(
                    format!("El archivo {file} es demasiado grande: el límite es de {limit} MiB."),
                    format!("The file {file} is too large: the limit is {limit} MiB."),
                )
            }
            Self::Damaged { file, cause } => {
                let file = file_and_cause(file, cause, lang);
                lang.pick(
                    format!("El archivo {file} está dañado y no se usa. Se conservará una copia al volver a guardar."),
                    format!("The file {file} is damaged, and is not used. A copy will be kept at the next save."),
                )
            }
            Self::BackedUp { file, cause, copy } => {
                let file = file_and_cause(file, cause, lang);
                let copy = shown(copy);
                lang.pick(
                    format!("El archivo {file} estaba dañado y se ha empezado otro. El anterior queda en {copy}."),
                    format!("The file {file} was damaged, so a new one was begun. The old one is kept as {copy}."),
                )
            }
            Self::Converted { file, copy } => {
                let file = shown(file);
                let copy = shown(copy);
                lang.pick(
                    format!(
                        "El archivo {file} se ha convertido a UTF-8. El anterior queda en {copy}."
                    ),
                    format!(
                        "The file {file} was converted to UTF-8. The old one is kept as {copy}."
                    ),
                )
            }
            Self::InvalidEntry { file, list, entry, problem } => {
                let file = shown(file);
                let list = excerpt(list);
                let entry = excerpt(entry);
                let problem = problem.text(lang);
                lang.pick(
                    format!("En {file}, la entrada {entry} de {list} no se usa hasta que se corrija. {problem}"),
                    format!("In {file}, the entry {entry} of {list} is not used until it is mended. {problem}"),
                )
            }
            Self::LinesSkipped { file, lines, first } => {
                let file = file_and_line(file, *first, lang);
                let verb = if *lines == 1 { "entiende" } else { "entienden" };
                let lines = count(*lines, lang.pick("línea", "line"), lang.pick("líneas", "lines"));
                lang.pick(
                    format!("El archivo {file} tiene {lines} que no se {verb}: falta, sobra o está mal alguna columna, o el «;» final. El resto sí se cuenta."),
                    format!("The file {file} has {lines} that cannot be understood: a column or the final ';' is missing, extra or wrong. The rest is counted."),
                )
            }
            Self::Newer { file, version } => {
                let file = shown(file);
                lang.pick(
                    format!("El archivo {file} es de una versión más reciente de Ludoteca (formato {version}): no se lee ni se guarda nada en él."),
                    format!("The file {file} is from a newer version of Ludoteca (format {version}): nothing is read from it or saved to it."),
                )
            }
        }
    }
}

impl Localized for EntryProblem {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NoName => String::from(lang.pick(
                "Le falta «name», con un nombre entre comillas.",
                "It lacks 'name', with a name in quotes.",
            )),
            Self::Name(error) => lang.sentence(&error.text(lang)),
            Self::Number(key) => lang.pick(
                format!("«{key}» debe ser un número entero, sin signo ni comillas."),
                format!("'{key}' must be a whole number, without a sign or quotes."),
            ),
            Self::Position => String::from(lang.pick(
                "Le falta «position», con una posición válida entre comillas.",
                "It lacks 'position', with a valid position in quotes.",
            )),
        }
    }
}

fn file_and_line(file: &Path, line: usize, lang: Lang) -> String {
    format!("{} ({} {line})", shown(file), lang.pick("línea", "line"))
}

/// Returns the file's name, and the line and the cause of the JSON error.
fn file_and_cause(file: &Path, cause: &serde_json::Error, lang: Lang) -> String {
    let place = file_and_line(file, cause.line(), lang);
    match cause.to_string().rsplit_once(" at line ") {
        Some((detail, _)) if cause.is_data() => {
            let detail = excerpt(detail);
            lang.pick(
                format!("{place}, con un valor que falta o no vale ({detail}),"),
                format!("{place}, with a missing or wrong value ({detail}),"),
            )
        }
        _ => lang.pick(
            format!("{place}, que no es JSON válido,"),
            format!("{place}, which is not valid JSON,"),
        ),
    }
}

/// Returns text from a file in a form that is short and safe to print.
fn excerpt(text: &str) -> String {
    printable(&clipped(text, 120))
}
