//! Buscaminas, plugged into the shell.

mod command;
mod console_game;
mod json;
mod lines;
mod menu;
mod play;
mod record;
mod screen;
mod tools;
mod words;

use crate::console::{App, Item, Launcher, Subcommand};
use crate::mines::Minesweeper;
use crate::text::Lang;

pub(super) use menu::MinesMenu;

impl Launcher for MinesMenu {
    type Game = Minesweeper;

    fn menu(&self, app: &App) -> Vec<Item<Self>> {
        self.items(app)
    }

    fn commands(lang: Lang) -> Vec<Subcommand> {
        command::all(lang)
    }
}
