//! A record that is being written.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::document::{Record, read_bytes};
use super::error::{Cause, RecordError};
use super::format::{Entry, write_entry, write_head};
use super::recordable::Recordable;
use super::setup::Setup;
use crate::files::{Lock, Source};

/// An open record, which no other game can take for as long as this one runs.
///
/// Nothing is buffered: each line is with the system before its result is shown.
pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    style: Style,
    end: End,
    _lock: Option<Lock>,
}

/// How the file is encoded, which an editor may have changed since it was begun.
#[derive(Clone, Copy, Default)]
struct Style {
    utf16: Option<fn(u16) -> [u8; 2]>,
    crlf: bool,
}

impl Style {
    fn of(bytes: &[u8]) -> Self {
        let utf16: Option<fn(u16) -> [u8; 2]> = match bytes {
            [0xFF, 0xFE, ..] | [_, 0, ..] => Some(u16::to_le_bytes),
            [0xFE, 0xFF, ..] | [0, ..] => Some(u16::to_be_bytes),
            _ => None,
        };
        Self { utf16, crlf: bytes.contains(&b'\r') }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        match self.utf16 {
            Some(to_bytes) => text.encode_utf16().flat_map(to_bytes).collect(),
            None => text.as_bytes().to_vec(),
        }
    }
}

/// Where a record's whole steps end. A crash may have left half a line after them.
#[derive(Clone, Copy, Default)]
struct End {
    offset: u64,
    lacks_newline: bool,
}

impl Journal {
    /// A new, empty file. One that exists is never touched.
    pub(crate) fn create(path: &Path) -> Result<Self, RecordError> {
        Self::open(path, File::options().write(true).create_new(true))
    }

    /// Opens and reads a record, without changing it until [`go_to_end`](Self::go_to_end) is called.
    pub(crate) fn reopen(path: &Path) -> Result<(Self, Record), RecordError> {
        let mut journal = Self::open(path, File::options().read(true).write(true))?;
        let bytes = read_bytes(&journal.file).map_err(|error| journal.failure(error))?;
        let record = Record::from_bytes(path, &bytes)?;
        journal.style = Style::of(&bytes);

        let [lf, cr, zero, ctrl_z] =
            ["\n", "\r", "\0", "\u{1A}"].map(|text| journal.style.encode(text));
        let units = || bytes.chunks_exact(lf.len());
        let after = |unit: Option<usize>| unit.map_or(0, |index| (index + 1) * lf.len()) as u64;
        let whole_lines = after(units().rposition(|unit| unit == lf || unit == cr));
        // A crash or an old editor can leave padding at the end, which reading passes over.
        let content = after(units().rposition(|unit| unit != zero && unit != ctrl_z));
        let offset = if record.cut_line().is_some() { whole_lines } else { content };
        journal.end = End { offset, lacks_newline: offset > whole_lines };
        Ok((journal, record))
    }

    fn open(path: &Path, options: &OpenOptions) -> Result<Self, RecordError> {
        let _lock = lock(path)?;
        let file = options.open(path).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => Cause::Exists.in_file(path),
            _ => Cause::Unwritable(error).in_file(path),
        })?;
        let (style, end) = Default::default();
        Ok(Self { path: path.to_owned(), file, style, end, _lock })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Drops a line that was cut off, and goes to the end.
    pub(crate) fn go_to_end(&mut self) -> Result<(), RecordError> {
        let at_end =
            self.file.set_len(self.end.offset).and_then(|()| self.file.seek(SeekFrom::End(0)));
        at_end.map_err(|error| self.failure(error))?;
        if self.end.lacks_newline { self.write("\n") } else { Ok(()) }
    }

    pub(crate) fn begin<G: Recordable>(&mut self, setup: &Setup) -> Result<(), RecordError> {
        let head = write_head(G::ID, setup);
        // A game's own options may make a head that could not be read back, as by repeating a key.
        Record::from_bytes(&self.path, head.as_bytes())?;
        self.write(&head)
    }

    pub(crate) fn append<G: Recordable>(
        &mut self,
        entry: &Entry<G::Move>,
        ends: bool,
    ) -> Result<(), RecordError> {
        self.write(&write_entry::<G>(entry, ends))
    }

    /// Writes nothing that would make the record too large to be read.
    fn write(&mut self, lines: &str) -> Result<(), RecordError> {
        let lines = if self.style.crlf { &lines.replace('\n', "\r\n") } else { lines };
        let bytes = self.style.encode(lines);
        let end = self.end.offset + bytes.len() as u64;
        if end > Source::MAX_BYTES as u64 {
            return Err(Cause::Full.in_file(&self.path));
        }
        self.end.offset = end;
        self.file.write_all(&bytes).map_err(|error| self.failure(error))
    }

    fn failure(&self, error: io::Error) -> RecordError {
        Cause::Unwritable(error).in_file(&self.path)
    }

    /// Deletes the file, which no running game can be using.
    pub(crate) fn delete(self) -> Result<(), RecordError> {
        fs::remove_file(&self.path).map_err(|error| self.failure(error))
    }

    /// Deletes the record at `path`, whatever state it is in, unless its game is running.
    pub(crate) fn delete_at(path: &Path) -> Result<(), RecordError> {
        let _lock = lock(path)?;
        fs::remove_file(path).map_err(|error| Cause::Unwritable(error).in_file(path))
    }
}

fn lock(path: &Path) -> Result<Option<Lock>, RecordError> {
    match Lock::try_for(path) {
        Err(TryLockError::WouldBlock) => Err(Cause::InUse.in_file(path)),
        // A record may be writable in a folder where no lock can be made.
        locked => Ok(locked.ok()),
    }
}
