//! One sitting at a game: from laying its table to saying what was counted and saved.

use std::time::Duration;

use super::clock::Clock;
use super::paths::shown;
use super::referee::{Referee, Saving, TIMED_LEVEL, Verdict};
use super::views::{OpenView, lines_only};
use super::{App, ConsoleGame, Pace, View};
use crate::engine::{Leave, Session, Status, Table, play};
use crate::record::{self, Archive, Journal, Recordable, Setup, SetupError, Tape};
use crate::screen::Exit;
use crate::text::Localized;

/// How a game is about to be shown, and where it stands.
struct Sitting<'a, G> {
    setup: &'a Setup,
    open_view: OpenView<G>,
    pace: Pace,
    saving: Saving,
    elapsed: Duration,
}

impl App {
    /// Plays a session that you have put together, with cells, dice or players of your own.
    /// It has undo, but is neither recorded nor ranked. Tells how the game stood when it stopped.
    pub fn play<G: ConsoleGame>(&mut self, session: &mut Session<G>) -> Status {
        // Leaving early is no error here: the status tells that the game is unfinished.
        let _ = self.play_unrecorded(session, lines_only, Pace::Wait);
        session.game().status()
    }

    pub(crate) fn play_unrecorded<G: ConsoleGame>(
        &mut self,
        session: &mut Session<G>,
        open_view: OpenView<G>,
        pace: Pace,
    ) -> Result<(), Leave> {
        let played = play(session, &mut *open_view(self, Clock::default(), pace));
        self.console.close_screen();
        played
    }

    /// Plays the game that `setup` describes, and tells whether to offer a rematch.
    pub(crate) fn start<G: ConsoleGame + Recordable>(
        &mut self,
        setup: &Setup,
        open_view: OpenView<G>,
        pace: Pace,
    ) -> Result<bool, SetupError> {
        let mut session = record::seat::<G>(setup)?;
        Ok(self.host(setup, open_view, pace, |table| play(&mut session, table)))
    }

    /// Lays a table for a new game, lets `run` play at it, and tells whether to offer another.
    pub(crate) fn host<G: ConsoleGame + Recordable, Ignored>(
        &mut self,
        setup: &Setup,
        open_view: OpenView<G>,
        pace: Pace,
        run: impl FnOnce(&mut dyn Table<G>) -> Ignored,
    ) -> bool {
        let saving = self.begin_saving::<G>(setup);
        self.sit(Sitting { setup, open_view, pace, saving, elapsed: Duration::ZERO }, run)
    }

    /// Goes on from the end of `tape`.
    pub(super) fn go_on<G: ConsoleGame + Recordable>(
        &mut self,
        tape: Tape<G>,
        setup: &Setup,
        journal: Journal,
        open_view: OpenView<G>,
        pace: Pace,
    ) -> bool {
        let (mut session, elapsed) = tape.into_session();
        let sitting = Sitting { setup, open_view, pace, saving: Saving::To(journal), elapsed };
        self.sit(sitting, |table| play(&mut session, table))
    }

    fn begin_saving<G: Recordable>(&mut self, setup: &Setup) -> Saving {
        match self.begin_record::<G>(setup) {
            Ok(journal) => Saving::To(journal),
            Err(cause) => {
                let notice = self.console.lang.game_not_saved(&cause);
                self.console.warn(&notice);
                self.bulletin.post(notice);
                Saving::Off
            }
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

    /// Plays the game, and then as many more like it as are asked for from the full screen.
    fn sit<G: ConsoleGame + Recordable, Ignored>(
        &mut self,
        sitting: Sitting<G>,
        run: impl FnOnce(&mut dyn Table<G>) -> Ignored,
    ) -> bool {
        let Sitting { open_view, pace, .. } = sitting;
        let mut setup = sitting.setup.clone();
        let (mut verdict, mut saving) = self.referee(sitting, run);
        let was_on_screen = self.console.screen.is_some();
        while let Some(Exit::NewGame(rematch)) = self.new_game_asked() {
            setup = rematch(&setup, self.next_seed());
            if self.is_seeded() {
                setup = setup.without(TIMED_LEVEL);
            }
            let Ok(mut session) = record::seat::<G>(&setup) else { break };
            // The screen has told how the last game went, and its record is closed here.
            saving = self.begin_saving::<G>(&setup);
            let sitting =
                Sitting { setup: &setup, open_view, pace, saving, elapsed: Duration::ZERO };
            (verdict, saving) = self.referee(sitting, |table| play(&mut session, table));
        }
        self.console.close_screen();

        let ended = !matches!(verdict, Verdict::Unfinished);
        self.report_saving(saving, ended);
        self.report_verdict(verdict);
        // The full screen has a key for a rematch, so whoever leaves it has already declined one.
        ended && !was_on_screen
    }

    fn new_game_asked(&mut self) -> Option<Exit> {
        self.console.screen.as_mut()?.exit.take_if(|exit| matches!(exit, Exit::NewGame(_)))
    }

    fn referee<G: ConsoleGame + Recordable, Ignored>(
        &mut self,
        Sitting { setup, open_view, pace, saving, elapsed }: Sitting<G>,
        run: impl FnOnce(&mut dyn Table<G>) -> Ignored,
    ) -> (Verdict, Saving) {
        let clock = Clock::default();
        clock.set(elapsed, false);
        let mut referee =
            Referee::new(self, |app, clock| open_view(app, clock, pace), setup, clock, saving);
        run(&mut referee);
        let (verdict, saving) = referee.finish();
        // What no view has read by now is no news for the next game.
        self.bulletin.take();
        if !matches!(verdict, Verdict::Unfinished) {
            self.prune();
        }
        (verdict, saving)
    }

    fn report_saving(&mut self, saving: Saving, ended: bool) {
        let lang = self.console.lang;
        match saving {
            Saving::Failed(error) => self.console.warn(&lang.game_partly_saved(&error.text(lang))),
            Saving::To(journal) if !ended => {
                let is_automatic = self
                    .store
                    .folder()
                    .is_ok_and(|folder| Archive::in_data_folder(folder).holds(journal.path()));
                self.tell_people(&if is_automatic {
                    lang.game_saved()
                } else {
                    lang.game_saved_in(&shown(journal.path()))
                });
            }
            Saving::To(_) | Saving::Off => {}
        }
    }

    fn report_verdict(&mut self, verdict: Verdict) {
        let lang = self.console.lang;
        let Some(news) = verdict.news(lang) else { return };
        match verdict {
            Verdict::Counted(_, Err(_)) => return self.console.warn(&news),
            Verdict::Counted(_, Ok(stored)) => _ = self.accept(stored),
            _ => {}
        }
        self.tell_people(&news);
    }

    /// Good news, which a program reading JSON can do without.
    fn tell_people(&mut self, news: &str) {
        if self.view != View::Json {
            self.notify(news);
        }
    }
}
