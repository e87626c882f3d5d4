//! From bytes to text, whichever program saved them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::decoding::decode;
use super::{FileError, Problem};

/// The text of a file, and the name by which messages call it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// The size of the largest file that is read: 16 MiB.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Decodes UTF-8, UTF-16 or Windows-1252, with lines that end in LF, CRLF or CR.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(FileError::new(name, Problem::TooLarge));
        }
        let source = Self { name: name.to_owned(), text: decode(bytes) };
        if is_binary(&source.text) {
            Err(FileError::new(name, Problem::NotText))
        } else {
            Ok(source)
        }
    }

    /// Reads to the end, or until there is more than [`Self::MAX_BYTES`].
    pub fn from_reader(name: &str, reader: impl Read) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        let mut limited = reader.take(Self::MAX_BYTES as u64 + 1);
        limited
            .read_to_end(&mut bytes)
            .map_err(|error| FileError::new(name, problem_of(&error)))?;
        Self::from_bytes(name, &bytes)
    }

    /// Reads the file at `path`.
    pub fn from_path(path: &Path) -> Result<Self, FileError> {
        Self::from_reader(&path.to_string_lossy(), open(path)?)
    }

    pub(crate) fn from_text(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: decode(text.as_bytes()) }
    }

    /// The name, as it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, with `\n` for every line end.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Opens the file at `path`, unless it is known to be over the limit.
pub(super) fn open(path: &Path) -> Result<File, FileError> {
    let refusal = |problem| FileError::new(&path.to_string_lossy(), problem);
    match path.metadata() {
        // Asked first, because Windows calls opening a folder a matter of permissions.
        Ok(about) if about.is_dir() => Err(refusal(Problem::Folder)),
        Ok(about) if about.len() > Source::MAX_BYTES as u64 => Err(refusal(Problem::TooLarge)),
        _ => File::open(path).map_err(|error| refusal(problem_of(&error))),
    }
}

/// Whether `text` has control characters that no editor or terminal leaves in a text.
pub(super) fn is_binary(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, 1..=6 | 14..=25 | 28..=31))
}

pub(super) fn problem_of(error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Problem::Missing,
        io::ErrorKind::IsADirectory => Problem::Folder,
        io::ErrorKind::PermissionDenied => Problem::Forbidden,
        _ => Problem::Unreadable(error.to_string()),
    }
}
