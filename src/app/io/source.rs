//! Reading a whole text file, whichever program saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::decoding::decode;
use super::error::{FileError, ReadProblem};

/// The decoded text of a file, together with the name that error messages use for the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// The size of the largest file that can be read: 16 MiB.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Decodes `bytes` as UTF-8, UTF-16 or Windows-1252. Lines may end in LF, CRLF or CR.
    ///
    /// Returns an error if there are more than [`Self::MAX_BYTES`], or the bytes are not text.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(FileError::new(name, ReadProblem::TooLarge));
        }
        let text = decode(bytes);
        if is_binary(&text) {
            return Err(FileError::new(name, ReadProblem::NotText));
        }
        Ok(Self { name: name.to_owned(), text })
    }

    /// Reads `reader` to its end, and decodes the bytes as [`Self::from_bytes`] does.
    ///
    /// Reading stops with an error as soon as the input exceeds [`Self::MAX_BYTES`].
    pub fn from_reader(name: &str, reader: impl Read) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        let mut limited = reader.take(Self::MAX_BYTES as u64 + 1);
        limited
            .read_to_end(&mut bytes)
            .map_err(|error| FileError::new(name, ReadProblem::from(error)))?;
        Self::from_bytes(name, &bytes)
    }

    /// Reads the file at `path`, and decodes it as [`Self::from_bytes`] does.
    pub fn from_path(path: &Path) -> Result<Self, FileError> {
        Self::from_reader(&path.to_string_lossy(), open_to_read(path)?)
    }

    pub(crate) fn from_text(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: decode(text.as_bytes()) }
    }

    /// Returns the name or path that was given when the source was created.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the text, in which every line ending is `\n`.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Opens the file at `path`, unless it is a folder or is larger than [`Source::MAX_BYTES`].
pub(crate) fn open_to_read(path: &Path) -> Result<File, FileError> {
    let opened = match path.metadata() {
        // Checked first, because Windows reports opening a folder as a lack of permission.
        Ok(metadata) if metadata.is_dir() => Err(ReadProblem::Folder),
        Ok(metadata) if metadata.len() > Source::MAX_BYTES as u64 => Err(ReadProblem::TooLarge),
        _ => File::open(path).map_err(ReadProblem::from),
    };
    opened.map_err(|problem| FileError::new(&path.to_string_lossy(), problem))
}

/// Returns `true` if `text` has control characters that no editor or terminal leaves in text.
pub(crate) fn is_binary(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, 1..=6 | 14..=25 | 28..=31))
}
