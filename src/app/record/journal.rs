//! The files of records: one that is being written, and the folder of the automatic ones.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::format::{Record, RecordError, RecordProblem, write_header};
use super::recordable::Setup;
use crate::app::io::{Lock, Source, create_folder, keep_unless_utf8, read_limited, replace_file};
use crate::app::store::{Document, Store};

/// A record that is being written. It is locked, so no other game can use the same file.
///
/// Nothing is buffered: each step reaches the operating system before its result is shown. The file
/// is opened anew for each step, because an open file can still be written after it is deleted.
pub(crate) struct Journal {
    path: PathBuf,
    /// What the file should hold.
    text: String,
    /// The copy of the file that was kept, if it had to be converted to UTF-8.
    pub(crate) original: Option<PathBuf>,
    _lock: Option<Lock>,
}

impl Journal {
    /// Creates an empty record. An existing file is an error, and is not changed.
    pub(crate) fn create(path: &Path) -> Result<Self, RecordError> {
        let _lock = lock(path)?;
        File::create_new(path).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => RecordProblem::Exists.in_file(path),
            _ => write_error(path, error),
        })?;
        Ok(Self { path: path.to_owned(), text: String::new(), original: None, _lock })
    }

    /// Locks and reads a record, without changing it until [`go_to_end`](Self::go_to_end) is called.
    pub(crate) fn reopen(path: &Path) -> Result<(Self, Record), RecordError> {
        let _lock = lock(path)?;
        // Find out now whether the next step could be saved.
        File::options().append(true).open(path).map_err(|error| write_error(path, error))?;
        let record = Record::open(path)?;
        let mut text = record.complete_text().to_owned();
        if !text.ends_with('\n') {
            text.push('\n');
        }
        Ok((Self { path: path.to_owned(), text, original: None, _lock }, record))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Returns the whole record, as it was written.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Prepares the file for more steps: it becomes UTF-8, and loses a truncated last line.
    pub(crate) fn go_to_end(&mut self) -> Result<(), RecordError> {
        self.check_room(0)?;
        self.rewrite().map_err(|error| write_error(&self.path, error))
    }

    fn rewrite(&mut self) -> io::Result<()> {
        let bytes = self.read()?;
        if bytes != self.text.as_bytes() {
            self.original = keep_unless_utf8(&self.path, &bytes)?;
            replace_file(&self.path, &self.text)?;
        }
        Ok(())
    }

    pub(crate) fn write_header(&mut self, id: &str, setup: &Setup) -> Result<(), RecordError> {
        let header = write_header(id, setup);
        // Check that the header can be read back. A game's custom options could repeat a key.
        Record::parse(&self.path, Source::from_bytes(id, header.as_bytes()))?;
        self.append(&header)
    }

    /// Appends `lines`. If the file is gone or its size has changed, nothing is written to it.
    pub(crate) fn append(&mut self, lines: &str) -> Result<(), RecordError> {
        self.check_room(lines.len())?;
        let has_our_size =
            |file: &File| file.metadata().is_ok_and(|file| file.len() == self.text.len() as u64);
        let file = File::options().append(true).open(&self.path).ok().filter(has_our_size);
        let mut file = file.ok_or_else(|| RecordProblem::Changed.in_file(&self.path))?;
        file.write_all(lines.as_bytes()).map_err(|error| write_error(&self.path, error))?;
        self.text += lines;
        Ok(())
    }

    /// Returns an error unless the file still holds exactly what was written to it.
    pub(crate) fn check_unchanged(&self) -> Result<(), RecordError> {
        match self.read() {
            Ok(bytes) if bytes == self.text.as_bytes() => Ok(()),
            _ => Err(RecordProblem::Changed.in_file(&self.path)),
        }
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        read_limited(File::open(&self.path)?, Source::MAX_BYTES)
    }

    /// Returns an error if `bytes` more bytes would make the record too large to be read.
    fn check_room(&self, bytes: usize) -> Result<(), RecordError> {
        let fits = self.text.len() + bytes <= Source::MAX_BYTES;
        if fits { Ok(()) } else { Err(RecordProblem::Full.in_file(&self.path)) }
    }

    /// Deletes the file, which no running game can be using.
    pub(crate) fn delete(self) -> Result<(), RecordError> {
        fs::remove_file(&self.path).map_err(|error| write_error(&self.path, error))
    }

    /// Deletes the record at `path`, whatever state it is in, unless its game is running.
    pub(crate) fn delete_at(path: &Path) -> Result<(), RecordError> {
        let _lock = lock(path)?;
        fs::remove_file(path).map_err(|error| write_error(path, error))
    }
}

fn write_error(path: &Path, error: io::Error) -> RecordError {
    RecordProblem::Unwritable(error).in_file(path)
}

fn lock(path: &Path) -> Result<Option<Lock>, RecordError> {
    match Lock::try_for(path) {
        Err(TryLockError::WouldBlock) => Err(RecordProblem::InUse.in_file(path)),
        // A record may be writable in a folder where no lock can be made.
        locked => Ok(locked.ok()),
    }
}

/// The folder of automatic records, each named after its game and a number: `snakes-12.txt`.
pub(crate) struct Archive {
    folder: PathBuf,
    store: Store,
}

/// One file of an [`Archive`].
pub(crate) struct ArchivedFile {
    pub(crate) path: PathBuf,
    /// The date of the file. It is only shown, because copying a file changes it.
    pub(crate) played: SystemTime,
    /// A later game has a higher place. This is the number in the name, unless the game was resumed.
    place: u32,
}

impl Archive {
    /// How many finished records of each game are kept. Unfinished ones stay until the player deletes them.
    pub(crate) const KEPT: usize = 20;

    pub(crate) fn in_data_folder(folder: &Path) -> Self {
        Self { folder: folder.join("games"), store: Store::at(folder.to_owned()) }
    }

    /// Creates an empty record for `game`, with the next free number.
    pub(crate) fn create(&self, game: &str) -> Result<Journal, RecordError> {
        create_folder(&self.folder).map_err(|error| write_error(&self.folder, error))?;
        let mut number = self.list().first().map_or(0, |latest| u64::from(latest.place));
        loop {
            number += 1;
            match Journal::create(&self.folder.join(automatic_name(game, number))) {
                // Another game began at the same moment.
                Err(error)
                    if matches!(*error.cause, RecordProblem::Exists | RecordProblem::InUse) => {}
                created => return created,
            }
        }
    }

    /// Returns the records, newest first. Files with other kinds of name are ignored.
    pub(crate) fn list(&self) -> Vec<ArchivedFile> {
        let Ok(entries) = fs::read_dir(&self.folder) else { return Vec::new() };
        let mut files: Vec<_> = entries.flatten().filter_map(ArchivedFile::from_entry).collect();
        // If the places cannot be read, every record goes by its number.
        let places = self.store.read::<Resumed>().value.places;
        for file in &mut files {
            if let Some(&place) = places.get(&file.name()) {
                file.place = file.place.max(place);
            }
        }
        files.sort_by_key(|file| Reverse((file.place, file.played)));
        files
    }

    /// Makes the record at `path` the latest one. Does nothing if it is not in the archive.
    pub(crate) fn move_to_front(&self, path: &Path) {
        let files = self.list();
        let Some((latest, older)) = files.split_first() else { return };
        let Ok(path) = path.canonicalize() else { return };
        let Ok(folder) = self.folder.canonicalize() else { return };
        let Some(file) = older.iter().find(|file| folder.join(file.name()) == path) else { return };
        // If this cannot be saved, the game only keeps its place in the lists.
        let _ = self.store.change(|Resumed { places }| {
            places.retain(|name, _| self.folder.join(name).exists());
            places.insert(file.name(), latest.place.saturating_add(1));
        });
    }

    /// Returns whether [`list`](Self::list) would have the record at `path`.
    pub(crate) fn contains(&self, path: &Path) -> bool {
        path.parent() == Some(&self.folder) && number_in_name(path).is_some()
    }

    /// Returns the path of the record called `name`, which may leave out the `.txt`.
    pub(crate) fn find(&self, name: &Path) -> Option<PathBuf> {
        let name = Some(name.as_os_str());
        let mut paths = self.list().into_iter().map(|file| file.path);
        paths.find(|path| path.file_name() == name || path.file_stem() == name)
    }
}

impl ArchivedFile {
    /// Returns `None` unless `entry` is a file with a name such as `snakes-12.txt`.
    fn from_entry(entry: fs::DirEntry) -> Option<Self> {
        let path = entry.path();
        let place = number_in_name(&path)?;
        let metadata = entry.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some(Self { path, played: metadata.modified().ok()?, place })
    }

    /// Returns whether the file has a name that the program gives to a record of `game`. Any other
    /// name was chosen by the user.
    pub(crate) fn has_automatic_name(&self, game: &str) -> bool {
        number_in_name(&self.path)
            .is_some_and(|number| self.name() == automatic_name(game, number.into()))
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn automatic_name(game: &str, number: u64) -> String {
    let game = game.replace(|c: char| !c.is_alphanumeric(), "_");
    format!("{game}-{number}.txt")
}

/// Returns the 12 of `snakes-12.txt`. A copy such as `snakes-12.original-1.txt` has no number.
fn number_in_name(path: &Path) -> Option<u32> {
    let stem = path.file_name()?.to_str()?.strip_suffix(".txt")?;
    let (game, number) = stem.rsplit_once('-')?;
    if game.ends_with(".original") { None } else { number.parse().ok() }
}

/// The games that were played out of their order, because they were resumed or left open.
///
/// Automatic records are ordered by their numbers, because the date of a file changes when it is
/// copied. When an older game is played again, it takes the next free number as its *place*.
#[derive(Default, Serialize, Deserialize)]
struct Resumed {
    /// The place of each record that does not go by its number. The key is the record's file name.
    places: BTreeMap<String, u32>,
}

impl Document for Resumed {
    const FILE: &str = "resumed.json";
    const VERSION: u64 = 1;
}
