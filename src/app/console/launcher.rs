//! How a game is started: from its own menu, and from its own commands.

use std::marker::PhantomData;

use super::app::App;
use super::item::Item;
use super::subcommand::Subcommand;
use crate::app::console::view::ConsoleGame;
use crate::app::record::Recordable;
use crate::app::text::Lang;

/// The menu and the commands of one game. Pass it to [`register_with`](crate::GameMenu::register_with).
///
/// A launcher lives as long as the main menu, so its fields can store the player's choices.
///
/// ```
/// use ludoteca::clap::Command;
/// use ludoteca::console::{App, Item, Launcher, Subcommand};
/// use ludoteca::{Lang, mines::Minesweeper};
///
/// /// Counts how often it has been asked for a tip.
/// struct Tips(usize);
///
/// impl Launcher for Tips {
///     type Game = Minesweeper;
///
///     fn menu(&self, _app: &App) -> Vec<Item<Self>> {
///         vec![Item::new(format!("A tip ({} so far)", self.0), |tips: &mut Self, app| {
///             tips.0 += 1;
///             app.console().say("Begin in a corner.")
///         })]
///     }
///
///     fn commands(_lang: Lang) -> Vec<Subcommand> {
///         vec![Subcommand::new(Command::new("tip"), |app, _args| {
///             Ok(app.console().say("Begin in a corner.")?)
///         })]
///     }
/// }
/// ```
pub trait Launcher: Sized + 'static {
    /// The game that this launcher starts.
    type Game: ConsoleGame + Recordable;

    /// Returns the entries of the game's menu. The default is [`Item::usual`].
    ///
    /// This method is called each time the menu is shown, so a label can include a setting.
    fn menu(&self, app: &App) -> Vec<Item<Self>> {
        Item::usual::<Self::Game>(app)
    }

    /// Returns the commands that can follow the game's id on the command line. The default is
    /// [`Subcommand::play`] alone.
    fn commands(lang: Lang) -> Vec<Subcommand> {
        vec![Subcommand::play::<Self::Game>(lang)]
    }
}

/// The launcher of a game that has no custom one.
pub(crate) struct DefaultLauncher<G>(pub(crate) PhantomData<G>);

impl<G: ConsoleGame + Recordable> Launcher for DefaultLauncher<G> {
    type Game = G;
}
