//! The `ludoteca` program: its built-in games, and the commands and menu entries that follow them.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::{env, mem};

use super::check::{self, Exercise};
use super::console::{
    AfterArgs, App, Console, Group, Item, Subcommand, UnknownArgs, run_args, shared_commands,
    shared_items,
};
use super::games::{mines, snakes};
use super::store::Store;
use super::text::{Lang, system_lang};
use crate::engine::GameMenu;

/// Runs the `ludoteca` program with the command-line arguments `args`, and returns its exit status.
///
/// The first argument is the program's name, as in [`std::env::args_os`]. The status is 0 after a
/// win, a loss or quitting, 1 for a bad file or bad data, and 2 for wrong arguments.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    GameMenu::standard(App::from_env()).run_with(args)
}

const EXERCISES: &[Exercise] = &[check::snakes::EXERCISE, check::mines::EXERCISE];

/// Returns the commands that belong to no game.
fn other_commands(lang: Lang) -> Vec<Subcommand> {
    let mut commands = shared_commands(lang);
    commands.push(Subcommand::new(check::command(EXERCISES, lang), check::run_command));
    commands
}

/// Returns the entries of the main menu that follow the games.
fn other_items(app: &App) -> Vec<Item<()>> {
    let mut items = shared_items(app);
    let check = Item::new(app.lang().check_entry(), |_, app| check::run_from_menu(EXERCISES, app));
    items.push(check.under(Group::Tools));
    items
}

impl GameMenu<App> {
    /// Creates the main menu of the `ludoteca` program, with both built-in games.
    pub fn standard(app: App) -> Self {
        mines::register(snakes::register(Self::new(app)))
    }

    /// Shows the menu on the console, until the user quits.
    ///
    /// If the app was created by [`App::from_env`] and the command line names a command, that
    /// command runs instead. If it fails, the process exits with its status. Any other arguments
    /// may be your program's own, so they get only a notice.
    pub fn run(&mut self) {
        let args = mem::take(&mut self.app_mut().arguments);
        let status = self.run_args_or_menu(args, UnknownArgs::Ignore);
        if status != 0 {
            process::exit(status.into());
        }
    }

    /// Runs the command that `args` name, or the menu if they name none, and returns the exit status.
    ///
    /// The first argument is the program's name. An unknown argument is an error here, although
    /// [`run`](Self::run) only warns about it.
    ///
    /// The status is 0 after a win, a loss or leaving, 1 for a bad file or bad stored data, and 2
    /// for bad arguments.
    pub fn run_with(&mut self, args: impl IntoIterator<Item = OsString>) -> ExitCode {
        self.app_mut().arguments.clear();
        self.run_args_or_menu(args.into_iter().collect(), UnknownArgs::Refuse).into()
    }

    fn run_args_or_menu(&mut self, args: Vec<OsString>, unknown: UnknownArgs) -> u8 {
        match run_args(self.app_mut(), args, other_commands, unknown) {
            AfterArgs::Exit(status) => status,
            AfterArgs::ShowMenu => {
                self.show_on_console(other_items);
                0
            }
        }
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
        if let Some(wants_screen) = settings.full_screen {
            app.prefer_screen(wants_screen);
        }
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
        let mut app = Self::without_games(console, store);
        snakes::add_to(&mut app);
        mines::add_to(&mut app);
        app
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns what `run` shows in a program that was started with `argument`.
    fn shown_with(argument: &str) -> String {
        let (console, transcript) = Console::scripted(Lang::En, "");
        let folder = tempfile::tempdir().unwrap();
        let mut app = App::new(console, folder.path());
        app.arguments = vec!["arcade".into(), argument.into()];
        GameMenu::new(app).run();
        transcript.to_string()
    }

    #[test]
    fn run_executes_a_command_in_place_of_showing_the_menu() {
        assert_eq!(shown_with("resume"), "There is no unfinished game.\n");
    }

    #[test]
    fn run_shows_the_menu_and_a_notice_where_the_arguments_are_the_callers_own() {
        let shown = shown_with("my-board.txt");
        assert!(shown.contains("'my-board.txt'") && shown.contains("== Ludoteca =="), "{shown}");
    }
}
