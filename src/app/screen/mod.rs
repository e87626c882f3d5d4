//! The full-screen terminal, and the trait [`GameScreen`] with which a game is drawn on it.
//!
//! Each picture is painted from scratch on a [`Canvas`], and the `Terminal` sends only what
//! differs from the previous one. Crossterm reads the keys and the mouse, and `input` turns them
//! into an [`Input`]. `modes`, with `unix` or `windows`, ensures that the terminal is always
//! restored afterwards.

mod activity;
mod area;
mod canvas;
mod game_screen;
mod input;
mod modes;
mod style;
mod terminal;
#[cfg(unix)]
mod unix;
mod widgets;
#[cfg(windows)]
mod windows;

pub use anstyle::{AnsiColor, Style};

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub(crate) use activity::Activity;
pub use area::Area;
pub(crate) use area::Window;
pub use canvas::Canvas;
pub use game_screen::{GameScreen, Scene};
pub use input::Input;
pub(crate) use input::{Repeats, moved};
pub(crate) use modes::delay_signals;
pub(crate) use style::{BOLD, QUIET, ink, on, paint};
pub(crate) use system::{has_console, time_stopped};
pub(crate) use terminal::Terminal;
pub use widgets::Key;
pub(crate) use widgets::{Footer, Note, paint_keys, paint_title};
