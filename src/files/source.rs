//! From bytes to text, whichever program saved them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{FileError, Problem};
use crate::engine::is_invisible;

/// Old editors pad a file with zeros, or close it with Ctrl-Z.
pub(super) const PADDING: [char; 2] = ['\0', '\u{1A}'];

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
        let (text, ..) = encoding_of(bytes).decode(bytes);
        let text = text.trim_end_matches(PADDING);
        if text.contains('\0') {
            return Err(FileError::new(name, Problem::NotText));
        }
        Ok(Self::from_text(name, text))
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
        let visible = text.replace(is_invisible, "");
        Self { name: name.to_owned(), text: visible.replace("\r\n", "\n").replace('\r', "\n") }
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

/// A guess from the content. Decoding lets a byte order mark overrule it.
pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=127, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

pub(super) fn problem_of(error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Problem::Missing,
        io::ErrorKind::IsADirectory => Problem::Folder,
        io::ErrorKind::PermissionDenied => Problem::Forbidden,
        _ => Problem::Unreadable(error.to_string()),
    }
}
