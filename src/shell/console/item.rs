//! The lines of a game's own menu.

use super::app::App;
use crate::engine::Leave;
use crate::shell::record::Recordable;
use crate::shell::text::wrap;
use crate::shell::view::ConsoleGame;

type Action<Menu> = Box<dyn FnOnce(&mut Menu, &mut App) -> Result<(), Leave>>;

/// A line of the menu that a `Menu` keeps the settings of, and what choosing it does.
pub struct Item<Menu> {
    label: String,
    action: Action<Menu>,
}

impl<Menu> Item<Menu> {
    /// A line that reads `label`. An `Err` from its `action` only goes back to the menu.
    pub fn new(
        label: impl Into<String>,
        action: impl FnOnce(&mut Menu, &mut App) -> Result<(), Leave> + 'static,
    ) -> Self {
        Self { label: label.into(), action: Box::new(action) }
    }

    /// The same line, in the menu of an `Outer` that holds the `Menu`.
    pub(crate) fn within<Outer: 'static>(self, inner: fn(&mut Outer) -> &mut Menu) -> Item<Outer>
    where
        Menu: 'static,
    {
        Item::new(self.label, move |outer, app| (self.action)(inner(outer), app))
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
        let label =
            if has_times { lang.top_three_and_times_entry() } else { lang.top_three_entry() };
        Self::new(label, |_, app| app.show_ranking::<G>())
    }
}

/// Offers the `items` of `menu` until the person leaves it.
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
        // Leaving one of the item's questions leads back to this menu.
        let _ = (items.swap_remove(chosen).action)(menu, app);
    }
}
