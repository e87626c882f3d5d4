//! Measuring the computer over many games.

use std::num::NonZero;
use std::thread;

use serde_json::json;

use crate::analysis::mines::{Tally, play_games};
use crate::engine::Leave;
use crate::mines::{MapPlan, Start};
use crate::shell::console::App;
use crate::shell::term::progress_bar;
use crate::shell::text::Localized;
use crate::shell::view::View;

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
        let lang = app.lang();
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let (seed, threads) = (app.next_seed(), self.threads.unwrap_or_else(cores));
        let bar = progress_bar(self.games, &lang.games_so_far("{pos}", "{len}", "{percent}"));
        let tally = play_games(self.plan, self.start, seed, self.games, threads, &|_| bar.inc(1));
        bar.finish_and_clear();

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
