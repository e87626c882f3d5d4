//! Starting a game, and opening its record.

use std::path::Path;

use super::after_game::Rematch;
use super::app::App;
use super::recorder::Saving;
use super::referee::Referee;
use crate::app::console::view::{
    Clock, ConsoleGame, Description, Edition, Notices, Pace, Timed, View,
};
use crate::app::record::{Journal, Recordable, Setup, SetupError, new_session};
use crate::engine::{Session, Status, Table, play};

impl App {
    /// Returns the console as a [`Table`], to pass to [`play`] or [`start_game`](crate::start_game).
    ///
    /// The game is played by typed lines and has undo. It is not recorded or ranked.
    ///
    /// ```
    /// use ludoteca::console::{App, Console};
    /// use ludoteca::{Lang, Person, Seed, Size, Status, generate_map, mines, start_game};
    ///
    /// // `App::from_env()` would play on the real console.
    /// let (console, _) = Console::scripted(Lang::En, "1 1\n");
    /// let data_folder = tempfile::tempdir()?;
    /// let mut app = App::new(console, data_folder.path());
    ///
    /// let mut matrix = mines::blank_map(Size::new(3, 3));
    /// generate_map(&mut matrix, 0, &[], Seed::random());
    /// let status = start_game(&matrix, Box::new(Person("Ana".parse()?)), &mut app.table())?;
    /// assert_eq!(status, Status::Won(0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn table<G: ConsoleGame>(&mut self) -> impl Table<G> {
        let clock = self.new_clock();
        let view = self.view.without_screen();
        let table = view.open(
            &mut self.console,
            Description::of::<G>(),
            clock.clone(),
            Pace::Wait,
            Notices::default(),
        );
        Timed { table, clock }
    }

    /// Plays `session` at the console's [`table`](Self::table), and returns the game's last status.
    ///
    /// Use this method for a session that you have built with custom cells, dice or players.
    pub fn play<G: ConsoleGame>(&mut self, session: &mut Session<G>) -> Status {
        play_until_left(session, &mut self.table());
        session.game().status()
    }

    /// Shows the computer's moves one by one. Nothing is timed, recorded or ranked.
    pub(crate) fn watch<G: ConsoleGame>(&mut self, session: &mut Session<G>) {
        let mut table = self.view.open(
            &mut self.console,
            Description::of::<G>(),
            Clock::default(),
            Pace::Watch,
            Notices::default(),
        );
        play_until_left(session, &mut *table);
        drop(table);
        self.console.close_screen();
    }

    /// Plays the game that `setup` describes, and records and ranks it.
    ///
    /// The game is shown in the current view: lines, JSON or the full screen. Returns whether to
    /// offer a rematch, or an error if `setup` does not describe a valid game.
    pub fn start<G: ConsoleGame + Recordable>(
        &mut self,
        setup: &Setup,
    ) -> Result<Rematch, SetupError> {
        self.start_at(&Edition::<G>::default(), setup, Pace::Wait)
    }

    /// Like [`start`](Self::start), but for any `edition`, and `pace` says when the game waits for Enter.
    pub(crate) fn start_at<G: ConsoleGame + Recordable>(
        &mut self,
        edition: &Edition<G>,
        setup: &Setup,
        pace: Pace,
    ) -> Result<Rematch, SetupError> {
        let mut session = new_session(&edition.recipe, setup)?;
        self.host(edition, setup, pace, |table| {
            play_until_left(&mut session, table);
            Ok(())
        })
    }

    /// Like [`start`](Self::start), but the callback `run` creates the game and plays it.
    pub(crate) fn host<G: ConsoleGame + Recordable>(
        &mut self,
        edition: &Edition<G>,
        setup: &Setup,
        pace: Pace,
        run: impl FnOnce(&mut dyn Table<G>) -> Result<(), SetupError>,
    ) -> Result<Rematch, SetupError> {
        let saving = self.begin_saving(edition.recipe.id, setup);
        let mut referee = Referee::new(self, edition, setup, pace, saving);
        let played = run(&mut referee);
        let report = referee.finish();
        let rematch = self.after_game(edition, report, pace);
        played?;
        Ok(rematch)
    }

    /// Shows a `warning` about the next game, and returns whether to play that game anyway.
    pub(crate) fn goes_ahead_despite(&mut self, warning: &str) -> bool {
        self.console.warn(warning);
        // On a terminal the game would hide the warning at once. A script does not expect a question.
        if !self.console.is_interactive() || self.view == View::Json {
            return true;
        }
        let question = self.lang().pick("¿Jugar de todos modos?", "Play anyway?");
        self.console.confirm(question, true) == Ok(true)
    }

    /// Begins the record of a new game, if `--record` has named its file. If that fails, the game
    /// is played without a record.
    pub(super) fn begin_saving(&mut self, id: &str, setup: &Setup) -> Saving {
        let Some(journal) = self.chosen_record.take() else { return Saving::NotYet };
        Saving::begin(journal, id, setup, self.lang()).unwrap_or_else(|warning| {
            self.console.warn(&warning);
            Saving::Closed
        })
    }

    /// Deletes a record. If `--record` named the file, the next game is saved there instead.
    pub(super) fn discard_record(&mut self, journal: Journal) {
        let path = journal.path().to_owned();
        if journal.delete().is_ok() && !self.is_automatic_record(&path) {
            self.chosen_record = Journal::create(&path).ok();
        }
    }

    /// Returns whether the record at `path` is in the data folder's archive.
    pub(super) fn is_automatic_record(&self, path: &Path) -> bool {
        self.archive().is_some_and(|archive| archive.contains(path))
    }
}

/// Plays until the game ends or the players leave. The game's status says which happened.
fn play_until_left<G: ConsoleGame>(session: &mut Session<G>, table: &mut dyn Table<G>) {
    let _ = play(session, table);
}
