//! The main menu that `cargo run` shows.

use std::rc::Rc;

use super::catalog::Listing;
use super::game_menu::{PlainMenu, Submenu};
use super::mines::MinesMenu;
use super::records_menu::{Resume, Review};
use super::snakes::SnakesMenu;
use super::views::lines_only;
use super::{App, ConsoleGame, View};
use crate::engine::{GameMenu, Leave, MenuEntry, MenuHost};
use crate::record::Recordable;
use crate::text::Lang;

impl MenuHost for App {
    fn choose(&mut self, labels: &[String]) -> Result<usize, Leave> {
        self.console.menu("Ludoteca", labels, 0)
    }
}

impl GameMenu<App> {
    /// The menu of the `ludoteca` program, with both games.
    pub fn standard(mut app: App) -> Self {
        let settings = app.accept(app.store.settings());
        let mut menu = Self::new(app);
        menu.push(Opens(SnakesMenu::default()));
        menu.push(Opens(MinesMenu::new(settings.player)));
        menu.push(Resume);
        menu.push(Review);
        menu.push(Language);
        menu.push(FullScreen);
        menu
    }

    /// Adds the game `G` after the others, with a menu of its own, undo, records and a ranking.
    pub fn register<G: ConsoleGame + Recordable>(mut self) -> Self {
        let catalog = &mut self.host_mut().catalog;
        let index = catalog.len();
        catalog.push(Rc::new(Listing::<G> {
            open_view: lines_only,
            replay_on_screen: |_, tape| Some(tape),
        }));
        self.insert(index, Opens(PlainMenu::<G>::default()));
        self
    }
}

/// The line that leads to a game's own menu.
struct Opens<M>(M);

impl<M: Submenu> MenuEntry<App> for Opens<M> {
    fn label(&self, app: &App) -> String {
        M::Game::title(app.console.lang)
    }

    fn start(&mut self, app: &mut App) -> Result<(), Leave> {
        self.0.run(app)
    }
}

/// Switches between typed lines and the whole screen, for this run and those to come.
struct FullScreen;

impl MenuEntry<App> for FullScreen {
    fn label(&self, app: &App) -> String {
        let lang = app.console.lang;
        lang.screen_entry(&lang.yes_no(app.view == View::Screen))
    }

    fn start(&mut self, app: &mut App) -> Result<(), Leave> {
        let full_screen = app.view != View::Screen;
        app.view = if full_screen { View::Screen } else { View::Lines };
        app.change_settings(|settings| settings.full_screen = full_screen);
        Ok(())
    }
}

struct Language;

impl MenuEntry<App> for Language {
    /// Written in both, for whoever cannot read the one in use.
    fn label(&self, _: &App) -> String {
        "Idioma / Language".to_owned()
    }

    fn start(&mut self, app: &mut App) -> Result<(), Leave> {
        let (title, current) = (self.label(app), app.console.lang);
        let own_name = |lang: &Lang| lang.pick("Español", "English").to_owned();
        if let Ok(lang) = app.console.pick(&title, &[Lang::Es, Lang::En], &current, own_name) {
            app.console.lang = lang;
            app.change_settings(|settings| settings.lang = Some(lang));
        }
        app.console.still_there()
    }
}
