//! The choices of the menu that last from one run to the next: the level, and no-guess maps.

use super::choices::MinesMenu;
use crate::analysis::mines::Logic;
use crate::app::mines::edition::Edition;
use crate::app::mines::record::logic_word;
use crate::engine::Size;
use crate::mines::MapPlan;
use crate::shell::console::App;
use crate::shell::text::from_word;

impl MinesMenu {
    /// The menu of the game `id` as it was last left. A value that makes no sense is passed over.
    pub(crate) fn remembered(id: &'static str, edition: Edition, app: &App) -> Self {
        let saved = app.store.settings().value.games.remove(id).unwrap_or_default();
        let (menu, get) = (Self::new(id, edition), |key| saved.get(key).map_or("", String::as_str));
        let plan = match ["rows", "cols", "mines"].map(|key| get(key).parse()) {
            [Ok(rows), Ok(cols), Ok(mines)] => MapPlan::new(Size::new(rows, cols), mines).ok(),
            _ => None,
        };
        Self {
            plan: plan.unwrap_or(menu.plan),
            no_guess: get("no_guess") == "true" && matches!(edition, Edition::Standard),
            logic: from_word(&Logic::ALL, logic_word, get("difficulty")),
            ..menu
        }
    }

    /// Saves whether maps need no guess, and their difficulty.
    pub(super) fn remember_no_guess(&self, app: &mut App) {
        let difficulty = self.logic.map_or("any", logic_word).to_owned();
        self.remember(app, [("no_guess", self.no_guess.to_string()), ("difficulty", difficulty)]);
    }

    pub(super) fn remember_plan(&self, app: &mut App) {
        let (Size { rows, cols }, mines) = (self.plan.size(), self.plan.mines());
        let values = [("rows", rows), ("cols", cols), ("mines", mines)];
        self.remember(app, values.map(|(key, n)| (key, n.to_string())));
    }

    fn remember(&self, app: &mut App, values: impl IntoIterator<Item = (&'static str, String)>) {
        app.change_settings(|settings| {
            let saved = settings.games.entry(self.id.to_owned()).or_default();
            saved.extend(values.into_iter().map(|(key, value)| (key.to_owned(), value)));
        });
    }
}
