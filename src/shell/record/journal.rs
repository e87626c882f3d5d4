//! A record that is being written.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::document::{Record, read_bytes};
use super::error::{Cause, RecordError};
use super::format::{Entry, write_entry, write_head};
use super::recordable::Recordable;
use super::setup::Setup;
use crate::shell::io::{Lock, Source, replace_file};

/// An open record, which no other game can take for as long as this one runs.
///
/// Nothing is buffered: each line is with the system before its result is shown.
pub(crate) struct Journal {
    path: PathBuf,
    /// `None` only while the file is being replaced, which Windows refuses if it is open.
    file: Option<File>,
    /// Where the whole steps end. A crash may have left half a line after them.
    end: u64,
    lacks_newline: bool,
    /// The record as UTF-8, where an editor has saved it in some other way.
    converted: Option<String>,
    _lock: Option<Lock>,
}

impl Journal {
    /// A new, empty file. One that exists is never touched.
    pub(crate) fn create(path: &Path) -> Result<Self, RecordError> {
        Self::open(path, File::options().write(true).create_new(true))
    }

    /// Opens and reads a record, without changing it until [`go_to_end`](Self::go_to_end) is called.
    pub(crate) fn reopen(path: &Path) -> Result<(Self, Record), RecordError> {
        let mut journal = Self::open(path, File::options().read(true).write(true))?;
        let bytes = journal.with_file(|file| read_bytes(file))?;
        let record = Record::from_bytes(path, &bytes)?;
        let text = record.whole_text();
        (journal.end, journal.lacks_newline) = (text.len() as u64, !text.ends_with('\n'));
        journal.converted = (!bytes.starts_with(text.as_bytes())).then(|| text.to_owned());
        Ok((journal, record))
    }

    fn open(path: &Path, options: &OpenOptions) -> Result<Self, RecordError> {
        let _lock = lock(path)?;
        let file = options.open(path).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => Cause::Exists.in_file(path),
            _ => Cause::Unwritable(error).in_file(path),
        })?;
        let (path, file) = (path.to_owned(), Some(file));
        Ok(Self { path, file, end: 0, lacks_newline: false, converted: None, _lock })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Converts the file to UTF-8 if need be, drops a line that was cut off, and goes to the end.
    pub(crate) fn go_to_end(&mut self) -> Result<(), RecordError> {
        let end = self.end;
        if let Some(text) = self.converted.take() {
            self.check_room(0)?;
            self.file = None;
            let replaced = replace_file(&self.path, &text);
            let reopened = replaced.and_then(|()| File::options().write(true).open(&self.path));
            self.file = Some(reopened.map_err(|error| self.failure(error))?);
        }
        self.with_file(|file| file.set_len(end).and_then(|()| file.seek(SeekFrom::End(0))))?;
        if self.lacks_newline { self.write("\n") } else { Ok(()) }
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

    fn write(&mut self, lines: &str) -> Result<(), RecordError> {
        self.check_room(lines.len())?;
        self.end += lines.len() as u64;
        self.with_file(|file| file.write_all(lines.as_bytes()))
    }

    /// Nothing is written that would make the record too large to be read.
    fn check_room(&self, bytes: usize) -> Result<(), RecordError> {
        let fits = self.end + bytes as u64 <= Source::MAX_BYTES as u64;
        if fits { Ok(()) } else { Err(Cause::Full.in_file(&self.path)) }
    }

    fn with_file<T>(
        &mut self,
        work: impl FnOnce(&mut File) -> io::Result<T>,
    ) -> Result<T, RecordError> {
        let file = self.file.as_mut().ok_or(io::ErrorKind::NotFound.into());
        file.and_then(work).map_err(|error| self.failure(error))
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
