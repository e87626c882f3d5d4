//! Writes the record of a game while it is being played.

use std::mem;

use crate::app::record::{Archive, Entry, Journal, RecordError, RecordProblem, Recordable, Setup};
use crate::app::store::Store;
use crate::app::text::{Lang, Localized};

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
    pub(super) fn begin<G: Recordable>(
        mut journal: Journal,
        setup: &Setup,
        lang: Lang,
    ) -> Result<Self, String> {
        if let Err(error) = journal.write_header::<G>(setup) {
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
    setup: &'a Setup,
    lang: Lang,
}

impl<'a, G: Recordable> Recorder<'a, G> {
    pub(super) fn new(saving: Saving, store: Store, setup: &'a Setup, lang: Lang) -> Self {
        Self { saving, unwritten: Vec::new(), store, setup, lang }
    }

    pub(super) fn is_full(&self) -> bool {
        matches!(self.saving, Saving::Full(_))
    }

    /// Adds `entry` to the record. The error is a warning for the players, and is returned only
    /// once: the game then goes on unsaved.
    pub(super) fn write(&mut self, entry: &Entry<G::Move>, ends_game: bool) -> Result<(), String> {
        if let Saving::NotYet = self.saving {
            if !entry.kind.is_move() {
                self.unwritten.push(entry.clone());
                return Ok(());
            }
            // If the record cannot be created, it is not tried again.
            self.saving = Saving::Closed;
            self.saving = self.create_automatic_record()?;
        }
        for earlier in mem::take(&mut self.unwritten) {
            self.append(&earlier, false)?;
        }
        self.append(entry, ends_game)
    }

    fn create_automatic_record(&self) -> Result<Saving, String> {
        let lang = self.lang;
        let not_saved = |error: &dyn Localized| lang.game_not_saved(&error.text(lang));
        let folder = self.store.folder().map_err(|error| not_saved(&error))?;
        let created = Archive::in_data_folder(folder).create(G::ID);
        let journal = created.map_err(|error| not_saved(&error))?;
        Saving::begin::<G>(journal, self.setup, lang)
    }

    fn append(&mut self, entry: &Entry<G::Move>, ends_game: bool) -> Result<(), String> {
        let Saving::To(journal) = &mut self.saving else { return Ok(()) };
        let Err(error) = journal.append::<G>(entry, ends_game) else { return Ok(()) };
        if matches!(*error.cause, RecordProblem::Full) {
            self.saving = Saving::Full(error);
            return Ok(());
        }
        let warning = self.lang.saving_stopped(&error.text(self.lang));
        self.saving = Saving::Failed(error);
        Err(warning)
    }
}
