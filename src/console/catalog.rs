//! The games that the program knows, by the name that records give them.

use super::replay;
use super::views::{OpenView, ReplayOnScreen};
use super::{App, ConsoleGame, Pace};
use crate::engine::Game;
use crate::record::{Journal, Mend, Record, RecordError, Recordable, Tape};
use crate::text::Lang;

/// What can be done with a record without knowing the type of its game.
///
/// A record names its game in text, at run time. This trait is the bridge from that name to the
/// generic code, which needs the type at compile time.
pub(crate) trait Listed {
    fn id(&self) -> &'static str;
    fn title(&self, lang: Lang) -> String;
    /// Plays the record through, to see whether it ends.
    fn is_finished(&self, record: &Record) -> Result<bool, RecordError>;
    fn resume(
        &self,
        app: &mut App,
        opened: (Journal, Record, Mend),
        pace: Pace,
    ) -> Result<(), RecordError>;
    /// Shows the whole game.
    fn replay(&self, app: &mut App, record: &Record) -> Result<(), RecordError>;
    /// Lets a person step through the game.
    fn review(&self, app: &mut App, record: &Record) -> Result<(), RecordError>;
}

/// The game `G`, with the views that it has.
pub(crate) struct Listing<G: Game> {
    pub(crate) open_view: OpenView<G>,
    pub(crate) replay_on_screen: ReplayOnScreen<G>,
}

impl<G: ConsoleGame + Recordable> Listed for Listing<G> {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn title(&self, lang: Lang) -> String {
        G::title(lang)
    }

    fn is_finished(&self, record: &Record) -> Result<bool, RecordError> {
        Ok(Tape::<G>::load(record)?.session().game().status().is_over())
    }

    fn resume(
        &self,
        app: &mut App,
        opened: (Journal, Record, Mend),
        pace: Pace,
    ) -> Result<(), RecordError> {
        let (mut journal, record, mend) = opened;
        let tape = Tape::<G>::load_to_resume(&record)?;
        app.mention_cut(&record);
        if tape.session().game().status().is_over() {
            app.say_finished(record.path());
        } else {
            journal.mend(mend)?;
            app.go_on(tape, &record.setup, journal, self.open_view, pace);
        }
        Ok(())
    }

    fn replay(&self, app: &mut App, record: &Record) -> Result<(), RecordError> {
        let tape = Tape::<G>::load(record)?;
        app.mention_cut(record);
        if let Some(tape) = (self.replay_on_screen)(app, tape) {
            let _ = replay::show_all(app, tape, self.open_view);
        }
        Ok(())
    }

    fn review(&self, app: &mut App, record: &Record) -> Result<(), RecordError> {
        let tape = Tape::<G>::load(record)?;
        app.mention_cut(record);
        if let Some(tape) = (self.replay_on_screen)(app, tape) {
            let _ = replay::step_through(&mut app.console, tape);
        }
        Ok(())
    }
}
