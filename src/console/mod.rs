//! The games at a console: menus, prompts and drawing.
//!
//! [`App`] is the running program. A game that implements [`ConsoleGame`] can be played in it, and
//! one that is also [`Recordable`](crate::record::Recordable) can be
//! [registered](crate::GameMenu::register) with the menu.

mod app;
mod bulletin;
mod catalog;
pub(crate) mod clock;
mod game;
mod game_menu;
mod hosting;
mod json_view;
mod line_view;
mod main_menu;
pub(crate) mod mines;
pub(crate) mod paths;
mod prompts;
pub(crate) mod records;
mod records_menu;
mod referee;
mod replay;
pub(crate) mod roster;
pub(crate) mod scene;
pub(crate) mod scores;
pub(crate) mod snakes;
mod terminal;
mod views;
mod words;
pub(crate) mod wrap;

pub use app::App;
pub(crate) use bulletin::Bulletin;
#[doc(alias = "TableroConsola")]
pub use game::ConsoleGame;
pub use scene::Scene;
pub use terminal::{Console, Transcript};
pub(crate) use views::{Pace, View};
