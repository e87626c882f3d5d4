//! Starting one game.

use super::edition::Edition;
use super::record::{Dice, snakes_setup};
use crate::console::{App, Rematch};
use crate::record::{Entrant, SetupError};
use crate::snakes::{Rules, SnakesBoard};
use crate::view::Pace;

/// What the menu or the command line has settled, players apart.
#[derive(Clone, Debug)]
pub(crate) struct SnakesOptions {
    pub(crate) edition: Edition,
    pub(crate) board: SnakesBoard,
    pub(crate) rules: Rules,
    pub(crate) dice: Dice,
    pub(crate) pace: Pace,
}

impl SnakesOptions {
    pub(crate) fn play(
        &self,
        app: &mut App,
        entrants: Vec<Entrant>,
    ) -> Result<Rematch, SetupError> {
        let setup = snakes_setup(app.next_seed(), entrants, &self.board, self.rules, &self.dice);
        (self.edition.start)(app, &setup, self.pace)
    }
}
