//! The Minesweeper solver, which sees only what a player sees, and its uses.

mod bot;
mod drill;
pub(crate) mod hint;
#[allow(dead_code)]
mod judge;
mod no_guess;
mod odds;
#[allow(dead_code)]
mod review;

pub(crate) use bot::first_move;
pub use bot::{Strategy, Sweeper, Tally, best_move, play_games};
pub(crate) use drill::{Drill, solved};
pub use hint::{Hint, Pattern, Reason};
pub use no_guess::{Logic, no_guess_map};
pub(crate) use odds::is_in_doubt;
pub use odds::{Impossible, Odds};
