//! Input and output on a terminal. Nothing here depends on a particular game.
//!
//! [`Console`] reads and writes lines, and `prompts` adds questions and menus to it. [`screen`]
//! uses the whole terminal, for pictures, keys and clicks.

mod console;
mod prompts;
mod scene;
pub(crate) mod screen;
mod style;
mod words;

pub(crate) use console::progress_bar;
pub use console::{Console, Transcript};
pub(crate) use prompts::{Keyword, parse_yes_no};
pub use scene::Scene;
pub(crate) use style::{BOLD, QUIET, ink, on};
