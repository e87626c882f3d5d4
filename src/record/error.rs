//! Why a record cannot be used.

use std::io;
use std::path::{Path, PathBuf};

use super::SetupError;
use crate::files::FileError;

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
