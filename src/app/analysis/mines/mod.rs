//! The Minesweeper solver and the features built on it. The solver sees only what a player sees.

mod bot;
mod drill;
mod grid;
pub(crate) mod hint;
mod judge;
mod no_guess;
mod odds;
mod rules;

pub(crate) use bot::first_move;
pub use bot::{Strategy, Sweeper, Tally, best_move, play_games};
pub(crate) use drill::{Drill, solved_tile};
pub use grid::Impossible;
pub use hint::{Hint, Pattern, Reason};
pub(crate) use judge::{Judge, Judgement, OverBudget, Review, Verdict};
pub use no_guess::{Logic, no_guess_map};
pub use odds::Odds;
pub(crate) use odds::{Budget, is_in_doubt, is_quick_to_solve};
