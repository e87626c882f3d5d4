//! The running program, and what it knows about each of its games.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use clap::{ArgMatches, Command};

use super::args::Failure;
use super::term::Console;
use super::view::{Clock, Pace, TimeSource, View, real_time};
use crate::app::record::{Journal, Record, RecordError};
use crate::app::store::{Ranking, Settings, Store, Stored};
use crate::app::text::{Lang, Localized, shown};
use crate::engine::{Leave, Name, Seed, Status};

/// The running program: its console, its data folder, its games and its random seeds.
pub struct App {
    pub(crate) console: Console,
    pub(crate) store: Store,
    pub(crate) view: View,
    /// Whether a flag or the settings ask for the full screen, or `None` if neither says.
    pub(super) wants_screen: Option<bool>,
    /// The program's name, as messages show it.
    pub(crate) program: String,
    /// The command-line arguments. They are cleared once they have been run.
    pub(crate) arguments: Vec<OsString>,
    pub(crate) games: Vec<Rc<dyn DynGame>>,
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
    pub(super) people: Vec<Name>,
    pub(super) bots: usize,
    /// The values of the options that have been changed, by their keys.
    pub(super) options: BTreeMap<&'static str, String>,
}

impl App {
    pub(crate) fn without_games(console: Console, store: Store) -> Self {
        Self {
            console,
            store,
            view: View::Lines,
            wants_screen: None,
            program: env!("CARGO_PKG_NAME").to_owned(),
            arguments: Vec::new(),
            games: Vec::new(),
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

    /// Returns the value that was [remembered](Self::remember) under `key` for the game `id`.
    ///
    /// A script must get the same defaults every time, so a pipe recalls and remembers nothing.
    pub(crate) fn recall(&self, id: &str, key: &str) -> Option<String> {
        if !self.console.is_interactive() {
            return None;
        }
        self.store.settings().value.games.remove(id)?.remove(key)
    }

    /// Saves each value in the settings, under its key, for the game `id`.
    pub(crate) fn remember(&mut self, id: &str, values: &[(&str, String)]) {
        let is_new = |(key, value): &(&str, String)| self.recall(id, key).as_ref() != Some(value);
        if !self.console.is_interactive() || !values.iter().any(is_new) {
            return;
        }
        self.change_settings(|settings| {
            let saved = settings.games.entry(id.to_owned()).or_default();
            for (key, value) in values {
                saved.insert(key.to_string(), value.clone());
            }
        });
    }

    /// Chooses the full screen or lines. Where the terminal cannot show the full screen, lines are
    /// used without a notice.
    pub(crate) fn prefer_screen(&mut self, wants_screen: bool) {
        self.wants_screen = Some(wants_screen);
        let uses_screen = wants_screen && self.console.supports_screen();
        self.view = if uses_screen { View::Screen } else { View::Lines };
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

/// What the program can do with one of its games, without knowing the game's type.
///
/// A record or a command names its game in text, at run time. This trait is the bridge from that
/// name to the generic code, which needs the type at compile time.
pub(crate) trait DynGame {
    fn id(&self) -> &'static str;
    fn title(&self, lang: Lang) -> String;
    fn timed_levels(&self, lang: Lang) -> Vec<(&'static str, String)>;
    fn show_ranking(&self, console: &mut Console, ranking: &Ranking) -> Result<(), Leave>;

    /// Returns the game's command, whose name is the game's id.
    fn command(&self, lang: Lang) -> Command;
    /// Returns example command lines for the help, without the program's name.
    fn examples(&self, lang: Lang) -> Vec<String>;
    fn run_command(&self, app: &mut App, matches: &ArgMatches) -> Result<(), Failure>;

    /// Applies every step of `record`, and returns how the game ends.
    fn outline(&self, record: &Record, lang: Lang) -> Result<Outline, RecordError>;
    /// Continues the game of `record`, and appends the new steps to `journal`.
    fn resume(
        &self,
        app: &mut App,
        journal: Journal,
        record: &Record,
        pace: Pace,
    ) -> Result<(), RecordError>;
    /// Shows the whole game.
    fn replay(&self, app: &mut App, record: &Record) -> Result<(), RecordError>;
    /// Lets a person step through the game.
    fn step_through(&self, app: &mut App, record: &Record) -> Result<(), RecordError>;
}

/// A summary of a recorded game, for the lists of games and for choosing which records to keep.
pub(crate) struct Outline {
    pub(crate) status: Status,
    pub(crate) is_given_up: bool,
    pub(crate) level: Option<String>,
    pub(crate) time: Duration,
    pub(crate) is_practice: bool,
    /// The winner and the level, if `time` counts for the best times.
    pub(super) timed_win: Option<(Name, String)>,
}
