//! Why a record cannot be used.

use std::io;
use std::path::{Path, PathBuf};

use super::setup::SetupError;
use crate::shell::io::{FileError, Source};
use crate::shell::text::{Lang, Localized, english_errors, printable, shortened, shown};

/// Why a record cannot be read, or played on. Its text names the file, the line and the cause.
#[derive(Debug)]
pub struct RecordError {
    pub(crate) path: PathBuf,
    /// The number and the text of the line at fault.
    pub(crate) line: Option<(usize, String)>,
    pub(crate) cause: Box<Cause>,
}

#[derive(Debug)]
pub(crate) enum Cause {
    Unreadable(FileError),
    Unwritable(io::Error),
    Exists,
    InUse,
    /// One more line would make it too large to be read.
    Full,
    /// It was asked for a review.
    Unfinished,
    NotARecord,
    Newer(u64),
    HeadCutOff,
    OtherGame,
    Garbled,
    Repeated,
    /// The head describes no game, or the game refuses a step.
    Refused(SetupError),
}

impl Cause {
    pub(crate) fn in_file(self, path: &Path) -> RecordError {
        RecordError { path: path.to_owned(), line: None, cause: Box::new(self) }
    }
}

impl Localized for RecordError {
    fn text(&self, lang: Lang) -> String {
        let cause = match &*self.cause {
            Cause::Unreadable(error) => return error.text(lang),
            Cause::Unwritable(error) => lang.record_unwritable(&error.text(lang)),
            Cause::Exists => lang.record_exists(),
            Cause::InUse => lang.record_in_use(),
            Cause::Full => lang.record_full(Source::MAX_BYTES >> 20),
            Cause::Unfinished => lang.record_unfinished(),
            Cause::NotARecord => lang.not_a_record(),
            Cause::Newer(version) => lang.record_newer(*version),
            Cause::HeadCutOff => lang.record_head_cut_off(),
            Cause::OtherGame => lang.record_of_other_game(),
            Cause::Garbled => lang.record_garbled(),
            Cause::Repeated => lang.record_line_repeated(),
            Cause::Refused(error) => error.text(lang),
        };
        let path = shown(&self.path);
        match &self.line {
            Some((number, text)) => format!(
                "{}: {cause}",
                lang.record_line(&path, *number, &printable(&shortened(text)))
            ),
            None => format!("{path}: {cause}"),
        }
    }
}

english_errors!(RecordError);
