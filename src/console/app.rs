//! The running program, and how it hosts a game.

use std::path::PathBuf;

use super::clock::Clock;
use super::referee::{Referee, Verdict};
use super::views::{OpenView, lines_only};
use super::{Console, ConsoleGame, Pace, View};
use crate::engine::{Leave, Seed, Session, Table, play};
use crate::locale;
use crate::record::{self, Recordable, Setup, SetupError};
use crate::store::{Settings, Store, Stored};
use crate::text::Localized;

/// The running program: its console, its data folder and its source of chance.
pub struct App {
    pub(crate) console: Console,
    pub(crate) store: Store,
    pub(crate) view: View,
    chosen_seed: Option<Seed>,
    seeds_used: u64,
    /// How many games the main menu lists, ahead of its other entries.
    pub(super) games: usize,
}

impl App {
    /// The program as `cargo run` starts it: on the standard streams, in the saved language or
    /// else the system's, with the user's data folder.
    pub fn from_env() -> Self {
        let store = Store::from_env();
        let lang = store.settings().value.lang.unwrap_or_else(locale::system_lang);
        Self::with_store(Console::stdio(lang), store)
    }

    /// The program on `console`, keeping what it stores in `data_folder`.
    pub fn new(console: Console, data_folder: impl Into<PathBuf>) -> Self {
        Self::with_store(console, Store::at(data_folder.into()))
    }

    fn with_store(console: Console, store: Store) -> Self {
        Self { console, store, view: View::Lines, chosen_seed: None, seeds_used: 0, games: 0 }
    }

    /// Makes every game follow from `seed`.
    pub fn seeded(self, seed: Seed) -> Self {
        Self { chosen_seed: Some(seed), ..self }
    }

    /// Plays a session that you have put together, with cells, dice or players of your own.
    /// It has undo, but is neither recorded nor ranked.
    pub fn play<G: ConsoleGame>(&mut self, session: &mut Session<G>) -> Result<(), Leave> {
        play(session, &mut *lines_only(self, Clock::default(), Pace::Wait))
    }

    pub(crate) fn is_seeded(&self) -> bool {
        self.chosen_seed.is_some()
    }

    /// The seed for the next game or board.
    pub(crate) fn next_seed(&mut self) -> Seed {
        let seed = self.chosen_seed.map_or_else(Seed::random, |seed| seed.nth(self.seeds_used));
        self.seeds_used += 1;
        seed
    }

    /// Reports what went wrong in reading `stored`, and gives what could be read.
    pub(crate) fn accept<T>(&mut self, stored: Stored<T>) -> T {
        stored.warnings.iter().for_each(|warning| self.complain(warning));
        stored.value
    }

    pub(crate) fn complain(&mut self, about: &dyn Localized) {
        self.console.warn(&about.text(self.console.lang));
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        match self.store.change_settings(change) {
            Ok(stored) => self.accept(stored),
            Err(error) => self.complain(&error),
        }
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

    /// Lays a table with its referee, lets `run` play at it, and tells whether the game ended.
    pub(crate) fn host<G: ConsoleGame + Recordable, Ignored>(
        &mut self,
        setup: &Setup,
        open_view: OpenView<G>,
        pace: Pace,
        run: impl FnOnce(&mut dyn Table<G>) -> Ignored,
    ) -> bool {
        let (store, clock) = (self.store.clone(), Clock::default());
        let verdict = {
            let view = open_view(self, clock.clone(), pace);
            let mut referee = Referee { view, store, setup, clock, verdict: Verdict::Unfinished };
            run(&mut referee);
            referee.verdict
        };
        let ended = !matches!(verdict, Verdict::Unfinished);
        self.announce(verdict);
        ended
    }

    fn announce(&mut self, verdict: Verdict) {
        let lang = self.console.lang;
        let news = match verdict {
            Verdict::Unfinished | Verdict::NoWinner => return,
            Verdict::Helped => lang.helped_win_not_counted(),
            Verdict::Counted(_, Err(error)) => {
                return self.console.warn(&lang.win_not_saved(&error.text(lang)));
            }
            Verdict::Counted(name, Ok(stored)) => {
                let win = self.accept(stored);
                let best_time = if win.is_best_time { lang.new_best_time() } else { String::new() };
                lang.win_counted(&name, win.wins) + &best_time
            }
        };
        if self.view != View::Json {
            // The game is over and counted, whether or not anybody is left to read this.
            let _ = self.console.say(&news);
        }
    }
}
