//! Giving a failure the same cause on every system.

use std::io::{self, ErrorKind};
use std::path::Path;

/// The cause of an `error` inside `folder`. Where a file stands in the way of the folder, Unix says
/// so, but Windows says only that something is missing, or exists already.
pub(crate) fn cause_in(folder: &Path, error: io::Error) -> io::Error {
    if folder.ancestors().any(Path::is_file) { ErrorKind::NotADirectory.into() } else { error }
}
