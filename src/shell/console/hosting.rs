//! Hosting a game: from opening its record to saying what was counted and saved.

use std::path::Path;

use super::app::{App, LastGame};
use super::referee::{Referee, Report, Saving};
use super::verdict::Verdict;
use crate::engine::{Leave, Session, Status, Table, play};
use crate::shell::record::{
    Archive, Journal, Playback, Recordable, Setup, SetupError, new_session,
};
use crate::shell::text::{Localized, shown};
use crate::shell::view::{Clock, ConsoleGame, Next, Notices, Pace, Timed, View};

/// Whether a menu should ask "Play again?" after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rematch {
    /// The game was played to its end.
    Offer,
    /// The game was left unfinished, or the full screen has offered one already.
    DoNotOffer,
}

impl App {
    /// The console as a [`Table`], for [`play`] or [`start_game`](crate::start_game). A game at it
    /// goes by lines and has undo, but is neither recorded nor ranked.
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
        let (clock, view) = (self.new_clock(), self.view.without_screen());
        let table = view.open(&mut self.console, clock.clone(), Pace::Wait, Notices::default());
        Timed { table, clock }
    }

    /// Plays a session that you have put together, with cells, dice or players of your own, at
    /// the [`table`](Self::table). Tells how the game stood when it stopped.
    pub fn play<G: ConsoleGame>(&mut self, session: &mut Session<G>) -> Status {
        play_until_left(session, &mut self.table());
        session.game().status()
    }

    /// Shows the computer's moves one by one. Nothing is timed, recorded or ranked.
    pub(crate) fn watch<G: ConsoleGame>(&mut self, session: &mut Session<G>) {
        let mut table =
            self.view.open(&mut self.console, Clock::default(), Pace::Watch, Notices::default());
        play_until_left(session, &mut *table);
        drop(table);
        self.console.close_screen();
    }

    /// Plays the game that `setup` describes, in the view that is chosen, recorded and ranked.
    pub fn start<G: ConsoleGame + Recordable>(
        &mut self,
        setup: &Setup,
    ) -> Result<Rematch, SetupError> {
        self.start_at::<G>(setup, Pace::Wait)
    }

    pub(crate) fn start_at<G: ConsoleGame + Recordable>(
        &mut self,
        setup: &Setup,
        pace: Pace,
    ) -> Result<Rematch, SetupError> {
        let mut session = new_session::<G>(setup)?;
        self.host(setup, pace, |table| {
            play_until_left(&mut session, table);
            Ok(())
        })
    }

    /// As [`start`](Self::start), where `run` has the game and plays it at the table it is given.
    pub(crate) fn host<G: ConsoleGame + Recordable>(
        &mut self,
        setup: &Setup,
        pace: Pace,
        run: impl FnOnce(&mut dyn Table<G>) -> Result<(), SetupError>,
    ) -> Result<Rematch, SetupError> {
        let saving = self.begin_saving::<G>(setup);
        let mut referee = Referee::new(self, setup, pace, saving);
        let played = run(&mut referee);
        let report = referee.finish();
        let rematch = self.after_game(report, pace);
        played.map(|()| rematch)
    }

    /// Goes on from the end of `playback`.
    pub(super) fn go_on<G: ConsoleGame + Recordable>(
        &mut self,
        playback: Playback<G>,
        journal: Journal,
        pace: Pace,
    ) {
        let setup = playback.setup().clone();
        let report =
            Referee::new(self, &setup, pace, Saving::To(journal)).resumed().go_on(playback);
        self.after_game(report, pace);
    }

    /// Warns of `trouble` with the coming game, and tells whether to play it all the same.
    pub(crate) fn goes_ahead_despite(&mut self, trouble: &str) -> bool {
        self.console.warn(trouble);
        // On a terminal the game would cover the warning at once. A pipe has no answer ready.
        let can_ask = self.console.is_interactive() && self.view != View::Json;
        !can_ask || self.console.confirm(&self.lang().play_anyway(), true) == Ok(true)
    }

    /// Plays whatever is asked for after a game, and reports on the last one.
    pub(super) fn after_game<G: ConsoleGame + Recordable>(
        &mut self,
        report: Report<G>,
        pace: Pace,
    ) -> Rematch {
        let mut report = self.play_sequels(report, pace);
        self.console.close_screen();
        if std::mem::take(&mut report.any_finished) {
            self.prune();
        }

        let is_finished = report.is_finished();
        let is_offered = is_finished && report.next == Next::NotSaid;
        let won_record = match (&report.saving, &report.verdict) {
            (_, Verdict::Unfinished | Verdict::NoWinner) => None,
            (Saving::To(journal), _) => Some(journal.path().to_owned()),
            _ => None,
        };
        self.report_saving(std::mem::replace(&mut report.saving, Saving::Dropped), is_finished);
        self.report_verdict(std::mem::replace(&mut report.verdict, Verdict::NoWinner));

        self.last_game = G::review().filter(|_| is_offered).map(|review| LastGame {
            same_again_name: review.same_again_name(self.lang()),
            won_record,
            follow: Box::new(move |app, next| {
                app.after_game(Report { next, ..report }, pace) == Rematch::Offer
            }),
        });
        if is_offered { Rematch::Offer } else { Rematch::DoNotOffer }
    }

    pub(super) fn begin_saving<G: Recordable>(&mut self, setup: &Setup) -> Saving {
        match self.begin_record::<G>(setup) {
            Ok(journal) => Saving::To(journal),
            Err(cause) => Saving::Off(self.lang().game_not_saved(&cause)),
        }
    }

    fn begin_record<G: Recordable>(&mut self, setup: &Setup) -> Result<Journal, String> {
        let lang = self.console.lang;
        let mut journal = match self.chosen_record.take() {
            Some(journal) => journal,
            None => {
                let folder = self.store.folder().map_err(|error| error.text(lang))?;
                Archive::in_data_folder(folder).create(G::ID).map_err(|error| error.text(lang))?
            }
        };
        match journal.begin::<G>(setup) {
            Ok(()) => Ok(journal),
            // Half a head would only be listed as a damaged game.
            Err(error) => {
                let _ = journal.delete();
                Err(error.text(lang))
            }
        }
    }

    /// Deletes a record that is not worth keeping. A file that `--record` named is for the next game.
    pub(super) fn drop_record(&mut self, journal: Journal) {
        let path = journal.path().to_owned();
        if journal.delete().is_ok() && !self.is_automatic(&path) {
            self.chosen_record = Journal::create(&path).ok();
        }
    }

    /// What to call the record of the game just won, in a command. The latest needs no name.
    pub(crate) fn name_of_won_record(&self) -> Option<String> {
        let path = self.last_game.as_ref()?.won_record.as_ref()?;
        Some(if self.is_automatic(path) { String::new() } else { shown(path) })
    }

    fn is_automatic(&self, record: &Path) -> bool {
        self.store.folder().is_ok_and(|folder| Archive::in_data_folder(folder).holds(record))
    }

    fn report_saving(&mut self, saving: Saving, is_finished: bool) {
        let lang = self.console.lang;
        match saving {
            Saving::Failed(error) => self.console.warn(&lang.game_partly_saved(&error.text(lang))),
            Saving::Full(error) => self.console.warn(&lang.game_too_long(&error.text(lang))),
            Saving::To(journal) if !is_finished => {
                self.tell_people(&if self.is_automatic(journal.path()) {
                    lang.game_saved(&self.program)
                } else {
                    lang.game_saved_in(&self.program, &shown(journal.path()))
                });
            }
            Saving::To(_) | Saving::Off(_) | Saving::Dropped => {}
        }
    }

    fn report_verdict(&mut self, verdict: Verdict) {
        let lang = self.console.lang;
        let Some(news) = verdict.news(lang) else { return };
        match verdict {
            Verdict::Counted(_, _, Err(_)) => return self.console.warn(&news),
            Verdict::Counted(_, _, Ok(stored)) => _ = self.accept(stored),
            _ => {}
        }
        self.tell_people(&news);
    }

    /// Good news, which a program reading JSON can do without.
    pub(crate) fn tell_people(&mut self, news: &str) {
        if self.view != View::Json {
            self.notify(news);
        }
    }
}

fn play_until_left<G: ConsoleGame>(session: &mut Session<G>, table: &mut dyn Table<G>) {
    // Leaving early is no error here: the game's status tells that it is unfinished.
    let (Ok(()) | Err(Leave)) = play(session, table);
}
