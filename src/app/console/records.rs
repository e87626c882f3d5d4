//! Finding a record, and passing it to its game to be resumed, replayed or reviewed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::app::{App, DynGame, Outline};
use crate::app::console::view::{ConsoleGame, Pace};
use crate::app::record::{
    Archive, ArchivedFile, Journal, Playback, Recipe, Record, RecordError, RecordProblem,
    Recordable,
};
use crate::app::store::PODIUM;
use crate::app::text::shown;

/// An automatic record.
pub(crate) struct SavedGame {
    pub(crate) file: ArchivedFile,
    /// `None` if the file cannot be read.
    pub(crate) record: Option<Record>,
}

impl SavedGame {
    pub(crate) fn looks_finished(&self) -> bool {
        self.record.as_ref().is_some_and(Record::looks_finished)
    }
}

impl App {
    /// Continues the game recorded at `path`, and appends the new moves to the same file.
    ///
    /// If the game is already finished, this method only says so. If the record is not valid, it
    /// returns an error and does not change the file.
    pub fn resume(&mut self, path: &Path) -> Result<(), RecordError> {
        self.resume_at(path, Pace::Wait)
    }

    /// Shows the game recorded at `path`, move by move. The file is not changed.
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
            // "The file is missing" or "the game is over" helps more than "it cannot be written".
            Err(error) if matches!(*error.cause, RecordProblem::Unwritable(_)) => {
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

    /// Loads the game at `path` for its review. An unfinished game is an error, because the review
    /// would help the player to win it.
    pub(crate) fn open_to_review<G: ConsoleGame + Recordable>(
        &mut self,
        path: &Path,
    ) -> Result<Playback<G>, RecordError> {
        let record = Record::open(path)?;
        let mut game = Playback::<G>::load(&Recipe::default(), &record)?;
        self.warn_if_truncated(&record);
        if !game.status().is_over() {
            return Err(RecordProblem::Unfinished.in_file(path));
        }
        if let Some(review) = G::review()
            && let Some(player) = record.setup.entrants().first()
        {
            // The game may come from another computer, so store its mistakes now. The review does
            // not depend on that, so an error is ignored.
            let mistakes = review.to_keep(&mut game).mistakes;
            let _ = self.store.add_mistakes(G::ID, player.name(), mistakes);
        }
        Ok(game)
    }

    /// Returns the registered game that `record` names.
    pub(crate) fn game_of(&self, record: &Record) -> Result<Rc<dyn DynGame>, RecordError> {
        self.game(&record.game).ok_or_else(|| record.error_at_key("game", RecordProblem::OtherGame))
    }

    pub(crate) fn outline(&self, record: &Record) -> Result<Outline, RecordError> {
        self.game_of(record)?.outline(record, self.lang())
    }

    pub(super) fn archive(&self) -> Option<Archive> {
        self.store.folder().ok().map(Archive::in_data_folder)
    }

    /// Makes the record of `journal` the latest one, which is listed first and pruned last.
    pub(super) fn mark_as_latest(&self, journal: &Journal) {
        if let Some(archive) = self.archive() {
            archive.move_to_front(journal.path());
        }
    }

    /// Returns `path`, unless that file does not exist and an automatic record has that name.
    pub(crate) fn locate(&self, path: &Path) -> PathBuf {
        if !path.exists()
            && let Some(archive) = self.archive()
            && let Some(found) = archive.find(path)
        {
            return found;
        }
        path.to_owned()
    }

    /// Returns the automatic records, newest first. Records of unregistered games are skipped.
    pub(crate) fn saved_games(&self) -> impl Iterator<Item = SavedGame> {
        let files = self.archive().map(|archive| archive.list()).unwrap_or_default();
        files
            .into_iter()
            .map(|file| SavedGame { record: Record::open(&file.path).ok(), file })
            .filter(|saved| saved.record.as_ref().is_none_or(|record| self.game_of(record).is_ok()))
    }

    /// Returns the finished games of `G`, newest first.
    pub(crate) fn finished_games<G: Recordable>(&self) -> impl Iterator<Item = ArchivedFile> {
        self.saved_games()
            .filter(|saved| saved.record.as_ref().is_some_and(|record| record.game == G::ID))
            .filter(SavedGame::looks_finished)
            .map(|saved| saved.file)
    }

    pub(crate) fn latest_finished_game<G: Recordable>(&self) -> Option<PathBuf> {
        self.finished_games::<G>().next().map(|file| file.path)
    }

    /// Deletes the oldest finished records, except those that hold a best time or that the user has
    /// named.
    ///
    /// Each game is counted apart, and so are its records that were given up. So a record is only
    /// ever pushed out by others of its own kind.
    pub(super) fn prune_records(&self) {
        let mut by_kind = HashMap::<_, Vec<Record>>::new();
        for SavedGame { file, record } in self.saved_games() {
            if let Some(record) = record
                && record.looks_finished()
                && file.has_automatic_name(&record.game)
            {
                let kind = (record.game.clone(), record.looks_given_up());
                by_kind.entry(kind).or_default().push(record);
            }
        }
        for finished in by_kind.values() {
            self.delete_oldest(finished);
        }
    }

    /// `finished` must be ordered from the newest game.
    fn delete_oldest(&self, finished: &[Record]) {
        if finished.len() <= Archive::KEPT {
            return;
        }
        let best = self.best_time_records(finished);
        for record in &finished[Archive::KEPT..] {
            let path = record.path();
            if !best.contains(&path) {
                // A record that cannot be deleted now is tried again after the next game.
                let _ = self.delete_if_finished(path);
            }
        }
    }

    fn delete_if_finished(&self, path: &Path) -> Result<(), RecordError> {
        let (journal, record) = Journal::reopen(path)?;
        if self.outline(&record)?.status.is_over() {
            journal.delete()?;
        }
        Ok(())
    }

    /// Returns the records of each player's best times at each level. They include the overall best.
    fn best_time_records<'a>(&self, records: &'a [Record]) -> Vec<&'a Path> {
        let mut wins_by_player = HashMap::<_, Vec<_>>::new();
        // Oldest first, because the earlier of two equal times ranks higher.
        for record in records.iter().rev() {
            if record.setup.timed_level().is_some()
                && let Ok(outline) = self.outline(record)
                && let Some((player, level)) = outline.timed_win
            {
                let key = (level, player.folded());
                wins_by_player.entry(key).or_default().push((outline.time, record.path()));
            }
        }
        let mut best = Vec::new();
        for mut wins in wins_by_player.into_values() {
            wins.sort_by_key(|&(time, _)| time);
            best.extend(wins.iter().take(PODIUM).map(|&(_, path)| path));
        }
        best
    }

    pub(super) fn warn_if_truncated(&mut self, record: &Record) {
        if let Some(line) = record.truncated_line() {
            self.console.warn(&self.lang().record_cut_off(&shown(record.path()), line));
        }
    }

    pub(super) fn say_finished(&mut self, path: &Path) {
        self.notify(&self.lang().already_finished(&shown(path)));
    }
}
