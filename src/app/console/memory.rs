//! What a game's menu remembers between runs, for a person at a terminal.
//!
//! A script must get the same questions and defaults every time. So in a pipe nothing is recalled,
//! and nothing is remembered.

use super::app::App;

impl App {
    /// Returns the value that was [remembered](Self::remember) under `key` for the game `id`.
    pub(crate) fn recall(&self, id: &str, key: &str) -> Option<String> {
        if !self.console.is_interactive() {
            return None;
        }
        self.store.settings().value.games.remove(id)?.remove(key)
    }

    /// Saves each value in the settings, under its key, for the game `id`.
    pub(crate) fn remember(&mut self, id: &str, values: &[(&str, String)]) {
        let is_new = |(key, value): &(&str, String)| self.recall(id, key).as_ref() != Some(value);
        if !self.console.is_interactive() || !values.iter().any(is_new) {
            return;
        }
        self.change_settings(|settings| {
            let saved = settings.games.entry(id.to_owned()).or_default();
            for (key, value) in values {
                saved.insert(key.to_string(), value.clone());
            }
        });
    }
}
