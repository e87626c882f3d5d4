//! The [`Console`]: text, questions and menus, by lines or in full screen.
//!
//! | Module | Job |
//! |---|---|
//! | `prompts` | Questions and menus |
//! | `console` | Reading lines, printing text, and switching to the full screen |
//! | `question`, `list`, `text` | How the full screen draws a question, a menu and a page |
//! | `dialog` | What those three have in common |

mod console;
mod dialog;
mod list;
mod prompts;
mod question;
mod text;

pub use console::{Console, Transcript};
pub(crate) use console::{Keyword, progress_bar};
pub(crate) use list::{Entry, Group};
pub(crate) use question::parse_yes_no;
