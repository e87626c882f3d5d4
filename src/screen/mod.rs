//! Play with keys and mouse, on the whole screen.
//!
//! [`ScreenView`] is one more [`Table`](crate::Table), and knows no rules. Each game brings a
//! [`Stage`](stage::Stage), which paints it and says what the keys do in it. The
//! [`Theatre`](theatre::Theatre) around the stage has what all games share: the title, the keys,
//! help and pause. Every picture is painted whole on a canvas, and the [`Terminal`] is sent only
//! what differs from the last one.

mod area;
mod canvas;
mod input;
mod keys;
mod mines;
mod modes;
mod note;
mod replay;
#[cfg(unix)]
mod signals;
mod snakes;
mod stage;
mod terminal;
mod theatre;
mod view;

pub(crate) use replay::replay;
pub(crate) use stage::ScreenGame;
pub(crate) use terminal::{Exit, Terminal};
pub(crate) use view::ScreenView;
