//! The Minesweeper solver, which sees only what a player sees, and its uses.

mod bot;
mod odds;

pub use bot::{Sweeper, Tally, best_move, play_games};
pub use odds::{Impossible, Odds};
