//! Measuring the computer over many games.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::thread;

use serde_json::json;

use crate::analysis::mines::{Tally, play_games};
use crate::console::{App, View};
use crate::engine::Leave;
use crate::mines::{MapPlan, Start};
use crate::text::{Lang, Localized};

/// A series of games for the computer to play.
pub(crate) struct Trial {
    pub(crate) plan: MapPlan,
    pub(crate) start: Start,
    pub(crate) games: u64,
    /// One for each core, unless given.
    pub(crate) threads: Option<usize>,
}

impl Trial {
    pub(crate) const USUAL_GAMES: u64 = 1000;
    pub(crate) const MAX_GAMES: u64 = 1_000_000_000;

    /// Plays the games, and reports how many were won.
    pub(crate) fn run(&self, app: &mut App) -> Result<(), Leave> {
        let lang = app.console.lang;
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let progress = Progress { lang, games: self.games, is_shown: io::stderr().is_terminal() };
        let (seed, threads) = (app.next_seed(), self.threads.unwrap_or_else(cores));
        progress.show(0);
        let tally = play_games(self.plan, self.start, seed, self.games, threads, &|done| {
            progress.show(done)
        });
        progress.erase();

        let (Tally { games, wins, .. }, (low, high)) = (tally, tally.interval());
        if app.view == View::Json {
            let (rate, interval) = (tally.rate(), [low, high]);
            return app.console.json(
                &json!({ "games": games, "wins": wins, "rate": rate, "interval": interval }),
            );
        }
        let [rate, low, high] =
            [tally.rate(), low, high].map(|share| lang.decimal(share * 100.0, 2));
        let rule = lang.start_rule_entry(&self.start.text(lang));
        app.console.say(&format!("{} {rule}.", lang.map_summary(self.plan)))?;
        app.console.say(&lang.computer_won(wins, games, &rate, &low, &high))
    }
}

/// A line that is written over and over. It goes straight to the terminal, because the threads
/// that play cannot share the console.
struct Progress {
    lang: Lang,
    games: u64,
    is_shown: bool,
}

impl Progress {
    /// How many times the line changes, at most.
    const UPDATES: u64 = 500;

    fn show(&self, done: u64) {
        if self.is_shown && done.is_multiple_of(self.games.div_ceil(Self::UPDATES)) {
            // Progress that cannot be shown is no reason to stop playing.
            let _ = write!(io::stderr(), "\r{}", self.line(done));
        }
    }

    fn erase(&self) {
        if self.is_shown {
            let width = self.line(self.games).chars().count();
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }

    fn line(&self, done: u64) -> String {
        self.lang.games_so_far(done, self.games, done * 100 / self.games.max(1))
    }
}
