//! Why a record cannot be used.

use std::io;
use std::path::{Path, PathBuf};

use super::setup::SetupError;
use crate::app::io::{FileError, Source};
use crate::app::text::{Lang, Localized, english_errors, printable, shortened, shown};

const MAX_MIB: usize = Source::MAX_BYTES >> 20;

/// The error from reading or writing a record. Its text names the file, the line and the cause.
#[derive(Debug)]
pub struct RecordError {
    pub(crate) path: PathBuf,
    /// The number and the text of the line that is wrong.
    pub(crate) line: Option<(usize, String)>,
    pub(crate) cause: Box<RecordProblem>,
}

/// What is wrong with a record.
#[derive(Debug)]
pub(crate) enum RecordProblem {
    Unreadable(FileError),
    Unwritable(io::Error),
    Exists,
    InUse,
    /// One more line would make the file too large to be read.
    Full,
    /// A review was requested, but the game is not finished.
    Unfinished,
    NotARecord,
    /// The record has this format version, which is newer than ours.
    Newer(u64),
    TruncatedHeader,
    OtherGame,
    InvalidLine,
    RepeatedLine,
    /// The header describes no valid game, or the game refuses a step.
    Refused(SetupError),
}

impl RecordProblem {
    /// Returns an error about the whole file at `path`.
    pub(crate) fn in_file(self, path: &Path) -> RecordError {
        RecordError { path: path.to_owned(), line: None, cause: Box::new(self) }
    }
}

impl Localized for RecordProblem {
    fn text(&self, lang: Lang) -> String {
        let text: &str = match self {
            Self::Unreadable(error) => &error.text(lang),
            Self::Refused(error) => &error.text(lang),
            Self::Unwritable(error) => &lang.pick(
                format!("no se puede escribir: {}", error.text(lang)),
                format!("it cannot be written: {}", error.text(lang)),
            ),
            Self::Exists => lang.pick(
                "el archivo ya existe, y no se reemplaza",
                "the file already exists, and will not be replaced",
            ),
            Self::InUse => lang.pick(
                "esa partida ya se está jugando en otro sitio",
                "that game is already being played elsewhere",
            ),
            Self::Full => &lang.pick(
                format!("el registro ha llegado a su límite de {MAX_MIB} MiB"),
                format!("the record has reached its limit of {MAX_MIB} MiB"),
            ),
            Self::Unfinished => lang.pick(
                "la partida no ha terminado, y revisarla ayudaría a ganarla: termínala antes",
                "the game is unfinished, and a review would help to win it: finish it first",
            ),
            Self::NotARecord => lang.pick(
                "no es el registro de una partida, que empieza por «ludoteca record»",
                "this is not the record of a game, which begins 'ludoteca record'",
            ),
            Self::Newer(version) => &lang.pick(
                format!(
                    "el registro es de una versión más reciente de Ludoteca (formato {version})"
                ),
                format!("the record is from a newer version of Ludoteca (format {version})"),
            ),
            Self::TruncatedHeader => lang.pick(
                "el registro se corta antes de terminar de describir la partida",
                "the record is cut off before it has described its game",
            ),
            Self::OtherGame => lang
                .pick("este programa no conoce ese juego", "this program does not know that game"),
            Self::InvalidLine => lang.pick("la línea no se entiende", "the line makes no sense"),
            Self::RepeatedLine => {
                lang.pick("esa línea ya apareció antes", "that line has already appeared")
            }
        };
        text.to_owned()
    }
}

impl Localized for RecordError {
    fn text(&self, lang: Lang) -> String {
        let path = shown(&self.path);
        let cause = self.cause.text(lang);
        match (&*self.cause, &self.line) {
            // A `FileError` already names the file.
            (RecordProblem::Unreadable(_), _) => cause,
            (_, None) => format!("{path}: {cause}"),
            (_, Some((number, line))) => {
                let line = printable(&shortened(line));
                lang.pick(
                    format!("{path}, línea {number}: «{line}»: {cause}"),
                    format!("{path}, line {number}: '{line}': {cause}"),
                )
            }
        }
    }
}

english_errors!(RecordError);
