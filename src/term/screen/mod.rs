//! The whole terminal. Every picture is painted whole on a [`Canvas`], and the [`Terminal`] is
//! sent only what differs from the last one.

mod area;
mod canvas;
mod input;
mod keys;
mod modes;
mod note;
#[cfg(unix)]
mod signals;
mod terminal;

pub use area::Area;
pub(crate) use area::Window;
pub use canvas::Canvas;
pub use input::Input;
pub(crate) use input::moved;
pub use keys::Key;
pub(crate) use keys::paint_keys;
pub(crate) use note::Note;
pub(crate) use terminal::Terminal;
