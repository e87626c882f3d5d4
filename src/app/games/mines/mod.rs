//! The application side of Minesweeper: its menu, commands, views and records.

mod command;
mod console_game;
mod json;
pub(crate) mod lines;
mod maps;
mod menu;
mod play;
mod record;
mod screen;
mod tools;
mod variant;
mod words;

use crate::app::console::{App, Launcher};
use crate::mines::Minesweeper;

use menu::MinesMenu;
pub use variant::MinesVariant;
use variant::Standard;

/// Returns the menu of the built-in game, with its saved choices.
pub(crate) fn standard_menu(app: &App) -> impl Launcher + use<> {
    MinesMenu::<Minesweeper, Standard>::remembered(app)
}
