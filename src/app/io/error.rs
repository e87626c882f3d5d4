//! Why a file is refused.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::Source;
use crate::app::text::{Lang, Localized, english_errors, in_both_languages, printable};
use crate::engine::Words;

/// The error returned when a file cannot be read, or its content is not valid.
///
/// The message has one line for each cause, and each line names the file. `Display` gives the
/// message in English, and [`Localized::text`] gives it in either language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError(Words);

impl FileError {
    /// Creates an error about the whole file, rather than about one of its lines.
    pub(crate) fn new(file: &str, problem: impl Localized) -> Self {
        Self::from_message(|lang| format!("{}: {}", printable(file), problem.text(lang)))
    }

    /// Creates an error by calling `message` once for each language.
    pub(crate) fn from_message(message: impl Fn(Lang) -> String) -> Self {
        Self(in_both_languages(message))
    }
}

impl Localized for FileError {
    fn text(&self, lang: Lang) -> String {
        lang.pick(&self.0.spanish, &self.0.english).clone()
    }
}

english_errors!(FileError);

/// Why no text could be read from a file.
#[derive(Debug)]
pub(crate) enum ReadProblem {
    Missing,
    Folder,
    Forbidden,
    TooLarge,
    NotText,
    Other(io::Error),
}

impl From<io::Error> for ReadProblem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            ErrorKind::IsADirectory => Self::Folder,
            ErrorKind::PermissionDenied => Self::Forbidden,
            ErrorKind::FileTooLarge => Self::TooLarge,
            _ => Self::Other(error),
        }
    }
}

impl Localized for ReadProblem {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Missing => lang.pick("el archivo no existe", "there is no such file").into(),
            Self::Folder => {
                lang.pick("es una carpeta, no un archivo", "this is a folder, not a file").into()
            }
            Self::Forbidden => lang.pick(
                "no hay permiso para leer el archivo".into(),
                "there is no permission to read the file".into(),
            ),
            Self::TooLarge => {
                let mebibytes = Source::MAX_BYTES >> 20;
                lang.pick(
                    format!("el archivo supera el límite de {mebibytes} MiB"),
                    format!("the file is over the limit of {mebibytes} MiB"),
                )
            }
            Self::NotText => lang.pick(
                "no es un archivo de texto; guarda un documento como .txt, una hoja de cálculo \
                 como .csv, y una repetición binaria (.avf, .mvf, .rmv, .evf) como RAWVF"
                    .into(),
                "this is not a text file; save a document as .txt, a spreadsheet as .csv, \
                 and a binary replay (.avf, .mvf, .rmv, .evf) as RAWVF"
                    .into(),
            ),
            Self::Other(error) => {
                let reason = printable(&error.to_string());
                lang.pick(
                    format!("no se pudo leer el archivo ({reason})"),
                    format!("the file could not be read ({reason})"),
                )
            }
        }
    }
}

/// Returns the real cause of an `error` that happened inside `folder`, the same on every system.
///
/// When part of the folder's path is a file, Unix says so. Windows says only that something is
/// missing or already exists.
pub(crate) fn cause_in(folder: &Path, error: io::Error) -> io::Error {
    if folder.ancestors().any(Path::is_file) { ErrorKind::NotADirectory.into() } else { error }
}
