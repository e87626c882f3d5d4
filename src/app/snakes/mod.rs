//! Snakes and Ladders in the application: its words, menu, screen and commands.

pub(super) mod check;
mod command;
mod console_game;
mod edition;
mod json;
mod lines;
mod menu;
mod narration;
mod play;
mod record;
mod screen;
mod tools;
mod variant;
mod words;

use crate::shell::console::{App, Item, Launcher, Subcommand};
use crate::shell::text::Lang;
use crate::snakes::Snakes;

pub(super) use menu::SnakesMenu;
pub use variant::SnakesVariant;

impl Launcher for SnakesMenu {
    type Game = Snakes;

    fn menu(&self, app: &App) -> Vec<Item<Self>> {
        self.items::<Snakes>(app)
    }

    fn commands(lang: Lang) -> Vec<Subcommand> {
        command::all(lang)
    }
}
