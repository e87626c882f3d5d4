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
use crate::snakes::Snakes;
use crate::snakes::SnakesBoard;

use menu::SnakesMenu;
pub use variant::SnakesVariant;
use variant::Standard;

/// Returns the menu of the built-in game, with its saved choices.
pub(crate) fn standard_menu(app: &App) -> impl Launcher + use<> {
    SnakesMenu::<Snakes, Standard>::remembered(app, SnakesBoard::exercise())
}
