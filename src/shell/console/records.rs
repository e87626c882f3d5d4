//! Finding a record, and handing it to its game to be resumed or replayed.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::app::{App, Listed};
use super::outline::Outline;
use crate::shell::record::{Archive, ArchivedFile, Cause, Journal, Record, RecordError};
use crate::shell::store::PODIUM;
use crate::shell::text::shown;
use crate::shell::view::Pace;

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
                if !self.outline(&record)?.status.is_over() {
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

    pub(crate) fn outline(&self, record: &Record) -> Result<Outline, RecordError> {
        self.game_of(record)?.outline(record, self.lang())
    }

    /// Deletes the oldest finished games, but for those of best times. One that cannot be deleted
    /// now will be next time.
    pub(super) fn prune(&self) {
        let finished: Vec<_> = self.saved_games().filter(Saved::looks_finished).collect();
        if finished.len() <= Archive::KEPT {
            return;
        }
        let best = self.best_time_records(&finished);
        for Saved { file, .. } in &finished[Archive::KEPT..] {
            if !best.contains(&file.path.as_path()) {
                let _ = Journal::reopen(&file.path).and_then(|(journal, record)| {
                    if self.outline(&record)?.status.is_over() { journal.delete() } else { Ok(()) }
                });
            }
        }
    }

    /// The records of each player's best times at each level, which include everybody's best.
    fn best_time_records<'a>(&self, games: &'a [Saved]) -> Vec<&'a Path> {
        // From the oldest, because the earlier of two equal times is the better.
        let records = games.iter().rev().filter_map(|saved| saved.record.as_ref());
        let timed = records.filter(|record| record.setup.timed_level().is_some());
        let wins = timed.filter_map(|record| {
            let outline = self.outline(record).ok()?;
            Some((outline.time, (&record.game, outline.timed_win?), record.path()))
        });
        let mut wins: Vec<_> = wins.collect();
        wins.sort_by_key(|&(time, ..)| time);
        let rivals = |n: usize| wins[..n].iter().filter(|faster| faster.1 == wins[n].1).count();
        (0..wins.len()).filter(|&n| rivals(n) < PODIUM).map(|n| wins[n].2).collect()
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
