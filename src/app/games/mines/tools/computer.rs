//! The computer player: watching it play, and measuring how often it wins.

use std::num::NonZero;
use std::thread;

use serde_json::json;

use crate::app::analysis::mines::{Hint, Sweeper, Tally, play_games};
use crate::app::console::{App, View, progress_bar};
use crate::app::text::{Localized, count, messages};
use crate::engine::{Choice, Leave, Name, Player, Position};
use crate::mines::{Action, Field, MapPlan, Minesweeper, Start};

/// A series of games for the computer to play.
pub(crate) struct Trial {
    pub(crate) plan: MapPlan,
    pub(crate) start: Start,
    pub(crate) games: u64,
    /// The default is one thread for each core.
    pub(crate) threads: Option<usize>,
}

impl Trial {
    pub(crate) const DEFAULT_GAMES: u64 = 1000;
    pub(crate) const MAX_GAMES: u64 = 1_000_000_000;

    /// Plays the games, and reports how many were won.
    pub(crate) fn run(&self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let seed = app.next_seed();
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.unwrap_or(cores);
        let bar = progress_bar(self.games, &lang.games_so_far("{pos}", "{len}", "{percent}"));
        let tally = play_games(self.plan, self.start, seed, self.games, threads, &|_| bar.inc(1));
        bar.finish_and_clear();

        let Tally { games, wins, .. } = tally;
        let rate = tally.rate();
        let (low, high) = tally.interval();
        if app.view == View::Json {
            let line =
                json!({ "games": games, "wins": wins, "rate": rate, "interval": [low, high] });
            return app.console.json(&line);
        }
        let [rate, low, high] = [rate, low, high].map(|share| lang.decimal(share * 100.0, 2));
        let rule = lang.start_rule_entry(&self.start.text(lang));
        app.console.say(&format!("{} {rule}.", lang.map_summary(self.plan)))?;
        app.console.say(&lang.computer_won(wins, games, &rate, &low, &high))
    }
}

/// The computer player that a person watches. It opens the safe cells in the order of the hints, so
/// that each hint explains the next move. It guesses as the [`Sweeper`] does, so both get the same
/// result.
#[derive(Clone, Debug)]
pub(crate) struct HintFollower {
    pub(crate) sweeper: Sweeper,
    /// The cell to open first. The map was generated for this cell.
    pub(crate) first: Position,
}

impl Player<Minesweeper> for HintFollower {
    fn name(&self) -> &Name {
        self.sweeper.name()
    }

    fn choose(&mut self, field: &Field) -> Choice<Action> {
        if field.opened() == 0 {
            return Choice::Act(Action::Open(self.first));
        }
        match Hint::of(field).ok().and_then(|hint| hint.cell()) {
            Some(cell) => Choice::Act(Action::Open(cell)),
            None => self.sweeper.choose(field),
        }
    }
}

messages! {
    games_so_far(done: &str, games: &str, percent: &str) {
        es: "Partidas: {done} de {games} ({percent}%)",
        en: "Games: {done} of {games} ({percent}%)",
    }
    computer_won(wins: u64, games: u64, rate: &str, low: &str, high: &str) {
        es: "La computadora ganó {wins} de {}: {rate}%.\nIntervalo de confianza del 95%: de {low}% a {high}%."
            [count(games, "partida", "partidas")],
        en: "The computer won {wins} of {}: {rate}%.\n95% confidence interval: {low}% to {high}%."
            [count(games, "game", "games")],
    }
}
