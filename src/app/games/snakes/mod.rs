//! Snakes and Ladders in the application: its words, menu, screen and commands.

mod command;
mod console_game;
mod create;
mod json;
mod letters;
mod lines;
mod menu;
mod play;
mod record;
mod report;
mod screen;
mod variant;
mod words;

use std::path::Path;

use crate::app::console::{App, ConsoleGame, Description, Edition};
use crate::app::record::{Recipe, RecordError, Recordable, Setup, read_with};
use crate::app::text::Localized;
use crate::engine::{GameMenu, Session};
use crate::snakes::{CustomSnakes, Snakes, SnakesBoard};
use menu::SnakesMenu;
use variant::Variant;

pub use variant::SnakesVariant;

/// Gives `app` the commands and the records of the built-in game.
pub(crate) fn add_to(app: &mut App) {
    let commands = |lang| command::all(Edition::<Snakes>::default(), Variant::EXERCISE, lang);
    app.add_game(Edition::<Snakes>::default(), commands);
}

/// Adds the built-in game to `menu`.
pub(crate) fn register(menu: GameMenu<App>) -> GameMenu<App> {
    add_menu(menu, Edition::<Snakes>::default(), Variant::EXERCISE, SnakesBoard::exercise())
}

impl GameMenu<App> {
    /// Adds the variant `V` after the other games, with the menu and the options of Snakes and Ladders.
    pub fn register_snakes<V: SnakesVariant>(mut self) -> Self {
        let variant = Variant::of::<V>();
        match variant.default_board() {
            Ok(board) => add_menu(self, edition_of::<V>(), variant, board),
            Err(faults) => {
                let app = self.app_mut();
                app.console.warn(&app.lang().variant_left_out(V::ID, &faults.text(app.lang())));
                self
            }
        }
    }
}

fn add_menu<G: ConsoleGame + Recordable>(
    mut main_menu: GameMenu<App>,
    edition: Edition<G>,
    variant: Variant,
    board: SnakesBoard,
) -> GameMenu<App> {
    let menu = SnakesMenu::remembered(main_menu.app_mut(), edition.clone(), variant, board);
    let played = edition.clone();
    let commands = move |lang| command::all(played.clone(), variant, lang);
    main_menu.register_edition(edition, commands, menu, SnakesMenu::items)
}

/// Reads a record of the variant `V`, as [`record::read`](crate::record::read) does for a game.
pub fn read_snakes<V: SnakesVariant>(path: &Path) -> Result<Session<CustomSnakes>, RecordError> {
    read_with(&edition_of::<V>().recipe, path)
}

/// Returns what the console needs in order to play and to save the variant `V`.
fn edition_of<V: SnakesVariant>() -> Edition<CustomSnakes> {
    let set_up = |setup: &Setup| record::set_up_variant(Variant::of::<V>(), setup);
    Edition {
        recipe: Recipe { id: V::ID, set_up, ..Recipe::default() },
        description: Description { title: V::title, rules: V::rules, has_help: true },
    }
}
