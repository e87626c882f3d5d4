//! Input and output on a terminal. Nothing here depends on a particular game.
//!
//! [`Console`] reads and writes lines, and `printing`, `prompts` and `menus` add text, questions
//! and menus to it. [`screen`] uses the whole terminal, for pictures, keys and clicks. `dialog`
//! shows the same text, questions and menus there, and `layout` switches between the two.

mod console;
mod dialog;
mod layout;
mod menus;
mod printing;
mod prompts;
mod scene;
mod words;

pub(crate) use crate::app::screen::style::{BOLD, QUIET, ink, on};
pub(crate) use console::progress_bar;
pub use console::{Console, Transcript};
pub(crate) use menus::{Entry, Group};
pub(crate) use prompts::{Keyword, parse_yes_no};
pub use scene::Scene;
