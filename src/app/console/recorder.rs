//! Writes the record of a game while it is being played.

use std::mem;

use crate::app::record::{
    Archive, Entry, Journal, RecordError, RecordProblem, Recordable, Setup, write_entry,
};
use crate::app::store::Store;
use crate::app::text::{Lang, Localized, messages, shown};

/// Whether the game is being saved.
pub(super) enum Saving {
    /// An automatic record is created at the first move, so a game with no move leaves none.
    NotYet,
    To(Journal),
    /// A write failed. It is not retried, because a record with a gap could not be loaded.
    Failed(RecordError),
    /// The record has reached its size limit, so the game was stopped.
    Full(RecordError),
    /// The record is closed or could not be created, and there is nothing left to report about it.
    Closed,
}

impl Saving {
    /// Writes the header of a new record. The error is a warning for the players.
    pub(super) fn begin(
        mut journal: Journal,
        id: &str,
        setup: &Setup,
        lang: Lang,
    ) -> Result<Self, String> {
        if let Err(error) = journal.write_header(id, setup) {
            // A file with half a header would be listed as a damaged game.
            let _ = journal.delete();
            return Err(lang.game_not_saved(&error.text(lang)));
        }
        Ok(Self::To(journal))
    }
}

/// Appends the lines of one game to its record, and creates that record when it is needed.
pub(super) struct Recorder<'a, G: Recordable> {
    pub(super) saving: Saving,
    /// The lines that wait for the record to be created.
    pub(super) unwritten: Vec<Entry<G::Move>>,
    store: Store,
    id: &'static str,
    setup: &'a Setup,
    lang: Lang,
}

impl<'a, G: Recordable> Recorder<'a, G> {
    pub(super) fn new(
        saving: Saving,
        store: Store,
        id: &'static str,
        setup: &'a Setup,
        lang: Lang,
    ) -> Self {
        Self { saving, unwritten: Vec::new(), store, id, setup, lang }
    }

    pub(super) fn is_full(&self) -> bool {
        matches!(self.saving, Saving::Full(_))
    }

    /// Adds `entry` to the record. The error is a warning for the players. If the record cannot be
    /// written, that warning is returned only once, and the game goes on unsaved.
    pub(super) fn write(&mut self, entry: &Entry<G::Move>, ends_game: bool) -> Result<(), String> {
        if let Saving::NotYet = self.saving {
            if !entry.kind.is_move() {
                self.unwritten.push(entry.clone());
                return Ok(());
            }
            // If the record cannot be created, it is not tried again.
            self.saving = Saving::Closed;
            self.saving =
                Saving::begin(self.create_automatic_record()?, self.id, self.setup, self.lang)?;
        }
        let Saving::To(journal) = &mut self.saving else { return Ok(()) };
        let mut lines = String::new();
        for earlier in mem::take(&mut self.unwritten) {
            lines += &write_entry::<G>(&earlier, false);
        }
        lines += &write_entry::<G>(entry, ends_game);
        let Err(error) = journal.append(&lines) else { return Ok(()) };
        match *error.cause {
            RecordProblem::Changed => {
                let text = journal.text().to_owned() + &lines;
                Err(self.save_elsewhere(&text, error))
            }
            RecordProblem::Full => {
                self.saving = Saving::Full(error);
                Ok(())
            }
            _ => Err(self.stop_saving(error)),
        }
    }

    /// Makes sure that the game is really saved. The error is a warning.
    pub(super) fn check_saved(&mut self) -> Result<(), String> {
        let Saving::To(journal) = &self.saving else { return Ok(()) };
        let Err(error) = journal.check_unchanged() else { return Ok(()) };
        let text = journal.text().to_owned();
        Err(self.save_elsewhere(&text, error))
    }

    /// Saves the whole `text` in a new automatic record, because of `error` in the old one. Whatever
    /// has taken the place of the old record is left alone. Returns a warning for the players.
    fn save_elsewhere(&mut self, text: &str, error: RecordError) -> String {
        let Ok(mut journal) = self.create_automatic_record() else {
            return self.stop_saving(error);
        };
        if let Err(error) = journal.append(text) {
            return self.stop_saving(error);
        }
        let warning = self.lang.saved_elsewhere(&error.text(self.lang), &shown(journal.path()));
        self.saving = Saving::To(journal);
        warning
    }

    /// Returns the warning for the players.
    fn stop_saving(&mut self, error: RecordError) -> String {
        let warning = self.lang.saving_stopped(&error.text(self.lang));
        self.saving = Saving::Failed(error);
        warning
    }

    fn create_automatic_record(&self) -> Result<Journal, String> {
        let not_saved = |error: &dyn Localized| self.lang.game_not_saved(&error.text(self.lang));
        let folder = self.store.folder().map_err(|error| not_saved(&error))?;
        Archive::in_data_folder(folder).create(self.id).map_err(|error| not_saved(&error))
    }
}

messages! {
    saved_elsewhere(cause: &str, path: &str) {
        es: "{cause}. La partida entera se guarda ahora en {path}.",
        en: "{cause}. The whole game is now saved in {path}.",
    }
}
