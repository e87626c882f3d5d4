//! The main menu: registering games in it, showing it, and the entries that follow the games.

use std::marker::PhantomData;

use super::records_menu::{replay, resume};
use crate::app::console::app::App;
use crate::app::console::item::{Item, offer, offer_once};
use crate::app::console::launcher::{DefaultLauncher, Launcher, Subcommand};
use crate::app::console::term::Group;
use crate::app::console::view::{ConsoleGame, Edition};
use crate::app::record::Recordable;
use crate::app::text::Lang;
use crate::engine::{GameMenu, Leave};

const TITLE: &str = "Ludoteca";
/// This is in both languages, for a user who cannot read the current one.
const LANGUAGE: &str = "Idioma / Language";

impl GameMenu<App> {
    /// Adds the game `G` to the menu, after the other games.
    ///
    /// The game gets the default menu and `play` command, undo, JSON, records and a ranking.
    pub fn register<G: ConsoleGame + Recordable>(self) -> Self {
        self.register_with(DefaultLauncher::<G>(PhantomData))
    }

    /// Adds a game like [`register`](Self::register), with the custom menu and commands of `launcher`.
    pub fn register_with<L: Launcher>(self, launcher: L) -> Self {
        self.register_edition(Edition::<L::Game>::default(), L::commands, launcher, L::menu)
    }

    /// Adds a game or a variant. `menu` stores the player's choices, and `items` returns its entries.
    pub(crate) fn register_edition<G: ConsoleGame + Recordable, Menu: 'static>(
        mut self,
        edition: Edition<G>,
        commands: impl Fn(Lang) -> Vec<Subcommand> + 'static,
        mut menu: Menu,
        items: fn(&Menu, &App) -> Vec<Item<Menu>>,
    ) -> Self {
        let description = edition.description;
        self.app_mut().add_game(edition, commands);
        let title = move |app: &App| (description.title)(app.lang());
        self.add(title, move |app| {
            app.console.parent_menus.push(TITLE.to_owned());
            // If the input has ended, the main menu notices that by itself.
            let _ = offer(&mut menu, app, &title(app), items);
            app.console.parent_menus.pop();
        });
        self
    }

    /// Shows the menu on the console until the user quits. `other_items` follow the games.
    pub(crate) fn show_on_console(&mut self, other_items: fn(&App) -> Vec<Item<()>>) {
        let app = self.app_mut();
        // This warns before the menu if the settings could not be read.
        let settings = app.accept(app.store.settings());
        if app.wants_screen.is_none() {
            app.prefer_screen(settings.full_screen.unwrap_or(app.console.supports_screen()));
        }

        let mut last_chosen = 0;
        self.show(|app, titles| {
            let items = |_: &(), app: &App| {
                let mut items: Vec<_> = titles.iter().map(|title| game_item(title)).collect();
                items.extend(other_items(app));
                items
            };
            // This runs any entry but a game's. `show` then plays the game at that index, if any.
            offer_once(&mut (), app, TITLE, items, &mut last_chosen).ok()?;
            Some(last_chosen)
        });
        self.app_mut().console.use_lines();
    }
}

fn game_item(title: &str) -> Item<()> {
    Item::new(title, |_, _| Ok(())).under(Group::Play)
}

/// Returns the entries of the main menu that belong to no game.
pub(crate) fn shared_items(app: &App) -> Vec<Item<()>> {
    let lang = app.lang();
    let language = if app.console.is_full_screen() {
        format!("{LANGUAGE}: {}", own_name(&lang))
    } else {
        LANGUAGE.to_owned()
    };
    let screen = lang.screen_entry(&lang.yes_no(app.wants_screen == Some(true)));
    vec![
        Item::new(lang.resume_entry(), |_, app| resume(app)).under(Group::Play),
        Item::new(lang.replay_entry(), |_, app| replay(app)).under(Group::Browse),
        Item::new(language, |_, app| choose_language(app)).under(Group::Settings),
        Item::new(screen, |_, app| toggle_full_screen(app)).under(Group::Settings),
    ]
}

fn choose_language(app: &mut App) -> Result<(), Leave> {
    let current = app.lang();
    let lang = app.console.pick(LANGUAGE, &[Lang::Es, Lang::En], &current, own_name)?;
    app.console.lang = lang;
    app.change_settings(|settings| settings.lang = Some(lang));
    Ok(())
}

fn own_name(lang: &Lang) -> String {
    lang.pick("Español", "English").to_owned()
}

fn toggle_full_screen(app: &mut App) -> Result<(), Leave> {
    let wants_screen = app.wants_screen != Some(true);
    app.prefer_screen(wants_screen);
    app.change_settings(|settings| settings.full_screen = Some(wants_screen));
    Ok(())
}
