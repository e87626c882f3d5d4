//! The exact odds of Snakes and Ladders, and boards made to order.
//!
//! `rolls` discovers the states, `chain` solves them by `elimination`, `lengths` follows a token
//! turn by turn, and `contest` sets several tokens against each other.

mod chain;
mod contest;
mod designer;
mod elimination;
mod lengths;
mod odds;
mod rolls;

pub use chain::OddsError;
pub use contest::{Contest, win_chances};
pub(crate) use designer::{BoardRequest, Design, DesignError};
pub use odds::SnakesOdds;
pub use rolls::ShortestWin;
