//! The main menu's settings.

use crate::engine::{Leave, MenuEntry};
use crate::shell::console::App;
use crate::shell::text::Lang;
use crate::shell::view::View;

/// Switches between typed lines and the whole screen, for this run and those to come.
pub(super) struct FullScreen;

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

pub(super) struct Language;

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
