//! Starting one game.

use super::record::{Dice, snakes_setup};
use crate::app::analysis::{OddsError, SnakesOdds};
use crate::app::console::{App, ConsoleGame, Edition, Pace, Rematch};
use crate::app::record::{Entrant, Recordable, SetupError};
use crate::app::text::Lang;
use crate::snakes::{Rules, SnakesBoard};

/// A game that takes this many turns on average is too long for anybody to finish.
const ENDLESS_TURNS: f64 = 10_000.0;

/// Everything that the menu or the command line chooses for a game, except the players.
#[derive(Clone, Debug)]
pub(crate) struct SnakesOptions {
    pub(crate) board: SnakesBoard,
    pub(crate) rules: Rules,
    pub(crate) dice: Dice,
    pub(crate) pace: Pace,
}

impl SnakesOptions {
    pub(crate) fn play<G: ConsoleGame + Recordable>(
        &self,
        app: &mut App,
        edition: &Edition<G>,
        entrants: Vec<Entrant>,
    ) -> Result<Rematch, SetupError> {
        if self.warning(app.lang()).is_some_and(|warning| !app.goes_ahead_despite(&warning)) {
            return Ok(Rematch::DoNotOffer);
        }
        let setup = snakes_setup(app.next_seed(), entrants, &self.board, self.rules, &self.dice);
        app.start_at(edition, &setup, self.pace)
    }

    /// Returns a warning if the game will practically never end.
    fn warning(&self, lang: Lang) -> Option<String> {
        // A game with scripted dice ends when the script does.
        if matches!(self.dice, Dice::Script(_)) {
            return None;
        }
        let turns = match SnakesOdds::of(&self.board, self.rules).map(|odds| odds.mean_turns()) {
            Ok(turns) if turns >= ENDLESS_TURNS => lang.whole_figure(turns),
            Err(OddsError::TooLong) => lang.countless(),
            _ => return None,
        };
        Some(lang.game_is_endless(&turns))
    }
}
