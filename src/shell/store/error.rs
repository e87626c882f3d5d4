//! What can go wrong in the data folder.

use std::io;
use std::path::PathBuf;

use crate::engine::NameError;

/// Why a file in the data folder could not be used as it was.
#[derive(Debug)]
pub(crate) enum StoreError {
    /// The system names no home folder, and `LUDOTECA_HOME` is not set.
    NoFolder,
    /// The file is there, but cannot be read.
    Unreadable { file: PathBuf, cause: io::Error },
    /// The file has more than this many MiB, so it is neither read nor changed.
    TooLarge { file: PathBuf, limit: u64 },
    /// The file could not be written, and is as it was.
    Unsaved { file: PathBuf, cause: io::Error },
    /// The file makes no sense. It has not been touched.
    Damaged { file: PathBuf, flaw: serde_json::Error },
    /// The file made no sense, so it was copied and begun again.
    KeptAside { file: PathBuf, flaw: serde_json::Error, copy: PathBuf },
    /// This `entry` of that `list` is not used. It stays in the file, to be mended.
    Entry { file: PathBuf, list: String, entry: String, wrong: Wrong },
    /// So many lines of a history make no sense, from this one. The rest are used.
    LinesSkipped { file: PathBuf, lines: usize, first: usize },
    /// A newer program wrote the file, so it is neither read nor changed.
    Newer { file: PathBuf, version: u64 },
}

/// What is wrong with an entry of the ranking.
#[derive(Debug)]
pub(crate) enum Wrong {
    NoName,
    Name(NameError),
    /// This key is missing, or has no whole number.
    Number(&'static str),
}
