//! How a game is started: from its own menu, and from its own commands.

use std::marker::PhantomData;

use super::app::App;
use super::item::Item;
use super::subcommand::Subcommand;
use crate::shell::record::Recordable;
use crate::shell::text::Lang;
use crate::shell::view::ConsoleGame;

/// The menu and the commands of one game, for [`register_with`](crate::GameMenu::register_with).
///
/// The value lives as long as the main menu, so it can remember what was chosen in its own.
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
    /// The game that it starts.
    type Game: ConsoleGame + Recordable;

    /// The lines of the game's menu. They are asked for each time, so a label can show a setting.
    fn menu(&self, app: &App) -> Vec<Item<Self>> {
        Item::usual::<Self::Game>(app)
    }

    /// The commands that can follow the game's id on the command line.
    fn commands(lang: Lang) -> Vec<Subcommand> {
        vec![Subcommand::play::<Self::Game>(lang)]
    }
}

/// The launcher of a game that brings none of its own.
pub(crate) struct UsualLauncher<G>(pub(crate) PhantomData<G>);

impl<G: ConsoleGame + Recordable> Launcher for UsualLauncher<G> {
    type Game = G;
}
