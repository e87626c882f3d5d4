//! The terminal, with no game in it.
//!
//! [`Console`] reads and writes lines, and `prompts` asks questions with it. [`screen`] takes over
//! the whole terminal, for pictures, keys and clicks.

mod console;
mod keywords;
mod paths;
mod progress;
mod prompts;
mod scene;
pub(crate) mod screen;
mod style;
mod transcript;
mod words;

pub use console::Console;
pub(crate) use keywords::{Keyword, parse_yes_no};
pub(crate) use progress::progress_bar;
pub use scene::Scene;
pub(crate) use style::{BOLD, QUIET, ink, on};
pub use transcript::Transcript;
