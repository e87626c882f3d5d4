//! Snakes and Ladders in the application: its words, menu, screen and commands.

mod command;
mod console_game;
mod json;
mod letters;
mod lines;
mod menu;
mod narration;
mod play;
mod record;
mod screen;
mod tools;
mod variant;
mod words;

use crate::app::console::{App, Launcher};
use crate::engine::Game;
use crate::snakes::{Action, CustomEvent, CustomSnakes, Race, Refusal, Snakes, SnakesBoard};

use menu::SnakesMenu;
pub use variant::SnakesVariant;
use variant::Standard;

/// What [`Snakes`] and [`CustomSnakes`] have in common. The views show both with the same code.
trait RaceGame:
    Game<View = Race, Action = Action, Refusal = Refusal, Event: Clone + Into<CustomEvent>>
{
}

impl RaceGame for Snakes {}
impl RaceGame for CustomSnakes {}

/// Returns the menu of the built-in game, with its saved choices.
pub(crate) fn standard_menu(app: &App) -> impl Launcher + use<> {
    SnakesMenu::<Snakes, Standard>::remembered(app, SnakesBoard::exercise())
}
