//! The shell around every game: the running program, its menus and its commands.
//!
//! [`App`] is the running program. A game gets more features with each thing that it implements:
//!
//! | The game implements | The game gets |
//! |---|---|
//! | [`ConsoleGame`] | Play by typed lines, with undo, through [`App::play`] or [`App::table`] |
//! | [`Recordable`](crate::record::Recordable) too | A menu, a `play` command, JSON, records and a ranking, through [`register`](crate::GameMenu::register) |
//! | Their provided methods | Options, custom JSON, best times, a [full screen](crate::screen) and a [review](GameReview) |
//! | A [`Launcher`] | Custom menu entries and commands, through [`register_with`](crate::GameMenu::register_with) |

mod after_game;
mod app;
mod args;
mod defaults;
mod dyn_game;
mod item;
mod launcher;
mod memory;
mod playing;
pub(crate) mod program;
mod recorder;
mod records;
mod referee;
mod report;
mod roster;
mod scores;
mod subcommand;
pub(crate) mod term;
pub(crate) mod view;
mod view_choice;
mod words;

pub use after_game::Rematch;
pub use app::App;
pub(crate) use app::Tool;
pub(crate) use args::{flag, number, option, path, screen_args, word};
pub(crate) use dyn_game::GameOf;
pub use item::Item;
pub(crate) use item::offer;
pub(crate) use launcher::DefaultLauncher;
pub use launcher::Launcher;
pub(crate) use roster::{Roster, parse_name, unnamed_people};
pub(crate) use subcommand::OrFailure;
pub use subcommand::{Failure, Subcommand};

#[doc(inline)]
#[doc(alias = "InterfazConsola")]
pub use crate::app::console::term::Console;
#[doc(inline)]
pub use crate::app::console::term::{Scene, Transcript};
#[doc(inline)]
#[doc(alias = "TableroConsola")]
pub use crate::app::console::view::ConsoleGame;
#[doc(inline)]
pub use crate::app::console::view::{GameReview, Kept, Summary};

// The same names are also in `term` and `view`. Nothing may import some of them from here yet.
#[allow(unused_imports)]
pub(crate) use {
    program::choose_game,
    term::{BOLD, Group, Keyword, QUIET, ink, on, progress_bar},
    view::{Clock, GameScreen, Pace, Page, PageFrame, View, show_page},
};
