//! The main menu, and the door by which games enter it.

use std::ffi::OsString;
use std::marker::PhantomData;
use std::process::{self, ExitCode};
use std::rc::Rc;

use super::command_line::{OtherArguments, Then, obey};
use super::records_menu::{Replay, Resume};
use super::settings_menu::{FullScreen, Language};
use crate::engine::{GameMenu, Leave, MenuEntry, MenuHost};
use crate::shell::console::{App, Launcher, Listing, UsualLauncher, offer};
use crate::shell::record::Recordable;
use crate::shell::view::ConsoleGame;

impl MenuHost for App {
    /// The tools come after every entry, so that one pushed by another crate keeps its number.
    fn choose(&mut self, labels: &[String]) -> Result<usize, Leave> {
        let tools = self.tools.iter().map(|tool| (tool.label)(self.lang()));
        let lines: Vec<_> = labels.iter().cloned().chain(tools).collect();
        loop {
            let chosen = self.console.menu("Ludoteca", &lines, 0)?;
            let Some(tool) = chosen.checked_sub(labels.len()) else { return Ok(chosen) };
            // Leaving one of the tool's questions leads back to this menu.
            let _ = (self.tools[tool].ask)(self);
        }
    }

    /// Obeys the command line of an app that [`App::from_env`] made. `run` gives no status, so a
    /// command that fails ends the process.
    fn before_menu(&mut self) -> Result<(), Leave> {
        let args = std::mem::take(&mut self.arguments);
        if args.len() > 1 {
            match obey(self, args, OtherArguments::PassOver) {
                Then::ShowMenu => {}
                Then::Exit(0) => return Err(Leave),
                Then::Exit(status) => process::exit(status.into()),
            }
        }
        // Whoever comes to the menu is told if the settings could not be read.
        self.accept(self.store.settings());
        Ok(())
    }
}

impl GameMenu<App> {
    /// Adds the game `G` after the others, with the usual menu and `play` command, undo, JSON,
    /// records and a ranking.
    pub fn register<G: ConsoleGame + Recordable>(self) -> Self {
        self.register_with(UsualLauncher::<G>(PhantomData))
    }

    /// As [`register`](Self::register), for a game with menu entries or commands of its own.
    pub fn register_with<L: Launcher>(mut self, launcher: L) -> Self {
        let app = self.host_mut();
        let (index, id, lang) = (app.games.len(), L::Game::ID, app.lang());
        match app.game(id).map(|known| known.title(lang)) {
            None => app.games.push(Rc::new(Listing::<L>(PhantomData))),
            Some(title) if title == L::Game::title(lang) => {}
            Some(title) => app.console.warn(&lang.id_is_taken(id, &title)),
        }
        self.insert(index, GameEntry(launcher));
        self
    }

    /// Runs the program with `args`, the first of which is its own name: a command, or else the
    /// menu. Unlike [`run`](Self::run), it refuses every argument that it does not know.
    ///
    /// The status is 0 for a win, a loss or leaving, 1 for a bad file or data, and 2 for bad usage.
    pub fn run_with(&mut self, args: impl IntoIterator<Item = OsString>) -> ExitCode {
        let app = self.host_mut();
        app.arguments.clear();
        match obey(app, args.into_iter().collect(), OtherArguments::Refuse) {
            Then::Exit(status) => status.into(),
            Then::ShowMenu => {
                self.run();
                ExitCode::SUCCESS
            }
        }
    }

    /// Adds the lines that follow the games.
    pub(crate) fn with_shared_entries(mut self) -> Self {
        self.push(Resume);
        self.push(Replay);
        self.push(Language);
        self.push(FullScreen);
        self
    }
}

/// The line that leads to a game's own menu.
struct GameEntry<L>(L);

impl<L: Launcher> MenuEntry<App> for GameEntry<L> {
    fn label(&self, app: &App) -> String {
        L::Game::title(app.lang())
    }

    fn start(&mut self, app: &mut App) -> Result<(), Leave> {
        offer(&mut self.0, app, &L::Game::title(app.lang()), L::menu)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::term::Console;
    use crate::shell::text::Lang;

    /// What `run` shows in a program that was started with `argument`.
    fn shown_with(argument: &str) -> String {
        let (console, transcript) = Console::scripted(Lang::En, "");
        let folder = tempfile::tempdir().unwrap();
        let mut app = App::new(console, folder.path());
        app.arguments = vec!["arcade".into(), argument.into()];
        GameMenu::standard(app).run();
        transcript.to_string()
    }

    #[test]
    fn run_obeys_a_command_in_place_of_showing_the_menu() {
        assert_eq!(shown_with("resume"), "There is no unfinished game.\n");
    }

    #[test]
    fn run_shows_the_menu_and_a_notice_where_the_arguments_are_the_callers_own() {
        let shown = shown_with("my-board.txt");
        assert!(shown.contains("'my-board.txt'") && shown.contains("== Ludoteca =="), "{shown}");
    }
}
