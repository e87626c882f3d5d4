//! Finding a record, and handing it to its game to be resumed or replayed.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::app::{App, Listed};
use crate::record::{Archive, ArchivedFile, Cause, Journal, Record, RecordError};
use crate::text::shown;
use crate::view::Pace;

/// An automatic record, with what its head says if that can be read.
pub(crate) struct Saved {
    pub(crate) file: ArchivedFile,
    pub(crate) record: Option<Record>,
}

impl Saved {
    pub(crate) fn looks_finished(&self) -> bool {
        self.record.as_ref().is_some_and(Record::looks_finished)
    }
}

impl App {
    /// Goes on with the game recorded at `path`, in that same record.
    ///
    /// A finished game is only said to be finished. A refused record is left as it is.
    pub fn resume(&mut self, path: &Path) -> Result<(), RecordError> {
        self.resume_at(path, Pace::Wait)
    }

    /// Shows the transcript of the game recorded at `path`, and changes nothing.
    pub fn replay(&mut self, path: &Path) -> Result<(), RecordError> {
        let record = Record::open(path)?;
        self.game_of(&record)?.replay(self, &record)
    }

    pub(crate) fn step_through(&mut self, path: &Path) -> Result<(), RecordError> {
        let record = Record::open(path)?;
        self.game_of(&record)?.step_through(self, &record)
    }

    pub(crate) fn resume_at(&mut self, path: &Path, pace: Pace) -> Result<(), RecordError> {
        match Journal::reopen(path) {
            Ok((journal, record)) => self.game_of(&record)?.resume(self, journal, &record, pace),
            // That the file is missing, or the game over, says more than that it cannot be written.
            Err(error) if matches!(*error.cause, Cause::Unwritable(_)) => {
                let record = Record::open(path)?;
                if !self.game_of(&record)?.is_finished(&record)? {
                    return Err(error);
                }
                self.say_finished(path);
                Ok(())
            }
            Err(error) => Err(error),
        }
    }

    pub(crate) fn game_of(&self, record: &Record) -> Result<Rc<dyn Listed>, RecordError> {
        self.game(&record.game).ok_or_else(|| record.blame_key("game", Cause::OtherGame))
    }

    fn archive(&self) -> Option<Archive> {
        self.store.folder().ok().map(Archive::in_data_folder)
    }

    /// `path`, or where no file is there, the automatic record of that name.
    pub(crate) fn locate(&self, path: &Path) -> PathBuf {
        let file = if path.exists() {
            None
        } else {
            self.archive().and_then(|archive| archive.find(path))
        };
        file.unwrap_or_else(|| path.to_owned())
    }

    /// The automatic records, from the one played last, less those of games from other programs.
    pub(crate) fn saved_games(&self) -> impl Iterator<Item = Saved> {
        let file = self.archive().map(|archive| archive.list()).unwrap_or_default();
        let saved =
            file.into_iter().map(|file| Saved { record: Record::open(&file.path).ok(), file });
        saved
            .filter(|saved| saved.record.as_ref().is_none_or(|record| self.game_of(record).is_ok()))
    }

    /// Deletes the oldest finished games. One that cannot be deleted now will be next time.
    pub(super) fn prune(&self) {
        let finished = self.saved_games().filter(Saved::looks_finished);
        for Saved { file, .. } in finished.skip(Archive::KEPT) {
            let _ = Journal::reopen(&file.path).and_then(|(journal, record)| {
                if self.game_of(&record)?.is_finished(&record)? { journal.delete() } else { Ok(()) }
            });
        }
    }

    pub(super) fn mention_cut(&mut self, record: &Record) {
        if let Some(line) = record.cut_line() {
            self.console.warn(&self.console.lang.record_cut_off(&shown(record.path()), line));
        }
    }

    pub(super) fn say_finished(&mut self, path: &Path) {
        self.notify(&self.console.lang.already_finished(&shown(path)));
    }
}
