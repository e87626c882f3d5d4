//! The folder of automatic records.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::error::{RecordError, RecordProblem};
use super::journal::Journal;
use crate::app::io::cause_in;
use crate::app::store::Store;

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
    /// How many finished games are kept. Unfinished ones stay until the player deletes them.
    pub(crate) const KEPT: usize = 20;

    pub(crate) fn in_data_folder(folder: &Path) -> Self {
        Self { folder: folder.join("games"), store: Store::at(folder.to_owned()) }
    }

    /// Creates an empty record for `game`, with the next free number.
    pub(crate) fn create(&self, game: &str) -> Result<Journal, RecordError> {
        fs::create_dir_all(&self.folder).map_err(|error| {
            RecordProblem::Unwritable(cause_in(&self.folder, error)).in_file(&self.folder)
        })?;
        let game = game.replace(|c: char| !c.is_alphanumeric(), "_");
        let mut number = self.list().first().map_or(0, |latest| u64::from(latest.place));
        loop {
            number += 1;
            match Journal::create(&self.folder.join(format!("{game}-{number}.txt"))) {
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
        let places = self.store.places();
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
        let _ = self.store.change_places(|places| {
            places.retain(|name, _| self.folder.join(name).exists());
            places.insert(file.name(), latest.place.saturating_add(1));
        });
    }

    pub(crate) fn contains(&self, path: &Path) -> bool {
        path.parent() == Some(&self.folder)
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
        let name = entry.file_name();
        let stem = name.to_str()?.strip_suffix(".txt")?;
        let (_game, number) = stem.rsplit_once('-')?;
        let place = number.parse().ok()?;
        let metadata = entry.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some(Self { path: entry.path(), played: metadata.modified().ok()?, place })
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}
