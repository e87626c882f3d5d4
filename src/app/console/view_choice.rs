//! The choice between the full screen and typed lines.

use super::app::App;
use crate::app::console::view::View;
use crate::app::text::messages;
use crate::engine::Leave;

impl App {
    /// Makes the next menus, questions and pages follow the current view.
    pub(crate) fn use_menu_layout(&mut self) {
        self.console.use_menu_layout(self.view == View::Screen);
    }

    /// Switches the full screen on or off, and saves the choice.
    pub(crate) fn set_full_screen(&mut self, full_screen: bool) {
        self.view = if full_screen { View::Screen } else { View::Lines };
        self.is_view_chosen = true;
        self.use_menu_layout();
        self.change_settings(|settings| settings.full_screen = Some(full_screen));
    }

    /// Asks how to play, if a game is being started from a menu and the user has never said.
    ///
    /// A pipe is never asked, and neither is a terminal that cannot show the full screen.
    pub(crate) fn ask_for_view_once(&mut self) -> Result<(), Leave> {
        let is_in_menu = !self.console.parent_menus.is_empty();
        let can_ask = is_in_menu && self.console.supports_screen();
        if !can_ask || self.is_view_chosen {
            return Ok(());
        }
        if self.store.settings().value.full_screen.is_none() {
            let lang = self.lang();
            let labels = [lang.with_keys_and_mouse(), lang.with_typed_lines()];
            let chosen = self.console.menu(&lang.how_to_play_title(), &labels, 0)?;
            self.set_full_screen(chosen == 0);
        }
        Ok(())
    }
}

messages! {
    how_to_play_title() {
        es: "¿Cómo quieres jugar? (Se puede cambiar en el menú principal)",
        en: "How do you want to play? (The main menu can change this)",
    }
    with_keys_and_mouse() { es: "Con teclas y ratón, a pantalla completa", en: "With keys and mouse, in full screen", }
    with_typed_lines() { es: "Escribiendo líneas, como en el ejercicio", en: "By typing lines, as in the exercise", }
}
