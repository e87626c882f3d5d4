//! One sitting at a game: from laying its table to saying what was counted and saved.

use std::time::Duration;

use super::clock::Clock;
use super::paths::shown;
use super::referee::{Referee, Saving, Verdict};
use super::views::{OpenView, lines_only};
use super::{App, ConsoleGame, Pace, View};
use crate::engine::{Leave, Session, Status, Table, play};
use crate::record::{self, Archive, Journal, Recordable, Setup, SetupError, Tape};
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
        play(session, &mut *open_view(self, Clock::default(), pace))
    }

    /// Plays the game that `setup` describes, and tells whether it reached its end.
    pub(crate) fn start<G: ConsoleGame + Recordable>(
        &mut self,
        setup: &Setup,
        open_view: OpenView<G>,
        pace: Pace,
    ) -> Result<bool, SetupError> {
        let mut session = record::seat::<G>(setup)?;
        Ok(self.host(setup, open_view, pace, |table| play(&mut session, table)))
    }

    /// Lays a table for a new game, lets `run` play at it, and tells whether the game ended.
    pub(crate) fn host<G: ConsoleGame + Recordable, Ignored>(
        &mut self,
        setup: &Setup,
        open_view: OpenView<G>,
        pace: Pace,
        run: impl FnOnce(&mut dyn Table<G>) -> Ignored,
    ) -> bool {
        let saving = self.begin_record::<G>(setup).map_or_else(
            |cause| {
                self.console.warn(&self.console.lang.game_not_saved(&cause));
                Saving::Off
            },
            Saving::To,
        );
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

    fn sit<G: ConsoleGame + Recordable, Ignored>(
        &mut self,
        Sitting { setup, open_view, pace, saving, elapsed }: Sitting<G>,
        run: impl FnOnce(&mut dyn Table<G>) -> Ignored,
    ) -> bool {
        let (store, clock) = (self.store.clone(), Clock::default());
        clock.set(elapsed, false);
        let mut referee =
            Referee::new(open_view(self, clock.clone(), pace), store, setup, clock, saving);
        run(&mut referee);
        let (verdict, saving) = referee.finish();

        let ended = !matches!(verdict, Verdict::Unfinished);
        self.report_saving(saving, ended);
        self.report_verdict(verdict);
        if ended {
            self.prune();
        }
        ended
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
        match verdict {
            Verdict::Unfinished | Verdict::NoWinner => {}
            Verdict::Helped => self.tell_people(&lang.helped_win_not_counted()),
            Verdict::Counted(_, Err(error)) => {
                self.console.warn(&lang.win_not_saved(&error.text(lang)))
            }
            Verdict::Counted(name, Ok(stored)) => {
                let is_best_time = self.accept(stored).is_best_time;
                self.tell_people(&lang.win_counted(&name, is_best_time));
            }
        }
    }

    /// Good news, which a program reading JSON can do without.
    fn tell_people(&mut self, news: &str) {
        if self.view != View::Json {
            self.notify(news);
        }
    }
}
