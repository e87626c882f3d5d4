//! The full-screen terminal.
//!
//! Each picture is painted from scratch on a [`Canvas`], and the `Terminal` sends only what
//! differs from the previous one. `unix` and `windows` read keys and clicks, and `input` and
//! `mouse` turn them into an [`Input`]. `modes` and `signals` ensure that the terminal is always
//! restored afterwards.

mod area;
mod canvas;
#[cfg(unix)]
mod escapes;
mod input;
mod keys;
mod modes;
mod mouse;
mod note;
#[cfg(any(windows, test))]
mod paste;
#[cfg(unix)]
mod signals;
pub(crate) mod style;
mod terminal;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use anstyle::{AnsiColor, Style};

pub use crate::app::console::view::GameScreen;
pub use area::Area;
pub(crate) use area::Window;
pub use canvas::Canvas;
pub use input::Input;
pub(crate) use input::moved;
pub use keys::Key;
pub(crate) use keys::{Footer, paint_keys, paint_title};
pub(crate) use note::Note;
#[cfg(unix)]
pub(crate) use signals::time_stopped;
pub(crate) use terminal::Terminal;
#[cfg(unix)]
pub(crate) use unix::has_console;
#[cfg(windows)]
pub(crate) use windows::{has_console, time_stopped};
