//! What the menus of all games share, and the plain menu that a registered game gets.

use std::marker::PhantomData;

use super::roster::Roster;
use super::views::lines_only;
use super::wrap::wrap;
use super::{App, ConsoleGame, Pace};
use crate::engine::Leave;
use crate::record::{Recordable, Setup};
use crate::text::{Lang, Localized};

/// A line of a menu, and what choosing it does. An `Err` only goes back to the menu.
pub(crate) type Item<M> = (String, fn(&mut M, &mut App) -> Result<(), Leave>);

/// Offers the `items` of `menu` until the person leaves it.
pub(crate) fn offer<M>(
    menu: &mut M,
    app: &mut App,
    title: &str,
    items: impl Fn(&M, Lang) -> Vec<Item<M>>,
) -> Result<(), Leave> {
    loop {
        let (labels, actions): (Vec<_>, Vec<_>) = items(menu, app.console.lang).into_iter().unzip();
        let Ok(chosen) = app.console.menu(title, &labels, 0) else {
            return app.console.still_there();
        };
        let _ = actions[chosen](menu, app);
    }
}

/// One game's own menu. It lives as long as the program, so it remembers players and settings.
pub(crate) trait Submenu: Sized {
    type Game: ConsoleGame + Recordable;

    fn items(&self, lang: Lang) -> Vec<Item<Self>>;

    fn run(&mut self, app: &mut App) -> Result<(), Leave> {
        offer(self, app, &Self::Game::title(app.console.lang), Self::items)
    }

    fn show_rules(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.console.lang;
        app.console.heading(&lang.rules_entry())?;
        app.console.show(&wrap(&Self::Game::rules(lang), app.console.width().or(Some(80))))
    }

    fn show_scores(&mut self, app: &mut App) -> Result<(), Leave> {
        app.show_ranking::<Self::Game>()
    }
}

impl App {
    /// Plays `game`, which tells whether it reached its end, for as long as a rematch is wanted.
    pub(crate) fn with_rematches<E: Localized>(
        &mut self,
        mut game: impl FnMut(&mut Self) -> Result<bool, E>,
    ) -> Result<(), Leave> {
        loop {
            let ended = game(self).inspect_err(|error| self.complain(error)).unwrap_or(false);
            if !ended || !self.console.confirm(&self.console.lang.play_again(), false)? {
                return Ok(());
            }
        }
    }
}

/// Play, the rules and the ranking.
pub(crate) struct PlainMenu<G> {
    roster: Roster,
    game: PhantomData<G>,
}

impl<G> Default for PlainMenu<G> {
    fn default() -> Self {
        Self { roster: Roster::default(), game: PhantomData }
    }
}

impl<G: ConsoleGame + Recordable> PlainMenu<G> {
    fn play(&mut self, app: &mut App) -> Result<(), Leave> {
        let entrants = self.roster.ask::<G>(&mut app.console)?;
        app.with_rematches(|app| {
            let setup = Setup::new(app.next_seed(), entrants.clone());
            app.start::<G>(&setup, lines_only, Pace::Wait)
        })
    }
}

impl<G: ConsoleGame + Recordable> Submenu for PlainMenu<G> {
    type Game = G;

    fn items(&self, lang: Lang) -> Vec<Item<Self>> {
        vec![
            (lang.play_entry(), Self::play),
            (lang.rules_entry(), Self::show_rules),
            (lang.top_three_entry(), Self::show_scores),
        ]
    }
}
