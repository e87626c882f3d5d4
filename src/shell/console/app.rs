//! The running program.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use clap::{ArgMatches, Command};

use super::failure::Failure;
use super::outline::Outline;
use super::roster::Roster;
use crate::engine::{Leave, Seed};
use crate::shell::record::{Journal, Record, RecordError};
use crate::shell::store::{Ranking, Settings, Store, Stored};
use crate::shell::term::Console;
use crate::shell::text::{Lang, Localized, shown};
use crate::shell::view::{Clock, Next, Pace, TimeSource, View, real_time};

/// The running program: its console, its data folder, its games and its source of chance.
pub struct App {
    pub(crate) console: Console,
    pub(crate) store: Store,
    pub(crate) view: View,
    /// What its messages call it.
    pub(crate) program: String,
    /// The command line, until it has been obeyed.
    pub(crate) arguments: Vec<OsString>,
    pub(crate) games: Vec<Rc<dyn Listed>>,
    pub(crate) tools: Vec<Tool>,
    /// What was chosen last time in each game's usual menu, by the game's id.
    pub(super) choices: BTreeMap<&'static str, Choices>,
    /// Where the next game is to be saved, instead of the data folder.
    pub(super) chosen_record: Option<Journal>,
    /// The game that has just ended, while a menu may still ask for its review.
    pub(super) last_game: Option<LastGame>,
    pub(crate) chosen_seed: Option<Seed>,
    seeds_used: u64,
    time: TimeSource,
}

/// A finished game that has a review. A closure holds it, so that `App` need not know its type.
pub(super) struct LastGame {
    pub(super) same_again_name: String,
    pub(super) won_record: Option<PathBuf>,
    pub(super) follow: Follow,
}

/// Does what is to follow a game, and tells whether to ask again afterwards.
type Follow = Box<dyn FnOnce(&mut App, Next) -> bool>;

#[derive(Default)]
pub(super) struct Choices {
    pub(super) roster: Roster,
    /// The values of the options that have been changed, by their keys.
    pub(super) options: BTreeMap<&'static str, String>,
}

/// A command that belongs to no one game, with the line of the main menu that does the same.
#[derive(Clone, Copy)]
pub(crate) struct Tool {
    pub(crate) command: fn(Lang) -> Command,
    pub(crate) run: fn(&mut App, &ArgMatches) -> Result<(), Failure>,
    pub(crate) label: fn(Lang) -> String,
    /// Asks for what the command takes as arguments, and then does the same.
    pub(crate) ask: fn(&mut App) -> Result<(), Leave>,
}

/// What the program can do with one of its games, without knowing the game's type.
///
/// A record or a command names its game in text, at run time. This trait is the bridge from that
/// name to the generic code, which needs the type at compile time.
pub(crate) trait Listed {
    fn id(&self) -> &'static str;
    fn title(&self, lang: Lang) -> String;
    fn timed_levels(&self, lang: Lang) -> Vec<(&'static str, String)>;
    fn show_ranking(&self, console: &mut Console, ranking: &Ranking) -> Result<(), Leave>;

    /// The command that has the game's id for its name.
    fn command(&self, lang: Lang) -> Command;
    /// Command lines for the help, without the program's name.
    fn examples(&self, lang: Lang) -> Vec<String>;
    fn run_command(&self, app: &mut App, matches: &ArgMatches) -> Result<(), Failure>;

    /// Plays the record through, to see how it ends.
    fn outline(&self, record: &Record, lang: Lang) -> Result<Outline, RecordError>;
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

impl App {
    pub(crate) fn without_games(console: Console, store: Store) -> Self {
        Self {
            console,
            store,
            view: View::Lines,
            program: env!("CARGO_PKG_NAME").to_owned(),
            arguments: Vec::new(),
            games: Vec::new(),
            tools: Vec::new(),
            choices: BTreeMap::new(),
            chosen_record: None,
            last_game: None,
            chosen_seed: None,
            seeds_used: 0,
            time: real_time(),
        }
    }

    /// Times every game by `now`, which tells how long it is since some fixed moment. With it a
    /// test sets the clock, and need not wait.
    pub fn with_time(self, now: impl Fn() -> Duration + 'static) -> Self {
        Self { time: Rc::new(now), ..self }
    }

    /// Where a menu entry or a command says things, and asks them.
    pub fn console(&mut self) -> &mut Console {
        &mut self.console
    }

    /// Whether `--json` was given, so that nothing but JSON may be shown.
    pub fn wants_json(&self) -> bool {
        self.view == View::Json
    }

    /// Tells people something, without putting anything but JSON where a program expects it.
    pub fn notify(&mut self, news: &str) {
        match self.view {
            View::Json => self.console.warn(news),
            // There is nothing more to do about it if nobody is left to read it.
            _ => self.console.say(news).unwrap_or(()),
        }
    }

    /// Takes the program's name from the first of `args`.
    pub(crate) fn name_after(&mut self, args: &[OsString]) {
        if let Some(name) = args.first().and_then(|path| Path::new(path).file_stem()) {
            self.program = shown(name.as_ref());
        }
    }

    pub(crate) fn game(&self, id: &str) -> Option<Rc<dyn Listed>> {
        self.games.iter().find(|game| game.id() == id).cloned()
    }

    pub(super) fn new_clock(&self) -> Clock {
        Clock::new(self.time.clone())
    }

    /// Makes every game follow from `seed`.
    pub fn seeded(self, seed: Seed) -> Self {
        Self { chosen_seed: Some(seed), ..self }
    }

    /// The language in use.
    pub fn lang(&self) -> Lang {
        self.console.lang
    }

    pub(crate) fn is_seeded(&self) -> bool {
        self.chosen_seed.is_some()
    }

    /// The seed for the next game or board.
    pub fn next_seed(&mut self) -> Seed {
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
}
