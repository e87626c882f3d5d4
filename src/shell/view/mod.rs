//! The three [`Table`](crate::Table)s at which any game is played: lines, JSON and the full screen.
//!
//! A game brings its words as a [`ConsoleGame`], and may bring its picture as a [`GameScreen`].
//! `open` chooses the table. On the full screen, the `page_frame` around the game's picture has
//! what all games share: the title, the keys, help and pause. A recorded game is stepped through as a
//! `study`, which a [`GameReview`] makes a review.

mod clock;
mod game;
mod game_review;
mod game_screen;
mod json;
mod lines;
mod notices;
mod open;
mod page_frame;
mod replay;
mod screen;
mod screen_frame;
mod screen_page;
mod screen_replay;
mod stepping;
mod study;
mod table;
mod timed;
mod typed;
mod words;

pub(crate) use clock::{Clock, TimeSource, real_time};
pub use game::ConsoleGame;
pub use game_review::{GameReview, Kept, Summary};
pub use game_screen::GameScreen;
pub(crate) use notices::Notices;
pub(crate) use open::View;
pub(crate) use page_frame::{Page, PageFrame};
pub(crate) use replay::{show_all, step_through};
pub(crate) use screen_page::show_page;
pub(crate) use study::Study;
pub(crate) use table::{Next, Pace};
pub(crate) use timed::Timed;
