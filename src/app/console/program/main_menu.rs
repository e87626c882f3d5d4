//! The main menu: registering games in it, running it, and its settings.

use std::ffi::OsString;
use std::marker::PhantomData;
use std::process::{self, ExitCode};
use std::rc::Rc;

use super::command_line::{AfterArgs, UnknownArgs, run_args};
use super::records_menu::{Replay, Resume};
use crate::app::console::term::{Entry, Group};
use crate::app::console::view::{ConsoleGame, View};
use crate::app::console::{App, DefaultLauncher, GameOf, Launcher, offer};
use crate::app::record::Recordable;
use crate::app::text::Lang;
use crate::engine::{GameMenu, Leave, MenuEntry, MenuHost};

const TITLE: &str = "Ludoteca";

impl MenuHost for App {
    /// Shows the main menu and returns the index of the chosen entry.
    ///
    /// Tools such as `check` are listed last, so an entry added by another crate keeps its number.
    fn choose(&mut self, labels: &[String]) -> Result<usize, Leave> {
        loop {
            self.use_menu_layout();
            let entries = main_entries(self, labels);
            self.console.parent_menus.clear();
            let chosen =
                self.console.grouped_menu(TITLE, entries.clone(), self.main_menu_choice)?;
            self.console.parent_menus.push(TITLE.to_owned());
            self.main_menu_choice = chosen;
            if entries[chosen].group == Group::Other {
                // An entry from another crate may print with `println!`, or read the standard input.
                self.console.share_terminal();
            }
            let Some(tool) = chosen.checked_sub(labels.len()) else { return Ok(chosen) };
            // Leaving one of the tool's questions returns to this menu.
            let _ = (self.tools[tool].ask)(self);
        }
    }

    /// Runs the command-line arguments, if the app was created by [`App::from_env`].
    ///
    /// [`GameMenu::run`] returns no exit status, so a command that fails exits the process here.
    fn before_menu(&mut self) -> Result<(), Leave> {
        let args = std::mem::take(&mut self.arguments);
        if args.len() > 1 {
            match run_args(self, args, UnknownArgs::Ignore) {
                AfterArgs::ShowMenu => {}
                AfterArgs::Exit(0) => return Err(Leave),
                AfterArgs::Exit(status) => process::exit(status.into()),
            }
        }
        // Warn before the menu if the settings could not be read.
        self.accept(self.store.settings());
        Ok(())
    }

    /// Restores the terminal.
    fn after_menu(&mut self) {
        self.console.parent_menus.clear();
        self.console.use_lines();
    }
}

/// Returns the entries that have these `labels`, followed by the tools.
///
/// A [`GameMenu`] passes only labels, and another crate can insert an entry anywhere. So the label
/// is what tells an entry's group.
fn main_entries(app: &App, labels: &[String]) -> Vec<Entry> {
    let lang = app.lang();
    let mut known = vec![
        (Resume.label(app), Group::Play),
        (Replay.label(app), Group::Browse),
        (Language.label(app), Group::Settings),
        (FullScreen.label(app), Group::Settings),
    ];
    known.extend(app.games.iter().map(|game| (game.title(lang), Group::Play)));

    let mut entries = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        let found = known.iter().find(|(known_label, _)| known_label == label);
        let group = found.map_or(Group::Other, |(_, group)| *group);
        let mut label = label.clone();
        if app.console.is_full_screen() && label == Language.label(app) {
            label += &format!(": {}", own_name(&lang));
        }
        entries.push(Entry { index, label, group });
    }
    for (index, tool) in (labels.len()..).zip(&app.tools) {
        entries.push(Entry { index, label: (tool.label)(lang), group: Group::Tools });
    }
    entries
}

impl GameMenu<App> {
    /// Adds the game `G` to the menu, after the other games.
    ///
    /// The game gets the default menu and `play` command, undo, JSON, records and a ranking.
    pub fn register<G: ConsoleGame + Recordable>(self) -> Self {
        self.register_with(DefaultLauncher::<G>(PhantomData))
    }

    /// Adds a game like [`register`](Self::register), with the custom menu and commands of `launcher`.
    pub fn register_with<L: Launcher>(mut self, launcher: L) -> Self {
        let app = self.host_mut();
        let index = app.games.len();
        let id = L::Game::ID;
        let lang = app.lang();
        match app.game(id).map(|known| known.title(lang)) {
            None => app.games.push(Rc::new(GameOf::<L>(PhantomData))),
            Some(title) if title == L::Game::title(lang) => {}
            Some(title) => app.console.warn(&lang.id_is_taken(id, &title)),
        }
        self.insert(index, GameEntry(launcher));
        self
    }

    /// Runs the command that `args` name, or the menu if they name none, and returns the exit status.
    ///
    /// The first argument is the program's name. An unknown argument is an error here, although
    /// [`run`](Self::run) only warns about it.
    ///
    /// The status is 0 after a win, a loss or leaving, 1 for a bad file or bad stored data, and 2
    /// for bad arguments.
    pub fn run_with(&mut self, args: impl IntoIterator<Item = OsString>) -> ExitCode {
        let app = self.host_mut();
        app.arguments.clear();
        match run_args(app, args.into_iter().collect(), UnknownArgs::Refuse) {
            AfterArgs::Exit(status) => status.into(),
            AfterArgs::ShowMenu => {
                self.run();
                ExitCode::SUCCESS
            }
        }
    }

    /// Adds the entries that come after the games.
    pub(crate) fn with_shared_entries(mut self) -> Self {
        self.push(Resume);
        self.push(Replay);
        self.push(Language);
        self.push(FullScreen);
        self
    }
}

/// The entry that opens a game's own menu.
struct GameEntry<L>(L);

impl<L: Launcher> MenuEntry<App> for GameEntry<L> {
    fn label(&self, app: &App) -> String {
        L::Game::title(app.lang())
    }

    fn start(&mut self, app: &mut App) -> Result<(), Leave> {
        offer(&mut self.0, app, &L::Game::title(app.lang()), L::menu)
    }
}

/// Switches between typed lines and the whole screen, and saves the choice.
struct FullScreen;

impl MenuEntry<App> for FullScreen {
    fn label(&self, app: &App) -> String {
        let lang = app.lang();
        lang.screen_entry(&lang.yes_no(app.view == View::Screen))
    }

    fn start(&mut self, app: &mut App) -> Result<(), Leave> {
        app.set_full_screen(app.view != View::Screen);
        Ok(())
    }
}

/// Changes the language, and saves the choice.
struct Language;

impl MenuEntry<App> for Language {
    /// The label is in both languages, for a user who cannot read the current one.
    fn label(&self, _: &App) -> String {
        "Idioma / Language".to_owned()
    }

    fn start(&mut self, app: &mut App) -> Result<(), Leave> {
        let title = self.label(app);
        let current = app.lang();
        if let Ok(lang) = app.console.pick(&title, &[Lang::Es, Lang::En], &current, own_name) {
            app.console.lang = lang;
            app.change_settings(|settings| settings.lang = Some(lang));
        }
        app.console.still_there()
    }
}

fn own_name(lang: &Lang) -> String {
    lang.pick("Español", "English").to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::console::term::Console;

    /// What `run` shows in a program that was started with `argument`.
    fn shown_with(argument: &str) -> String {
        let (console, transcript) = Console::scripted(Lang::En, "");
        let folder = tempfile::tempdir().unwrap();
        let mut app =
            App::without_games(console, crate::app::store::Store::at(folder.path().into()));
        app.arguments = vec!["arcade".into(), argument.into()];
        GameMenu::new(app).with_shared_entries().run();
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
