//! Why there are no odds.

use crate::snakes::{BoardFault, Square};

/// Why a board has no odds to give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OddsError {
    /// Under these rules, some games never end.
    Board(BoardFault),
    /// Games end, but their mean length is more than an `f64` can hold.
    TooLong,
    /// Games are too long to calculate this figure, which needs their turns one by one.
    OutOfReach,
    /// A cell sees or changes other tokens, so one token's odds do not tell the game's.
    TokensInteract,
    /// A cell counts without limit, or nearly, so a token has too many states to follow.
    TooManyStates,
    /// The cell on this square gives different results for the same roll.
    Unsteady(Square),
    /// A cell asks a question, so the game depends on the players' answers.
    PlayersChoose,
    /// The variant has its own die, and the odds are known only for a fair die.
    CustomDie,
}
