//! Odds, hints and other facts that are computed from a board or a field.
//!
//! This module uses only the core. It knows nothing about terminals or languages.

mod difficulty;
pub(crate) mod mines;
pub(crate) mod snakes;

#[doc(alias = "3BV")]
pub use difficulty::Difficulty;
pub(crate) use difficulty::solved_and_total_bbbv;
pub use mines::{
    Hint, Impossible, Logic, Odds, Pattern, Reason, Strategy, Sweeper, Tally, best_move,
    no_guess_map, play_games,
};
pub use snakes::{Contest, OddsError, ShortestWin, SnakesOdds, win_chances};
