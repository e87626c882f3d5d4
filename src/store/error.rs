//! What can go wrong in the data folder.

use std::io;
use std::path::PathBuf;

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
    /// The file makes no sense, from this line if one is to blame. It has not been touched.
    Damaged { file: PathBuf, line: Option<usize> },
    /// The file made no sense, so it was copied and begun again.
    KeptAside { file: PathBuf, copy: PathBuf },
    /// A newer program wrote the file, so it is neither read nor changed.
    Newer { file: PathBuf, version: u64 },
}
