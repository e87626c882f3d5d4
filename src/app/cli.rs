//! The `ludoteca` program, with its list of built-in games.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use super::check::{self, Exercise};
use super::games::{mines, snakes};
use crate::app::console::term::Console;
use crate::app::console::view::View;
use crate::app::console::{App, Tool};
use crate::app::store::Store;
use crate::app::text::{Lang, system_lang};
use crate::engine::GameMenu;

/// Runs the `ludoteca` program with the command-line arguments `args`, and returns its exit status.
///
/// The first argument is the program's name, as in [`std::env::args_os`]. The status is 0 after a
/// win, a loss or quitting, 1 for a bad file or bad data, and 2 for wrong arguments.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    GameMenu::standard(App::from_env()).run_with(args)
}

const EXERCISES: &[Exercise] = &[check::snakes::EXERCISE, check::mines::EXERCISE];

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
