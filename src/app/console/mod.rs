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
mod dyn_game;
mod item;
mod launcher;
mod playing;
mod program;
mod recorder;
mod records;
mod referee;
mod report;
mod roster;
mod scores;
mod term;
mod view;
mod words;

pub use after_game::Rematch;
pub use app::App;
pub use args::Failure;
pub use item::Item;
pub use launcher::{Launcher, Subcommand};
pub use term::{Console, Transcript};
pub use view::{ConsoleGame, GameReview, Kept, Summary};

#[doc(inline)]
pub use crate::app::screen::Scene;

pub(crate) use args::{OrFailure, flag, number, option, path, screen_args, word};
pub(crate) use item::offer;
pub(crate) use program::{
    AfterArgs, UnknownArgs, choose_game, run_args, shared_commands, shared_items,
};
pub(crate) use roster::{Roster, parse_name, unnamed_people};
pub(crate) use term::{Group, Keyword, progress_bar};
pub(crate) use view::{Clock, Description, Edition, Pace, Page, PageFrame, View, show_page};
