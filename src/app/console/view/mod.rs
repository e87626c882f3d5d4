//! The three views in which any game is played: lines, JSON and the full screen. Each view
//! implements [`Table`](crate::Table).
//!
//! | Module | Job |
//! |---|---|
//! | `replay` | Stepping through a recorded game, by lines or in full screen |
//! | `open` | [`View`], which names a view and creates it |
//! | `lines`, `screen` | The views themselves |
//! | `frame` | The title bar, the keys, help and pause, around a game in full screen |
//! | `table` | What the views have in common, and the clock |
//! | `console_game` | The traits that a game implements |

mod console_game;
mod frame;
mod lines;
mod open;
mod replay;
mod screen;
mod table;
mod words;

pub use console_game::{ConsoleGame, GameReview, Kept, Summary};
pub(crate) use console_game::{Description, Edition};
pub(crate) use frame::{Page, PageFrame};
pub(crate) use open::{View, show_page};
pub(crate) use replay::{Study, show_all, step_through};
pub(crate) use table::{Clock, Next, Notices, Pace, TimeSource, Timed, real_time};
