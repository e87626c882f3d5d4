//! The main menu that `cargo run` shows.

use super::game_menu::{PlainMenu, Submenu};
use super::mines::MinesMenu;
use super::snakes::SnakesMenu;
use super::{App, ConsoleGame};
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
        menu.push(Language);
        menu.add_game(SnakesMenu::default());
        menu.add_game(MinesMenu::new(settings.player));
        menu
    }

    /// Adds the game `G`, with a menu of its own, undo, records and a ranking.
    pub fn register<G: ConsoleGame + Recordable>(mut self) -> Self {
        self.add_game(PlainMenu::<G>::default());
        self
    }

    fn add_game(&mut self, submenu: impl Submenu + 'static) {
        let index = self.host_mut().games;
        self.host_mut().games += 1;
        self.insert(index, Opens(submenu));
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
