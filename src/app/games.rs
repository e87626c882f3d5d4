//! The list of built-in games, and the constructors that need it.

use std::env;
use std::path::PathBuf;

use super::check::{self, Exercise};
use super::{mines, snakes};
use crate::engine::GameMenu;
use crate::shell::console::{App, Tool};
use crate::shell::store::Store;
use crate::shell::term::Console;
use crate::shell::text::{Lang, messages, system_lang};
use crate::shell::view::View;

const EXERCISES: &[Exercise] = &[snakes::check::EXERCISE, mines::check::EXERCISE];

const CHECK: Tool = Tool {
    command: |lang| check::command(EXERCISES, lang),
    run: check::run_command,
    label: Lang::check_entry,
    ask: |app| check::run_from_menu(EXERCISES, app),
};

fn menu_of_built_in_games(app: App) -> GameMenu<App> {
    let snakes = snakes::standard_menu(&app);
    let mines = mines::standard_menu(&app);
    GameMenu::new(app).register_with(snakes).register_with(mines)
}

impl GameMenu<App> {
    /// Creates the main menu of the `ludoteca` program, with both built-in games.
    pub fn standard(mut app: App) -> Self {
        app.tools = vec![CHECK];
        menu_of_built_in_games(app).with_shared_entries()
    }
}

impl App {
    /// Creates the application as `cargo run` does, with the standard streams and the user's data
    /// folder.
    ///
    /// The language is the saved one, or the system's if none is saved. The application keeps the
    /// process's command-line arguments, and [`GameMenu::run`] executes them.
    pub fn from_env() -> Self {
        let store = Store::from_env();
        let settings = store.settings().value;
        let console = Console::stdio(settings.lang.unwrap_or_else(system_lang));
        let mut app = Self::with_built_in_games(console, store);
        app.view = if settings.full_screen == Some(true) { View::Screen } else { View::Lines };
        let arguments: Vec<_> = env::args_os().collect();
        app.name_after(&arguments);
        app.arguments = arguments;
        app
    }

    /// Creates an application that uses `console` for input and output, and stores its data in
    /// `data_folder`.
    pub fn new(console: Console, data_folder: impl Into<PathBuf>) -> Self {
        Self::with_built_in_games(console, Store::at(data_folder.into()))
    }

    /// Registers the built-in games, so that the application can resume and replay them even if it
    /// never gets a menu.
    fn with_built_in_games(console: Console, store: Store) -> Self {
        menu_of_built_in_games(Self::without_games(console, store)).into_host()
    }
}

// The commands of both games use this placeholder in their help.
messages! {
    rule_word() { es: "REGLA", en: "RULE", }
}
