//! The entries of a menu, and the loop that offers them. Every menu of the program is made so.

use super::app::App;
use super::scores::show_podiums;
use super::term::{Entry, Group};
use super::view::{ConsoleGame, Description, Edition, View};
use crate::app::record::Recordable;
use crate::app::text::wrap;
use crate::engine::Leave;

type Action<Menu> = Box<dyn FnOnce(&mut Menu, &mut App) -> Result<(), Leave>>;

/// An entry in a game's menu: a label, and a callback that runs when the entry is chosen.
///
/// `Menu` is the type that stores the menu's settings, usually a [`Launcher`](super::Launcher).
pub struct Item<Menu> {
    label: String,
    group: Group,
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
        Self { label: label.into(), group: Group::Other, action: Box::new(action) }
    }

    /// Lists the entry under the heading of `group` in full screen. By lines, nothing changes.
    pub(crate) fn under(self, group: Group) -> Self {
        Self { group, ..self }
    }

    pub(crate) fn rules(app: &App, description: Description) -> Self {
        let lang = app.lang();
        let item = Self::new(lang.rules_entry(), move |_, app| {
            app.console.heading(&lang.rules_entry())?;
            match app.console.width() {
                Some(_) => app.console.say(&(description.rules)(lang)),
                None => app.console.show(&wrap(&(description.rules)(lang), Some(80))),
            }
        });
        item.under(Group::Browse)
    }

    pub(crate) fn ranking<G: ConsoleGame + Recordable>(app: &App, edition: Edition<G>) -> Self {
        let lang = app.lang();
        let has_times = !G::timed_levels(lang).is_empty();
        let label = if has_times {
            lang.pick("Los tres mejores y los mejores tiempos", "Top three and best times")
        } else {
            lang.pick("Los tres mejores", "Top three")
        };
        let item = Self::new(label, move |_, app| {
            let ranking = app.accept(app.store.ranking());
            show_podiums(&mut app.console, &ranking, &edition)
        });
        item.under(Group::Browse)
    }
}

/// Shows a menu and runs the chosen entry, again and again, until the user leaves.
pub(crate) fn offer<Menu>(
    menu: &mut Menu,
    app: &mut App,
    title: &str,
    items: impl Fn(&Menu, &App) -> Vec<Item<Menu>>,
) -> Result<(), Leave> {
    let mut last_chosen = 0;
    while offer_once(menu, app, title, &items, &mut last_chosen).is_ok() {}
    app.console.still_there()
}

/// Shows a menu, and runs the chosen entry. The full screen selects the index `last_chosen` at first.
pub(super) fn offer_once<Menu>(
    menu: &mut Menu,
    app: &mut App,
    title: &str,
    items: impl Fn(&Menu, &App) -> Vec<Item<Menu>>,
    last_chosen: &mut usize,
) -> Result<(), Leave> {
    app.console.use_menu_layout(app.view == View::Screen);
    let mut items = items(menu, app);
    let mut entries = Vec::new();
    for (index, Item { label, group, .. }) in items.iter().enumerate() {
        entries.push(Entry { index, label: label.clone(), group: *group });
    }
    *last_chosen = app.console.grouped_menu(title, entries, *last_chosen)?;

    let Item { group, action, .. } = items.swap_remove(*last_chosen);
    if group == Group::Other {
        // An entry from another crate may print with `println!`, or read the standard input.
        app.console.share_terminal();
    }
    app.console.parent_menus.push(title.to_owned());
    // Leaving one of the entry's questions returns to this menu.
    let _ = action(menu, app);
    app.console.parent_menus.pop();
    Ok(())
}
