//! Facts worked out from a board or a field.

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
