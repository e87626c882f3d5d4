//! Buscaminas, plugged into the shell.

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

use crate::console::{App, Item, Launcher, Subcommand};
use crate::mines::Minesweeper;
use crate::text::Lang;

pub(super) use menu::MinesMenu;
pub use variant::MinesVariant;

impl Launcher for MinesMenu {
    type Game = Minesweeper;

    fn menu(&self, app: &App) -> Vec<Item<Self>> {
        self.items(app)
    }

    fn commands(lang: Lang) -> Vec<Subcommand> {
        command::all(lang)
    }
}
