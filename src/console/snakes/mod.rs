//! Serpientes y Escaleras at the console.

mod charts;
mod create;
pub(crate) mod draw;
mod json;
mod menu;
mod narration;
mod report;

pub(crate) use create::parse_turns;
pub(crate) use draw::describe_board;
pub(crate) use json::{BoardJson, OddsJson};
pub(crate) use menu::SnakesMenu;
pub(crate) use report::Report;

use super::views::any_view;
use super::{App, Pace};
use crate::record::{Dice, Entrant, SetupError, snakes_setup};
use crate::snakes::{Rules, Snakes, SnakesBoard};

/// What the menu or the command line has settled, players apart.
#[derive(Clone, Debug)]
pub(crate) struct SnakesOptions {
    pub(crate) board: SnakesBoard,
    pub(crate) rules: Rules,
    pub(crate) dice: Dice,
    pub(crate) pace: Pace,
}

impl SnakesOptions {
    /// Plays one game, and tells whether it reached its end.
    pub(crate) fn play(&self, app: &mut App, entrants: Vec<Entrant>) -> Result<bool, SetupError> {
        let setup = snakes_setup(app.next_seed(), entrants, &self.board, self.rules, &self.dice);
        app.start::<Snakes>(&setup, any_view, self.pace)
    }
}
