//! Facts worked out from a board or a field.

mod difficulty;
pub(crate) mod snakes;

pub use difficulty::Difficulty;
pub use snakes::{Contest, OddsError, ShortestWin, SnakesOdds, win_chances};
