//! The folder of automatic records.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::error::{RecordError, RecordProblem};
use super::journal::Journal;
use crate::shell::io::cause_in;

/// The folder of automatic records, each named after its game and a number: `snakes-12.txt`.
pub(crate) struct Archive(PathBuf);

/// One file of an [`Archive`].
pub(crate) struct ArchivedFile {
    pub(crate) path: PathBuf,
    pub(crate) played: SystemTime,
    number: u32,
}

impl Archive {
    /// How many finished games are kept. Unfinished ones stay until the player deletes them.
    pub(crate) const KEPT: usize = 20;

    pub(crate) fn in_data_folder(folder: &Path) -> Self {
        Self(folder.join("games"))
    }

    /// Creates an empty record for `game`, with the next free number.
    pub(crate) fn create(&self, game: &str) -> Result<Journal, RecordError> {
        fs::create_dir_all(&self.0).map_err(|error| {
            RecordProblem::Unwritable(cause_in(&self.0, error)).in_file(&self.0)
        })?;
        let game = game.replace(|c: char| !c.is_alphanumeric(), "_");
        let mut number = self.list().iter().map(|file| u64::from(file.number)).max().unwrap_or(0);
        loop {
            number += 1;
            match Journal::create(&self.0.join(format!("{game}-{number}.txt"))) {
                // Another game began at the same moment.
                Err(error)
                    if matches!(*error.cause, RecordProblem::Exists | RecordProblem::InUse) => {}
                created => return created,
            }
        }
    }

    /// Returns the records, newest first. Files with other kinds of name are ignored.
    pub(crate) fn list(&self) -> Vec<ArchivedFile> {
        let Ok(entries) = fs::read_dir(&self.0) else { return Vec::new() };
        let mut files: Vec<_> = entries.flatten().filter_map(ArchivedFile::from_entry).collect();
        files.sort_by_key(|file| Reverse((file.played, file.number)));
        files
    }

    pub(crate) fn contains(&self, path: &Path) -> bool {
        path.parent() == Some(&self.0)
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
        let number = number.parse().ok()?;
        let metadata = entry.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some(Self { path: entry.path(), played: metadata.modified().ok()?, number })
    }
}
