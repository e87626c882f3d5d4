//! The folder of automatic records.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::error::{Cause, RecordError};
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

    /// A record of its own for a game that is about to begin.
    pub(crate) fn create(&self, game: &str) -> Result<Journal, RecordError> {
        fs::create_dir_all(&self.0)
            .map_err(|error| Cause::Unwritable(cause_in(&self.0, error)).in_file(&self.0))?;
        let game = game.replace(|c: char| !c.is_alphanumeric(), "_");
        let mut number = self.list().iter().map(|file| u64::from(file.number)).max().unwrap_or(0);
        loop {
            number += 1;
            match Journal::create(&self.0.join(format!("{game}-{number}.txt"))) {
                // Another game began at the same moment.
                Err(error) if matches!(*error.cause, Cause::Exists | Cause::InUse) => {}
                created => return created,
            }
        }
    }

    /// The records, from the one played last. Files with other names are not ours to touch.
    pub(crate) fn list(&self) -> Vec<ArchivedFile> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let file = entries.filter_map(|entry| {
            let number = entry
                .file_name()
                .to_str()?
                .strip_suffix(".txt")?
                .rsplit_once('-')?
                .1
                .parse()
                .ok()?;
            let played = entry.metadata().ok().filter(|data| data.is_file())?.modified().ok()?;
            Some(ArchivedFile { path: entry.path(), played, number })
        });
        let mut file: Vec<_> = file.collect();
        file.sort_by_key(|file| Reverse((file.played, file.number)));
        file
    }

    pub(crate) fn holds(&self, path: &Path) -> bool {
        path.parent() == Some(&self.0)
    }

    /// The record called `name`, with or without its `.txt`.
    pub(crate) fn find(&self, name: &Path) -> Option<PathBuf> {
        let is_it =
            |path: &PathBuf| [path.file_name(), path.file_stem()].contains(&Some(name.as_os_str()));
        self.list().into_iter().map(|file| file.path).find(is_it)
    }
}
