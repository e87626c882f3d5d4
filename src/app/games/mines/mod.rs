//! The application side of Minesweeper: its menu, commands, views and records.

mod command;
mod console_game;
mod json;
pub(crate) mod lines;
mod menu;
mod play;
mod record;
mod screen;
mod tools;
mod variant;
mod words;

use std::path::Path;

use crate::app::console::{App, Description, Edition};
use crate::app::record::{Recipe, RecordError, read_with};
use crate::engine::{GameMenu, Session};
use crate::mines::Minesweeper;
use menu::MinesMenu;
use record::MapSource;
pub use variant::MinesVariant;
use variant::Variant;

/// Gives `app` the commands and the records of the built-in game.
pub(crate) fn add_to(app: &mut App) {
    let commands = |lang| command::all(Edition::default(), Variant::EXERCISE, lang);
    app.add_game(Edition::<Minesweeper>::default(), commands);
}

/// Adds the built-in game to `menu`.
pub(crate) fn register(menu: GameMenu<App>) -> GameMenu<App> {
    add_menu(menu, Edition::default(), Variant::EXERCISE)
}

impl GameMenu<App> {
    /// Adds the variant `V` after the other games, with the menu and the options of Minesweeper.
    pub fn register_mines<V: MinesVariant>(self) -> Self {
        add_menu(self, edition_of::<V>(), Variant::of::<V>())
    }
}

fn add_menu(
    mut main_menu: GameMenu<App>,
    edition: Edition<Minesweeper>,
    variant: Variant,
) -> GameMenu<App> {
    let menu = MinesMenu::remembered(main_menu.app_mut(), edition.clone(), variant);
    let played = edition.clone();
    let commands = move |lang| command::all(played.clone(), variant, lang);
    main_menu.register_edition(edition, commands, menu, MinesMenu::items)
}

/// Reads a record of the variant `V`, as [`record::read`](crate::record::read) does for a game.
pub fn read_mines<V: MinesVariant>(path: &Path) -> Result<Session<Minesweeper>, RecordError> {
    read_with(&edition_of::<V>().recipe, path)
}

/// Returns what the console needs in order to play and to save the variant `V`.
fn edition_of<V: MinesVariant>() -> Edition<Minesweeper> {
    let recipe = Recipe {
        id: V::ID,
        set_up: |setup| record::set_up(Variant::of::<V>(), setup),
        rematch: |setup, seed| MapSource::redraw(Variant::of::<V>(), setup.reseeded(seed)),
    };
    let description = Description { title: V::title, rules: V::rules, has_help: false };
    Edition { recipe, description }
}
