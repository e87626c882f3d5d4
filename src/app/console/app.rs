//! The running program.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use clap::{ArgMatches, Command};

use super::dyn_game::DynGame;
use super::roster::Roster;
use super::subcommand::Failure;
use crate::app::console::term::Console;
use crate::app::console::view::{Clock, TimeSource, View, real_time};
use crate::app::record::Journal;
use crate::app::store::{Settings, Store, Stored};
use crate::app::text::{Lang, Localized, shown};
use crate::engine::{Leave, Seed};

/// The running program: its console, its data folder, its games and its random seeds.
pub struct App {
    pub(crate) console: Console,
    pub(crate) store: Store,
    pub(crate) view: View,
    /// Whether a flag or an answer has chosen the view in this run.
    pub(crate) is_view_chosen: bool,
    /// The index of the entry that was last chosen in the main menu.
    pub(crate) main_menu_choice: usize,
    /// The program's name, as messages show it.
    pub(crate) program: String,
    /// The command-line arguments. They are cleared once they have been run.
    pub(crate) arguments: Vec<OsString>,
    pub(crate) games: Vec<Rc<dyn DynGame>>,
    pub(crate) tools: Vec<Tool>,
    /// The choices made in each game's default menu, by game id.
    pub(super) choices: BTreeMap<&'static str, Choices>,
    /// The file that `--record` named. The next game is saved there, and not in the data folder.
    pub(super) chosen_record: Option<Journal>,
    /// The record of the last game, if a person won that game and can review it.
    pub(super) won_record: Option<PathBuf>,
    /// Whether a finished game is followed by the question "Play again?".
    pub(super) asks_play_again: bool,
    pub(crate) chosen_seed: Option<Seed>,
    seeds_used: u64,
    time: TimeSource,
}

/// The players and options that were last chosen in a game's default menu.
#[derive(Default)]
pub(super) struct Choices {
    pub(super) roster: Roster,
    /// The values of the options that have been changed, by their keys.
    pub(super) options: BTreeMap<&'static str, String>,
}

/// A command that is not part of any game, together with its entry in the main menu.
#[derive(Clone, Copy)]
pub(crate) struct Tool {
    pub(crate) command: fn(Lang) -> Command,
    pub(crate) run: fn(&mut App, &ArgMatches) -> Result<(), Failure>,
    pub(crate) label: fn(Lang) -> String,
    /// Runs the tool from the menu, asking for the command's arguments.
    pub(crate) ask: fn(&mut App) -> Result<(), Leave>,
}

impl App {
    pub(crate) fn without_games(console: Console, store: Store) -> Self {
        Self {
            console,
            store,
            view: View::Lines,
            is_view_chosen: false,
            main_menu_choice: 0,
            program: env!("CARGO_PKG_NAME").to_owned(),
            arguments: Vec::new(),
            games: Vec::new(),
            tools: Vec::new(),
            choices: BTreeMap::new(),
            chosen_record: None,
            won_record: None,
            asks_play_again: false,
            chosen_seed: None,
            seeds_used: 0,
            time: real_time(),
        }
    }

    /// Replaces the clock that times the games, so that a test does not have to wait.
    ///
    /// The callback `now` returns the time that has passed since any fixed moment.
    pub fn with_time(self, now: impl Fn() -> Duration + 'static) -> Self {
        Self { time: Rc::new(now), ..self }
    }

    /// Derives the seed of every game from `seed`, so that a run can be repeated.
    pub fn seeded(self, seed: Seed) -> Self {
        Self { chosen_seed: Some(seed), ..self }
    }

    /// Returns the console, which a menu entry or a command uses to print text and ask questions.
    pub fn console(&mut self) -> &mut Console {
        &mut self.console
    }

    /// Returns the current language.
    pub fn lang(&self) -> Lang {
        self.console.lang
    }

    /// Returns `true` if `--json` was given. A command must then print only JSON.
    pub fn wants_json(&self) -> bool {
        self.view == View::Json
    }

    /// Returns a new seed, for the next game or board.
    ///
    /// The seed is random, unless `--seed` or [`seeded`](Self::seeded) has fixed the sequence.
    pub fn next_seed(&mut self) -> Seed {
        let seed = match self.chosen_seed {
            Some(first) => first.nth(self.seeds_used),
            None => Seed::random(),
        };
        self.seeds_used += 1;
        seed
    }

    /// Prints a message for the user. With `--json`, the message goes to standard error.
    pub fn notify(&mut self, message: &str) {
        if self.wants_json() {
            self.console.warn(message);
        } else {
            // If the output is closed, there is nobody left to tell.
            let _ = self.console.say(message);
        }
    }

    /// Prints a message for the user. With `--json`, prints nothing.
    pub(crate) fn tell_people(&mut self, message: &str) {
        if !self.wants_json() {
            self.notify(message);
        }
    }

    /// Prints `problem` as a warning, in the current language.
    pub(crate) fn warn(&mut self, problem: &dyn Localized) {
        self.console.warn(&problem.text(self.lang()));
    }

    /// Prints the warnings of `stored`, and returns its value.
    pub(crate) fn accept<T>(&mut self, stored: Stored<T>) -> T {
        for warning in &stored.warnings {
            self.warn(warning);
        }
        stored.value
    }

    /// Applies `change` to the saved settings, and warns if they cannot be saved.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        match self.store.change_settings(change) {
            Ok(stored) => self.accept(stored),
            Err(error) => self.warn(&error),
        }
    }

    /// Takes the program's name from the first of `args`.
    pub(crate) fn name_after(&mut self, args: &[OsString]) {
        if let Some(name) = args.first().and_then(|path| Path::new(path).file_stem()) {
            self.program = shown(name.as_ref());
        }
    }

    /// Returns the registered game that has this `id`.
    pub(crate) fn game(&self, id: &str) -> Option<Rc<dyn DynGame>> {
        self.games.iter().find(|game| game.id() == id).cloned()
    }

    pub(crate) fn is_seeded(&self) -> bool {
        self.chosen_seed.is_some()
    }

    pub(super) fn new_clock(&self) -> Clock {
        Clock::new(self.time.clone())
    }
}
