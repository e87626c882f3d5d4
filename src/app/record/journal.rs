//! A record that is being written.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::document::{Record, read_bytes};
use super::error::{RecordError, RecordProblem};
use super::format::{Entry, write_entry, write_header};
use super::recordable::Recordable;
use super::setup::Setup;
use crate::app::io::{Lock, Source, replace_file};

/// A record that is open for writing. It is locked, so no other game can use the same file.
///
/// Nothing is buffered: each step reaches the operating system before its result is shown.
pub(crate) struct Journal {
    path: PathBuf,
    /// `None` only while the file is being replaced, which Windows refuses if it is open.
    file: Option<File>,
    /// The byte offset at which the complete steps end. A crash may have left half a line after them.
    end: u64,
    lacks_newline: bool,
    /// The record as UTF-8, if an editor has saved the file in another encoding.
    converted: Option<String>,
    /// If the record is of version 1, the byte offset of that `1`.
    version_1_at: Option<usize>,
    _lock: Option<Lock>,
}

impl Journal {
    /// Creates an empty record. An existing file is an error, and is not changed.
    pub(crate) fn create(path: &Path) -> Result<Self, RecordError> {
        Self::open(path, File::options().write(true).create_new(true))
    }

    /// Opens and reads a record, without changing it until [`go_to_end`](Self::go_to_end) is called.
    pub(crate) fn reopen(path: &Path) -> Result<(Self, Record), RecordError> {
        let mut journal = Self::open(path, File::options().read(true).write(true))?;
        let bytes = journal.with_file(|file| read_bytes(file))?;
        let record = Record::from_bytes(path, &bytes)?;
        let text = record.complete_text();
        journal.end = text.len() as u64;
        journal.lacks_newline = !text.ends_with('\n');
        journal.version_1_at = record.offset_of_version_1();
        if !bytes.starts_with(text.as_bytes()) {
            journal.converted = Some(text.to_owned());
        }
        Ok((journal, record))
    }

    fn open(path: &Path, options: &OpenOptions) -> Result<Self, RecordError> {
        let _lock = lock(path)?;
        let file = options.open(path).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => RecordProblem::Exists.in_file(path),
            _ => RecordProblem::Unwritable(error).in_file(path),
        })?;
        Ok(Self {
            path: path.to_owned(),
            file: Some(file),
            end: 0,
            lacks_newline: false,
            converted: None,
            version_1_at: None,
            _lock,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Converts the file to UTF-8 if necessary, removes a truncated last line, and moves to the end.
    pub(crate) fn go_to_end(&mut self) -> Result<(), RecordError> {
        let end = self.end;
        if let Some(text) = self.converted.take() {
            self.check_room(0)?;
            self.file = None;
            let replaced = replace_file(&self.path, &text);
            let reopened = replaced.and_then(|()| File::options().write(true).open(&self.path));
            self.file = Some(reopened.map_err(|error| self.write_error(error))?);
        }
        self.with_file(|file| file.set_len(end))?;
        self.with_file(|file| file.seek(SeekFrom::End(0)))?;
        if self.lacks_newline { self.write("\n") } else { Ok(()) }
    }

    pub(crate) fn write_header<G: Recordable>(&mut self, setup: &Setup) -> Result<(), RecordError> {
        let header = write_header(G::ID, setup);
        // Check that the header can be read back. A game's custom options could repeat a key.
        Record::from_bytes(&self.path, header.as_bytes())?;
        self.write(&header)
    }

    pub(crate) fn append<G: Recordable>(
        &mut self,
        entry: &Entry<G::Move>,
        ends_game: bool,
    ) -> Result<(), RecordError> {
        if entry.kind.needs_version_2() {
            self.upgrade_to_version_2()?;
        }
        self.write(&write_entry::<G>(entry, ends_game))
    }

    /// Changes the version in the first line, if it is 1. Every other line means the same in both
    /// versions, so this writes one byte, and a crash cannot leave it half done.
    fn upgrade_to_version_2(&mut self) -> Result<(), RecordError> {
        let Some(offset) = self.version_1_at.take() else { return Ok(()) };
        self.with_file(|file| {
            file.seek(SeekFrom::Start(offset as u64))?;
            file.write_all(b"2")?;
            file.seek(SeekFrom::End(0))?;
            Ok(())
        })
    }

    fn write(&mut self, lines: &str) -> Result<(), RecordError> {
        self.check_room(lines.len())?;
        self.end += lines.len() as u64;
        self.with_file(|file| file.write_all(lines.as_bytes()))
    }

    /// Returns an error if `bytes` more bytes would make the record too large to be read.
    fn check_room(&self, bytes: usize) -> Result<(), RecordError> {
        let fits = self.end + bytes as u64 <= Source::MAX_BYTES as u64;
        if fits { Ok(()) } else { Err(RecordProblem::Full.in_file(&self.path)) }
    }

    fn with_file<T>(
        &mut self,
        work: impl FnOnce(&mut File) -> io::Result<T>,
    ) -> Result<T, RecordError> {
        let file = self.file.as_mut().ok_or(io::ErrorKind::NotFound.into());
        file.and_then(work).map_err(|error| self.write_error(error))
    }

    fn write_error(&self, error: io::Error) -> RecordError {
        RecordProblem::Unwritable(error).in_file(&self.path)
    }

    /// Deletes the file, which no running game can be using.
    pub(crate) fn delete(self) -> Result<(), RecordError> {
        fs::remove_file(&self.path).map_err(|error| self.write_error(error))
    }

    /// Deletes the record at `path`, whatever state it is in, unless its game is running.
    pub(crate) fn delete_at(path: &Path) -> Result<(), RecordError> {
        let _lock = lock(path)?;
        fs::remove_file(path).map_err(|error| RecordProblem::Unwritable(error).in_file(path))
    }
}

fn lock(path: &Path) -> Result<Option<Lock>, RecordError> {
    match Lock::try_for(path) {
        Err(TryLockError::WouldBlock) => Err(RecordProblem::InUse.in_file(path)),
        // A record may be writable in a folder where no lock can be made.
        locked => Ok(locked.ok()),
    }
}
