//! The application side of Minesweeper: its menu, commands, views and records.

pub(super) mod check;
mod command;
mod console_game;
mod edition;
mod json;
mod lines;
mod menu;
mod play;
mod record;
mod screen;
mod tools;
mod variant;
mod words;

use crate::mines::Minesweeper;
use crate::shell::console::{App, Item, Launcher, Subcommand};
use crate::shell::record::Recordable;
use crate::shell::text::Lang;

use menu::MinesMenu;
pub use variant::MinesVariant;

/// Returns the menu of the standard game, with its saved choices.
pub(super) fn standard_menu(app: &App) -> MinesMenu {
    MinesMenu::remembered(Minesweeper::ID, edition::Edition::Standard, app)
}

impl Launcher for MinesMenu {
    type Game = Minesweeper;

    fn menu(&self, app: &App) -> Vec<Item<Self>> {
        self.items(app)
    }

    fn commands(lang: Lang) -> Vec<Subcommand> {
        command::all(lang)
    }
}
