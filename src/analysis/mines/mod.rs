//! The Minesweeper solver, which sees only what a player sees, and its uses.

mod bot;
pub(crate) mod hint;
mod no_guess;
mod odds;

pub(crate) use bot::first_move;
pub use bot::{Strategy, Sweeper, Tally, best_move, play_games};
pub use hint::{Hint, Reason};
pub use no_guess::no_guess_map;
pub(crate) use odds::is_in_doubt;
pub use odds::{Impossible, Odds};
