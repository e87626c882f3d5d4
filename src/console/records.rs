//! Finding a record, and handing it to its game to be resumed or replayed.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::catalog::Listed;
use super::paths::shown;
use super::{App, Pace, View};
use crate::record::{Archive, Cause, Filed, Journal, Record, RecordError};

/// An automatic record, with what its head says if that can be read.
pub(crate) struct Saved {
    pub(crate) filed: Filed,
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

    pub(crate) fn review(&mut self, path: &Path) -> Result<(), RecordError> {
        let record = Record::open(path)?;
        self.game_of(&record)?.review(self, &record)
    }

    pub(crate) fn resume_at(&mut self, path: &Path, pace: Pace) -> Result<(), RecordError> {
        match Journal::reopen(path) {
            Ok(opened) => self.game_of(&opened.1)?.resume(self, opened, pace),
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

    pub(super) fn game_of(&self, record: &Record) -> Result<Rc<dyn Listed>, RecordError> {
        let game = self.catalog.iter().find(|game| game.id() == record.game);
        game.cloned().ok_or_else(|| record.blame_key("game", Cause::OtherGame))
    }

    fn archive(&self) -> Option<Archive> {
        self.store.folder().ok().map(Archive::in_data_folder)
    }

    /// `path`, or where no file is there, the automatic record of that name.
    pub(crate) fn locate(&self, path: &Path) -> PathBuf {
        let filed = if path.exists() {
            None
        } else {
            self.archive().and_then(|archive| archive.find(path))
        };
        filed.unwrap_or_else(|| path.to_owned())
    }

    /// The automatic records, from the one played last, less those of games from other programs.
    pub(crate) fn saved_games(&self) -> impl Iterator<Item = Saved> {
        let filed = self.archive().map(|archive| archive.list()).unwrap_or_default();
        let saved =
            filed.into_iter().map(|filed| Saved { record: Record::open(&filed.path).ok(), filed });
        saved
            .filter(|saved| saved.record.as_ref().is_none_or(|record| self.game_of(record).is_ok()))
    }

    /// Deletes the oldest finished games. One that cannot be deleted now will be next time.
    pub(super) fn prune(&self) {
        let finished = self.saved_games().filter(Saved::looks_finished);
        for Saved { filed, .. } in finished.skip(Archive::KEPT) {
            let _ = Journal::reopen(&filed.path).and_then(|(journal, record, _)| {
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

    /// Tells people something, without putting anything but JSON where a program expects it.
    pub fn notify(&mut self, news: &str) {
        match self.view {
            View::Json => self.console.warn(news),
            // There is nothing more to do about it if nobody is left to read it.
            _ => self.console.say(news).unwrap_or(()),
        }
    }
}
