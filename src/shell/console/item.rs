//! The entries of a game's own menu.

use super::app::App;
use crate::engine::Leave;
use crate::shell::record::Recordable;
use crate::shell::text::wrap;
use crate::shell::view::ConsoleGame;

type Action<Menu> = Box<dyn FnOnce(&mut Menu, &mut App) -> Result<(), Leave>>;

/// An entry in a game's menu: a label, and a callback that runs when the entry is chosen.
///
/// `Menu` is the type that stores the menu's settings, usually a [`Launcher`](super::Launcher).
pub struct Item<Menu> {
    label: String,
    action: Action<Menu>,
}

impl<Menu> Item<Menu> {
    /// Creates an entry that shows `label` and runs `action`.
    ///
    /// The menu is shown again afterwards, even if `action` returns `Err(Leave)`.
    pub fn new(
        label: impl Into<String>,
        action: impl FnOnce(&mut Menu, &mut App) -> Result<(), Leave> + 'static,
    ) -> Self {
        Self { label: label.into(), action: Box::new(action) }
    }

    pub(crate) fn rules<G: ConsoleGame>(app: &App) -> Self {
        let lang = app.lang();
        Self::new(lang.rules_entry(), move |_, app| {
            app.console.heading(&lang.rules_entry())?;
            app.console.show(&wrap(&G::rules(lang), app.console.width().or(Some(80))))
        })
    }

    pub(crate) fn ranking<G: ConsoleGame + Recordable>(app: &App) -> Self {
        let lang = app.lang();
        let has_times = !G::timed_levels(lang).is_empty();
        let label = if has_times {
            lang.pick("Los tres mejores y los mejores tiempos", "Top three and best times")
        } else {
            lang.pick("Los tres mejores", "Top three")
        };
        Self::new(label, |_, app| app.show_ranking::<G>())
    }
}

/// Shows a menu and runs the chosen entry, again and again, until the user leaves.
pub(crate) fn offer<Menu>(
    menu: &mut Menu,
    app: &mut App,
    title: &str,
    items: impl Fn(&Menu, &App) -> Vec<Item<Menu>>,
) -> Result<(), Leave> {
    loop {
        let mut items = items(menu, app);
        let labels: Vec<_> = items.iter().map(|item| item.label.clone()).collect();
        let Ok(chosen) = app.console.menu(title, &labels, 0) else {
            return app.console.still_there();
        };
        // Leaving one of the entry's questions returns to this menu.
        let action = items.swap_remove(chosen).action;
        let _ = action(menu, app);
    }
}
