//! The shell around every game: the running program, its menus and its commands.
//!
//! [`App`] is the running program. A game plugs into it in steps, each of which is optional:
//!
//! | It implements | It gets |
//! |---|---|
//! | [`ConsoleGame`] | Play by lines, with undo, through [`App::play`] or [`App::table`] |
//! | [`Recordable`](crate::record::Recordable) too | A menu, a `play` command, JSON, records and a ranking, through [`register`](crate::GameMenu::register) |
//! | Their provided methods | Options, JSON of its own, best times, a [full screen](crate::screen) and a [review](GameReview) |
//! | A [`Launcher`] | Menu entries and commands of its own, through [`register_with`](crate::GameMenu::register_with) |

mod app;
mod args;
mod failure;
mod hosting;
mod item;
mod launcher;
mod listing;
mod looking_back;
mod outline;
mod records;
mod referee;
mod rematch;
mod roster;
mod scores;
mod sequels;
mod subcommand;
mod usual;
mod verdict;
mod words;

pub use app::App;
pub(crate) use app::Tool;
pub(crate) use args::{flag, number, option, path, screen_args, word};
pub use failure::Failure;
pub(crate) use failure::OrFailure;
pub use hosting::Rematch;
pub use item::Item;
pub(crate) use item::offer;
pub use launcher::Launcher;
pub(crate) use launcher::UsualLauncher;
pub(crate) use listing::Listing;
pub(crate) use outline::Outline;
pub(crate) use roster::{Roster, parse_name, unnamed_people};
pub use subcommand::Subcommand;

#[doc(inline)]
#[doc(alias = "InterfazConsola")]
pub use crate::shell::term::Console;
#[doc(inline)]
pub use crate::shell::term::{Scene, Transcript};
#[doc(inline)]
#[doc(alias = "TableroConsola")]
pub use crate::shell::view::ConsoleGame;
#[doc(inline)]
pub use crate::shell::view::{GameReview, Kept, Summary};
