//! The whole terminal. Every picture is painted whole on a [`Canvas`], and the [`Terminal`] is
//! sent only what differs from the last one. Keys are read by `unix` or `windows`, and `input`
//! says what they mean.

mod area;
mod canvas;
#[cfg(unix)]
mod escapes;
mod input;
mod keys;
mod modes;
mod note;
#[cfg(unix)]
mod signals;
mod terminal;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use area::Area;
pub(crate) use area::Window;
pub use canvas::Canvas;
pub use input::Input;
pub(crate) use input::moved;
pub use keys::Key;
pub(crate) use keys::{Footer, paint_keys};
pub(crate) use note::Note;
#[cfg(unix)]
pub(crate) use signals::time_stopped;
pub(crate) use terminal::Terminal;
#[cfg(unix)]
pub(crate) use unix::has_console;
#[cfg(windows)]
pub(crate) use windows::{has_console, time_stopped};
